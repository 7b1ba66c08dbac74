"""The expert's one judgement of a position, from which its move, hint and grades all follow."""

from collections.abc import Sequence
from copy import copy
from itertools import compress
from random import Random
from typing import NamedTuple

import numpy as np

from trettien.bots.advice import Grade, Hint, Judgement, Reason, grade_for
from trettien.bots.expert.hand_table import Floats, Ints, hand_table
from trettien.bots.expert.hints import Explainer
from trettien.bots.expert.plans import (
    Plan,
    acceptable_plans,
    after_taking,
    halves,
    impatience,
    most_natural,
    plans_for,
)
from trettien.bots.expert.rollout.payoff import is_decided, losses, own_place, winning_chances
from trettien.bots.expert.rollout.playout import Playout
from trettien.bots.expert.rollout.sampling import DealSampler, own_style
from trettien.engine.events import Event, Events, Took
from trettien.engine.moves import Move, Take
from trettien.engine.view import View, counts_as_knock
from trettien.problem import Phrase

_FIRST_LOOK_DEALS = 200
# The rounds that are played out in each heat of the race, shared among the plans still in it.
_HEATS = (720, 1800, 3000)
# After a heat, a plan drops out unless it might be this much likelier to win the game,
_WORTH_RACING_FOR = 0.004
# give or take so many standard errors.
_CLEARLY_BEHIND = 1.5

# The lead in winning chance that a plan needs over the natural one, in a game of two.
_SLIGHT_LEAD, _CLEAR_LEAD = 0.002, 0.006
# Times the square of the half-points given up, since a large sacrifice is hard to believe in.
_LEAD_FOR_A_SACRIFICE = 1.5e-4
# Times `impatience`, for not knocking.
_LEAD_FOR_WAITING = 0.02
# The standard errors by which a plan that gives up points must lead the natural one.
_CLEARLY_AHEAD = 2

# The deals in which the coach compares a move with the hint, and more if that leaves a doubt.
_COMPARISON_DEALS = (1200, 2400)
# In standard errors. A game has hundreds of moves, so the usual two would often blame a good one.
_SURE = 3
# A lead smaller than both of these is not worth a player's worry, however sure it is.
_SMALL_LEAD, _FEW_LIVES = 0.005, 0.02
_NEARLY_SURE = 0.1


class Trial(NamedTuple):
    """How some plans turned out in the same deals. By plan and deal."""

    chance: Floats
    """Of winning the game among equals, roughly."""
    cost: Ints
    """The lives lost in this round. In a game for points: 1 for losing it, or for not winning."""


class Comparison(NamedTuple):
    """The expert's plan against `other`, played out in the same deals."""

    other: Plan
    lead: float
    """How much likelier the expert's plan is to win the game."""
    error: float
    """The standard error of `lead`."""
    lives: float
    """How many more lives `other` loses in this round, on average."""
    risks: tuple[float, float]
    """The chance of losing the round, with the expert's plan and with `other`."""

    def matters(self, lead: float) -> bool:
        return lead >= _SMALL_LEAD or self.lives >= _FEW_LIVES

    @property
    def is_clear(self) -> bool:
        return self.lead > _SURE * self.error and self.matters(self.lead)


class Search:
    """One decision, judged only by what the player to move can know.

    Ask each instance one question. Then equal seeds give one and the same best plan to all three.
    """

    def __init__(
        self, view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events] = ()
    ) -> None:
        self._view, self._seen, self._rng, self._earlier = view, seen, copy(rng), earlier
        self._table = hand_table(view.rules, view.rules.hand_size)
        self._sampler = DealSampler(view, seen, earlier, np.random.default_rng(rng.getrandbits(64)))
        self._hands = self._sampler.deal(_FIRST_LOOK_DEALS).hands
        self._explainer = Explainer(view, self._sampler.rivals, self._hands)
        plans = plans_for(view)
        self._natural = most_natural(view, plans)
        playing_on = (plan for plan in plans if not counts_as_knock(view, plan.move))
        self._plain = most_natural(view, playing_on)
        """The natural plan for a player who does not knock."""

    def best(self) -> Plan:
        """Race the plans over ever more deals. All but the natural one start with a handicap."""
        plans = self._candidates()
        natural = best = plans[0]
        handicaps = np.array([self._handicap(plan) for plan in plans]) * 2 / len(self._view.order)
        chances: Floats = np.empty((len(plans), 0))
        for rounds in _HEATS:
            if all(plan.move == best.move for plan in plans):
                break
            chances = np.hstack((chances, self.play_out(plans, rounds // len(plans)).chance))
            means = chances.mean(axis=1)
            merits = means - handicaps
            leader = int(merits.argmax())
            errors = (chances - chances[leader]).std(axis=1) / chances.shape[1] ** 0.5
            stays = merits - merits[leader] + _CLEARLY_BEHIND * errors > _WORTH_RACING_FOR
            best, stays[leader] = plans[leader], True
            in_doubt = plans[0] == natural and means[leader] - means[0] < _CLEARLY_AHEAD * errors[0]
            if in_doubt and best.hand and best.score < natural.score:
                best, stays[0] = natural, True
            plans = list(compress(plans, stays))
            chances, handicaps = chances[stays], handicaps[stays]
        return best

    def hint(self) -> Hint:
        best = self.best()
        return Hint(best.move, self._why(best))

    def judge(self, move: Move) -> Judgement:
        """Grade `move` against the hint. Sampling noise is never held against it."""
        best, own = self.best(), [plan for plan in plans_for(self._view) if plan.move == move]
        if move == best.move:
            cost = self.play_out([best], _FIRST_LOOK_DEALS).cost
            return Judgement(Grade.BEST, float((cost > 0).mean()))
        comparison = self._compare(best, own, _COMPARISON_DEALS)
        other, lead, error, lives, (_, risk) = comparison
        if is_decided(self._view) or not comparison.is_clear:
            return Judgement(Grade.BEST, risk)
        # In doubt between two grades, the player gets the kinder one.
        kindly = 1 - error / lead
        # Nobody is blamed for ending the round with a nearly sure hand, only for lives at risk.
        is_safe_knock = other.knocks and risk < _NEARLY_SURE
        grade = grade_for(0 if is_safe_knock else 100 * kindly * lead, kindly * lives)
        better = Hint(best.move, self._why(best, comparison))
        return Judgement(grade, risk, 100 * lead, max(0.0, lives), better)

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

    def _candidates(self) -> list[Plan]:
        """The most natural of the acceptable plans, and then the others that have a reason."""
        view, plans = self._view, acceptable_plans(self._view)
        natural = most_natural(view, plans)
        lowest_rival = np.median(self._table.halves.take(list(self._hands.values())).min(axis=0))
        may_be_right = view.rules.has_pot or impatience(view)

        def has_reason(plan: Plan) -> bool:
            if counts_as_knock(view, plan.move):
                return bool(may_be_right or plan.score >= lowest_rival)
            return plan == self._plain or bool(self._explainer.on_cards(plan, self._plain))

        return [natural, *(plan for plan in plans if plan != natural and has_reason(plan))]

    def _handicap(self, plan: Plan) -> float:
        """How far `plan` must lead the natural one: further if it is harder to believe in."""
        view, plain = self._view, self._plain
        waiting = 0 if plan.knocks else _LEAD_FOR_WAITING * impatience(view)
        if plan == self._natural:
            return waiting
        given_up, why = max(0, plain.score - plan.score), self._explainer.trade_off(plan, plain)
        is_usual = plan == plain or plan.hand is None or counts_as_knock(view, plan.move)
        lead = _SLIGHT_LEAD if is_usual or (why and not given_up) else _CLEAR_LEAD
        is_obvious = why and Reason.of(why) is Reason.COMPLETES_HAND
        return waiting + lead + (0 if is_obvious else _LEAD_FOR_A_SACRIFICE * given_up**2)

    def _compare(self, best: Plan, others: Sequence[Plan], heats: Sequence[int]) -> Comparison:
        """Compare `best` with the best of `others`, in as many `heats` of deals as it takes.

        The deals are fresh, since those that picked `best` flatter it.
        """
        trials = []
        for deals in heats:
            trials.append(self.play_out([best, *others], deals))
            chances, costs = (np.hstack(arrays) for arrays in zip(*trials, strict=True))
            row = 1 + int(chances[1:].mean(axis=1).argmax())
            leads = chances[0] - chances[row]
            comparison = Comparison(
                other=others[row - 1],
                lead=float(leads.mean()),
                error=float(leads.std()) / len(leads) ** 0.5,
                lives=float(costs[row].mean() - costs[0].mean()),
                risks=(float((costs[0] > 0).mean()), float((costs[row] > 0).mean())),
            )
            if comparison.is_clear or not comparison.matters(comparison.lead + comparison.error):
                break
        return comparison

    def _why(self, best: Plan, played: Comparison | None = None) -> Phrase:
        """The reason for `best`: against the move `played`, or else against the tempting one."""
        view, explainer = self._view, self._explainer
        if best.move == Take():
            # Asking for the next hint now means that the two cannot contradict each other.
            assert view.seat is not None
            seen = (*self._seen, Took(view.seat, view.middle[-1]))
            search = Search(after_taking(view), seen, copy(self._rng), self._earlier)
            then = search.best()
            if then.score < search._plain.score:
                key, fields = search._why(then)
                return Phrase(key, fields | {"then": then.offered[0]})
            taking = then._replace(move=Take())
            best = taking if explainer.on_cards(taking, self._plain) else best
        if played and (why := explainer.explain(best, played.other, played.risks)):
            return why
        other, risks = self._tempting(best), (0.0, 0.0)
        if best.knocks or other.knocks:
            risks = self._compare(best, [other], _COMPARISON_DEALS[:1]).risks
        return explainer.explain(best, other, risks) or Reason.LEAVES_SCORE.given(score=best.score)

    def _tempting(self, best: Plan) -> Plan:
        """What a player might do in place of `best`, so that the reason can answer that."""
        view, plain = self._view, self._plain
        if counts_as_knock(view, best.move) or best.score < plain.score:
            return plain
        if best.move != self._natural.move:
            return self._natural
        equals = [
            plan
            for plan in plans_for(view)
            if (plan.score, plan.knocks) == (best.score, best.knocks) and plan.move != best.move
        ]
        raises_score = best.score > halves(view, view.hand)
        return best if raises_score or not equals else most_natural(view, equals)
