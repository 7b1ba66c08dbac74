"""`score_hand` for many hands at once, each `Score.strength` packed into one number.

From the high bits down: the half-points, the rank of a ranked three of a kind, and the tie-break.
Cards are numbered in deck order, and given by slot and hand.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trettien.engine.cards import ACE, DECKS, SUITS, Card
from trettien.engine.rules import Rules
from trettien.engine.scoring import SUIT_AT_HEIGHT, THIRTY_ONE, score_hand

Ints = NDArray[np.signedinteger[Any]]

_RANK_BITS = 4
_TIE_RANK_SHIFT = 4 * _RANK_BITS
_HALVES_SHIFT = _TIE_RANK_SHIFT + _RANK_BITS


def strengths_of_threes(rules: Rules, cards: Ints) -> Ints:
    """With ties split by suit where the rules say so, but not yet by the highest card."""
    deck = DECKS[rules.deck]
    ranks, values = np.array([(card.rank, card.value) for card in deck]).T.take(cards, axis=1)
    suits = np.array([SUITS.index(card.suit) for card in deck]).take(cards)
    wild = (ranks == ACE) & rules.wild_aces
    strengths: Ints = np.zeros(cards.shape[1], np.int32)
    for height, suit in SUIT_AT_HEIGHT.items():
        total = (values * (wild | (suits == SUITS.index(suit)))).sum(axis=0, dtype=np.int32)
        in_suit = np.minimum(2 * total, THIRTY_ONE) << _HALVES_SHIFT
        strengths = np.maximum(strengths, in_suit + (height if rules.ties == "suit" else 0))

    # So few hands are three of a kind that the engine can score them.
    for hand in np.flatnonzero((ranks == ranks[0]).all(axis=0)):
        strengths[hand] = _packed([deck[card] for card in cards[:, hand]], rules)
    return strengths


def with_high_cards(strengths: Ints, rules: Rules, cards: Ints) -> Ints:
    """`strengths`, split by the ranks of all the hand's `cards`."""
    ranks = np.array([card.rank for card in DECKS[rules.deck]], np.int32).take(cards)
    for place, rank in enumerate(np.sort(ranks, axis=0)):
        strengths = strengths + (rank << _RANK_BITS * place)
    return strengths


def halves_of(strengths: Ints) -> Ints:
    return (strengths >> _HALVES_SHIFT).astype(np.int16)


def _packed(hand: list[Card], rules: Rules) -> int:
    score = score_hand(hand, rules)
    height = score.tie_break[0] if rules.ties == "suit" else 0
    return (score.halves << _HALVES_SHIFT) + (score.tie_rank << _TIE_RANK_SHIFT) + height
