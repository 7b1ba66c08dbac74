"""Every possible hand as a number, so that numpy can play thousands of deals at once.

A card is its place in deck order. Hands are numbered from worst to best, so `max` picks the best.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from trettien.engine.cards import ACE, DECKS, SUITS, Card
from trettien.engine.rules import Rules
from trettien.engine.scoring import FIRE, SCORING_CARDS, THIRTY_ONE, THREE_OF_A_KIND

Ints = NDArray[np.intp]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

NO_HAND = 0
"""Stands for a hand that would hold a card twice. It is worse than every real hand."""

_TIE_RANKS = 16
_COMB = np.array([[comb(n, k) for n in range(len(DECKS[52]))] for k in range(5)])


class HandTable:
    """Facts about all hands of one size. Arrays of hands run along the last axis."""

    def __init__(self, rules: Rules, size: int) -> None:
        self.size = size
        self.deck = DECKS[rules.deck]
        self._card_numbers = {card: number for number, card in enumerate(self.deck)}
        cards = _combinations(rules.deck, size)
        rests = np.array([_place(np.delete(cards, slot, axis=0)) for slot in range(size)])
        threes = _strengths(rules, _combinations(rules.deck, SCORING_CARDS))
        strengths = threes if size == SCORING_CARDS else threes[rests].max(axis=0)
        face_values = np.array([card.value for card in self.deck])[cards].sum(axis=0)
        order = np.lexsort((face_values.astype(np.uint8), strengths.astype(np.uint16)))
        order = np.concatenate(([0], order))

        self.cards: Ints = cards.take(order, axis=1)
        """By slot and hand."""
        self.strength: Ints = strengths[order]
        """Orders hands as `Score.strength` does."""
        self.strength[NO_HAND] = 0
        self.halves: Ints = self.strength // _TIE_RANKS
        self._rests: Ints = rests.take(order, axis=1) * rules.deck
        self._completed = np.full(comb(rules.deck, size - 1) * rules.deck, NO_HAND)
        self._completed[(self._rests + self.cards)[:, 1:]] = np.arange(1, len(order))

    def __len__(self) -> int:
        return len(self.strength)

    def card_numbers(self, cards: Iterable[Card]) -> Ints:
        return np.array(sorted(self._card_numbers[card] for card in cards), dtype=np.intp)

    def number(self, hand: Iterable[Card]) -> int:
        return int(self.numbers(self.card_numbers(hand)[:, None])[0])

    def numbers(self, cards: Ints) -> Ints:
        """The hands that hold `cards`, given by slot and hand in any order."""
        rest = _place(np.sort(cards[1:], axis=0))
        return self._completed.take(rest * len(self.deck) + cards[0])

    def exchanged(self, hands: Ints, card: Ints | int) -> Ints:
        """By slot: each hand with `card` in place of the card in that slot."""
        return self._completed.take(self._rests.take(hands, axis=1) + card)

    def best_exchange(self, hands: Ints, cards: Iterable[Ints | int]) -> Ints:
        """The best hand to be had by giving up one card for one of `cards`."""
        best: Ints = np.max([self.exchanged(hands, card).max(axis=0) for card in cards], axis=0)
        return best

    def holding(self, card: int) -> Ints:
        """One entry for each way to fill the other slots, in the same order for every card."""
        return self._completed[card :: len(self.deck)]


@lru_cache(maxsize=4)
def hand_table(rules: Rules, size: int) -> HandTable:
    return HandTable(rules, size)


def _combinations(deck_size: int, size: int) -> Ints:
    """Every set of `size` cards, low card first, in the order that `_place` counts them."""
    sets = np.arange(deck_size)[None]
    for smaller in range(1, size):
        below = _COMB[smaller, :deck_size]
        rests = np.concatenate([sets[:, :count] for count in below], axis=1)
        sets = np.vstack((rests, np.repeat(np.arange(deck_size), below)))
    return sets


def _place(cards: Ints) -> Ints:
    place: Ints = np.sum([_COMB[slot + 1].take(row) for slot, row in enumerate(cards)], axis=0)
    return place


def _strengths(rules: Rules, cards: Ints) -> Ints:
    """`score_hand` for many hands of three."""
    deck = DECKS[rules.deck]
    ranks = np.array([card.rank for card in deck])[cards]
    suits = np.array([SUITS.index(card.suit) for card in deck])[cards]
    values = np.array([card.value for card in deck])[cards]
    wild = (ranks == ACE) & rules.wild_aces
    totals = [(values * (wild | (suits == suit))).sum(axis=0) for suit in range(len(SUITS))]
    strengths: Ints = np.minimum(2 * np.max(totals, axis=0), THIRTY_ONE) * _TIE_RANKS
    alike = (ranks == ranks[0]).all(axis=0)
    if rules.three_of_a_kind != "off":
        tie_ranks = ranks[0] * (rules.three_of_a_kind == "ranked")
        strengths = np.maximum(strengths, alike * (THREE_OF_A_KIND * _TIE_RANKS + tie_ranks))
    if rules.fire:
        strengths[alike & (ranks[0] == ACE)] = FIRE * _TIE_RANKS
    return strengths
