"""Finds the expert's move: plans race each other over ever more imagined deals."""

from collections.abc import Sequence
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
from trettien.engine.events import Event, Events
from trettien.engine.moves import Knock
from trettien.engine.scoring import THIRTY_ONE, score_hand
from trettien.engine.view import View, next_seat

HEATS = (320, 960, 2560)
"""The deals in each heat of the race."""

# After a heat, plans that trail by this many standard errors drop out.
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


class Trial(NamedTuple):
    """How some plans turned out in the same deals. The last two axes are by plan and deal."""

    chance: Floats
    """Of winning the game, roughly."""
    cost: Ints
    """The lives lost in this round."""
    halves: Ints
    """By place in `View.order`: the score at the end of the round."""


class Analysis(NamedTuple):
    view: View
    best: Plan
    estimates: dict[Plan, Estimate]
    """For every plan that was worth trying."""
    next_hands: Ints
    """A sample of what the next player may hold."""


class Search:
    """One decision, judged only by what the player to move can know. It reads the table once."""

    def __init__(
        self, view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events] = ()
    ) -> None:
        self._view = view
        self._table = table = hand_table(view.rules, view.rules.hand_size)
        self._dealer = Dealer(view, seen, np.random.default_rng(rng.getrandbits(64)))
        follower = next_seat(view)
        if follower is None:
            follower = next(seat for seat in view.order if seat != view.seat)
        self.next_hands = self._dealer.deal(HEATS[0]).hands[follower]
        """A sample of what the next player may hold."""
        self._tactics = tactics_against(table, view.rules, self.next_hands, len(view.order) - 1)
        self.estimates: dict[Plan, Estimate] = {}
        """For every plan that `best` has tried."""

    def play_out(self, plans: Sequence[Plan], deals: int) -> Trial:
        """Play each of `plans` to the end of the round, in the same fresh `deals`."""
        table, view, shape = self._table, self._view, (len(plans), deals)
        showdowns = Playout(table, view, self._dealer.deal(deals), plans, self._tactics).finish()
        lost = losses(table, view.rules, showdowns)
        return Trial(
            winning_chances(table, view, showdowns, lost).reshape(shape),
            lost[own_place(view)].reshape(shape),
            table.halves.take(showdowns.hands).reshape(-1, *shape),
        )

    def best(self, heats: Sequence[int] = HEATS) -> Plan:
        """The winner of a race over `heats` of that many deals. It stops once the move is clear."""
        plans = _worth_trying(self._table, self._view)
        # By field of `Estimate`, plan and deal.
        results: Floats = np.empty((len(Estimate._fields), len(plans), 0))
        for deals in heats:
            chance, cost, _ = self.play_out(plans, deals)
            results = np.dstack((results, np.array([chance, cost > 0, cost])))
            estimates = map(Estimate, *results.mean(axis=2).tolist())
            self.estimates.update(zip(plans, estimates, strict=True))

            halves = np.array([_halves(self._table, self._view, plan) for plan in plans])
            leader, close = _race(results[0] + _CHANCE_PER_HALF * halves[:, None])
            best = plans[leader]
            plans, results = [plans[index] for index in np.flatnonzero(close)], results[:, close]
            if all(plan.move == best.move for plan in plans):
                break
        return best


def analyse(
    view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events] = ()
) -> Analysis:
    """The expert's move, with the estimates that led to it."""
    search = Search(view, seen, rng, earlier)
    return Analysis(view, search.best(), search.estimates, search.next_hands)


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
