"""How other moves compare with the best one, when all are played out in the same deals."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from trettien.bots.advice import Grade, Judgement, Odds, grade_for
from trettien.bots.expert.hand_table import Floats, Ints
from trettien.bots.expert.hints import Explainer
from trettien.bots.expert.plans import Plan, most_natural
from trettien.bots.expert.race import NEARLY_SURE, Lead, Trial
from trettien.bots.expert.rollout.payoff import is_decided
from trettien.engine.moves import Knock, Move
from trettien.engine.view import View

_MOST_MOVES = 4
# The half-points that a move may score below the best one, and still be sensible.
_WITHIN_REASON = 12
# In standard errors. A game has hundreds of moves, so the usual two would often blame a good one.
_SURE = 3.5
# A loss of winning chance that is not worth a player's worry, unless it loses more rounds too.
_SMALL_LEAD = 0.005


class _Outcome(NamedTuple):
    chances: Floats
    """Of winning the game, by deal."""
    odds: Odds


def odds_of(view: View, plan: Plan, costs: Ints) -> Odds:
    """Sum up `plan`, which has these `costs` in some deals."""
    assert view.seat is not None
    can_pay_double = view.rules.for_points or view.standings[view.seat].lives > 1
    is_mostly_double = bool((costs > 1).sum() > (costs == 1).sum())
    lost = round(100 * float((costs > 0).mean()))
    return Odds(lost, plan.knocks and can_pay_double and is_mostly_double)


class Grader:
    """A move gets the same figure whichever others are asked about, and in whatever order."""

    def __init__(
        self,
        view: View,
        best: Plan,
        explainer: Explainer,
        play_out: Callable[[Sequence[Plan]], Trial],
    ) -> None:
        """`play_out` always uses the same deals."""
        self._view = view
        self._best = best
        self._explainer = explainer
        self._play_out = play_out
        self._plans = explainer.plans
        self.moves = self._sensible_moves()

    def plan_for(self, move: Move) -> Plan:
        """The best plan that begins with `move`."""
        return max(self._plans_with(move), key=lambda plan: self._outcome(plan).chances.mean())

    def odds(self, plan: Plan) -> Odds:
        return self._outcome(plan).odds

    def judge(self, played: Plan) -> Judgement:
        """Only a move that surely lowers the chance of winning gets a grade from its odds."""
        chances, odds = self._outcome(played)
        best_chances, best_odds = self._outcome(self._best)
        lead = Lead.between(best_chances, chances)
        grade = grade_for(odds, best_odds)

        may_be_noise = lead.mean <= _SURE * lead.error
        is_trifle = lead.mean < _SMALL_LEAD and grade is Grade.GOOD
        is_nearly_sure = odds.lost < 100 * NEARLY_SURE
        is_safe_knock = played.knocks and is_nearly_sure and played.score >= self._best.score
        if may_be_noise or is_trifle or is_safe_knock or is_decided(self._view):
            return Judgement(Grade.BEST, odds)
        return Judgement(grade, odds, 100 * lead.mean, better_odds=best_odds)

    def _sensible_moves(self) -> list[Move]:
        """The best move, the obvious one, a knock, and those that score most."""
        best = self._best
        others = (plan for plan in self._plans if plan.move != best.move)
        by_score = sorted(others, key=lambda plan: -plan.score)
        close = [plan for plan in by_score if plan.score >= best.score - _WITHIN_REASON]
        knocks = [plan for plan in self._plans if plan.move == Knock()]
        plans = [best, self._explainer.natural_without_knock, *knocks, *by_score[:1], *close]
        return list(dict.fromkeys(plan.move for plan in plans))[:_MOST_MOVES]

    def _plans_with(self, move: Move) -> list[Plan]:
        """The natural way to finish the turn after `move`, and another if it has a reason."""
        if move == self._best.move:
            return [self._best]
        plans = [plan for plan in self._plans if plan.move == move]
        natural = most_natural(self._view, plans)
        reasoned = [plan for plan in plans if self._explainer.trade_off(plan, natural)]
        return [natural, most_natural(self._view, reasoned)] if reasoned else [natural]

    def _outcome(self, plan: Plan) -> _Outcome:
        if plan not in self._outcomes:
            self._outcomes.update(self._tried([plan]))
        return self._outcomes[plan]

    @cached_property
    def _outcomes(self) -> dict[Plan, _Outcome]:
        return self._tried([plan for move in self.moves for plan in self._plans_with(move)])

    def _tried(self, plans: Sequence[Plan]) -> dict[Plan, _Outcome]:
        return {
            plan: _Outcome(chances, odds_of(self._view, plan, costs))
            for plan, chances, costs in zip(plans, *self._play_out(plans), strict=True)
        }
