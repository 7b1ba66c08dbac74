"""How likely each hand is, given how its owner has played in this round and in earlier ones.

Of a hand of four, only three cards are read: the fourth seldom counts, and would cost twelve times
the work.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import NO_HAND, Floats, HandTable, Ints
from trettien.bots.expert.opponents.learning import Portrait
from trettien.bots.expert.opponents.likelihood import Fit, fit_of_knocking
from trettien.bots.expert.opponents.observed import Exchange, Rival, Step
from trettien.engine.cards import Cards
from trettien.engine.scoring import FIRE, THIRTY_ONE

# These bound the work in a long round: the latest steps of one rival, and of all together.
_STEPS_READ, _ALL_STEPS_READ = 24, 72
_DOUBT = 1e-7


class Belief(NamedTuple):
    """The hands of three that a rival can hold, and the chance of each."""

    hands: Ints
    chances: Floats


def read_rival(table: HandTable, rival: Rival, portrait: Portrait, rivals: int) -> Belief:
    """`table` has the hands of three. Among many `rivals`, fewer steps of each are read."""
    steps = tuple(rival.steps[-min(_STEPS_READ, _ALL_STEPS_READ // rivals) :])
    held = table.mask(sorted(rival.holds)[: table.size])
    fits = table.masks & (held | table.mask(rival.lacks)) == held
    fits[NO_HAND] = False
    hands = np.flatnonzero(fits)
    odds = _odds_after(table, portrait, steps).take(hands)
    odds += _DOUBT
    if table.rules.thirty_one_ends != "when-dealt":
        odds[(table.halves.take(hands) >= THIRTY_ONE) != rival.called] *= _DOUBT**2
    return Belief(hands, odds / odds.sum())


# Each move asks again about the same steps and a few more.
@lru_cache(maxsize=2 * _ALL_STEPS_READ)
def _odds_after(table: HandTable, portrait: Portrait, steps: tuple[Step, ...]) -> Floats:
    """By hand: how well it fits having been held after `steps`. The best is near 1."""
    if not steps:
        return (table.halves < THIRTY_ONE).astype(np.float32)
    odds = _odds_after(table, portrait, steps[:-1]) + _DOUBT
    odds[NO_HAND] = 0
    if isinstance(step := steps[-1], Exchange):
        odds = _after_playing(table, portrait, odds, step)
    else:
        by_score = (fit_of_knocking(step, np.arange(FIRE + 1)) * portrait.habits).sum(axis=1)
        odds *= by_score.take(table.halves)
    odds[NO_HAND] = 0
    odds /= odds.max() or 1
    return odds


def _after_playing(table: HandTable, portrait: Portrait, odds: Floats, turn: Exchange) -> Floats:
    fit = Fit(table, portrait.main_manners, turn)

    def in_any_manner(fits: Floats) -> Floats:
        mixed: Floats = np.einsum("m,mh->h", portrait.main_shares, fits)
        return mixed

    if turn.took:
        if turn.took == turn.gave:
            return odds
        before, after = (_holding(table, cards) for cards in (turn.gave, turn.took))
        moved = np.zeros_like(odds)
        moved[after] = odds[before] * in_any_manner(fit.of_turn(before, after))
        return moved
    hands = np.arange(len(table), dtype=np.int32)
    if not turn.gave:
        return odds * in_any_manner(fit.of_turn(hands, hands))
    # The card drawn was either the one thrown, or any one of those that are now held.
    thrown = table.card_numbers(turn.gave)[0]
    odds *= in_any_manner(fit.of_taking_or_not(hands))
    odds += odds.take(table.exchanged(hands, thrown)).sum(axis=0)
    odds *= in_any_manner(fit.of_discarding(hands))
    odds[table.holding(thrown)] = 0
    return odds


def _holding(table: HandTable, cards: Cards) -> Ints:
    if len(cards) == table.size:
        return np.array([table.number(cards)])
    return table.holding(table.card_numbers(cards)[0])
