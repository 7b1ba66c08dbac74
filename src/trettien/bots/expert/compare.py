"""One move against the best of some others, played out in the same deals until it is clear."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import Floats, Ints
from trettien.bots.expert.plans import Plan
from trettien.bots.expert.search import Search

# In standard errors. A game has hundreds of moves, so the usual two would often blame a good one.
_SURE = 3
# A lead smaller than both of these is not worth a player's worry, however sure it is.
_SMALL_LEAD = 0.005
_FEW_LIVES = 0.02


class Outlook(NamedTuple):
    plan: Plan
    risk: float
    """Of losing the round."""
    cost: float
    """The lives lost in this round, on average."""


class Comparison(NamedTuple):
    best: Outlook
    other: Outlook
    lead: float
    """How much likelier `best` is to win the game."""
    error: float
    """The standard error of `lead`."""

    @property
    def lives(self) -> float:
        """How many more lives `other` loses in this round, on average."""
        return self.other.cost - self.best.cost

    @property
    def is_close(self) -> bool:
        """Whether the lead may be noise, or is too small to matter."""
        is_small = self.lead < _SMALL_LEAD and self.lives < _FEW_LIVES
        return is_small or self.lead <= _SURE * self.error

    @property
    def is_settled(self) -> bool:
        """Whether more deals would hardly change `is_close`."""
        could_matter = self.lead + self.error >= _SMALL_LEAD or self.lives >= _FEW_LIVES
        return not (self.is_close and could_matter)


def compare_plans(
    search: Search, favourites: Sequence[Plan], others: Sequence[Plan], heats: Sequence[int]
) -> Comparison:
    """The best of `favourites` against the best of `others`, in as many `heats` as it takes.

    The deals are fresh, since those that picked the favourites flatter them.
    """
    plans, split = [*favourites, *others], len(favourites)
    chances: Floats = np.empty((len(plans), 0))
    costs: Ints = np.empty((len(plans), 0), np.int8)
    for deals in heats:
        trial = search.play_out(plans, deals)
        chances, costs = np.hstack((chances, trial.chance)), np.hstack((costs, trial.cost))
        means = chances.mean(axis=1)
        rows = int(means[:split].argmax()), split + int(means[split:].argmax())
        best, other = (
            Outlook(plans[row], float((costs[row] > 0).mean()), float(costs[row].mean()))
            for row in rows
        )
        leads = chances[rows[0]] - chances[rows[1]]
        comparison = Comparison(
            best, other, float(leads.mean()), float(leads.std()) / len(leads) ** 0.5
        )
        if comparison.is_settled:
            break
    return comparison
