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
from trettien.bots.expert.plans import Plan, acceptable_plans, after_taking, impatience, plans_for
from trettien.bots.expert.rollout.payoff import is_decided, losses, own_place, winning_chances
from trettien.bots.expert.rollout.playout import Playout
from trettien.bots.expert.rollout.sampling import DealSampler, own_style
from trettien.engine.events import Event, Events, Took
from trettien.engine.moves import Move, Take
from trettien.engine.view import View, counts_as_knock
from trettien.problem import Phrase

_FIRST_LOOK_DEALS, _ODDS_DEALS, _GRADING_DEALS = 200, 600, 3000
# The rounds that are played out in each heat of the race, shared among the plans still in it.
_HEATS = (720, 1800, 3000)
# After a heat, a plan drops out unless it might be this much likelier to win the game,
_WORTH_RACING_FOR = 0.004
# give or take so many standard errors.
_CLEARLY_BEHIND = 1.5

# The lead in winning chance that a plan needs over the natural one, in a game of two.
_SLIGHT_LEAD, _CLEAR_LEAD = 0.001, 0.003
# Times the cube of the half-points given up, since a large sacrifice is hard to believe in.
_LEAD_FOR_A_SACRIFICE = 7e-6
# For not knocking: times `impatience`, and with a nearly sure hand at a table of three or more.
_LEAD_FOR_WAITING, _SURE_KNOCK = 0.02, 0.01
# The standard errors by which a plan that gives up points must lead the natural one.
_CLEARLY_AHEAD = 2

# In standard errors. A game has hundreds of moves, so the usual two would often blame a good one.
_SURE = 3.5
# A lead smaller than both of these is not worth a player's worry, however sure it is.
_SMALL_LEAD, _FEW_LIVES = 0.005, 0.02
# A knock with less risk than this is nearly sure. Nobody is blamed for one.
_NEARLY_SURE = 0.1


class Trial(NamedTuple):
    """How some plans turned out in the same deals. By plan and deal."""

    chance: Floats
    """Of winning the game among equals, roughly."""
    cost: Ints
    """The lives lost in this round. In a game for points: 1 for losing it, or for not winning."""

    @property
    def risks(self) -> list[float]:
        """By plan: the chance of losing the round."""
        return [float((costs > 0).mean()) for costs in self.cost]


class Search:
    """One decision, judged only by what the player to move can know.

    Call only one of `best`, `hint` and `judge`. With equal seeds they all find the same plan.
    """

    def __init__(
        self, view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events] = ()
    ) -> None:
        self._view, self._seen, self._rng, self._earlier = view, seen, copy(rng), earlier
        self._table = hand_table(view.rules, view.rules.hand_size)
        self._sampler = DealSampler(view, seen, earlier, np.random.default_rng(rng.getrandbits(64)))
        self._hands = self._sampler.deal(_FIRST_LOOK_DEALS).hands
        self._explainer = Explainer(view, self._sampler.rivals, self._hands)

    def best(self) -> Plan:
        """Race the plans over ever more deals. All but the natural one start with a handicap."""
        natural, *others = acceptable_plans(self._view)
        best, plans = natural, [natural, *filter(self._has_reason, others)]
        handicaps = np.array([self._handicap(plan) for plan in plans]) * 2 / len(self._view.order)
        chances: Floats = np.empty((len(plans), 0))
        for rounds in _HEATS:
            if all(plan.move == best.move for plan in plans):
                break
            trial = self.play_out(plans, rounds // len(plans))
            chances = np.hstack((chances, trial.chance))
            means = chances.mean(axis=1)
            sure_knocks = (np.array(trial.risks) < _NEARLY_SURE) & [plan.knocks for plan in plans]
            merits = means - handicaps + sure_knocks * (len(self._view.order) > 2) * _SURE_KNOCK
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
        best = self.best()
        if move == best.move:
            return Judgement(Grade.BEST, self.play_out([best], _FIRST_LOOK_DEALS).risks[0])
        # In fresh deals, since those that picked `best` flatter it.
        plans = [best, *(plan for plan in plans_for(self._view) if plan.move == move)]
        trial = self.play_out(plans, _GRADING_DEALS)
        row = 1 + int(trial.chance[1:].mean(axis=1).argmax())
        played, risk, leads = plans[row], trial.risks[row], trial.chance[0] - trial.chance[row]
        lead, error = float(leads.mean()), float(leads.std()) / len(leads) ** 0.5
        lives = float(trial.cost[row].mean() - trial.cost[0].mean())
        is_close = lead <= _SURE * error or (lead < _SMALL_LEAD and lives < _FEW_LIVES)
        is_safe_knock = played.knocks and risk < _NEARLY_SURE and played.score >= best.score
        if is_close or is_safe_knock or is_decided(self._view):
            return Judgement(Grade.BEST, risk)
        # In doubt between two grades, the player gets the kinder one.
        grade = grade_for(100 * (lead - error), lives * (1 - error / lead))
        better = Hint(best.move, self._why(best, played))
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

    def _has_reason(self, plan: Plan) -> bool:
        """Whether a hint could argue for `plan`. At the piles, a likely loser is no knock."""
        view, plain = self._view, self._explainer.plain
        if not counts_as_knock(view, plan.move):
            return plan == plain or bool(self._explainer.on_cards(plan, plain))
        lowest_rival = np.median(self._table.halves.take(list(self._hands.values())).min(axis=0))
        return bool(view.rules.has_pot or impatience(view) or plan.score >= lowest_rival)

    def _handicap(self, plan: Plan) -> float:
        """How far `plan` must lead the natural one: further if it is harder to believe in."""
        view, plain = self._view, self._explainer.plain
        waiting = 0 if plan.knocks else _LEAD_FOR_WAITING * impatience(view)
        if plan == self._explainer.natural:
            return waiting
        given_up, why = max(0, plain.score - plan.score), self._explainer.trade_off(plan, plain)
        is_usual = plan == plain or plan.hand is None or counts_as_knock(view, plan.move)
        lead = _SLIGHT_LEAD if is_usual or (why and not given_up) else _CLEAR_LEAD
        is_obvious = why and Reason.of(why) is Reason.COMPLETES_HAND
        return waiting + lead + (0 if is_obvious else _LEAD_FOR_A_SACRIFICE * given_up**3)

    def _why(self, best: Plan, played: Plan | None = None) -> Phrase:
        """The reason for `best`: against the plan `played`, or else against the tempting one."""
        view, explainer = self._view, self._explainer
        if best.move == Take():
            # Asking for the next hint now means that the two cannot contradict each other.
            seen = (*self._seen, Took(view.order[own_place(view)], view.middle[-1]))
            search = Search(after_taking(view), seen, copy(self._rng), self._earlier)
            then = search.best()
            if then.score < search._explainer.plain.score:
                key, fields = search._why(then)
                return Phrase(key, fields | {"then": then.offered[0]})
            if explainer.on_cards(taking := then._replace(move=Take()), explainer.plain):
                best = taking
        for other in filter(None, (played, explainer.tempting(best))):
            if why := explainer.explain(
                best, other, self.play_out([best, other], _ODDS_DEALS).risks
            ):
                return why
        return Reason.LEAVES_SCORE.given(score=best.score)
