"""Every possible hand as a number, so that numpy can play thousands of deals at once.

A card is its place in deck order. Hands are numbered from worst to best, so `max` picks the best.
A strength packs a `Score.strength` into one number. From the high bits down, it holds the
half-points, the rank of a ranked three of a kind, and the tie-break.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache, reduce
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trettien.engine.cards import ACE, DECKS, SUITS, Card
from trettien.engine.rules import Rules
from trettien.engine.scoring import SCORING_CARDS, SUIT_AT_HEIGHT, THIRTY_ONE, score_hand

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

NO_HAND = 0
"""Stands for a hand that would hold a card twice. It is worse than every real hand."""

_SAMPLE_STEP = 11
_COMB = np.array([[comb(n, k) for n in range(len(DECKS[52]))] for k in range(5)], np.int32)

_RANK_BITS = 4
_TIE_RANK_SHIFT = 4 * _RANK_BITS
_HALVES_SHIFT = _TIE_RANK_SHIFT + _RANK_BITS


class HandTable:
    """Lookup tables over all hands of one size. Arrays of hands run along the last axis."""

    def __init__(self, rules: Rules, size: int) -> None:
        self.rules = rules
        self.size = size
        self.deck = DECKS[rules.deck]
        self._card_numbers = {card: number for number, card in enumerate(self.deck)}
        # Narrow types matter: there are 270,725 hands of four, and the first move waits for this.
        cards = _combinations(rules.deck, size)
        rests = np.array([_place([*cards[:slot], *cards[slot + 1 :]]) for slot in range(size)])
        threes = strengths_of_threes(rules, _combinations(rules.deck, SCORING_CARDS))
        strengths = threes if size == SCORING_CARDS else threes[rests].max(axis=0)
        if rules.ties == "high-card":
            strengths = with_high_cards(strengths, rules, cards)
        values = np.array([card.value for card in self.deck], dtype=np.int8)
        pips = values[cards].sum(axis=0, dtype=np.int8)
        order = np.lexsort((pips, strengths))
        order = np.concatenate(([NO_HAND], order))

        self.cards: Ints = cards.take(order, axis=1)
        """By slot and hand: the number of the card in that slot."""
        self.strength: Ints = strengths[order]
        """Orders hands as `Score.strength` does."""
        self.strength[NO_HAND] = 0
        self.halves: Ints = halves_of(self.strength)
        self.pips: Ints = pips[order]
        """By hand: the sum of its cards' values, whatever their suits."""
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

    def mask(self, cards: Iterable[Card]) -> int:
        """`cards` as a bit set."""
        return sum(1 << self._card_numbers[card] for card in cards)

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

    @cached_property
    def gains(self) -> Ints:
        """By hand and card: the half-points that the card would add. `NO_HAND` has the average."""
        halves = self.halves.astype(np.int8)
        by_rest = halves.take(self._completed).reshape(-1, len(self.deck))
        gains: Ints = np.repeat(halves[:, None], len(self.deck), axis=1)
        for rests in self._rests:
            np.maximum(gains, by_rest.take(rests // len(self.deck), axis=0), out=gains)
        gains -= halves[:, None]
        gains[NO_HAND] = gains[1::_SAMPLE_STEP].mean(axis=0).round()
        return gains

    @cached_property
    def promise(self) -> Floats:
        """By hand: the half-points that one more card would add on average."""
        total = np.einsum("hc->h", self.gains, dtype=np.int16)
        promise: Floats = total / np.float32(len(self.deck) - self.size)
        promise[NO_HAND] = 0
        return promise

    @cached_property
    def masks(self) -> Ints:
        """By hand: its cards as a bit set."""
        masks: Ints = np.bitwise_or.reduce(np.int64(1) << self.cards, axis=0)
        return masks

    def holding(self, card: int) -> Ints:
        """All hands that hold `card`, ordered by their other cards in the same way for any card."""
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
    """The index of each sorted set of cards in the combinatorial number system."""
    place: Ints = reduce(np.add, (_COMB[slot][row] for slot, row in enumerate(cards, start=1)))
    return place


def strengths_of_threes(rules: Rules, cards: Ints) -> Ints:
    """The strength of each hand of three. Ties by highest card are left to `with_high_cards`."""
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
    """Add the ranks of each hand's `cards` to `strengths`, so that high cards split ties."""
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
