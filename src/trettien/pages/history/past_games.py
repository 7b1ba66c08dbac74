"""The list of saved games, from which one is continued, replayed or deleted."""

from collections.abc import Callable, Iterator
from functools import partial

from trettien.history import archive
from trettien.history.archive import Summary
from trettien.host.host import Host
from trettien.host.replay import Replay
from trettien.pages.history.replay import ReplayPage
from trettien.pages.menu import Choice, Menu, Question
from trettien.pages.page import Page, Preferences, Reply
from trettien.pages.table.table import TablePage
from trettien.pages.text_page import Problems
from trettien.text.narrator import saved_game_lines

_PAGE_SIZE = 20


def resume(preferences: Preferences, game: Summary) -> Page:
    return TablePage(preferences, Host.resume(game.path, can_hide=preferences.can_hide))


class PastGames(Menu):
    TITLE = "start.past_games.label"

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._saves = archive.SaveList()
        self._games, self._problems = self._saves.read(_PAGE_SIZE)

    def choices(self) -> Iterator[Choice]:
        words = self.words
        if self._problems:
            problems = Problems(self.preferences, self._problems)
            yield Choice(problems.title(), lambda: problems)
        for game in self._games:
            offer = partial(self._offer, game)
            detail = saved_game_lines(game, words)
            yield Choice(words.date(game.date), offer, detail=detail, id=str(game.path))
        if self._saves.has_more:
            yield Choice(words("past.earlier"), self._read_on)
        if not self._games and not self._problems:
            yield Choice(words("past.none"))
        yield self.back_choice()

    def _read_on(self) -> None:
        games, problems = self._saves.read(_PAGE_SIZE)
        self._games += games
        self._problems += problems
        self.highlight = str(games[0].path)

    def _offer(self, game: Summary) -> Reply:
        preferences = self.preferences
        words = self.words
        replay = partial(Replay.of_file, game.path)
        answers: dict[str, Callable[[], Reply]] = {}
        if not game.winners:
            answers["past.continue"] = partial(resume, preferences, game)
        if game.rounds:
            answers["menu.look_back.label"] = lambda: ReplayPage(preferences, replay())
            answers["coach.ask"] = lambda: ReplayPage.with_coach(preferences, replay())
        answers["past.delete"] = partial(self._ask_to_delete, game)
        choices = [Choice(words(key), run) for key, run in answers.items()]
        return Question(preferences, saved_game_lines(game, words), choices)

    def _ask_to_delete(self, game: Summary) -> Reply:
        answers = [
            Choice(self.words("past.keep"), lambda: None),
            Choice(self.words("past.delete_for_good"), partial(self._delete, game)),
        ]
        return Question(self.preferences, self.words("past.sure"), answers)

    def _delete(self, game: Summary) -> None:
        archive.delete(game.path)
        self._games.remove(game)
