"""Finished rounds, move by move, with every hand open."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from trettien.engine.cards import Cards
from trettien.engine.events import Event, Events, RoundEnded
from trettien.engine.moves import Move, parse_move
from trettien.engine.play import apply
from trettien.engine.standing import RoundResult
from trettien.engine.view import View, view_for
from trettien.files.record import Record
from trettien.host.game import first_state
from trettien.host.saved_game import load
from trettien.host.stages import Table, Turn
from trettien.host.visibility import with_sorted_hand


class Decision(NamedTuple):
    """A player's move, and the position in which it was made."""

    number: int
    """The move's place in the record, from 1."""
    seat: int
    move: Move
    view: View
    """What that player could see."""
    round_index: int
    """Its place in `Replay.rounds`."""
    events_seen: int
    """How many of the round's events had happened."""


class Frame(NamedTuple):
    """The table just after one move."""

    events: Events
    hands: tuple[Cards, ...]
    middle: Cards
    decision: Decision | None
    """None for a shuffle."""


class FinishedRound(NamedTuple):
    frames: list[Frame]
    result: RoundResult
    seen: Events
    """All that everyone saw, from the deal up to and with the showdown."""


class Replay:
    """A game's finished rounds. It keeps nothing of the round in play, whose cards are secret."""

    def __init__(self, record: Record) -> None:
        """`record` has been checked. A round whose showdown is still due counts as in play."""
        self.ruleset = record.ruleset
        self.players = record.players
        rounds = tuple(finished_rounds(record))
        self.rounds = rounds[:-1] if record.showdown_due else rounds

    @classmethod
    def of_file(cls, path: Path) -> "Replay":
        """Load a saved game. Raises a `Problem` that names the file and what is wrong with it."""
        return cls(load(path).record)


def finished_rounds(record: Record) -> Iterator[FinishedRound]:
    """The rounds of a checked record that have been played to their end."""
    state = first_state(record)
    frames: list[Frame] = []
    seen: list[Event] = []
    finished = 0
    for number, move in enumerate(map(parse_move, record.moves), start=1):
        decision = None
        if (seat := state.turn) is not None:
            decision = Decision(number, seat, move, view_for(state, seat), finished, len(seen))
        state, events = apply(state, move)
        seen += events
        match events:
            case (*moves, RoundEnded(result)):
                frames.append(Frame(tuple(moves), result.hands, result.middle, decision))
                yield FinishedRound(frames, result, tuple(seen))
                frames = []
                seen = []
                finished = finished + 1
            case (_, *_):
                frames.append(Frame(events, state.hands, state.middle, decision))


def turn_before(decision: Decision, replay: Replay) -> Turn:
    """Rebuild the stage on which `decision` was made, to be shown but not played on."""
    *earlier, current = replay.rounds[: decision.round_index + 1]
    table = Table(
        replay.ruleset,
        replay.players,
        decision.view._replace(seat=None, hand=(), legal=()),
        current.seen[: decision.events_seen],
        tuple(round_.result for round_ in earlier),
    )
    return Turn(table, with_sorted_hand(decision.view))
