"""A hint: the expert's move, set against the one that the player would otherwise make."""

from collections.abc import Sequence
from random import Random

from trettien.bots.advice import Hint, Reason
from trettien.bots.expert.compare import hold_contest
from trettien.bots.expert.grounds import Knowledge
from trettien.bots.expert.hints import explain
from trettien.bots.expert.plans import Plan, plans_for
from trettien.bots.expert.search import Search
from trettien.bots.expert.tactics import out_of_patience
from trettien.bots.simple import knock_threshold
from trettien.engine.events import Event, Events
from trettien.engine.moves import Draw, Knock, Take
from trettien.engine.scoring import score_hand
from trettien.engine.view import View

_HEATS = (1200, 3600, 7200)
_TEMPTING_POINTS_SHORT = 3


def hint_for(view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events]) -> Hint:
    """See `bots.advise`."""
    search = Search(view, seen, rng, earlier)
    best = search.best()
    other = _tempting(view, best)
    if other is None:
        return Hint(best.move, Reason.ONLY_MOVE.given())
    contest = hold_contest(search, [best], [other], _HEATS)
    if best.move == Knock() and out_of_patience(view) and contest.lead < 0:
        return Hint(best.move, Reason.LONG_ROUND.given())
    return Hint(best.move, explain(contest, Knowledge(view, seen, search.next_hands)))


def _tempting(view: View, best: Plan) -> Plan | None:
    """What the player would do in place of `best`: go for the most points at once, or knock."""

    def points(plan: Plan) -> float:
        return score_hand(plan.hand or view.hand, view.rules).points

    def appeal(plan: Plan) -> tuple[float, bool, bool, int]:
        # For the same points: rather a new card than the top one, and rather keep high cards.
        values = sum(card.value for card in plan.hand or view.hand)
        return points(plan), plan.move == Draw(), plan.move == Take(), values

    others = [plan for plan in plans_for(view) if plan.move != best.move]
    knock = max((plan for plan in others if plan.move == Knock()), key=appeal, default=None)
    greedy = max((plan for plan in others if plan.move != Knock()), key=appeal, default=None)
    if knock is None or greedy is None:
        return knock or greedy
    now = score_hand(view.hand, view.rules).points
    if points(greedy) > max(points(best), now):
        return greedy
    short = knock_threshold(view.rules, view.lap) - points(knock)
    stuck = points(best) <= now and short <= _TEMPTING_POINTS_SHORT
    return knock if short <= 0 or stuck else greedy
