"""How likely a turn was, for each hand that the player may have had and each manner of play.

People bluff and blunder, so an odd move is unlikely but never impossible.
"""

from functools import lru_cache

import numpy as np

from trettien.bots.expert.hand_table import Floats, HandTable, Ints
from trettien.bots.expert.opponents.choices import Needs, Options, appetite
from trettien.bots.expert.opponents.observed import Exchange, Knocking
from trettien.bots.expert.opponents.styles import Manner, knock_chances, s_curve
from trettien.engine.cards import Card
from trettien.engine.scoring import FIRE, score_hand

_THROWS_IT_AWAY = 0.02
# In half-points, so that a card which adds nothing is left lying.
_BOTHER = 0.6
# Between equal hands people keep the higher cards: the half-points that a pip of a card is worth.
_PER_PIP = np.float32(0.1)


def fit_of_knocking(step: Knocking, halves: Ints) -> Floats:
    """By score and habit: that the player knocked, or did not."""
    knocks = knock_chances(step.lap, halves)
    # Not quite never: who knocks before discarding may then throw the score away.
    knocks[halves < 2 * step.needs] *= _THROWS_IT_AWAY
    return knocks if step.knocked else 1 - knocks


class Fit:
    """The answers are by manner and hand."""

    def __init__(self, table: HandTable, manners: Floats, turn: Exchange) -> None:
        """`manners` is by field of `Manner`, and manner."""
        self._table, self._turn = table, turn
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
        lead = appetite(self._table, self._manner, before, top) - _BOTHER
        takes: Floats = self._slips / 2 + (1 - self._slips) * s_curve(lead / self._blur)
        return takes if self._turn.took else 1 - takes

    def of_discarding(self, after: Ints) -> Floats:
        """At the piles: that the card thrown was picked to go, and `after` kept."""
        thrown = np.full_like(after, self._table.card_numbers(self._turn.gave)[0])
        return self._of_choosing(Options.of_discards(self._table, after, thrown), after)

    def of_swapping(self, before: Ints, after: Ints) -> Floats:
        """At the pot: that `before` became `after`, which is the same hand if nothing was done."""
        table, turn = self._table, self._turn
        pots = np.full_like(before, table.number(turn.offered))
        is_free = {"free": True, "knocks": turn.is_last, "never": False}[table.rules.swap_all]
        may_swap_all = np.array(is_free or len(turn.gave) == table.size)
        # Some who may push never do, so only a push shows that it was weighed.
        may_keep = np.array(turn.is_last or not turn.gave)
        return self._of_choosing(Options.at_pot(table, before, pots, may_swap_all, may_keep), after)

    def _of_choosing(self, options: Options, chosen: Ints) -> Floats:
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
    """Of a player who is known to hold the `shown` cards."""
    if not shown:  # Then nothing is held back, as if their hand could not be bettered.
        return Needs(np.zeros(len(table.deck), np.int8), 0, FIRE)
    if len(shown) == table.size:
        return Needs.of_hands(table, np.array([table.number(shown)]))
    halves = score_hand(sorted(shown), table.rules).halves
    with_card = [score_hand(sorted(shown | {card}), table.rules).halves for card in table.deck]
    return Needs(np.array(with_card, np.int8) - halves, 0, halves)
