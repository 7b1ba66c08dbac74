"""The ways to play out the rest of one's turn."""

from typing import NamedTuple

from trettien.engine.cards import Cards
from trettien.engine.moves import Discard, Knock, Move, Push, Stand, Swap, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.scoring import score_hand
from trettien.engine.view import View, counts_as_knock, hand_after


class Plan(NamedTuple):
    move: Move
    hand: Cards | None
    """At the end of the turn; None if that depends on a hidden card."""
    offered: Cards
    """What the next player will find: the top discard or the pot, as far as it is known."""
    knocks: bool = False
    """Whether the player has knocked by the end of the turn."""


def plans_for(view: View) -> list[Plan]:
    """One plan for each legal move, or for each way to finish the turn if the move does not.

    Only a `Draw` leaves the rest of the turn open.
    """
    return [plan for move in view.legal for plan in _plans_with(view, move)]


def _plans_with(view: View, move: Move) -> list[Plan]:
    hand = hand_after(view, move)
    match move:
        case Take():
            assert hand is not None
            return _after_taking(view, hand)
        case Knock() if view.rules.knock_and_move and view.rules.has_pot:
            then = [*(other for other in view.legal if other not in (move, Push())), Stand()]
            return _after_knocking(view, then)
        case Knock() if view.phase is Phase.DISCARD:
            return _after_knocking(view, [other for other in view.legal if other != move])
        case Discard(card):
            offered: Cards = (card,)
        case Swap(mine, theirs):
            offered = tuple(mine if card == theirs else card for card in view.middle)
        case SwapAll():
            offered = view.hand
        case _:
            offered = view.middle if view.rules.has_pot else view.middle[-1:]
    return [Plan(move, hand, offered, view.seat in view.passed or counts_as_knock(view, move))]


def _after_taking(view: View, held: Cards) -> list[Plan]:
    rules = view.rules
    plans = [
        Plan(Take(), tuple(card for card in held if card != thrown), (thrown,))
        for thrown in view.hand
    ]
    may_knock = not view.last_turn and (view.lap > 0 or rules.first_lap_knock)
    if rules.knock_and_move and may_knock and score_hand(held, rules).points >= view.knock_needs:
        plans += [plan._replace(knocks=True) for plan in plans]
    return plans


def _after_knocking(view: View, then: list[Move]) -> list[Plan]:
    plans = (plan for move in then for plan in _plans_with(view, move))
    return [plan._replace(move=Knock(), knocks=True) for plan in plans]
