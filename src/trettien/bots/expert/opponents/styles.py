"""The ways in which people play, as the expert imagines them.

A style is a manner, which picks the cards, and a habit, which says when to knock.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import Floats, Ints
from trettien.bots.simple import knock_threshold
from trettien.engine.rules import Rules


class Manner(NamedTuple):
    """How a player picks cards. Each field may also be an array, for many players at once."""

    hope: Floats | float
    """A hand is worth its score, plus this many times what one more card would add on average."""
    choosiness: Floats | float
    """A discard is taken only if it adds more than this many times that average."""
    spite: Floats | float
    """How much the next player's gain counts against a move."""
    blur: Floats | float = 0
    """In half-points: how much worse a move can be and still be made quite often."""
    slips: Floats | float = 0
    """The share of moves that follow no rule at all."""


class Habit(NamedTuple):
    """When a player knocks."""

    knocks_with: int
    """The points needed, once the first few turns are over."""
    haste: int
    """So many points less will do on the first turn, and ever fewer on the next."""
    patience: int
    """After so many turns, one point less will do each turn."""
    moodiness: float
    """In points: how far the player strays from all this."""


PLAIN = Manner(hope=0, choosiness=0, spite=0, blur=0.2, slips=0.01)
# With the share of people who are expected to play so.
_MANNERS = {
    PLAIN: 0.2,
    Manner(hope=0, choosiness=1, spite=0, blur=0.8, slips=0.03): 0.08,
    Manner(hope=2, choosiness=0.7, spite=0, blur=0.8, slips=0.03): 0.12,
    Manner(hope=2, choosiness=0.9, spite=1, blur=0.8, slips=0.02): 0.2,
    Manner(hope=1, choosiness=0.3, spite=0.7, blur=1.5, slips=0.03): 0.12,
    Manner(hope=0, choosiness=0, spite=0, blur=0.5, slips=0.3): 0.1,
    Manner(hope=1, choosiness=0.5, spite=0.2, blur=2.5, slips=0.15): 0.18,
}
MANNERS: Floats = np.array(list(_MANNERS), np.float32).T
"""By field of `Manner`, and manner."""

FIRM = 0.2
_MOODY = 1.5
_KNOCKS_WITH = {20: 1, 22: 2, 24: 4, 25: 4, 26: 6, 27: 8, 28: 10, 29: 8, 30: 10, 31: 4}
_HASTE = {0: 2, 4: 1, 8: 1}
_PATIENCE = {5: 1, 8: 2, 14: 1}
_MOODINESS = {FIRM: 2, _MOODY: 1}
_HASTY_TURNS = 5
_BOLDEST_OPENING = 18
_FOLLOWS_THE_GUIDES = 0.25

LAPS = 48
"""The laps that `THRESHOLDS` covers. By the last, everyone knocks with anything."""


def thresholds(habit: Habit) -> Floats:
    """By lap: the points with which a player of this habit knocks."""
    laps = np.arange(LAPS)
    early = habit.haste * np.maximum(0, 1 - laps / _HASTY_TURNS)
    points: Floats = habit.knocks_with - early - np.maximum(0, laps + 1 - habit.patience)
    return points


_EVERY_HABIT = [Habit(*fields) for fields in product(_KNOCKS_WITH, _HASTE, _PATIENCE, _MOODINESS)]
HABITS = sorted(
    (habit for habit in _EVERY_HABIT if habit.knocks_with - habit.haste >= _BOLDEST_OPENING),
    key=lambda habit: thresholds(habit)[:_HASTY_TURNS].sum(),
)
"""The boldest first."""
THRESHOLDS: Floats = np.array([thresholds(habit) for habit in HABITS]).T
"""By lap and habit."""
MOODINESS: Floats = np.array([habit.moodiness for habit in HABITS])


def knock_chances(lap: int, halves: Ints) -> Floats:
    """By score and habit: the chance of a knock. Anyone may bluff or lie low, the moody most."""
    points = halves[:, None] / 2
    above = points - THRESHOLDS[min(lap, LAPS - 1)] + 0.5
    bluffs = 0.01 * MOODINESS
    lies_low = 0.08 * MOODINESS
    chances: Floats = bluffs + (1 - bluffs - lies_low) * sigmoid(above / MOODINESS)
    return chances


def sigmoid(lead: Floats) -> Floats:
    """The logistic function, written with `tanh` so that it cannot overflow."""
    chances: Floats = 0.5 + 0.5 * np.tanh(lead / 2)
    return chances


def style_prior(rules: Rules) -> Floats:
    """By manner and habit: the chance that someone who has not been seen yet plays so."""
    shares = [
        _KNOCKS_WITH[knocks_with] * _HASTE[haste] * _PATIENCE[patience] * _MOODINESS[moodiness]
        for knocks_with, haste, patience, moodiness in HABITS
    ]
    chances: Floats = np.outer(list(_MANNERS.values()), shares)
    chances *= (1 - _FOLLOWS_THE_GUIDES) / chances.sum()
    guides = Habit(knock_threshold(rules, lap=0), haste=0, patience=5, moodiness=FIRM)
    chances[list(_MANNERS).index(PLAIN), HABITS.index(guides)] += _FOLLOWS_THE_GUIDES
    return chances
