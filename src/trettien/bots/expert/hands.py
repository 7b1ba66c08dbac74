"""Every possible hand as a number, so that numpy can play thousands of deals at once.

A card is its place in deck order. Hands are numbered from worst to best, so `max` picks the best.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache, reduce
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trettien.engine.cards import ACE, DECKS, SUITS, Card
from trettien.engine.rules import Rules
from trettien.engine.scoring import FIRE, SCORING_CARDS, THIRTY_ONE, THREE_OF_A_KIND

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

NO_HAND = 0
"""Stands for a hand that would hold a card twice. It is worse than every real hand."""

_TIE_RANKS = 16
_LUCKY_CARDS = 6
_COMB = np.array([[comb(n, k) for n in range(len(DECKS[52]))] for k in range(5)], np.int32)


class HandTable:
    """Facts about all hands of one size. Arrays of hands run along the last axis."""

    def __init__(self, rules: Rules, size: int) -> None:
        self.size = size
        self.deck = DECKS[rules.deck]
        self._card_numbers = {card: number for number, card in enumerate(self.deck)}
        # Narrow types matter: there are 270,725 hands of four, and the first move waits for this.
        cards = _combinations(rules.deck, size)
        rests = np.array([_place([*cards[:slot], *cards[slot + 1 :]]) for slot in range(size)])
        threes = _strengths(rules, _combinations(rules.deck, SCORING_CARDS)).astype(np.int16)
        strengths = threes if size == SCORING_CARDS else threes[rests].max(axis=0)
        values = np.array([card.value for card in self.deck], dtype=np.int8)
        order = np.lexsort((values[cards].sum(axis=0, dtype=np.int8), strengths))
        order = np.concatenate(([NO_HAND], order))

        self.cards: Ints = cards.take(order, axis=1)
        """By slot and hand."""
        self.strength: Ints = strengths[order]
        """Orders hands as `Score.strength` does."""
        self.strength[NO_HAND] = 0
        self.halves: Ints = self.strength // _TIE_RANKS
        # A "rest" is a hand less one card. With a card's number added, it indexes `_completed`.
        self._rests: Ints = rests.take(order, axis=1)
        self._rests *= rules.deck
        self._completed: Ints = np.full(comb(rules.deck, size - 1) * rules.deck, NO_HAND, np.int32)
        hands = np.arange(1, len(order), dtype=np.int32)
        for rest, card in zip(self._rests, self.cards, strict=True):
            self._completed[rest[1:] + card[1:]] = hands

    def __len__(self) -> int:
        return len(self.strength)

    def card_numbers(self, cards: Iterable[Card]) -> Ints:
        return np.array(sorted(self._card_numbers[card] for card in cards), dtype=np.intp)

    def number(self, hand: Iterable[Card]) -> int:
        *rest, last = sorted(self._card_numbers[card] for card in hand)
        place = sum(comb(card, slot) for slot, card in enumerate(rest, start=1))
        return int(self._completed[place * len(self.deck) + last])

    def numbers(self, cards: Ints) -> Ints:
        """The hands that hold `cards`, given by slot and hand in any order."""
        entries: Ints = _place(np.sort(cards[1:], axis=0)) * len(self.deck) + cards[0]
        return self._completed.take(entries)

    def exchanged(self, hands: Ints, card: Ints | int) -> Ints:
        """By slot: each hand with `card` in place of the card in that slot."""
        return self._completed.take(self._rests.take(hands, axis=1) + card)

    def best_exchange(self, hands: Ints, cards: Iterable[Ints | int]) -> Ints:
        """The best hand to be had by giving up one card for one of `cards`."""
        best: Ints = np.max([self.exchanged(hands, card).max(axis=0) for card in cards], axis=0)
        return best

    @cached_property
    def prospects(self) -> Floats:
        """By hand: the half-points that it reaches with one of the few cards that suit it best."""
        by_rest = np.sort(self.halves.take(self._completed).reshape(-1, len(self.deck)))
        lucky: Floats = by_rest[:, -_LUCKY_CARDS:].mean(axis=1)
        best: Floats = lucky.take(self._rests // len(self.deck)).max(axis=0)
        return best

    def holding(self, card: int) -> Ints:
        """One entry for each way to fill the other slots, in the same order for every card."""
        return self._completed[card :: len(self.deck)]


@lru_cache(maxsize=4)
def hand_table(rules: Rules, size: int) -> HandTable:
    return HandTable(rules, size)


def _combinations(deck_size: int, size: int) -> Ints:
    """Every set of `size` cards, low card first, in the order that `_place` counts them."""
    cards = np.arange(deck_size, dtype=np.int8)
    sets = cards[None]
    for smaller in range(1, size):
        below = _COMB[smaller, :deck_size]
        rests = np.concatenate([sets[:, :count] for count in below], axis=1)
        sets = np.vstack((rests, np.repeat(cards, below)))
    return sets


def _place(cards: Iterable[Ints]) -> Ints:
    place: Ints = reduce(np.add, (_COMB[slot][row] for slot, row in enumerate(cards, start=1)))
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
