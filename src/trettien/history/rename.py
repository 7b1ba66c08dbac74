"""Correcting a name in all saved games, which also joins two spellings of one person."""

import json
import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from trettien.files.decode import MAX_JSON_BYTES, blaming, parse_json, read_bytes
from trettien.files.record import checksum_lines, from_json, stored_outcome
from trettien.files.spelling import suggestion
from trettien.files.storage import exclusive, write_atomically
from trettien.history import archive
from trettien.history.archive import Summary
from trettien.history.stats import games_tonight
from trettien.players import checked_name, renamed, same_name
from trettien.problem import Problem, cause_of, quoted

_PLAYERS_LINE = re.compile(rb'^  "players": \[.*\],$', re.MULTILINE)


class Renamed(NamedTuple):
    name: str
    """The new name, cleaned."""
    games: int
    problems: list[Problem]
    """The files that could not be read, and so were left as they are."""


def rename(old: str, new: str) -> Renamed:
    """Rename `old` to `new` in every saved game. No game's date or place changes.

    Raises `Problem`, with nothing changed, for a bad name or if both sat in one game. Each file is
    replaced in one step, so after a kill or a failed write the same call does the rest.
    """
    name = checked_name(new)
    if not name:
        raise Problem("new_name_empty")
    everything, problems = archive.everything()
    games = [game for game in everything if _has_player(game, old)]
    if not games:
        raise _unknown(old, everything, problems)
    for game in games:
        if _has_both(game, old, name):
            raise Problem("sat_together", old=old, new=name, date=game.date)
    for done, game in enumerate(games):
        try:
            _rename_in(game.path, old, name)
        except Problem as problem:
            raise Problem("renamed_partly", cause=problem.phrase) if done else problem from None
    return Renamed(name, len(games), problems)


def rename_tonight(old: str, name: str, now: datetime, live: Path) -> None:
    """Rename `old` to `name`, which has been checked, in this evening's earlier games.

    It skips the `live` file, and games in which both sat. Raises `Problem` if a write fails.
    """
    for game in games_tonight(now):
        is_live = game.path.resolve() == live.resolve()
        if _has_player(game, old) and not is_live and not _has_both(game, old, name):
            _rename_in(game.path, old, name)


def _has_both(game: Summary, old: str, new: str) -> bool:
    return _has_player(game, old) and _has_player(game, new) and not same_name(old, new)


def _has_player(game: Summary, name: str) -> bool:
    return any(same_name(player.name, name) for player in game.players)


def _unknown(name: str, games: Sequence[Summary], problems: Sequence[Problem]) -> Problem:
    if problems and not games:
        return problems[0]
    names = sorted({player.name for game in games for player in game.players})
    return Problem("nobody_called", name=quoted(name), suggestion=suggestion(name, names))


def _rename_in(path: Path, old: str, new: str) -> None:
    path = path.resolve()
    with blaming(path):
        try:
            with exclusive(path.parent):
                content = _with_name(read_bytes(path, MAX_JSON_BYTES), old, new)
                write_atomically(path, content, keep_times=True)
        except OSError as error:
            raise Problem("unwritable", cause=cause_of(error)) from None


def _with_name(content: bytes, old: str, new: str) -> bytes:
    """Change the name in a file's content, and keep its format and any unknown keys."""
    document = parse_json(content)
    players = renamed(from_json(document).players, old, new)
    for entry, player in zip(document["players"], players, strict=True):
        entry["name"] = player.name
    if not stored_outcome(document, content):
        # A file that someone has changed must not get a checksum that vouches for it.
        document.pop("checksum", None)
        return _encoded(document) + b"\n"
    line = b'  "players": ' + _encoded(document["players"]) + b","
    body = _PLAYERS_LINE.sub(lambda _: line, content.rpartition(b'  "checksum": ')[0], count=1)
    return body + checksum_lines(body).encode()


def _encoded(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")
