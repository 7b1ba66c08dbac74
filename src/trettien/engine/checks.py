"""One check for each kind of move. It returns why the move is refused, or None if it is legal."""

from collections.abc import Callable, Mapping
from typing import Any

from trettien.engine.events import Pushed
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
from trettien.engine.standing import Standings
from trettien.engine.state import State

Check = Callable[[State, Any], Refusal | None]


def checks_now(state: State) -> Mapping[type, Check]:
    """The check for each kind of move by the player whose turn it is."""
    return (_WITH_A_POT if state.rules.has_pot else _WITH_PILES)[state.phase]


def score_to_knock(state: State) -> int:
    """The least score for a knock now; 0 if any will do."""
    needed = state.rules.knock_needs
    if not needed or state.rules.has_pot or state.passed or state.called:
        return 0
    return needed if state.lap < KNOCK_NEEDS_TURNS else 0


def against_table_move(move: TableMove, standings: Standings) -> Refusal | None:
    """Check a move between rounds against how the seats stand."""
    seats = range(len(standings))
    match move:
        case Leave(seat) | Join(seat) if seat not in seats:
            return Refusal.NO_SUCH_SEAT
        case Leave(seat) if standings[seat].is_away:
            return Refusal.ALREADY_LEFT
        case Join(seat) if standings[seat].is_in:
            return Refusal.ALREADY_IN
        case Chairs(chairs) if sorted(chairs) != list(seats):
            return Refusal.NOT_EVERY_SEAT
    return None


def _against_discard(state: State, move: Discard) -> Refusal | None:
    if move.card not in state.hands[state.queue[0]]:
        return Refusal.NOT_IN_HAND
    if not state.rules.throw_back and move.card == state.taken:
        return Refusal.NO_THROW_BACK
    return None


def _against_swap(state: State, move: Swap) -> Refusal | None:
    if move.hand_card not in state.hands[state.queue[0]]:
        return Refusal.NOT_IN_HAND
    return None if move.pot_card in state.middle else Refusal.NOT_IN_POT


def _against_swap_all(state: State, _: SwapAll) -> Refusal | None:
    return Refusal.NO_SWAP_ALL if state.rules.swap_all == "never" else None


def _against_push(state: State, _: Push) -> Refusal | None:
    if not state.rules.push:
        return Refusal.NO_PUSHING
    if state.last_turns:
        return Refusal.NO_PUSH_AFTER_KNOCK if _after_one_knock(state) else Refusal.LAST_TURN
    if state.turn in state.passed:
        return Refusal.FINISH_YOUR_TURN
    if state.rules.pushes == "one" and (Pushed(state.queue[0]),) in state.turns:
        return Refusal.ALREADY_PUSHED
    return None


def _against_knock(state: State, _: Knock) -> Refusal | None:
    if state.last_turns:
        return Refusal.ALREADY_KNOCKED if _after_one_knock(state) else Refusal.LAST_TURN
    if state.turn in state.passed:
        return Refusal.FINISH_YOUR_TURN
    if state.lap == 0 and not state.rules.first_lap_knock:
        return Refusal.FIRST_LAP
    needed = score_to_knock(state)
    if needed and score_hand(state.hands[state.queue[0]], state.rules).points < needed:
        return Refusal.TOO_LOW_TO_KNOCK
    return None


def _against_knock_after_drawing(state: State, move: Knock) -> Refusal | None:
    return _against_knock(state, move) if state.rules.knock_and_move else Refusal.DISCARD_FIRST


def _against_stand(state: State, _: Stand) -> Refusal | None:
    return None if state.last_turns or state.turn in state.passed else Refusal.NOT_LAST_TURN


def _after_one_knock(state: State) -> bool:
    return len(state.passed) == 1 and not state.called


def _always(reason: Refusal | None, *kinds: type) -> dict[type, Check]:
    return dict.fromkeys(kinds, lambda _state, _move: reason)


_NO_POT = _always(Refusal.NO_POT, Swap, SwapAll, Push)
_WITH_PILES: dict[Phase, dict[type, Check]] = {
    Phase.TURN: {
        **_always(None, Draw, Take),
        Knock: _against_knock,
        Stand: _against_stand,
        **_always(Refusal.DRAW_FIRST, Discard),
        **_NO_POT,
    },
    Phase.DISCARD: {
        Discard: _against_discard,
        Knock: _against_knock_after_drawing,
        **_always(Refusal.DISCARD_FIRST, Draw, Take, Stand),
        **_NO_POT,
    },
}

_NO_PILES = _always(Refusal.NO_PILES, Draw, Take, Discard)
_WITH_A_POT: dict[Phase, dict[type, Check]] = {
    Phase.DEALER_CHOICE: {
        **_always(None, Stand, SwapAll),
        **_always(Refusal.DEALER_CHOOSES, Swap, Push, Knock),
        **_NO_PILES,
    },
    Phase.TURN: {
        Swap: _against_swap,
        SwapAll: _against_swap_all,
        Push: _against_push,
        Knock: _against_knock,
        Stand: _against_stand,
        **_NO_PILES,
    },
}
