"""Finds the expert's move: plans race each other over ever more imagined deals."""

from collections.abc import Sequence
from itertools import compress
from random import Random
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import Flags, Floats, Ints, hand_table
from trettien.bots.expert.plans import Plan
from trettien.bots.expert.rollout.payoff import losses, own_place, winning_chances
from trettien.bots.expert.rollout.playout import Playout
from trettien.bots.expert.rollout.sampling import DealSampler
from trettien.bots.expert.tactics import halves_after, own_style, worth_trying
from trettien.engine.events import Event, Events
from trettien.engine.view import View, next_seat

HEATS = (720, 1800, 3000)
"""The rounds that are played out in each heat of the race, shared among the plans still in it."""

_FIRST_LOOK_DEALS = 200
# After a heat, a plan drops out unless it might be this much likelier to win the game,
_WORTH_RACING_FOR = 0.004
# give or take so many standard errors.
_CLEARLY_BEHIND = 1.5
# Between plans that the deals can hardly tell apart, the higher score should win.
_CHANCE_PER_HALF = 3e-4


class Trial(NamedTuple):
    """How some plans turned out in the same deals. By plan and deal."""

    chance: Floats
    """Of winning the game among equals, roughly."""
    cost: Ints
    """The lives lost in this round. In a game for points: 1 for losing it, or for not winning."""


class Search:
    """One decision, judged only by what the player to move can know. It reads the table once."""

    def __init__(
        self, view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events] = ()
    ) -> None:
        self._view = view
        self._table = hand_table(view.rules, view.rules.hand_size)
        self._sampler = DealSampler(view, seen, earlier, np.random.default_rng(rng.getrandbits(64)))
        self._first_look = self._sampler.deal(_FIRST_LOOK_DEALS)
        hands, following = self._first_look.hands, next_seat(view)
        self.next_hands = hands[min(hands) if following is None else following]
        """A sample of what the next player may hold, or any rival if nobody plays next."""

    def play_out(self, plans: Sequence[Plan], deals: int) -> Trial:
        """Play each of `plans` to the end of the round, in the same fresh `deals`."""
        table, view, shape = self._table, self._view, (len(plans), deals)
        own = own_style(view, len(plans) * deals)
        showdowns = Playout(table, view, self._sampler.deal(deals), plans, own).finish()
        lost = losses(table, showdowns)
        return Trial(
            winning_chances(table, view, showdowns, lost).reshape(shape),
            lost[own_place(view)].reshape(shape),
        )

    def best(self, heats: Sequence[int] = HEATS) -> Plan:
        """The winner of a race over `heats`, which stops as soon as the move is clear."""
        plans = worth_trying(self._table, self._view, self._first_look, self.next_hands)
        best = plans[0]
        chances: Floats = np.empty((len(plans), 0))
        for rounds in heats:
            if all(plan.move == best.move for plan in plans):
                break
            halves = np.array([[halves_after(self._table, self._view, plan)] for plan in plans])
            heat = self.play_out(plans, rounds // len(plans)).chance + _CHANCE_PER_HALF * halves
            chances = np.hstack((chances, heat))
            leader, close = _race(chances)
            best, plans, chances = plans[leader], list(compress(plans, close)), chances[close]
        return best


def _race(chances: Floats) -> tuple[int, Flags]:
    """The leading plan, and which plans could still turn out best."""
    leader = int(chances.mean(axis=1).argmax())
    ahead = chances - chances[leader]
    error = ahead.std(axis=1) / chances.shape[1] ** 0.5
    close: Flags = ahead.mean(axis=1) + _CLEARLY_BEHIND * error > _WORTH_RACING_FOR
    close[leader] = True
    return leader, close
