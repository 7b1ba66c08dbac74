"""Finds the expert's move: plans race each other over ever more imagined deals."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.beliefs import Belief, read_rival
from trettien.bots.expert.deals import imagine_deals
from trettien.bots.expert.hands import Flags, Floats, hand_table
from trettien.bots.expert.memory import Memory
from trettien.bots.expert.outcome import losses, winning_chances
from trettien.bots.expert.plans import Plan, plans_for
from trettien.bots.expert.playout import Playout
from trettien.bots.normal import lap_of
from trettien.engine.events import Event
from trettien.engine.moves import Knock
from trettien.engine.scoring import SCORING_CARDS
from trettien.engine.view import View

_HEATS = (160, 640)
_SURE_BY = 2.0
_PATIENT_LAPS = 12
_BLOCKING = 0.5


class Estimate(NamedTuple):
    chance: float
    """Of winning the game, roughly."""
    risk: float
    """Of losing this round."""


class Analysis(NamedTuple):
    view: View
    best: Plan
    estimates: dict[Plan, Estimate]
    beliefs: dict[int, Belief]
    """By rival's seat."""


def next_seat(view: View) -> int:
    assert view.seat is not None
    return view.order[(view.order.index(view.seat) + 1) % len(view.order)]


def out_of_patience(view: View) -> bool:
    return lap_of(view) >= _PATIENT_LAPS and Knock() in view.legal


def analyse(view: View, seen: Sequence[Event], rng: Random) -> Analysis:
    assert view.seat is not None
    generator = np.random.default_rng(rng.getrandbits(64))
    table, threes = (hand_table(view.rules, size) for size in (view.rules.hand_size, SCORING_CARDS))
    memory = Memory(view, seen)
    beliefs = {seat: read_rival(threes, rival) for seat, rival in memory.rivals.items()}
    plans = sorted(plans_for(view), key=lambda plan: -table.number(plan.hand or view.hand))
    if out_of_patience(view):
        plans = [plan for plan in plans if plan.move == Knock()]

    estimates: dict[Plan, Estimate] = {}
    chances = risks = np.empty((len(plans), 0))
    gifts = None
    for count in _HEATS:
        deals = imagine_deals(table, threes, memory, beliefs, count, generator)
        if gifts is None:
            gifts = _gifts(table, view, deals.hands[next_seat(view)])
        showdowns = Playout(table, view, deals, plans, gifts).finish()
        lost = losses(table, view.rules, showdowns)
        chance = winning_chances(table, view, showdowns, lost)
        chances = np.hstack((chances, chance.reshape(len(plans), -1)))
        risks = np.hstack((risks, lost[view.order.index(view.seat)].reshape(len(plans), -1) > 0))
        estimates.update(
            zip(plans, map(Estimate, chances.mean(axis=1), risks.mean(axis=1)), strict=True)
        )
        close = _still_in_the_race(chances)
        plans = [plan for plan, stays in zip(plans, close, strict=True) if stays]
        chances, risks = chances[close], risks[close]
        if len({plan.move for plan in plans}) == 1:
            break
    return Analysis(view, max(plans, key=lambda plan: estimates[plan].chance), estimates, beliefs)


def _gifts(table, view, hands):
    hands = hands[:96]
    cards = np.arange(len(table.deck))[:, None, None]
    best = np.maximum(table.exchanged(hands, cards).max(axis=1), hands)
    gain = (
        (table.halves.take(best) - table.halves.take(hands)).mean(axis=1)
        * _BLOCKING
        / (len(view.order) - 1)
    )
    if view.knocker is not None and view.knocker == next_seat(view):
        gain *= 0
    if view.rules.has_pot:
        return gain.take(table.cards).max(axis=0)
    return gain


def _still_in_the_race(chances: Floats) -> Flags:
    leader = chances.mean(axis=1).argmax()
    behind = chances[leader] - chances
    close: Flags = behind.mean(axis=1) < _SURE_BY * behind.std(axis=1) / chances.shape[1] ** 0.5
    close[leader] = True
    return close
