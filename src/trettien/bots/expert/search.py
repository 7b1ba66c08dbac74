"""Finds the expert's move: plans race each other over ever more imagined deals."""

from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.deals import Dealer
from trettien.bots.expert.hands import Flags, Floats, HandTable, Ints, hand_table
from trettien.bots.expert.outcome import losses, own_place, winning_chances
from trettien.bots.expert.plans import Plan, plans_for
from trettien.bots.expert.playout import Playout
from trettien.bots.expert.tactics import forced_knock, tactics_against
from trettien.bots.normal import lap_of
from trettien.engine.events import Event
from trettien.engine.moves import Knock
from trettien.engine.scoring import THIRTY_ONE, score_hand
from trettien.engine.view import View, next_seat

# The deals in each heat. After a heat, plans that trail by this many standard errors drop out.
_HEATS = (320, 960, 2560)
_CLEARLY_BEHIND = 2
# Between plans that the deals can hardly tell apart, the higher score should win.
_CHANCE_PER_HALF = 3e-4


class Estimate(NamedTuple):
    chance: float
    """Of winning the game, roughly."""
    risk: float
    """Of losing this round."""
    cost: float
    """The lives lost in this round, on average."""


class Analysis(NamedTuple):
    view: View
    best: Plan
    estimates: dict[Plan, Estimate]
    """For every plan that was tried."""
    next_hands: Ints
    """A sample of what the next player may hold."""


def analyse(view: View, seen: Sequence[Event], rng: Random) -> Analysis:
    table = hand_table(view.rules, view.rules.hand_size)
    dealer = Dealer(view, seen, np.random.default_rng(rng.getrandbits(64)))
    heats = (dealer.deal(count) for count in _HEATS)
    first = next(heats)
    next_hands = first.hands[next_seat(view)]
    tactics = tactics_against(table, view.rules, next_hands, rivals=len(view.order) - 1)

    plans = _worth_trying(table, view)
    estimates: dict[Plan, Estimate] = {}
    # By plan and deal: the fields of `Estimate`.
    results: Floats = np.empty((len(Estimate._fields), len(plans), 0))
    for deals in chain([first], heats):
        showdowns = Playout(table, view, deals, plans, tactics).finish()
        lost = losses(table, view.rules, showdowns)
        cost = lost[own_place(view)]
        heat = np.array([winning_chances(table, view, showdowns, lost), cost > 0, cost])
        results = np.dstack((results, heat.reshape(len(heat), len(plans), -1)))
        estimates.update(zip(plans, map(Estimate, *results.mean(axis=2).tolist()), strict=True))

        halves = np.array([_halves(table, view, plan) for plan in plans])
        leader, close = _race(results[0] + _CHANCE_PER_HALF * halves[:, None])
        best = plans[leader]
        plans, results = [plans[index] for index in np.flatnonzero(close)], results[:, close]
        if all(plan.move == best.move for plan in plans):
            break
    return Analysis(view, best, estimates, next_hands)


def out_of_patience(view: View) -> bool:
    return score_hand(view.hand, view.rules).halves >= forced_knock(lap_of(view))


def _worth_trying(table: HandTable, view: View) -> list[Plan]:
    """The expert never passes up a 31, nor drags a round out for ever."""
    plans = plans_for(view)
    winning = [plan for plan in plans if plan.hand and _halves(table, view, plan) >= THIRTY_ONE]
    plans = winning or plans
    knocks = [plan for plan in plans if plan.move == Knock()]
    return knocks if knocks and (winning or out_of_patience(view)) else plans


def _halves(table: HandTable, view: View, plan: Plan) -> int:
    return int(table.halves[table.number(plan.hand or view.hand)])


def _race(chances: Floats) -> tuple[int, Flags]:
    """The leading plan, and which plans could still turn out best."""
    leader = int(chances.mean(axis=1).argmax())
    behind = chances[leader] - chances
    error = behind.std(axis=1) / chances.shape[1] ** 0.5
    close: Flags = behind.mean(axis=1) < _CLEARLY_BEHIND * error
    close[leader] = True
    return leader, close
