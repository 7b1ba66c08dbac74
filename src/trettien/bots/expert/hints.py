"""Finds the reason why one move beats another, in the deals tried and in the cards."""

from collections.abc import Iterator
from itertools import combinations
from statistics import fmean

from trettien.bots.advice import Ground, Reason
from trettien.bots.expert.compare import Contest
from trettien.bots.expert.grounds import Knowledge
from trettien.engine.moves import Draw, Knock, Stand, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.rules import POT_SIZE
from trettien.engine.scoring import THIRTY_ONE
from trettien.engine.view import counts_as_knock
from trettien.problem import Phrase

# Fewer lucky cards than this share cannot be what makes a draw worth more than sure points.
_FAIR_ODDS = 1 / 10
_HARDLY_EVER = 2
# In half-points. Nobody gives up this much for nothing, however little harm it would do.
_NO_TEMPTATION = 8
_EVERY_NTH_POT = 37


def explain(contest: Contest, knowledge: Knowledge) -> Phrase:
    """A `Reason` with its fields: why `contest.best` is better, or that it hardly is."""
    return next(_Explainer(contest, knowledge).reasons())


class _Explainer:
    """Each generator yields the reasons that hold, the most telling first."""

    def __init__(self, contest: Contest, knowledge: Knowledge) -> None:
        self._contest, self._knowledge, self._view = contest, knowledge, knowledge.view
        self._best, self._other = contest.best.plan, contest.other.plan
        self._now = knowledge.halves(self._view.hand)
        self._score = knowledge.halves(self._best.hand or self._view.hand)
        self._other_score = knowledge.halves(self._other.hand or self._view.hand)
        self._risk = round(100 * contest.best.risk)
        self._other_risk = round(100 * contest.other.risk)

    def reasons(self) -> Iterator[Phrase]:
        moves, other = (self._best.move, self._other.move), self._other.move
        knocks = [move for move in moves if counts_as_knock(self._view, move)]
        if self._score >= THIRTY_ONE and self._score > self._other_score:
            yield Reason.WINS_ROUND.given(score=self._score)
        elif self._now >= THIRTY_ONE and self._best.move == Knock():
            yield Reason.NOTHING_TO_WAIT_FOR.given(score=self._now)
        elif len(knocks) == 1 and knocks[0] == Knock():
            yield from self._on_knocking()
        elif self._view.phase is Phase.DEALER_CHOICE:
            yield from self._on_the_blind_choice()
        elif Draw() in moves:
            yield from self._on_drawing()
        else:
            if len(knocks) == 1:
                yield from self._on_a_swap_that_knocks()
            yield from self._on_two_known_hands()
        if self._contest.is_close:
            yield Reason.CLOSE.given(other=other)
        if self._risk < self._other_risk:
            yield Reason.LOSES_LESS.given(other=other, **self._risks())
        yield Reason.WINS_MORE.given(other=other)

    def _on_knocking(self) -> Iterator[Phrase]:
        knocks = self._best.move == Knock()
        # Here `score` and `risk` are the knock's, whichever move is better.
        score = self._score if knocks else self._other_score
        risk, waiting = (self._risk, self._other_risk) if knocks else (self._other_risk, self._risk)
        odds = {"score": score, "risk": risk, "other_risk": waiting}
        if self._contest.is_close:
            if max(risk, waiting) <= _HARDLY_EVER:
                yield Reason.CLOSE_SAFE.given(other=self._other.move, score=score)
            yield Reason.CLOSE_KNOCK.given(other=self._other.move, **odds)
        elif knocks:
            if risk < waiting:
                yield Reason.KNOCK_IS_SAFER.given(**odds)
        elif waiting < risk and self._score > score:
            yield Reason.IMPROVE_FIRST.given(other_score=self._score, **odds)
        elif waiting < risk:
            yield Reason.WAITING_IS_SAFER.given(**odds)
        elif self._contest.lives > 0 and self._view.rules.bad_knock_costs > 1:
            yield Reason.KNOCK_COSTS_TWO.given(**odds)
        elif self._a_rival_could_lose_two():
            yield Reason.LET_THEM_KNOCK.given(**odds)
        elif not self._view.rules.for_points:
            yield Reason.WAITING_COSTS_OTHERS.given(**odds)

    def _a_rival_could_lose_two(self) -> bool:
        view = self._view
        lives = (view.standings[seat].lives for seat in view.order if seat != view.seat)
        return view.rules.bad_knock_costs > 1 and view.knocker is None and max(lives) > 1

    def _on_a_swap_that_knocks(self) -> Iterator[Phrase]:
        if self._contest.is_close or self._risk >= self._other_risk:
            return
        other = self._other.move
        if self._best.move == SwapAll():
            yield Reason.SWAP_AND_KNOCK.given(other=other, score=self._score, **self._risks())
        else:
            yield Reason.SWAP_WOULD_KNOCK.given(
                other=other, score=self._other_score, **self._risks()
            )

    def _on_the_blind_choice(self) -> Iterator[Phrase]:
        pots = list(combinations(self._knowledge.hidden, POT_SIZE))[::_EVERY_NTH_POT]
        usual = 2 * round(fmean(map(self._knowledge.halves, pots)) / 2)
        if self._contest.is_close:
            return
        if self._best.move == Stand() and self._now >= usual:
            yield Reason.BLIND_KEEP.given(score=self._now, other_score=usual)
        elif self._best.move != Stand() and self._now < usual:
            yield Reason.BLIND_SWAP.given(score=usual, other_score=self._now)

    def _on_drawing(self) -> Iterator[Phrase]:
        draws = self._best.move == Draw()
        sure, score = (self._other, self._now) if draws else (self._best, self._score)
        if draws and sure.move == Take():
            score = self._knowledge.halves((*self._view.hand, self._view.middle[-1]))
        new_scores = self._knowledge.with_one_more(self._view.hand)
        count = sum(new > score for new in new_scores)
        odds = {"score": score, "count": count, "total": len(new_scores)}
        # Nobody is tempted by a card that neither scores nor builds, however little harm it does.
        pointless = draws and sure.move == Take() and score == self._now
        pointless = pointless and not self._knowledge.ground(sure, self._best)
        if self._contest.is_close and not pointless:
            if sure.move == Take() and score > self._now:
                card = self._view.middle[-1]
                yield Reason.CLOSE_SURE_CARD.given(other=self._other.move, card=card, **odds)
        elif draws:
            yield from self._for_drawing(odds, count / len(new_scores))
        elif score > self._now:
            if not count:
                yield Reason.TAKE_IS_UNBEATEN.given(score=score)
            elif count < len(new_scores) / 2:
                yield Reason.TAKE_IS_SURER.given(**odds)
        elif sure.move == Take() and (ground := self._knowledge.ground(self._best, self._other)):
            yield Reason.TAKE_TO_BUILD.given(because=ground)

    def _for_drawing(self, odds: dict[str, int], lucky_share: float) -> Iterator[Phrase]:
        if not lucky_share:
            return
        card = self._view.middle[-1]
        if self._other.move != Take():
            yield Reason.DRAW_IS_FREE.given(**odds)
        elif odds["score"] == self._now:
            yield Reason.TOP_CARD_NO_HELP.given(card=card, **odds)
        elif lucky_share >= _FAIR_ODDS:
            yield Reason.DRAW_PROMISES_MORE.given(card=card, **odds)

    def _on_two_known_hands(self) -> Iterator[Phrase]:
        score, other_score, other = self._score, self._other_score, self._other.move
        scores = {"other": other, "score": score, "other_score": other_score}
        ground = self._knowledge.ground(self._best, self._other) if score <= other_score else None
        if self._contest.is_close and score - other_score < _NO_TEMPTATION:
            if score == other_score:
                yield Reason.CLOSE_SAME_SCORE.given(other=other, score=score)
            if ground:
                yield Reason.CLOSE_TRADE.given(other=other, score=other_score, because=ground)
            yield Reason.CLOSE_SCORES.given(**scores)
        if score > other_score:
            yield Reason.SCORES_MORE.given(**scores)
        if ground is None and self._risk < self._other_risk:
            ground = Ground.RISKIER.given(**self._risks())
        if ground and score == other_score:
            yield Reason.SAME_SCORE_BUT.given(other=other, score=score, because=ground)
        if ground:
            yield Reason.LOWER_SCORE_BUT.given(because=ground, **scores)

    def _risks(self) -> dict[str, int]:
        return {"risk": self._risk, "other_risk": self._other_risk}
