"""One check for each kind of move: it gives the reason against the move, or None."""

from collections.abc import Callable
from typing import Any

from trettien.engine.cards import Cards
from trettien.engine.moves import (
    Chairs,
    Discard,
    Draw,
    Join,
    Knock,
    Leave,
    Push,
    Stand,
    Swap,
    SwapAll,
    TableMove,
    Take,
)
from trettien.engine.phase import Phase
from trettien.engine.refusal import Refusal
from trettien.engine.rules import KNOCK_NEEDS_TURNS
from trettien.engine.scoring import score_hand
from trettien.engine.state import State


def score_to_knock(state: State) -> int:
    """The least score for a knock now; 0 if any will do."""
    needed = state.rules.knock_needs
    if not needed or state.rules.has_pot or state.passed or state.called:
        return 0
    return needed if state.lap < KNOCK_NEEDS_TURNS else 0


def _against_drawing(state: State, _hand: Cards, _move: Draw | Take) -> Refusal | None:
    if state.rules.has_pot:
        return Refusal.NO_PILES
    return Refusal.DISCARD_FIRST if state.phase is Phase.DISCARD else None


def _against_discard(state: State, hand: Cards, move: Discard) -> Refusal | None:
    if state.phase is not Phase.DISCARD:
        return Refusal.NO_PILES if state.rules.has_pot else Refusal.DRAW_FIRST
    if move.card not in hand:
        return Refusal.NOT_IN_HAND
    if not state.rules.throw_back and move.card == state.taken:
        return Refusal.NO_THROW_BACK
    return None


def _against_swap(state: State, hand: Cards, move: Swap) -> Refusal | None:
    if not state.rules.has_pot:
        return Refusal.NO_POT
    if state.phase is Phase.DEALER_CHOICE:
        return Refusal.DEALER_CHOOSES
    if move.hand_card not in hand:
        return Refusal.NOT_IN_HAND
    return None if move.pot_card in state.middle else Refusal.NOT_IN_POT


def _against_swap_all(state: State, _hand: Cards, _move: SwapAll) -> Refusal | None:
    if not state.rules.has_pot:
        return Refusal.NO_POT
    if state.rules.swap_all == "never" and state.phase is not Phase.DEALER_CHOICE:
        return Refusal.NO_SWAP_ALL
    return None


def _against_push(state: State, _hand: Cards, _move: Push) -> Refusal | None:
    if not state.rules.has_pot:
        return Refusal.NO_POT
    if state.phase is Phase.DEALER_CHOICE:
        return Refusal.DEALER_CHOOSES
    if not state.rules.push:
        return Refusal.NO_PUSHING
    if state.last_turns:
        return Refusal.NO_PUSH_AFTER_KNOCK if _after_one_knock(state) else Refusal.LAST_TURN
    return Refusal.FINISH_YOUR_TURN if state.turn in state.passed else None


def _against_knock(state: State, hand: Cards, _move: Knock) -> Refusal | None:
    if state.phase is Phase.DISCARD and not state.rules.knock_and_move:
        return Refusal.DISCARD_FIRST
    if state.phase is Phase.DEALER_CHOICE:
        return Refusal.DEALER_CHOOSES
    if state.last_turns:
        return Refusal.ALREADY_KNOCKED if _after_one_knock(state) else Refusal.LAST_TURN
    if state.turn in state.passed:
        return Refusal.FINISH_YOUR_TURN
    if state.lap == 0 and not state.rules.first_lap_knock:
        return Refusal.FIRST_LAP
    if (needed := score_to_knock(state)) and score_hand(hand, state.rules).points < needed:
        return Refusal.TOO_LOW_TO_KNOCK
    return None


def _against_stand(state: State, _hand: Cards, _move: Stand) -> Refusal | None:
    if state.phase is Phase.DISCARD:
        return Refusal.DISCARD_FIRST
    if state.last_turns or state.turn in state.passed or state.phase is Phase.DEALER_CHOICE:
        return None
    return Refusal.NOT_LAST_TURN


AGAINST: dict[type, Callable[[State, Cards, Any], Refusal | None]] = {
    Draw: _against_drawing,
    Take: _against_drawing,
    Discard: _against_discard,
    Swap: _against_swap,
    SwapAll: _against_swap_all,
    Push: _against_push,
    Knock: _against_knock,
    Stand: _against_stand,
}
"""The check for each kind of move in a turn. It is given the hand of the player to move."""


def _after_one_knock(state: State) -> bool:
    return len(state.passed) == 1 and not state.called


def against_table_move(state: State, move: TableMove) -> Refusal | None:
    match move:
        case _ if state.phase is not Phase.DEAL:
            return Refusal.ROUND_IN_PLAY
        case Leave(seat) | Join(seat) if seat not in state.chairs:
            return Refusal.NO_SUCH_SEAT
        case Leave(seat) if state.standings[seat].is_away:
            return Refusal.ALREADY_LEFT
        case Join(seat) if state.standings[seat].is_in:
            return Refusal.ALREADY_IN
        case Chairs(seats) if sorted(seats) != sorted(state.chairs):
            return Refusal.NOT_EVERY_SEAT
    return None
