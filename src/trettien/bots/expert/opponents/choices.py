"""What a player can make of a turn, and what each way is worth in their manner.

Playouts take the best option, and the reading of rivals asks how likely the one taken was. The
last axis runs over many hands, and the one before it over the options.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import NO_HAND, Flags, Floats, HandTable, Ints
from trettien.bots.expert.opponents.styles import Manner
from trettien.engine.rules import POT_SIZE
from trettien.engine.scoring import FIRE, THREE_OF_A_KIND

_UNBEATABLE_BONUS = 10
_TYPICAL_HALVES = 32
# For each slot of the pot, the two others.
_ONE_OTHER, _THE_OTHER = [1, 2, 0], [2, 0, 1]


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


class Options(NamedTuple):
    hands: Ints
    """`NO_HAND` where the option is not open."""
    left: Ints
    """The card thrown, or the pot."""

    @classmethod
    def of_discards(cls, table: HandTable, hands: Ints, new_cards: Ints) -> "Options":
        """The last option is to throw the new card."""
        return cls(
            np.vstack((table.exchanged(hands, new_cards), hands)),
            np.vstack((table.cards.take(hands, axis=1), new_cards)),
        )

    @classmethod
    def at_pot(
        cls, table: HandTable, hands: Ints, pots: Ints, may_swap_all: Flags, may_keep: Flags
    ) -> "Options":
        """Each card of the pot for each card of the hand, then all for all, then no swap."""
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
        """In half-points."""
        return worth(table, manner, self.hands) - manner.spite * self.gifts(table, needs)


def worth(table: HandTable, manner: Manner, hands: Ints) -> Floats:
    """In half-points."""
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
