"""All saved games: continue one, look back at it, or delete it."""

from collections.abc import Callable, Iterable
from functools import partial

from trettien.host import archive, loading
from trettien.host.summary import Summary
from trettien.problem import Problem
from trettien.text.narrator import Narrator
from trettien.text.words import Words
from trettien.tui.drawing.canvas import shorten
from trettien.tui.screens.menu import Entry, Menu, Question

_LINE_WIDTH = 72
_MOST_LISTED = 100


def game_entry(game: Summary, words: Words, choose: Callable[[], object]) -> Entry:
    """Two lines: the rules and the date, then the winner or how everyone stands."""
    narrator = Narrator(words, game.ruleset, game.players)
    seats = zip(narrator.names, game.standings, strict=True)
    standing = "  ".join(f"{name} {narrator.standing(seat, brief=True)}" for name, seat in seats)
    state = narrator.round_title(len(game.rounds) + 1)
    if game.winners:
        state, standing = narrator.winners(game.winners), ", ".join(narrator.names)
    date = f" · {words.date(game.date)}"
    title = f"{shorten(words.title(game.ruleset), 26)} · {state}"
    heading = shorten(title, _LINE_WIDTH - len(date)) + date
    return Entry(f"{heading}\n  {shorten(standing, _LINE_WIDTH)}", choose, id=str(game.path))


class PastGames(Menu):
    def __init__(self) -> None:
        super().__init__()
        self._games, self._problems = archive.Pages().read(_MOST_LISTED)

    def heading(self) -> str:
        return self.words("start.past_games")

    def entries(self) -> Iterable[Entry]:
        if self._problems:
            label = self.words("start.problems", count=len(self._problems))
            yield Entry(label, partial(self.app.open_problems, self._problems))
        for game in self._games:
            yield game_entry(game, self.words, partial(self._offer, game))
        if not self._games:
            yield Entry(self.words("past.none"))
        yield self.back_entry()

    def _offer(self, game: Summary) -> None:
        words = self.words
        answers: list[tuple[str, Callable[[], object]]] = []
        if not game.winners:
            answers.append((words("past.continue"), partial(self.app.resume, game.path, self)))
        if game.rounds:
            answers.append((words("menu.look_back"), partial(self._look_back, game)))
        answers.append((words("past.delete"), partial(self._ask_to_delete, game)))
        self.app.open(Question(self.current.label, answers))

    def _look_back(self, game: Summary) -> None:
        try:
            self.app.open_review(loading.load(game.path).game, first_round=True)
        except Problem as problem:
            self.tell(self.words.say(problem))

    def _ask_to_delete(self, game: Summary) -> None:
        keep = (self.words("past.keep"), lambda: None)
        delete = (self.words("past.delete_for_good"), partial(self._delete, game))
        self.app.open(Question(self.words("past.sure"), [keep, delete]))

    def _delete(self, game: Summary) -> None:
        try:
            archive.delete(game.path)
        except Problem as problem:
            self.tell(self.words.say(problem))
        else:
            self._games.remove(game)
