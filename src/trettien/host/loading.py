"""Opening a saved game, which checks it move by move."""

from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from trettien import collector
from trettien.files.decode import MAX_JSON_BYTES, blaming, parse_json, read_bytes
from trettien.files.record import Json, Outcome, Record, from_json
from trettien.host.game import Game
from trettien.problem import Problem


class Loaded(NamedTuple):
    game: Game
    record: Record
    content: bytes


def load(path: Path) -> Loaded:
    """The game in a file. Raises a `Problem` that names the file and what is wrong with it."""
    with blaming(path):
        content = read_bytes(path, MAX_JSON_BYTES)
        document = parse_json(content)
        record = from_json(document)
        return Loaded(replay(record, document), record, content)


def replay(record: Record, document: Json) -> Game:
    """Play `record` through. Raises `Problem` unless it gives the results in `document`."""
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
