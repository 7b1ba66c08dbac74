"""What one seat may know. Built field by field, so nothing is visible by default."""

from typing import NamedTuple

from trettien.engine.cards import Cards
from trettien.engine.legal import legal_moves
from trettien.engine.moves import Discard, Draw, Move, Swap, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.rules import Rules
from trettien.engine.standing import Standings
from trettien.engine.state import State


class View(NamedTuple):
    rules: Rules
    seat: int | None
    """Whose view this is; None for someone who watches."""
    hand: Cards
    legal: tuple[Move, ...]
    """Empty unless it is this seat's turn."""
    phase: Phase
    turn: int | None
    dealer: int
    order: tuple[int, ...]
    """The seats in this round, from the dealer's left round to the dealer."""
    middle: Cards
    """The discard pile, top card last, or the pot; empty while the pot is face down."""
    stock_size: int
    turns_taken: int
    pushes: int
    knocker: int | None
    standings: Standings
    rounds_played: int
    winners: tuple[int, ...]
    chairs: tuple[int, ...]
    """Every seat, clockwise."""


def view_for(state: State, seat: int | None = None) -> View:
    if seat is not None and not 0 <= seat < len(state.standings):
        raise IndexError(seat)
    # By position: this runs for every move, and passing names is slower.
    return View(
        state.rules,
        seat,
        state.hands[seat] if seat is not None and state.hands else (),
        legal_moves(state) if seat == state.turn else (),
        state.phase,
        state.turn,
        state.dealer,
        state.order,
        () if state.phase is Phase.DEALER_CHOICE else state.middle,
        len(state.stock),
        state.turns_taken,
        state.pushes,
        state.knocker,
        state.standings,
        state.rounds_played,
        state.winners,
        state.chairs,
    )


def next_seat(view: View) -> int:
    """Who plays after the seat whose turn it is."""
    assert view.turn is not None
    return view.order[(view.order.index(view.turn) + 1) % len(view.order)]


def hand_after(view: View, move: Move) -> Cards | None:
    """The hand that a legal `move` would leave, or None if that depends on a hidden card."""
    match move:
        case Draw():
            return None
        case Take():
            return *view.hand, view.middle[-1]
        case Discard(card):
            return tuple(held for held in view.hand if held != card)
        case Swap(mine, theirs):
            return tuple(theirs if held == mine else held for held in view.hand)
        case SwapAll():
            return view.middle or None
        case _:
            return view.hand
