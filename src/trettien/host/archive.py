"""Saved games: opening one, and summing up many."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from trettien.files import saves
from trettien.files.reading import MAX_JSON_BYTES, blaming, parse_json, read_bytes
from trettien.files.record import Json, Outcome, Record, from_json, stored_outcome
from trettien.host.game import Game
from trettien.problem import Problem

# Bounds the work at start-up, whatever lies in the folder.
_MOST_TRIED = 25


class Loaded(NamedTuple):
    game: Game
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
        content = read_bytes(path, MAX_JSON_BYTES)
        document = parse_json(content)
        record = from_json(document)
        return Loaded(_replay(record, document), record, content)


def unfinished(most: int) -> Listing:
    """The latest games that can be continued."""
    listing = Listing([], [])
    for path in saves.newest_first(saves.games_folder())[:_MOST_TRIED]:
        games, problems = _summarise([path])
        listing.games.extend(game for game in games if not game.outcome.winners)
        listing.problems.extend(problems)
        if len(listing.games) == most:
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
            content = read_bytes(path, MAX_JSON_BYTES)
            document = parse_json(content)
            record = from_json(document)
            outcome = stored_outcome(document, content) or _replay(record, document).outcome()
        except Problem as problem:
            listing.problems.append(problem.in_file(path))
        else:
            date = record.date or _modified(path)
            listing.games.append(Summary(path, record._replace(moves=()), outcome, date))
    return listing


def _modified(path: Path) -> datetime:
    with suppress(OSError):
        return datetime.fromtimestamp(path.stat().st_mtime).astimezone()
    return datetime.now().astimezone()


def _replay(record: Record, document: Json) -> Game:
    game = Game(record)
    actual = game.outcome()
    stored = document.get("rounds", actual.rounds)
    if not isinstance(stored, list):
        raise Problem("rounds_disagree", number=1)
    for number, (theirs, ours) in enumerate(zip_longest(stored, actual.rounds), start=1):
        if not (ours and isinstance(theirs, dict) and theirs | ours == theirs):
            raise Problem("rounds_disagree", number=number)
    if document.get("winners", actual.winners) != actual.winners:
        raise Problem("winners_disagree")
    return game
