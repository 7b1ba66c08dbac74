"""How likely each hand is, given how its owner has played.

People bluff and blunder, so an odd move makes a hand unlikely but never impossible. Of a hand of
four, only three cards are read: the fourth seldom counts, and would cost twelve times the work.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hands import NO_HAND, Floats, HandTable, Ints
from trettien.bots.expert.memory import Rival, Turn
from trettien.engine.scoring import FIRE, THIRTY_ONE

_TURNS_READ = 8
_DOUBT = 1e-6

_HALVES = np.arange(FIRE + 1)
# By the half-points that a move gives away, against the best that was on offer.
_CHOICE_ODDS = np.interp(_HALVES, (0, 1, 8, 20), (0.25, 0.05, 0.02, 0.005))
# By the half-points that the top discard would add.
_TAKE_CHANCE = np.interp(_HALVES, (0, 1, 10), (0.03, 0.85, 0.98))


class Belief(NamedTuple):
    """The hands of three that a rival can hold, and the chance of each."""

    hands: Ints
    chances: Floats


def read_rival(table: HandTable, rival: Rival) -> Belief:
    if len(rival.holds) >= table.size:
        return Belief(np.array([table.number(sorted(rival.holds)[: table.size])]), np.ones(1))
    marks = np.zeros(len(table.deck), dtype=np.int8)
    marks[table.card_numbers(rival.holds)] = 1
    marks[table.card_numbers(rival.lacks)] = -table.size
    fits = marks.take(table.cards).sum(axis=0, dtype=np.int8) == len(rival.holds)
    fits[NO_HAND] = False
    hands = np.flatnonzero(fits)
    odds = _odds_after(table, tuple(rival.turns[-_TURNS_READ:])).take(hands) + _DOUBT
    return Belief(hands, odds / odds.sum())


# Each move asks again about the same turns and one more.
@lru_cache(maxsize=64)
def _odds_after(table: HandTable, turns: tuple[Turn, ...]) -> Floats:
    """For every hand, how well it fits having been held after `turns`. The best fit is near 1."""
    if not turns:
        return np.where(table.halves < THIRTY_ONE, 1.0, 0.0)
    turn = turns[-1]
    odds = _odds_after(table, turns[:-1]) + _DOUBT
    odds[NO_HAND] = 0
    if turn.knock_with is not None:
        knocks = _knock_chance(turn.knock_with)
        odds *= (knocks if turn.knocked else 1 - knocks).take(table.halves)
    if turn.took:
        odds = _after_taking(table, odds, turn)
    elif not turn.knocked:
        odds *= 1 - _TAKE_CHANCE.take(_gain(table, np.arange(len(table)), turn))
        if turn.gave:
            odds = _after_drawing(table, odds, turn)
    scaled: Floats = odds / (odds.max() or 1)
    return scaled


def _knock_chance(knock_with: int) -> Floats:
    """By score. Bold players knock well below the guides' threshold, and timid ones above it."""
    above = _HALVES / 2 - knock_with
    return np.interp(above, (-12, -1, 0, 4), (0.005, 0.08, 0.85, 0.98))


def _gain(table: HandTable, hands: Ints, turn: Turn) -> Ints:
    best = np.maximum(_best_on_offer(table, hands, turn), hands)
    return table.halves.take(best) - table.halves.take(hands)


def _best_on_offer(table: HandTable, hands: Ints, turn: Turn) -> Ints:
    best = table.best_exchange(hands, table.card_numbers(turn.offered))
    is_pot = len(turn.offered) == table.size
    return np.maximum(best, table.number(turn.offered)) if is_pot else best


def _after_taking(table: HandTable, odds: Floats, turn: Turn) -> Floats:
    if turn.took == turn.gave:
        return odds
    odds_after = np.zeros_like(odds)
    if len(turn.took) == table.size:
        odds_after[table.number(turn.took)] = 1
        return odds_after
    before, after = (table.holding(table.card_numbers(one)[0]) for one in (turn.gave, turn.took))
    fit = _choice_odds(table, after, _best_on_offer(table, before, turn))
    if len(turn.offered) == 1:
        fit *= _TAKE_CHANCE.take(_gain(table, before, turn))
    odds_after[after] = odds.take(before) * fit
    odds_after[NO_HAND] = 0
    return odds_after


def _after_drawing(table: HandTable, odds: Floats, turn: Turn) -> Floats:
    """The card drawn was either the one thrown, or any one of those that are now held."""
    hands, thrown = np.arange(len(table)), table.card_numbers(turn.gave)[0]
    earlier = table.exchanged(hands, thrown)
    odds_after: Floats = odds + odds.take(earlier).sum(axis=0)
    odds_after *= _choice_odds(table, hands, earlier.max(axis=0))
    odds_after[table.holding(thrown)] = 0
    return odds_after


def _choice_odds(table: HandTable, chosen: Ints, other: Ints) -> Floats:
    given_away = table.halves.take(other) - table.halves.take(chosen)
    return np.where(chosen >= other, 1, _CHOICE_ODDS.take(given_away, mode="clip"))
