"""The expert's rules of thumb: which plans are worth a closer look, and how it plays its own
later turns in an imagined deal."""

from itertools import compress

import numpy as np

from trettien.bots.expert.hand_table import HandTable, Ints
from trettien.bots.expert.opponents.likelihood import worth
from trettien.bots.expert.opponents.styles import FIRM, HABITS, Habit, Manner
from trettien.bots.expert.plans import Plan, plans_for
from trettien.bots.expert.rollout.sampling import Deals, Style
from trettien.engine.moves import Draw
from trettien.engine.scoring import FIRE, THIRTY, THIRTY_ONE, score_hand
from trettien.engine.view import View

_PATIENT_LAPS = 14
_AT_PILES = Manner(hope=2, choosiness=0.7, spite=0.6)
_AT_POT = Manner(hope=0.8, choosiness=0, spite=1.5)
# Where a wrong knock costs double, or the pot helps everyone, it pays to let the others knock.
_WAITING = Habit(knocks_with=31, haste=4, patience=14, moodiness=FIRM)
_READY = Habit(knocks_with=27, haste=4, patience=14, moodiness=FIRM)
# In half-points.
_WORTH_A_LOOK = 8


def own_style(view: View, rounds: int) -> Style:
    """The same in all the `rounds`."""
    rules = view.rules
    habit = _WAITING if rules.bad_knock_costs > 1 or rules.has_pot else _READY
    return Style(
        np.repeat(np.array(_own_manner(view), np.float32)[:, None], rounds, axis=1),
        np.full(rounds, HABITS.index(habit)),
        np.zeros(rounds),
    )


def worth_trying(table: HandTable, view: View, deals: Deals, next_hands: Ints) -> list[Plan]:
    """The plans that could be best. The expert never passes up a 31, nor drags a round out."""
    plans = plans_for(view)
    winning = [
        plan for plan in plans if plan.hand and halves_after(table, view, plan) >= THIRTY_ONE
    ]
    plans = winning or plans
    knocks = [plan for plan in plans if plan.knocks]
    must_knock = out_of_patience(view) or (winning and view.rules.thirty_one_ends == "when-dealt")
    if knocks and must_knock:
        return knocks
    others = [plan for plan in plans if not plan.knocks]
    # At the pot, the best move often looks poor at first.
    if view.rules.has_pot or view.last_turn or not others:
        return plans
    lowest_rival = np.median(table.halves.take(list(deals.hands.values())).min(axis=0))
    return _promising(table, view, others, next_hands) + [
        plan for plan in knocks if halves_after(table, view, plan) >= lowest_rival
    ]


def _promising(table: HandTable, view: View, plans: list[Plan], next_hands: Ints) -> list[Plan]:
    """At the piles: those that are near the best by rule of thumb."""
    manner = _own_manner(view)
    hands = np.array([table.number(plan.hand or view.hand) for plan in plans])
    thrown = np.concatenate([table.card_numbers(plan.offered) for plan in plans])
    gifts = table.gains.take(next_hands, axis=0).mean(axis=0).take(thrown)
    draws = np.array([plan.move == Draw() for plan in plans])
    merits = worth(table, manner, hands) + draws * manner.choosiness * table.promise.take(hands)
    merits -= manner.spite * np.where(draws, gifts.min(), gifts)
    return list(compress(plans, merits >= merits.max() - _WORTH_A_LOOK))


def halves_after(table: HandTable, view: View, plan: Plan) -> int:
    """The score that `plan` is sure of."""
    return int(table.halves[table.number(plan.hand or view.hand)])


def out_of_patience(view: View) -> bool:
    """Whether the expert knocks whatever the odds, as it must for every round to end."""
    enough = FIRE if view.lap < _PATIENT_LAPS else THIRTY - 3 * (view.lap - _PATIENT_LAPS)
    return score_hand(view.hand, view.rules).halves >= enough


def _own_manner(view: View) -> Manner:
    """Among many rivals, the next one matters less."""
    manner = _AT_POT if view.rules.has_pot else _AT_PILES
    return manner._replace(spite=manner.spite / (len(view.order) - 1))
