"""The editor's page of saved rules, from which rules are also sent and received."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.pages.house_rules.draft import Draft
from trettien.pages.house_rules.saving import ClosingQuestion, Saver, ask_for_name
from trettien.pages.house_rules.sharing import Receive, Send
from trettien.pages.menu import AIR, Choice, Menu, Question, TextQuestion
from trettien.pages.page import Go, Note, Preferences, Reply
from trettien.text.rulebook import differences, origin

Play = Callable[[RuleSet], Reply]


class SavedRules(Menu):
    TITLE = "house.saved_rules.label"

    def __init__(
        self,
        preferences: Preferences,
        draft: Draft,
        play: Play,
        open_in_editor: Callable[[RuleSet, Note], None],
    ) -> None:
        """`draft` is that of the editor beneath."""
        super().__init__(preferences)
        self.highlight = str(draft.path or "")
        self._draft = draft
        self._saver = Saver(preferences, draft)
        self._play = play
        self._open_in_editor = open_in_editor
        self._saved: dict[Path, RuleSet] = {}

    @property
    def ruleset(self) -> RuleSet:
        return self._saved.get(Path(self.highlight), self._draft.ruleset)

    def came_to_front(self) -> None:
        self._saved = house_rules.saved()[0]

    def choices(self) -> Iterator[Choice]:
        words = self.words
        for path, ruleset in sorted(self._saved.items(), key=lambda pair: pair[1].name.casefold()):
            yield Choice(
                ruleset.name,
                partial(self._ask_what_to_do, path, ruleset),
                differences(ruleset, words),
                origin(ruleset, words),
                id=str(path),
            )
        if self._saved:
            fresh = RuleSet.of_game(self._draft.base)
            yield from (self.described("house.new", partial(self._edit, fresh, Note())), AIR)
        yield self.described("house.send", lambda: Send(self.preferences, self._draft.to_pass_on()))
        receive = partial(self._edit, note=self.news("house.received"))
        yield self.described("house.receive", partial(Receive, self.preferences, receive))
        yield self.back_choice()

    def _ask_what_to_do(self, path: Path, ruleset: RuleSet) -> Reply:
        preferences = self.preferences
        words = self.words
        name = ruleset.name
        self.highlight = str(path)
        play = partial(self._play, ruleset)
        copy = partial(self._copy, path)
        rename = partial(self._rename, path)
        prompt = words("menu.new_name", name=name)
        answers = [
            Choice(words("house.play.label"), partial(self._saver.offer, play)),
            Choice(words("house.edit"), partial(self._edit, ruleset, Note())),
            Choice(words("house.send.label"), partial(Send, preferences, ruleset)),
            Choice(words("house.copy"), partial(ask_for_name, preferences, name, copy)),
            Choice(words("house.rename"), partial(TextQuestion, preferences, prompt, rename, name)),
            Choice(words("house.delete"), partial(self._ask_to_delete, path)),
        ]
        text = f"{name}\n{differences(ruleset, words, at_length=True)}"
        return ClosingQuestion(preferences, text, answers)

    def _edit(self, ruleset: RuleSet, note: Note) -> Reply:
        def go_to_editor() -> Reply:
            self._open_in_editor(ruleset, note)
            return Go.BACK

        return self._saver.offer(go_to_editor)

    def _copy(self, path: Path, name: str) -> Reply:
        self.highlight = str(house_rules.copy(path, name))
        return self.news("house.copied")

    def _rename(self, path: Path, name: str) -> None:
        house_rules.rename(path, name)
        renamed = house_rules.load(path)
        self._offer_instead(path, renamed)
        if self._draft.path == path:
            self._draft.rename(renamed.name)

    def _ask_to_delete(self, path: Path) -> Reply:
        words = self.words
        answers = [Choice(words("house.delete_for_good"), partial(self._delete, path))]
        text = words("house.ask_delete", name=self._saved[path].name)
        return Question(self.preferences, text, answers, "back")

    def _delete(self, path: Path) -> Reply:
        ruleset = self._saved[path]
        house_rules.delete(path)
        self._offer_instead(path, RuleSet.of_game(ruleset.base))
        if self._draft.path == path:
            self._draft.lose_file()
        return self.news("house.deleted", name=ruleset.name)

    def _offer_instead(self, path: Path, ruleset: RuleSet) -> None:
        """If the settings hold the set in `path`, put `ruleset` there, for the start screen."""
        if self.preferences.settings.rules.name == self._saved[path].name:
            self.preferences.change(rules=ruleset)
