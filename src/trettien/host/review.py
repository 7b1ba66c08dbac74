"""Finished rounds, move by move, with every hand open."""

from collections.abc import Iterator
from typing import NamedTuple

from trettien.engine.cards import Cards
from trettien.engine.events import Events, RoundEnded
from trettien.engine.moves import parse_move
from trettien.engine.play import apply
from trettien.engine.standing import RoundResult
from trettien.engine.state import new_game
from trettien.files.record import Record


class Frame(NamedTuple):
    """The table just after one move."""

    events: Events
    hands: tuple[Cards, ...]
    middle: Cards


class FinishedRound(NamedTuple):
    frames: list[Frame]
    result: RoundResult


def finished_rounds(record: Record) -> Iterator[FinishedRound]:
    """The rounds of a checked record. One that is still in play is left out."""
    state = new_game(record.ruleset.rules, len(record.players), record.dealer, record.late)
    frames: list[Frame] = []
    for text in record.moves:
        state, events = apply(state, parse_move(text))
        match events:
            case (*moves, RoundEnded(result)):
                frames.append(Frame(tuple(moves), result.hands, result.middle))
                yield FinishedRound(frames, result)
                frames = []
            case (_, *_):
                frames.append(Frame(events, state.hands, state.middle))
