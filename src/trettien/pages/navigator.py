"""The pages that are open, one over the other. A front end shows the one on top."""

from collections.abc import Callable

from trettien.pages.page import Answered, Go, Note, Page, Reply, Tone
from trettien.pages.setup.start import Start
from trettien.pages.text_page import Help
from trettien.problem import Problem


class Navigator:
    def __init__(self, *pages: Page) -> None:
        self.preferences = pages[0].preferences
        self.pages = list(pages)
        self.has_quit = False
        self._told: Problem | None = None
        self.top.came_to_front()

    @property
    def top(self) -> Page:
        return self.pages[-1]

    def run(self, run: Callable[[], Reply]) -> None:
        """Call `run`, and follow its reply. If it raises `Problem`, show that on the same page."""
        before = self.top
        try:
            reply = run()
        except Problem as problem:
            reply = before.refusal(problem)
        if isinstance(reply, Answered):
            self.pages.pop()
            reply = reply.reply
        self._follow(reply)
        if self.top is not before:
            before.step_away()
            self.top.came_to_front()
        if isinstance(reply, Note):
            self.top.note = reply
        self._tell_of_unsaved_settings()

    def _follow(self, reply: Reply) -> None:
        match reply:
            case Page():
                self.pages = [reply] if reply.REPLACES_ALL else [*self.pages, reply]
            case Go.BACK if len(self.pages) > 1:
                self.pages.pop()
            case Go.HOME:
                del self.pages[1:]
            case Go.START:
                self.pages = [Start(self.preferences)]
            case Go.HELP:
                rulesets = (page.ruleset for page in reversed(self.pages))
                ruleset = next(filter(None, rulesets), self.preferences.settings.rules)
                self.pages.append(Help(self.preferences, ruleset))
            case Go.ASK_TO_QUIT:
                questions = (page.ask_to_quit() for page in reversed(self.pages))
                self._follow(next(filter(None, questions), Go.QUIT))
            case Go.QUIT:
                self.has_quit = True

    def _tell_of_unsaved_settings(self) -> None:
        problem = self.preferences.file.unsaved
        if problem and not self._told and self.top.note.tone is not Tone.REFUSAL:
            self._told = problem
            self.top.note = self.top.refusal(Problem("settings_unsaved", cause=problem.phrase))
