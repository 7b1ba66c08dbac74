"""A race between plans: all are tried in a few deals, and those that may still win in ever more."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import Floats, Ints
from trettien.bots.expert.plans import Plan

NEARLY_SURE = 0.1
"""A knock is nearly sure if its risk of losing the round is below this."""

# What a nearly sure knock adds to a plan's winning chance, at a table of three or more.
_SURE_KNOCK_BONUS = 0.01
# After a heat, a plan drops out unless it might be this much likelier to win than the leader,
_WORTH_RACING_FOR = 0.004
# give or take so many standard errors.
_CLEARLY_BEHIND = 1.5
# The standard errors by which a plan that gives up points must lead the natural one.
_CLEARLY_AHEAD = 2


class Trial(NamedTuple):
    """How some plans turned out in the same deals. By plan and deal."""

    chance: Floats
    """Of winning the game among equals, roughly."""
    cost: Ints
    """The lives lost in this round. In a game for points: 1 for losing it, or for not winning."""

    @property
    def risks(self) -> list[float]:
        """By plan: the chance of losing the round."""
        return [float((costs > 0).mean()) for costs in self.cost]


class Lead(NamedTuple):
    """How much likelier one plan is to win the game than another."""

    mean: float
    error: float
    """The standard error of `mean`."""

    @classmethod
    def between(cls, chances: Floats, other_chances: Floats) -> "Lead":
        """Compare two plans by their winning chances in the same deals."""
        leads = chances - other_chances
        return cls(float(leads.mean()), float(leads.std()) / len(leads) ** 0.5)


@dataclass(eq=False)
class _Runner:
    plan: Plan
    handicap: float
    chances: Floats = field(default_factory=lambda: np.empty(0))
    """Of winning the game, in each deal so far."""
    merit: float = 0
    """What the runners are ranked by: the mean chance, less the handicap, plus any bonus."""

    def may_overtake(self, leader: "_Runner") -> bool:
        error = Lead.between(self.chances, leader.chances).error
        return self.merit - leader.merit + _CLEARLY_BEHIND * error > _WORTH_RACING_FOR


class Race:
    """The plans that are still in the race, and the best of them so far."""

    def __init__(self, handicaps: dict[Plan, float], players: int) -> None:
        """`handicaps` has each plan, the natural one first, with its handicap in a game of two."""
        # At a larger table every winning chance is smaller, and so is every lead.
        self._runners = [_Runner(plan, each * 2 / players) for plan, each in handicaps.items()]
        self._natural = self._runners[0]
        self._sure_knock_bonus = _SURE_KNOCK_BONUS if players > 2 else 0
        self.best = self._natural.plan

    @property
    def plans(self) -> list[Plan]:
        return [runner.plan for runner in self._runners]

    @property
    def is_over(self) -> bool:
        """Whether all the plans that are left begin with the same move."""
        return all(plan.move == self.best.move for plan in self.plans)

    def add_heat(self, trial: Trial) -> None:
        """Add a `trial` of `plans` to their results, pick the best, and drop the hopeless."""
        for runner, chances, risk in zip(self._runners, trial.chance, trial.risks, strict=True):
            runner.chances = np.concatenate((runner.chances, chances))
            runner.merit = float(runner.chances.mean()) - runner.handicap
            if runner.plan.knocks and risk < NEARLY_SURE:
                runner.merit += self._sure_knock_bonus

        leader = max(self._runners, key=lambda runner: runner.merit)
        best = self._natural if self._is_doubtful_sacrifice(leader) else leader
        self.best = best.plan
        self._runners = [
            runner
            for runner in self._runners
            if runner in (leader, best) or runner.may_overtake(leader)
        ]

    def _is_doubtful_sacrifice(self, leader: _Runner) -> bool:
        """Whether `leader` scores less than the natural plan, without being clearly ahead of it."""
        natural = self._natural
        gives_up_points = leader.plan.hand is not None and leader.plan.score < natural.plan.score
        if not gives_up_points or natural not in self._runners:
            return False
        lead = Lead.between(leader.chances, natural.chances)
        return lead.mean < _CLEARLY_AHEAD * lead.error
