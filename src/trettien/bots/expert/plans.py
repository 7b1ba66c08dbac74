"""The ways to play out the rest of one's turn."""

from typing import NamedTuple

from trettien.engine.cards import Cards
from trettien.engine.moves import Discard, Move, Swap, SwapAll, Take
from trettien.engine.view import View, hand_after


class Plan(NamedTuple):
    move: Move
    hand: Cards | None
    """At the end of the turn; None if that depends on a hidden card."""
    offered: Cards
    """What the next player will find: the top discard or the pot, as far as it is known."""


def plans_for(view: View) -> list[Plan]:
    """One plan for each legal move, but one for each discard that can follow a `Take`."""
    return [plan for move in view.legal for plan in _plans_with(view, move)]


def _plans_with(view: View, move: Move) -> list[Plan]:
    hand = hand_after(view, move)
    match move:
        case Take():
            assert hand is not None
            return [
                Plan(move, tuple(card for card in hand if card != thrown), (thrown,))
                for thrown in view.hand
            ]
        case Discard(card):
            offered: Cards = (card,)
        case Swap(mine, theirs):
            offered = tuple(mine if card == theirs else card for card in view.middle)
        case SwapAll():
            offered = view.hand
        case _:
            offered = view.middle if view.rules.has_pot else view.middle[-1:]
    return [Plan(move, hand, offered)]
