"""The statistics page, on which a name can also be corrected in all saved games."""

from collections.abc import Callable, Iterator
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from trettien.history import archive
from trettien.history.archive import rename
from trettien.history.stats import player_stats
from trettien.pages import keys
from trettien.pages.menu import Choice, Question, TextQuestion
from trettien.pages.page import Binding, Go, Preferences, Reply
from trettien.pages.text_page import TextPage
from trettien.players import name_key, renamed
from trettien.text.charts import stats_report


class Statistics(TextPage):
    TITLE = "start.stats.label"

    def __init__(
        self, preferences: Preferences, on_rename: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(preferences)
        self._on_rename = on_rename
        self._games, self._problems = archive.everything()
        self._with_computers = True

    def parts(self, accent: str) -> Iterator[RenderableType]:
        yield from stats_report(self._games, self.words, accent, computers=self._with_computers)
        yield from (Text(f"\n{self.words.say(problem)}") for problem in self._problems)

    def bindings(self) -> Iterator[Binding]:
        if any(player.computer for game in self._games for player in game.players):
            toggle = keys.NO_COMPUTERS if self._with_computers else keys.WITH_COMPUTERS
            yield Binding(toggle, self._toggle_computers)
        if self._games:
            yield Binding(keys.CORRECT_NAME, self._ask_whose_name)
        yield Binding(keys.DONE_READING, lambda: Go.BACK)
        yield Binding(keys.QUIT, lambda: Go.ASK_TO_QUIT)

    def _toggle_computers(self) -> None:
        self._with_computers = not self._with_computers

    def _ask_whose_name(self) -> Reply:
        names = sorted((stats.name for stats in player_stats(self._games)), key=name_key)
        answers = [Choice(name, partial(self._ask_for_name, name)) for name in names]
        return Question(self.preferences, self.words("menu.whose_name"), answers)

    def _ask_for_name(self, old: str) -> Reply:
        prompt = self.words("past.new_name", name=old)
        return TextQuestion(self.preferences, prompt, partial(self._rename, old), old)

    def _rename(self, old: str, new: str) -> Reply:
        name, count, _ = rename(old, new)
        self.preferences.change(players=renamed(self.preferences.settings.players, old, name))
        self._on_rename()
        self._games, self._problems = archive.everything()
        return self.news("stats.renamed", name=name, count=count)
