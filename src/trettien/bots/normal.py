"""The advice in the rule guides. It is the yardstick for the other levels, so it stays fixed."""

from collections.abc import Callable

from trettien.engine.cards import Cards
from trettien.engine.moves import Draw, Knock, Move, Push, Stand, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.rules import Rules
from trettien.engine.scoring import score_hand
from trettien.engine.view import View, hand_after

Judge = Callable[[Cards, Rules], tuple[int, ...]]
"""How good a player thinks that a hand is."""

_PATIENT_TURNS = 5
# About the mean score of three unseen cards, by the size of the deck.
_UNSEEN_POT = {52: 14, 32: 16}


def normal_move(view: View) -> Move:
    return plain_move(view, knock_threshold(view.rules, lap_of(view)))


def lap_of(view: View) -> int:
    """How many turns the player to move has already had in this round."""
    return view.turns_taken // len(view.order)


def knock_threshold(rules: Rules, lap: int) -> int:
    """In points. It falls from a player's sixth turn on, so that every round ends."""
    return (25 if rules.wild_aces else 26) - max(0, lap + 1 - _PATIENT_TURNS)


def by_score(hand: Cards, rules: Rules) -> tuple[int, ...]:
    return score_hand(hand, rules).strength


def plain_move(view: View, knock_with: int, judge: Judge = by_score) -> Move:
    """Knock with `knock_with` points or more, and otherwise go for the best hand at once."""

    def merit(move: Move) -> tuple[tuple[int, ...], int]:
        hand = hand_after(view, move)
        assert hand is not None
        # Between hands that are equally good, higher cards are better to keep.
        return judge(hand, view.rules), sum(card.value for card in hand)

    points = score_hand(view.hand, view.rules).points
    if view.phase is Phase.DEALER_CHOICE:
        return Stand() if points >= _UNSEEN_POT[view.rules.deck] else SwapAll()
    if points >= knock_with and Knock() in view.legal:
        return Knock()
    if Draw() in view.legal:
        helps = Take() in view.legal and merit(Take())[0] > judge(view.hand, view.rules)
        return Take() if helps else Draw()
    return max((move for move in view.legal if not isinstance(move, Knock | Push)), key=merit)
