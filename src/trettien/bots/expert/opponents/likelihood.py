"""The model of a player's turn: its options, their merits, and how likely each is to be chosen.

Playouts take the option of most merit. Inference asks how likely the one taken was, and since
people bluff and blunder, an odd move is unlikely but never impossible.

The last axis of an array runs over many hands, and the one before it over the options.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import NO_HAND, Flags, Floats, HandTable, Ints
from trettien.bots.expert.opponents.observed import Exchange, Knocking
from trettien.bots.expert.opponents.styles import Manner, knock_chances, sigmoid
from trettien.engine.cards import Card
from trettien.engine.rules import POT_SIZE
from trettien.engine.scoring import FIRE, THREE_OF_A_KIND, score_hand

_UNBEATABLE_BONUS = 10
_TYPICAL_HALVES = 32
# For each slot of the pot, the two others.
_ONE_OTHER = [1, 2, 0]
_THE_OTHER = [2, 0, 1]
_KNOCKS_TOO_LOW = 0.02
# The half-points that a discard must add to be taken, so that a useless one is left lying.
_TAKE_MARGIN = 0.6
# Between equal hands people keep the higher cards: the half-points that a pip of a card is worth.
_PER_PIP = np.float32(0.1)


class Needs(NamedTuple):
    """What a player thinks that the next one is waiting for."""

    gains: Ints
    """The half-points that a card would add, in rows as long as the deck."""
    row_starts: Ints | int
    halves: Ints | int
    """The score that the next player has already."""

    @classmethod
    def of_hands(cls, table: HandTable, hands: Ints) -> "Needs":
        """`NO_HAND` stands for a hand of which nothing is known."""
        halves = np.where(hands == NO_HAND, _TYPICAL_HALVES, table.halves.take(hands))
        return cls(table.gains, hands * len(table.deck), halves)

    def gain_from(self, cards: Ints) -> Ints:
        gains: Ints = self.gains.take(self.row_starts + cards)
        return gains


class TurnOptions(NamedTuple):
    """The ways to end a turn: the hand that each keeps, and what it leaves to the next player."""

    hands: Ints
    """`NO_HAND` where the option is not open."""
    left: Ints
    """The card thrown, or the pot."""

    @classmethod
    def of_discards(cls, table: HandTable, hands: Ints, new_cards: Ints) -> "TurnOptions":
        """The options at the piles: throw one of the old cards or, last, the new one."""
        return cls(
            np.vstack((table.exchanged(hands, new_cards), hands)),
            np.vstack((table.cards.take(hands, axis=1), new_cards)),
        )

    @classmethod
    def at_pot(
        cls, table: HandTable, hands: Ints, pots: Ints, may_swap_all: Flags, may_keep: Flags
    ) -> "TurnOptions":
        """The options at the pot: the nine single swaps, then swapping all, then no swap."""
        swapped = table.exchanged(hands, table.cards.take(pots, axis=1)[:, None])
        left = table.exchanged(pots, table.cards.take(hands, axis=1)[:, None]).swapaxes(0, 1)
        return cls(
            np.vstack((*swapped, pots * may_swap_all, hands * may_keep)),
            np.vstack((*left, hands, pots)),
        )

    def gifts(self, table: HandTable, needs: Needs) -> Ints:
        """The half-points that the next player can gain from what is left."""
        if not table.rules.has_pot:
            return needs.gain_from(self.left)
        from_hand, from_pot = (
            needs.gain_from(table.cards.take(cards, axis=1)) for cards in self.left[-2:]
        )
        from_rest = np.maximum(from_pot[_ONE_OTHER], from_pot[_THE_OTHER])
        after_swap = np.maximum(from_rest[:, None], from_hand).reshape(POT_SIZE**2, -1)
        gifts: Ints = np.vstack((after_swap, from_hand.max(axis=0), from_pot.max(axis=0)))
        if table.rules.swap_all != "never":
            gifts = np.maximum(gifts, table.halves.take(self.left) - needs.halves)
        return gifts

    def merits(self, table: HandTable, manner: Manner, needs: Needs) -> Floats:
        """Rate each option in half-points: the hand's worth, less what it gives away."""
        return worth(table, manner, self.hands) - manner.spite * self.gifts(table, needs)


def worth(table: HandTable, manner: Manner, hands: Ints) -> Floats:
    """Rate `hands` in half-points: the score, plus the hope of improving it."""
    return _sure_worth(table).take(hands) + manner.hope * table.promise.take(hands)


def appetite(table: HandTable, manner: Manner, hands: Ints, top: Ints | int) -> Floats:
    """The half-points by which taking the `top` discard seems better than drawing."""
    taking = worth(table, manner, table.exchanged(hands, top)).max(axis=-2, keepdims=True)
    drawing = worth(table, manner, hands) + manner.choosiness * table.promise.take(hands)
    lead: Floats = (taking - drawing)[..., 0, :]
    return lead


@lru_cache(maxsize=4)
def _sure_worth(table: HandTable) -> Floats:
    sure: Floats = table.halves.astype(np.float32)
    sure[table.halves >= THREE_OF_A_KIND] += _UNBEATABLE_BONUS
    sure[NO_HAND] = -4 * FIRE
    return sure


def knock_likelihood(step: Knocking, halves: Ints) -> Floats:
    """By score and habit: the likelihood that the player knocked, or did not, as in `step`."""
    knocks = knock_chances(step.lap, halves)
    # Not quite never: who knocks before discarding may then throw the score away.
    knocks[halves < 2 * step.needs] *= _KNOCKS_TOO_LOW
    return knocks if step.knocked else 1 - knocks


class Likelihood:
    """The likelihood of one observed turn. Each method answers by manner and hand."""

    def __init__(self, table: HandTable, manners: Floats, turn: Exchange) -> None:
        """`manners` is by field of `Manner`, and manner."""
        self._table = table
        self._turn = turn
        self._manner = Manner(*manners[:, :, None, None])
        if turn.is_last:
            self._manner = self._manner._replace(hope=0 * self._manner.hope, spite=0)
        *_, self._blur, self._slips = manners[:, :, None]

    def of_turn(self, before: Ints, after: Ints) -> Floats:
        """That the hand `before` was played so that it became `after`."""
        if self._table.rules.has_pot:
            return self.of_swapping(before, after)
        fits = self.of_taking_or_not(before)
        return fits * self.of_discarding(after) if self._turn.gave else fits

    def of_taking_or_not(self, before: Ints) -> Floats:
        """At the piles: that the top discard was taken, or that it was left."""
        top = self._table.card_numbers(self._turn.offered)[0]
        lead = appetite(self._table, self._manner, before, top) - _TAKE_MARGIN
        takes: Floats = self._slips / 2 + (1 - self._slips) * sigmoid(lead / self._blur)
        return takes if self._turn.took else 1 - takes

    def of_discarding(self, after: Ints) -> Floats:
        """At the piles: that the card thrown was picked to go, and `after` kept."""
        thrown = np.full_like(after, self._table.card_numbers(self._turn.gave)[0])
        return self._of_choosing(TurnOptions.of_discards(self._table, after, thrown), after)

    def of_swapping(self, before: Ints, after: Ints) -> Floats:
        """At the pot: that `before` became `after`, which is the same hand if nothing was done."""
        table = self._table
        turn = self._turn
        pots = np.full_like(before, table.number(turn.offered))
        is_free = {"free": True, "knocks": turn.is_last, "never": False}[table.rules.swap_all]
        may_swap_all = np.array(is_free or len(turn.gave) == table.size)
        # Some who may push never do, so only a push shows that it was weighed.
        may_keep = np.array(turn.is_last or not turn.gave)
        return self._of_choosing(
            TurnOptions.at_pot(table, before, pots, may_swap_all, may_keep), after
        )

    def _of_choosing(self, options: TurnOptions, chosen: Ints) -> Floats:
        table = self._table
        merits = options.merits(table, self._manner, _needs(table, self._turn.shown))
        merits += _PER_PIP * table.pips.take(options.hands)
        merits -= merits.max(axis=1, keepdims=True)
        # The floor spares `exp` the slow work of underflowing.
        odds = np.exp(np.maximum(merits / self._manner.blur, -30))
        chances = (odds * (options.hands == chosen)).sum(axis=1) / odds.sum(axis=1)
        fits: Floats = self._slips / len(options.hands) + (1 - self._slips) * chances
        return fits


@lru_cache(maxsize=256)
def _needs(table: HandTable, shown: frozenset[Card]) -> Needs:
    """The needs of a player who is known to hold the `shown` cards."""
    if not shown:  # Then nothing is held back, as if their hand could not be bettered.
        return Needs(np.zeros(len(table.deck), np.int8), 0, FIRE)
    if len(shown) == table.size:
        return Needs.of_hands(table, np.array([table.number(shown)]))
    halves = score_hand(sorted(shown), table.rules).halves
    with_card = [score_hand(sorted(shown | {card}), table.rules).halves for card in table.deck]
    return Needs(np.array(with_card, np.int8) - halves, 0, halves)
