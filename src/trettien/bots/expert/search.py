"""The expert's one judgement of a position, from which its move, hint and grades all follow.

A plan is a way to play the rest of the turn. The natural plan is the one that a sensible player
picks at a glance. The expert keeps to it unless another does better in imagined deals, by a lead
that is large enough to believe in.
"""

from collections.abc import Sequence
from copy import copy
from functools import cached_property, partial
from random import Random

import numpy as np

from trettien.bots.advice import BLOCKING, BUILDING, Comparison, Grade, Hint, Judgement, Reason
from trettien.bots.expert.faults import Critic
from trettien.bots.expert.grading import Grader, odds_of
from trettien.bots.expert.hand_table import hand_table
from trettien.bots.expert.hints import Explainer
from trettien.bots.expert.plans import Plan, acceptable_plans, after_taking, impatience
from trettien.bots.expert.race import Race, Trial
from trettien.bots.expert.rollout.payoff import losses, own_place, winning_chances
from trettien.bots.expert.rollout.playout import Playout
from trettien.bots.expert.rollout.sampling import Deals, DealSampler, own_style
from trettien.engine.events import Event, Events, Took
from trettien.engine.moves import Move, Take
from trettien.engine.view import View, counts_as_knock
from trettien.problem import Phrase

# The deals that are imagined for a rough look, and for comparing moves.
_FIRST_LOOK_DEALS = 200
_GRADING_DEALS = 1000
# The rounds that are played out in each heat of the race, shared among the plans still in it.
_HEATS = (720, 1800, 3000)

# The lead in winning chance that a plan needs over the natural one, in a game of two.
_SLIGHT_LEAD = 0.001
_CLEAR_LEAD = 0.003
# Times the cube of the half-points given up, since a large sacrifice is hard to believe in.
_LEAD_FOR_A_SACRIFICE = 7e-6
# Times `impatience`, for a plan that does not knock.
_LEAD_FOR_WAITING = 0.02


class Search:
    """One decision, judged only by what the player to move can know.

    Ask it one thing only. With equal seeds, all its answers rest on the same plan and figures.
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
        return self._hint

    def judge(self, move: Move) -> Judgement:
        """Grade `move` against the hint. Sampling noise is never held against it."""
        if move == self._best.move:
            # Most moves of a game end here, where a rough figure will do.
            (costs,) = self.play_out([self._best], _FIRST_LOOK_DEALS).cost
            return Judgement(Grade.BEST, odds_of(self._view, self._best, costs))
        return self._judgement(move)

    def compare(self, move: Move) -> Comparison:
        """Grade the few sensible moves, and `move` among them."""
        judgements = {each: self._judgement(each) for each in [*self._grader.moves, move]}
        defence = None
        if move == self._best.move:
            defence = self._hint
        elif judgements[move].grade is Grade.BEST:
            defence = self._advice(self._grader.plan_for(move))
        return Comparison(judgements, self._hint, defence)

    def play_out(self, plans: Sequence[Plan], deals: int) -> Trial:
        """Play each of `plans` to the end of the round, in the same fresh `deals`."""
        return self._play_out_in(self._sampler.deal(deals), plans)

    def _play_out_in(self, deals: Deals, plans: Sequence[Plan]) -> Trial:
        shape = len(plans), deals.stock.shape[1]
        style = own_style(self._view, shape[0] * shape[1])
        showdowns = Playout(self._table, self._view, deals, plans, style).finish()
        lost = losses(self._table, showdowns)
        chances = winning_chances(self._table, self._view, showdowns, lost)
        return Trial(chances.reshape(shape), lost[own_place(self._view)].reshape(shape))

    @cached_property
    def _best(self) -> Plan:
        return self.best()

    @cached_property
    def _hint(self) -> Hint:
        best = self._best
        return self._advice(best) or Hint(best.move, Reason.LEAVES_SCORE.given(score=best.score))

    @cached_property
    def _grader(self) -> Grader:
        best = self._best
        # The deals are fresh, since those that picked the best plan flatter it.
        play_out = partial(self._play_out_in, self._sampler.deal(_GRADING_DEALS))
        return Grader(self._view, best, self._explainer, play_out)

    def _risk(self, plan: Plan) -> float:
        return self._grader.odds(plan).lost / 100

    def _judgement(self, move: Move) -> Judgement:
        played = self._grader.plan_for(move)
        judgement = self._grader.judge(played)
        if judgement.grade is Grade.BEST:
            return judgement
        fault = None
        if judgement.grade >= Grade.SLIP:
            fault = Critic(self._view, self._explainer, self._best, played).fault(judgement)
        return judgement._replace(better=self._hint, fault=fault)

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

    def _advice(self, plan: Plan) -> Hint | None:
        """`plan`'s move with its reason, if it has one."""
        if plan.move != Take():
            return self._explained(plan)

        # Asking for the next hint now means that the two cannot contradict each other.
        next_search: Search = self._search_after_taking()
        discard = next_search._best
        if discard.score < next_search._explainer.natural_without_knock.score:
            # The discard gives up points, so it is what needs a reason, and the hint names it.
            return _with_throw(next_search._hint, discard)
        whole_turn = discard._replace(move=Take())
        has_reason = self._explainer.on_cards(whole_turn, self._explainer.natural_without_knock)
        hint = self._explained(whole_turn if has_reason else plan)
        if hint and has_reason and Reason.of(hint.why) in (*BLOCKING, *BUILDING):
            return _with_throw(hint, discard)
        return hint

    def _explained(self, plan: Plan) -> Hint | None:
        why = self._explainer.explain(plan, self._risk)
        return why and Hint(plan.move, why, self._explainer.cost(plan, why))

    def _search_after_taking(self) -> "Search":
        """The search that will choose the discard, once the player has taken the top card."""
        assert self._view.seat is not None
        seen = (*self._seen, Took(self._view.seat, self._view.middle[-1]))
        return Search(after_taking(self._view), seen, copy(self._unused_rng), self._earlier)


def _with_throw(hint: Hint, discard: Plan) -> Hint:
    """A hint to take the top card and then make `discard`, for the reason that `hint` gives."""
    key, fields = hint.why
    return Hint(Take(), Phrase(key, fields | {"then": discard.offered[0]}), hint.cost)
