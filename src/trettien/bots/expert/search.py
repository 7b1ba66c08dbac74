"""The expert's one judgement of a position, from which its move, hint and grades all follow.

A plan is a way to play the rest of the turn. The natural plan is the one that a sensible player
picks at a glance. The expert keeps to it unless another does better in imagined deals, by a lead
that is large enough to believe in.
"""

from collections.abc import Sequence
from copy import copy
from random import Random

import numpy as np

from trettien.bots.advice import Grade, Hint, Judgement, Reason, grade_for
from trettien.bots.expert.hand_table import hand_table
from trettien.bots.expert.hints import Explainer
from trettien.bots.expert.plans import Plan, acceptable_plans, after_taking, impatience, plans_for
from trettien.bots.expert.race import NEARLY_SURE, Lead, Race, Trial
from trettien.bots.expert.rollout.payoff import is_decided, losses, own_place, winning_chances
from trettien.bots.expert.rollout.playout import Playout
from trettien.bots.expert.rollout.sampling import DealSampler, own_style
from trettien.engine.events import Event, Events, Took
from trettien.engine.moves import Move, Take
from trettien.engine.view import View, counts_as_knock
from trettien.problem import Phrase

# The deals that are imagined for a rough look, for the odds in a hint, and for a grade.
_FIRST_LOOK_DEALS = 200
_ODDS_DEALS = 600
_GRADING_DEALS = 3000
# The rounds that are played out in each heat of the race, shared among the plans still in it.
_HEATS = (720, 1800, 3000)

# The lead in winning chance that a plan needs over the natural one, in a game of two.
_SLIGHT_LEAD = 0.001
_CLEAR_LEAD = 0.003
# Times the cube of the half-points given up, since a large sacrifice is hard to believe in.
_LEAD_FOR_A_SACRIFICE = 7e-6
# Times `impatience`, for a plan that does not knock.
_LEAD_FOR_WAITING = 0.02

# In standard errors. A game has hundreds of moves, so the usual two would often blame a good one.
_SURE = 3.5
# A loss smaller than both of these is not worth a player's worry, however sure it is.
_SMALL_LEAD = 0.005
_FEW_LIVES = 0.02


class Search:
    """One decision, judged only by what the player to move can know.

    Call only one of `best`, `hint` and `judge`. With equal seeds they all find the same plan.
    """

    def __init__(
        self, view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events] = ()
    ) -> None:
        self._view = view
        self._seen = seen
        self._earlier = earlier
        self._unused_rng = copy(rng)
        self._table = hand_table(view.rules, view.rules.hand_size)
        self._sampler = DealSampler(view, seen, earlier, np.random.default_rng(rng.getrandbits(64)))
        self._rival_hands = self._sampler.deal(_FIRST_LOOK_DEALS).hands
        self._explainer = Explainer(view, self._sampler.rivals, self._rival_hands)

    def best(self) -> Plan:
        """Find the best plan, by a race between the natural one and those that have a reason."""
        natural, *others = acceptable_plans(self._view)
        plans = [natural, *filter(self._has_reason, others)]
        race = Race({plan: self._handicap(plan) for plan in plans}, len(self._view.order))
        for rounds in _HEATS:
            if race.is_over:
                break
            race.add_heat(self.play_out(race.plans, deals=rounds // len(race.plans)))
        return race.best

    def hint(self) -> Hint:
        best = self.best()
        return Hint(best.move, self._why(best))

    def judge(self, move: Move) -> Judgement:
        """Grade `move` against the hint. Sampling noise is never held against it."""
        best = self.best()
        if move == best.move:
            return Judgement(Grade.BEST, self.play_out([best], _FIRST_LOOK_DEALS).risks[0])

        played, trial = self._compare(best, move)
        _, risk = trial.risks
        lead = Lead.between(*trial.chance)
        best_cost, played_cost = trial.cost.mean(axis=1)
        lives = float(played_cost - best_cost)

        may_be_noise = lead.mean <= _SURE * lead.error
        is_trifle = lead.mean < _SMALL_LEAD and lives < _FEW_LIVES
        is_safe_knock = played.knocks and risk < NEARLY_SURE and played.score >= best.score
        if may_be_noise or is_trifle or is_safe_knock or is_decided(self._view):
            return Judgement(Grade.BEST, risk)

        # One standard error is taken off, so that in doubt the player gets the kinder grade.
        grade = grade_for(100 * (lead.mean - lead.error), lives * (1 - lead.error / lead.mean))
        better = Hint(best.move, self._why(best, played))
        return Judgement(grade, risk, 100 * lead.mean, max(0.0, lives), better)

    def play_out(self, plans: Sequence[Plan], deals: int) -> Trial:
        """Play each of `plans` to the end of the round, in the same fresh `deals`."""
        style = own_style(self._view, len(plans) * deals)
        playout = Playout(self._table, self._view, self._sampler.deal(deals), plans, style)
        showdowns = playout.finish()
        lost = losses(self._table, showdowns)
        chances = winning_chances(self._table, self._view, showdowns, lost)
        costs = lost[own_place(self._view)]
        return Trial(chances.reshape(len(plans), deals), costs.reshape(len(plans), deals))

    def _compare(self, best: Plan, move: Move) -> tuple[Plan, Trial]:
        """Find the best plan that begins with `move`, and return it with a trial of `best` and it.

        The deals are fresh, since those that picked `best` flatter it.
        """
        plans = [best, *(plan for plan in plans_for(self._view) if plan.move == move)]
        trial = self.play_out(plans, _GRADING_DEALS)
        played = max(range(1, len(plans)), key=lambda row: trial.chance[row].mean())
        rows = [0, played]
        return plans[played], Trial(trial.chance[rows], trial.cost[rows])

    def _has_reason(self, plan: Plan) -> bool:
        """Whether a hint could argue for `plan`."""
        if counts_as_knock(self._view, plan.move):
            # At the piles, a hand that is likely to lose knocks only to end a long round.
            may_knock_low = self._view.rules.has_pot or impatience(self._view) > 0
            return may_knock_low or plan.score >= self._likely_lowest_rival()
        usual = self._explainer.natural_without_knock
        return plan == usual or self._explainer.on_cards(plan, usual) is not None

    def _likely_lowest_rival(self) -> float:
        """The half-points of the lowest rival hand, as the median over the imagined deals."""
        by_rival_and_deal = self._table.halves.take(list(self._rival_hands.values()))
        return float(np.median(by_rival_and_deal.min(axis=0)))

    def _handicap(self, plan: Plan) -> float:
        """What is taken off `plan`'s winning chance: for putting off a knock, and for being odd."""
        for_waiting = 0 if plan.knocks else _LEAD_FOR_WAITING * impatience(self._view)
        if plan == self._explainer.natural:
            return for_waiting

        usual = self._explainer.natural_without_knock
        given_up = max(0, usual.score - plan.score)
        why = self._explainer.trade_off(plan, usual)
        is_ordinary = plan == usual or plan.hand is None or counts_as_knock(self._view, plan.move)
        is_free_gain = why is not None and not given_up
        for_straying = _SLIGHT_LEAD if is_ordinary or is_free_gain else _CLEAR_LEAD

        # Anyone would give up points to keep a card from completing a rival's hand.
        is_obvious = why is not None and Reason.of(why) is Reason.COMPLETES_HAND
        for_sacrifice = 0 if is_obvious else _LEAD_FOR_A_SACRIFICE * given_up**3
        return for_waiting + for_straying + for_sacrifice

    def _why(self, best: Plan, played: Plan | None = None) -> Phrase:
        """The reason for `best`: against the plan `played`, or else against the tempting one."""
        if best.move != Take():
            return self._why_rather_than(best, played)

        # Asking for the next hint now means that the two cannot contradict each other.
        next_search: Search = self._search_after_taking()
        discard = next_search.best()
        if discard.score < next_search._explainer.natural_without_knock.score:
            # The discard gives up points, so it is what needs a reason, and the hint names it.
            key, fields = next_search._why(discard)
            return Phrase(key, fields | {"then": discard.offered[0]})
        whole_turn = discard._replace(move=Take())
        has_reason = self._explainer.on_cards(whole_turn, self._explainer.natural_without_knock)
        return self._why_rather_than(whole_turn if has_reason else best, played)

    def _why_rather_than(self, best: Plan, played: Plan | None) -> Phrase:
        tempting = self._explainer.tempting(best)
        for other in [played, tempting] if played else [tempting]:
            risks = self.play_out([best, other], _ODDS_DEALS).risks
            if why := self._explainer.explain(best, other, risks):
                return why
        return Reason.LEAVES_SCORE.given(score=best.score)

    def _search_after_taking(self) -> "Search":
        """The search that will choose the discard, once the player has taken the top card."""
        assert self._view.seat is not None
        seen = (*self._seen, Took(self._view.seat, self._view.middle[-1]))
        return Search(after_taking(self._view), seen, copy(self._unused_rng), self._earlier)
