"""Saved games: opening one, and summing up many."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from trettien import collector
from trettien.files import saves
from trettien.files.reading import MAX_JSON_BYTES, blaming, parse_json, read_bytes
from trettien.files.record import Json, Outcome, Record, from_json, stored_outcome
from trettien.problem import Problem

if TYPE_CHECKING:
    from trettien.host.game import Game

# Finished games lie among the unfinished only if someone has copied them there.
_MOST_STRAYS = 20


class Loaded(NamedTuple):
    game: "Game"
    record: Record
    content: bytes


class Summary(NamedTuple):
    path: Path
    record: Record
    outcome: Outcome
    date: datetime


class Listing(NamedTuple):
    games: list[Summary]
    problems: list[Problem]


def load(path: Path) -> Loaded:
    """Read a record and check it move by move."""
    with blaming(path):
        content, document, record = _read(path)
        return Loaded(_replay(record, document), record, content)


def unfinished(most: int, thorough: bool = False) -> Listing:
    """The latest games that can be continued. Many strays end a search that is not `thorough`."""
    listing, strays = Listing([], []), 0
    for path in saves.newest_first(saves.games_folder()):
        games, problems = _summarise([path])
        listing.problems.extend(problems)
        if games and games[0].outcome.winners:
            strays += 1
        else:
            listing.games.extend(games)
        if len(listing.games) == most or (strays == _MOST_STRAYS and not thorough):
            break
    return listing


def everything() -> Listing:
    """Every saved game, the latest first."""
    folders = saves.games_folder(), saves.finished_folder()
    listing = _summarise(path for folder in folders for path in saves.newest_first(folder))
    listing.games.sort(key=lambda game: game.date, reverse=True)
    return listing


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise Problem("unwritable", cause=error.strerror).in_file(path) from None


def _summarise(paths: Iterable[Path]) -> Listing:
    listing = Listing([], [])
    for path in paths:
        try:
            content, document, record = _read(path)
            outcome = stored_outcome(document, content) or _replay(record, document).outcome()
        except Problem as problem:
            listing.problems.append(problem.in_file(path))
        else:
            date = record.date or _modified(path)
            listing.games.append(Summary(path, record._replace(moves=()), outcome, date))
    return listing


def _read(path: Path) -> tuple[bytes, Json, Record]:
    content = read_bytes(path, MAX_JSON_BYTES)
    document = parse_json(content)
    return content, document, from_json(document)


def _modified(path: Path) -> datetime:
    with suppress(OSError):
        return datetime.fromtimestamp(path.stat().st_mtime).astimezone()
    return datetime.now().astimezone()


def _replay(record: Record, document: Json) -> "Game":
    # Imported late: the start screen lists unchanged saves without playing a move.
    from trettien.host.game import Game

    with collector.paused():  # Else a long record takes more than its share of time.
        game = Game(record)
        _compare(document, game.outcome())
    return game


def _compare(document: Json, actual: Outcome) -> None:
    stored = document.get("rounds", actual.rounds)
    if not isinstance(stored, list):
        raise Problem("rounds_disagree", number=1)
    for number, (theirs, ours) in enumerate(zip_longest(stored, actual.rounds), start=1):
        if not (ours and isinstance(theirs, dict) and theirs | ours == theirs):
            raise Problem("rounds_disagree", number=number)
    if document.get("winners", actual.winners) != actual.winners:
        raise Problem("winners_disagree")
