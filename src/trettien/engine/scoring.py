"""What a hand is worth. Scores are whole half-points, so 30½ needs no floats."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import combinations
from typing import NamedTuple

from trettien.engine.cards import ACE, VALUES, Card, Cards
from trettien.engine.rules import Rules

THIRTY = 60
THREE_OF_A_KIND = 61
THIRTY_ONE = 62
FIRE = 64
SCORING_CARDS = 3
SUIT_AT_HEIGHT = {4: "C", 3: "S", 2: "H", 1: "D"}
"""How the suits rank where they split ties, the highest first."""

_THREE_ACES = {"thirty-one": THIRTY_ONE, "thirty-two": FIRE}


class Combination(StrEnum):
    SUIT = "suit"
    THREE_OF_A_KIND = "three_of_a_kind"
    THREE_ACES = "three_aces"
    FIRE = "fire"


class Score(NamedTuple):
    halves: int
    tie_rank: int
    """The rank of a ranked three of a kind, else 0."""
    combination: Combination
    cards: Cards
    """The cards that count."""
    tie_break: tuple[int, ...] = ()
    """What `ties` compares: the hand's ranks from the top, or the height of its suit (0: none)."""

    @property
    def points(self) -> float:
        return as_points(self.halves)

    @property
    def strength(self) -> tuple[int, ...]:
        """The key to compare hands by, with their tie-breaks."""
        return self.halves, self.tie_rank, *self.tie_break


def as_points(halves: int) -> float:
    """21 for 42 and 30.5 for 61: whole numbers stay `int`, so they print without ".0"."""
    return halves / 2 if halves % 2 else halves // 2


def score_hand(hand: Sequence[Card], rules: Rules) -> Score:
    """The score of the best three cards in `hand`, which may hold any number.

    >>> from trettien.engine import GAMES, parse_cards
    >>> score = score_hand(parse_cards("AD 7C 4D"), GAMES["blakka"])
    >>> score.points, score.cards
    (18, (AD, 7C))
    """
    if len(hand) > SCORING_CARDS:
        scores = (_score_three(three, rules) for three in combinations(hand, SCORING_CARDS))
        score = max(scores, key=lambda score: score.strength)
    else:
        score = _score_three(hand, rules)
    match rules.ties:
        case "shared":
            return score
        case "high-card":
            ranks = sorted([card.rank for card in hand], reverse=True)
            return score._replace(tie_break=tuple(ranks))
        case "suit":
            return _in_highest_suit(score, hand, rules)


def reaches_thirty_one(hand: Cards, rules: Rules) -> bool:
    """True for 31 and for 32."""
    total = 0
    for card in hand:
        total += VALUES[card.rank]
    # This runs every turn, so only a hand whose cards add up to 31 is scored in full.
    return 2 * total >= THIRTY_ONE and score_hand(hand, rules).halves >= THIRTY_ONE


def _score_three(hand: Sequence[Card], rules: Rules) -> Score:
    in_suit = _suit_score(hand, rules.wild_aces)
    if len(hand) == SCORING_CARDS and hand[0].rank == hand[1].rank == hand[2].rank:
        alike = _three_alike(tuple(hand), rules)
        if alike and alike.halves >= in_suit.halves:
            return alike
    return in_suit


def _three_alike(cards: Cards, rules: Rules) -> Score | None:
    rank = cards[0].rank
    if rank == ACE and rules.fire:
        return Score(FIRE, 0, Combination.FIRE, cards)
    if rank == ACE and rules.three_aces != "plain":
        return Score(_THREE_ACES[rules.three_aces], 0, Combination.THREE_ACES, cards)
    if rules.three_of_a_kind == "off":
        return None
    halves = THIRTY if rules.three_of_a_kind == "thirty" else THREE_OF_A_KIND
    tie_rank = rank if rules.three_of_a_kind == "ranked" else 0
    return Score(halves, tie_rank, Combination.THREE_OF_A_KIND, cards)


def _suit_score(hand: Sequence[Card], wild_aces: bool) -> Score:
    best_total = 0
    best_cards = []
    for leader in hand:
        total = 0
        cards = []
        for card in hand:
            if card.suit == leader.suit or (wild_aces and card.rank == ACE):
                total += VALUES[card.rank]
                cards.append(card)
        if total > best_total:
            best_total = total
            best_cards = cards
    return Score(min(2 * best_total, THIRTY_ONE), 0, Combination.SUIT, tuple(best_cards))


def _in_highest_suit(score: Score, hand: Sequence[Card], rules: Rules) -> Score:
    """Give `score` its tie-break: the highest suit in which `hand` makes that score."""
    for height, suit in SUIT_AT_HEIGHT.items():
        cards = [
            card for card in hand if card.suit == suit or (rules.wild_aces and card.rank == ACE)
        ]
        best = sorted(cards, key=lambda card: card.value)[-SCORING_CARDS:]
        if min(2 * sum(card.value for card in best), THIRTY_ONE) == score.halves:
            return score._replace(
                cards=tuple(card for card in hand if card in best), tie_break=(height,)
            )
    return score._replace(tie_break=(0,))
