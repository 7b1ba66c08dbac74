"""Grading a move: a quick look at all plans, then a closer one at the move and its best rivals."""

from collections.abc import Sequence
from random import Random

from trettien.bots.advice import Grade, Hint, Judgement, grade_for
from trettien.bots.expert.compare import compare_plans
from trettien.bots.expert.hints import Knowledge, explain
from trettien.bots.expert.plans import plans_for
from trettien.bots.expert.search import Search
from trettien.engine.events import Event, Events
from trettien.engine.moves import Move
from trettien.engine.view import View

_QUICK_DEALS = 400
_HEATS = (1200, 2400)
_FINALISTS = 2


def judge_move(
    move: Move, view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events]
) -> Judgement:
    """See `bots.judge`."""
    search = Search(view, seen, rng, earlier)
    plans = plans_for(view)
    trial = search.play_out(plans, _QUICK_DEALS)
    rows = (-trial.chance.mean(axis=1)).argsort(kind="stable").tolist()
    if plans[rows[0]].move == move:
        return Judgement(Grade.BEST, float((trial.cost[rows[0]] > 0).mean()))

    own = [plans[row] for row in rows if plans[row].move == move]
    rivals = [plans[row] for row in rows if plans[row].move != move]
    comparison = compare_plans(search, rivals[:_FINALISTS], own[:_FINALISTS], _HEATS)
    if comparison.is_close:
        return Judgement(Grade.BEST, comparison.other.risk)

    loss = 100 * comparison.lead
    # In doubt between two grades, the player gets the kinder one.
    kindly = 1 - comparison.error / comparison.lead
    grade = grade_for(kindly * loss, kindly * comparison.lives)
    why = explain(comparison, Knowledge(view, seen, search.next_hands))
    better = Hint(comparison.best.plan.move, why)
    return Judgement(grade, comparison.other.risk, loss, max(0.0, comparison.lives), better)
