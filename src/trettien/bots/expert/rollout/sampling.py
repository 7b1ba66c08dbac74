"""Imagined deals: where the hidden cards might be, and how the rivals might play them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import Floats, Ints, hand_table
from trettien.bots.expert.opponents.beliefs import StylePosterior, hand_belief, style_posteriors
from trettien.bots.expert.opponents.observed import Knowledge
from trettien.bots.expert.opponents.styles import FIRM, HABITS, MANNERS, MOODINESS, Habit, Manner
from trettien.engine.events import Event, Events
from trettien.engine.scoring import SCORING_CARDS
from trettien.engine.view import View

_TRIES_PER_DEAL = 2

# The expert's own style.
_AT_PILES = Manner(hope=2, choosiness=0.7, spite=0.6)
_AT_POT = Manner(hope=0.8, choosiness=0, spite=1.5)
# Where a wrong knock costs double, or the pot helps everyone, it pays to let the others knock.
_WAITING = Habit(knocks_with=30, haste=4, patience=8, moodiness=FIRM)
_READY = Habit(knocks_with=27, haste=4, patience=14, moodiness=FIRM)


class Style(NamedTuple):
    """One player's style in each of many deals."""

    manner: Floats
    """By field of `Manner`."""
    habit: Ints
    whim: Floats
    """The points by which the player is bolder than their habit, for this round."""

    def repeated(self, times: int) -> "Style":
        manner, habit, whim = self
        return Style(np.tile(manner, times), np.tile(habit, times), np.tile(whim, times))


def own_style(view: View, rounds: int) -> Style:
    """How the expert plays its own later turns, in each of so many imagined `rounds`."""
    rules = view.rules
    habit = _WAITING if rules.bad_knock_costs > 1 or rules.has_pot else _READY
    manner = _AT_POT if rules.has_pot else _AT_PILES
    # Among many rivals, the next one matters less.
    manner = manner._replace(spite=manner.spite / (len(view.order) - 1))
    one = Style(np.array(manner, np.float32)[:, None], np.array([HABITS.index(habit)]), np.zeros(1))
    return one.repeated(rounds)


class Deals(NamedTuple):
    """Many sampled deals. The last axis of each array runs over them."""

    hands: dict[int, Ints]
    """By rival's seat."""
    styles: dict[int, Style]
    """By rival's seat."""
    stock: Ints
    """Top card first, and the buried cards last. A face-down pot is its top three."""
    shown: int
    """One bit for each card that everyone knows to be in someone's hand."""


class DealSampler:
    """Deals the hidden cards in ways that fit what one seat has seen."""

    def __init__(
        self, view: View, seen: Sequence[Event], earlier: Sequence[Events], rng: np.random.Generator
    ) -> None:
        self._rng = rng
        table = hand_table(view.rules, view.rules.hand_size)
        self._table = table
        self._threes = hand_table(view.rules, SCORING_CARDS)
        knowledge = Knowledge(view, seen)
        self.rivals = knowledge.rivals
        self._posteriors = style_posteriors(table, len(view.standings), earlier)
        self._beliefs = [
            hand_belief(self._threes, rival, self._posteriors[seat], len(knowledge.rivals))
            for seat, rival in knowledge.rivals.items()
        ]
        self._unseen = table.card_numbers(set(table.deck) - knowledge.placed)
        self._buried = table.card_numbers(knowledge.buried)
        self._shown = table.mask(knowledge.shown)
        self._no_card = len(table.deck)

    def deal(self, count: int) -> Deals:
        slots, stock = self._share_out(self._wanted_cards(count))
        hands = map(self._table.numbers, slots.reshape(len(self.rivals), -1, count))
        buried = self._rng.permuted(np.repeat(self._buried[:, None], count, axis=1), axis=0)
        return Deals(
            dict(zip(self.rivals, hands, strict=True)),
            {seat: self._style(self._posteriors[seat], count) for seat in self.rivals},
            np.vstack((stock, buried), dtype=np.int32),
            self._shown,
        )

    def _wanted_cards(self, count: int) -> Ints:
        """By slot of all rivals: likely hands, picked so that few of them share a card."""
        tries = count * min(_TRIES_PER_DEAL, len(self.rivals))
        likely = [hands.take(self._pick(chances, tries)) for hands, chances in self._beliefs]
        different = np.bitwise_count(np.bitwise_or.reduce(self._threes.masks.take(likely)))
        kept = np.take(likely, np.argsort(different, stable=True)[-count:], axis=1)
        slots = np.full((len(self.rivals), self._table.size, count), self._no_card)
        slots[:, :SCORING_CARDS] = self._threes.cards.take(kept, axis=1).swapaxes(0, 1)
        for hand, rival in zip(slots, self.rivals.values(), strict=True):
            if len(rival.holds) == self._table.size:
                hand[:] = self._table.card_numbers(rival.holds)[:, None]
        return slots.reshape(-1, count)

    def _style(self, posterior: StylePosterior, count: int) -> Style:
        habits = self._pick(posterior.habits, count)
        whims = self._rng.standard_normal(count) * MOODINESS.take(habits)
        return Style(MANNERS.take(self._pick(posterior.manners, count), axis=1), habits, whims)

    def _pick(self, chances: Floats, count: int) -> Ints:
        """Sample `count` indexes, weighted by `chances`, in random order."""
        # Evenly spaced picks follow the chances more closely than independent ones.
        so_far = chances.cumsum(dtype=float)
        spaced = (np.arange(count) + self._rng.random()) * (so_far[-1] / count)
        return self._rng.permutation(np.searchsorted(so_far[:-1], spaced))

    def _share_out(self, wanted: Ints) -> tuple[Ints, Ints]:
        """Fill the rivals' slots and the stock. A card wanted twice goes to one slot, by chance."""
        slots = np.arange(wanted.shape[0])
        deals = np.arange(wanted.shape[1])
        # By deal and card: the slot that gets it, or -1.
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
