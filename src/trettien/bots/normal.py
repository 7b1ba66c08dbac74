"""The advice in the rule guides. It is the yardstick for the other levels, so it stays fixed."""

from trettien.engine.moves import Draw, Knock, Move, Push, Stand, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.rules import Rules
from trettien.engine.scoring import score_hand
from trettien.engine.view import View, hand_after

_PATIENT_TURNS = 5
# Rounded from the mean score of three unseen cards, by the size of the deck.
_UNSEEN_POT = {52: 14, 32: 16}


def normal_move(view: View) -> Move:
    return plain_move(view, knock_threshold(view.rules, lap_of(view)))


def lap_of(view: View) -> int:
    """How many turns the player to move has already had in this round."""
    return view.turns_taken // len(view.order)


def knock_threshold(rules: Rules, lap: int) -> int:
    """In points. It falls from a player's sixth turn on, so that every round ends."""
    return (25 if rules.wild_aces else 26) - max(0, lap + 1 - _PATIENT_TURNS)


def plain_move(view: View, knock_with: float) -> Move:
    """Knock with `knock_with` points or more, and otherwise play for the best score at once."""
    score = score_hand(view.hand, view.rules)
    if view.phase is Phase.DEALER_CHOICE:
        return Stand() if score.points >= _UNSEEN_POT[view.rules.deck] else SwapAll()
    if score.points >= knock_with and Knock() in view.legal:
        return Knock()
    if Draw() in view.legal:
        raises = Take() in view.legal and _merit(view, Take())[0] > score.strength
        return Take() if raises else Draw()
    moves = [move for move in view.legal if not isinstance(move, Knock | Push)]
    return max(moves, key=lambda move: _merit(view, move))


def _merit(view: View, move: Move) -> tuple[tuple[int, int], int]:
    """The score after `move`; between equal scores, the higher cards are better to keep."""
    hand = hand_after(view, move)
    assert hand is not None
    return score_hand(hand, view.rules).strength, sum(card.value for card in hand)
