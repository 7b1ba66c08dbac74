"""What a hand is worth. Scores are whole half-points, so 30½ needs no floats."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from trettien.engine.cards import ACE, VALUES, Card, Cards
from trettien.engine.rules import Rules

THREE_OF_A_KIND = 61
THIRTY_ONE = 62
FIRE = 64
SCORING_CARDS = 3


class Combination(StrEnum):
    SUIT = "suit"
    THREE_OF_A_KIND = "three_of_a_kind"
    FIRE = "fire"


class Score(NamedTuple):
    halves: int
    tie_rank: int
    """The rank of a ranked three of a kind, else 0."""
    combination: Combination
    cards: Cards
    """The cards that count."""

    @property
    def points(self) -> float:
        return as_points(self.halves)

    @property
    def strength(self) -> tuple[int, int]:
        """Compare hands by this."""
        return self.halves, self.tie_rank


def as_points(halves: int) -> float:
    """21 for 42 and 30.5 for 61: whole numbers stay `int`, so they print without ".0"."""
    return halves / 2 if halves % 2 else halves // 2


def score_hand(hand: Sequence[Card], rules: Rules) -> Score:
    """The score of the best three cards in `hand`."""
    if len(hand) > SCORING_CARDS:
        scores = (score_hand(three, rules) for three in combinations(hand, SCORING_CARDS))
        return max(scores, key=lambda score: score.strength)
    best = _suit_score(hand, rules.wild_aces)
    if len(hand) == SCORING_CARDS and hand[0].rank == hand[1].rank == hand[2].rank:
        rank = hand[0].rank
        if rules.fire and rank == ACE:
            return Score(FIRE, 0, Combination.FIRE, tuple(hand))
        if rules.three_of_a_kind != "off" and best.halves < THREE_OF_A_KIND:
            tie_rank = rank if rules.three_of_a_kind == "ranked" else 0
            return Score(THREE_OF_A_KIND, tie_rank, Combination.THREE_OF_A_KIND, tuple(hand))
    return best


def reaches_thirty_one(hand: Cards, rules: Rules) -> bool:
    """True for 31 and for fire."""
    total = 0
    for card in hand:
        total += VALUES[card.rank]
    # Few hands are worth that much in all suits together, which spares scoring them every turn.
    return 2 * total >= THIRTY_ONE and score_hand(hand, rules).halves >= THIRTY_ONE


def _suit_score(hand: Sequence[Card], wild_aces: bool) -> Score:
    best_total, best_cards = 0, []
    for leader in hand:
        total, cards = 0, []
        for card in hand:
            if card.suit == leader.suit or (wild_aces and card.rank == ACE):
                total += VALUES[card.rank]
                cards.append(card)
        if total > best_total:
            best_total, best_cards = total, cards
    return Score(min(2 * best_total, THIRTY_ONE), 0, Combination.SUIT, tuple(best_cards))
