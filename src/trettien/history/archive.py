"""Lists of saved games, the latest first. A file that cannot be read hides no other."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from trettien.files import saves
from trettien.files.storage import patiently
from trettien.history.summary import Summary, results_in, summary_of
from trettien.problem import Problem, cause_of

# Finished games lie among the unfinished only if someone has copied them there.
_MOST_STRAYS = 20


class Listing(NamedTuple):
    games: list[Summary]
    problems: list[Problem]


class Pages:
    """All saved games, of which only those that are asked for are read."""

    def __init__(self) -> None:
        self._problems: list[Problem] = []
        self._games = _readable(saves.latest_first(self._problems), summary_of, self._problems)
        self._ahead = list(islice(self._games, 1))

    @property
    def has_more(self) -> bool:
        return bool(self._ahead)

    def read(self, size: int) -> Listing:
        """The next `size` games, and the problems that were met since the last page."""
        games = [*self._ahead, *islice(self._games, size)]
        self._ahead = games[size:]
        problems = self._problems.copy()
        self._problems.clear()
        return Listing(games[:size], problems)


def unfinished(most: int, *, thorough: bool = False) -> Listing:
    """The latest games that can be continued. Many strays end a search that is not `thorough`."""
    games: list[Summary] = []
    problems: list[Problem] = []
    strays = 0
    for game in _readable(saves.latest_first(problems, finished_too=False), summary_of, problems):
        if game.winners:
            strays += 1
        else:
            games.append(game)
        if len(games) == most or (strays == _MOST_STRAYS and not thorough):
            break
    return Listing(games, problems)


def latest_results(problems: list[Problem]) -> Iterator[Summary]:
    """Each saved game's results, read as they are asked for. Adds to `problems` as it goes."""
    return _readable(saves.latest_first(problems), results_in, problems)


def everything() -> Listing:
    """The results of every saved game."""
    problems: list[Problem] = []
    games = sorted(latest_results(problems), key=lambda game: game.date, reverse=True)
    return Listing(games, problems)


def delete(path: Path) -> None:
    """Remove a saved game for good. Raises `Problem` if it cannot be done."""
    try:
        patiently(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise Problem("unwritable", cause=cause_of(error)).in_file(path) from None


def _readable(
    paths: Iterable[Path], read: Callable[[Path], Summary], problems: list[Problem]
) -> Iterator[Summary]:
    for path in paths:
        try:
            yield read(path)
        except Problem as problem:
            problems.append(problem)
