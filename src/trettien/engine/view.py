"""What one seat may know. Built field by field, so nothing is visible by default."""

from operator import index
from typing import NamedTuple

from trettien.engine.cards import Cards
from trettien.engine.checks import score_to_knock
from trettien.engine.legal import is_knock, legal_moves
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
    queue: tuple[int, ...]
    """The seats that still get a turn, in order of play."""
    passed: tuple[int, ...]
    """Who has knocked, in that order. If `turn` is among them, that seat still has to move."""
    called: tuple[int, ...]
    """Who has called 31."""
    last_turn: bool
    """Whether this turn, and each that follows, is its player's last."""
    lap: int
    """How many turns the player to move has had in this round."""
    knock_needs: int
    """The least score for a knock now; 0 if any will do."""


def view_for(state: State, seat: int | None = None) -> View:
    """What `seat` may know, or with None what someone who watches may know.

    It depends on no card that is hidden from them. Raises `IndexError` if there is no such seat.

    >>> from trettien.engine import GAMES, apply, new_game, parse_move
    >>> state, _ = apply(new_game(GAMES["scat"], 2), parse_move("shuffle KH QH 9H 5S 6S 2D 3D"))
    >>> view_for(state, 0).hand, view_for(state).hand, view_for(state).middle
    ((5S, 6S, 2D), (), (3D,))
    """
    if seat is not None and index(seat) not in state.chairs:
        raise IndexError(f"there is no seat {seat}")
    return View(
        rules=state.rules,
        seat=seat,
        hand=state.hands[seat] if seat is not None and state.hands else (),
        legal=legal_moves(state) if seat == state.turn else (),
        phase=state.phase,
        turn=state.turn,
        dealer=state.dealer,
        order=state.order,
        middle=() if state.phase is Phase.DEALER_CHOICE else state.middle,
        stock_size=len(state.stock),
        turns_taken=len(state.turns),
        pushes=state.pushes,
        knocker=state.knocker,
        standings=state.standings,
        rounds_played=state.rounds_played,
        winners=state.winners,
        chairs=state.chairs,
        queue=state.queue,
        passed=state.passed,
        called=state.called,
        last_turn=state.last_turns,
        lap=state.lap,
        knock_needs=score_to_knock(state),
    )


def next_seat(view: View) -> int | None:
    """Who is in line after the seat whose turn it is; None if nobody else has a turn left."""
    return next((seat for seat in view.queue if seat != view.turn), None)


def counts_as_knock(view: View, move: Move) -> bool:
    """Whether a legal `move` is a knock, as swapping all three can be."""
    return is_knock(move, view.legal, view.rules)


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
