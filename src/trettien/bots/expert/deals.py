"""Imagined deals: where the hidden cards might be."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.beliefs import Belief, read_rival
from trettien.bots.expert.hands import Ints, hand_table
from trettien.bots.expert.memory import Memory
from trettien.engine.events import Event
from trettien.engine.scoring import SCORING_CARDS
from trettien.engine.view import View

_TRIES_PER_DEAL = 2
_BOLDNESS = (-1, 0, 0, 0, 0, 0, 1, 3)


class Deals(NamedTuple):
    """The last axis runs over the deals."""

    hands: dict[int, Ints]
    """By rival's seat."""
    stock: Ints
    """Top card first, and the buried cards last. A face-down pot is its top three."""
    boldness: Ints
    """By place in the order of play: how many points below the guides' threshold one knocks."""


class Dealer:
    """Deals the hidden cards in ways that fit what one seat has seen."""

    def __init__(self, view: View, seen: Sequence[Event], rng: np.random.Generator) -> None:
        self._rng = rng
        self._table = table = hand_table(view.rules, view.rules.hand_size)
        self._threes = hand_table(view.rules, SCORING_CARDS)
        memory = Memory(view, seen)
        self._rivals = memory.rivals
        self._beliefs = [read_rival(self._threes, rival) for rival in memory.rivals.values()]
        self._unseen = table.card_numbers(set(table.deck) - memory.placed)
        self._buried = table.card_numbers(memory.buried)
        self._no_card = len(table.deck)

    def deal(self, count: int) -> Deals:
        slots, stock = self._share_out(self._wanted_cards(count))
        hands = map(self._table.numbers, slots.reshape(len(self._rivals), -1, count))
        buried = self._rng.permuted(np.repeat(self._buried[:, None], count, axis=1), axis=0)
        return Deals(
            dict(zip(self._rivals, hands, strict=True)),
            np.vstack((stock, buried), dtype=np.int32),
            self._rng.choice(_BOLDNESS, (len(self._rivals) + 1, count)),
        )

    def _wanted_cards(self, count: int) -> Ints:
        """By slot of all rivals: likely hands, picked so that few of them share a card."""
        tries = count * min(_TRIES_PER_DEAL, len(self._rivals))
        cards = np.array([self._likely_cards(belief, tries) for belief in self._beliefs])
        different = np.bitwise_count(np.bitwise_or.reduce(np.int64(1) << cards, axis=(0, 1)))
        slots = np.full((len(self._rivals), self._table.size, count), self._no_card)
        slots[:, :SCORING_CARDS] = cards.take(np.argsort(different, stable=True)[-count:], axis=2)
        for hand, rival in zip(slots, self._rivals.values(), strict=True):
            if len(rival.holds) == self._table.size:
                hand[:] = self._table.card_numbers(rival.holds)[:, None]
        return slots.reshape(-1, count)

    def _likely_cards(self, belief: Belief, count: int) -> Ints:
        # Evenly spaced picks follow the chances more closely than independent ones.
        spaced = (np.arange(count) + self._rng.random()) / count
        hands = belief.hands.take(np.searchsorted(belief.chances.cumsum(), spaced), mode="clip")
        return self._threes.cards.take(self._rng.permutation(hands), axis=1)

    def _share_out(self, wanted: Ints) -> tuple[Ints, Ints]:
        """The slots and the stock. A card that is wanted twice goes to one slot, by chance."""
        slots, deals = (np.arange(length) for length in wanted.shape)
        owners = np.full((len(deals), self._no_card + 1), -1, dtype=np.int8)
        for slot in self._rng.permutation(slots):
            owners[deals, wanted[slot]] = slot
        empty = (owners[deals, wanted] != slots[:, None]) | (wanted == self._no_card)

        # This sorts the free cards first, in random order: the stock, then those for empty slots.
        keys = self._rng.random((len(deals), len(self._unseen))) + (owners[:, self._unseen] >= 0)
        free = self._unseen.take(np.argsort(keys)).T
        stock_size = len(self._unseen) - len(slots)
        spares = free[stock_size + empty.cumsum(axis=0) - 1, deals]
        return np.where(empty, spares, wanted), free[:stock_size]
