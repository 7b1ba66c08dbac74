"""Saved games, summed up."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from trettien.files import saves
from trettien.files.reading import MAX_JSON_BYTES, parse_json, read_bytes
from trettien.files.record import Json, Outcome, Record, from_json, stored_outcome
from trettien.problem import Problem

# Finished games lie among the unfinished only if someone has copied them there.
_MOST_STRAYS = 20


class Summary(NamedTuple):
    path: Path
    record: Record
    outcome: Outcome
    date: datetime


class Listing(NamedTuple):
    games: list[Summary]
    problems: list[Problem]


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
            outcome = stored_outcome(document, content) or _replayed(record, document)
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


def _replayed(record: Record, document: Json) -> Outcome:
    # Imported late: the start screen lists unchanged saves without playing a move.
    from trettien.host.loading import replay

    return replay(record, document).outcome()
