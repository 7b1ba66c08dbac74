"""Grading a move: a quick look at all plans, then a closer one at the move and its best rivals."""

from collections.abc import Sequence
from random import Random

from trettien.bots.advice import Grade, Hint, Judgement, grade_for
from trettien.bots.expert.compare import hold_contest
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
    contest = hold_contest(search, rivals[:_FINALISTS], own[:_FINALISTS], _HEATS)
    if contest.is_close:
        return Judgement(Grade.BEST, contest.other.risk)

    loss = 100 * contest.lead
    # In doubt between two grades, the player gets the kinder one.
    kindly = 1 - contest.error / contest.lead
    grade = grade_for(kindly * loss, kindly * contest.lives)
    why = explain(contest, Knowledge(view, seen, search.next_hands))
    better = Hint(contest.best.plan.move, why)
    return Judgement(grade, contest.other.risk, loss, max(0.0, contest.lives), better)
