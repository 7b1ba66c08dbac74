"""A hint: the expert's move, and the reason why it beats the natural one."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from statistics import fmean

import numpy as np

from trettien.bots.advice import Ground, Hint, Reason
from trettien.bots.expert.compare import Comparison, compare_plans
from trettien.bots.expert.hand_table import Ints, hand_table
from trettien.bots.expert.plans import Plan, plans_for
from trettien.bots.expert.search import Search
from trettien.bots.expert.tactics import out_of_patience
from trettien.bots.simple import knock_threshold
from trettien.engine.cards import Card, Cards
from trettien.engine.events import Discarded, Event, Events, Swapped, Took
from trettien.engine.moves import Draw, Knock, Stand, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.rules import POT_SIZE
from trettien.engine.scoring import THIRTY_ONE, Combination, score_hand
from trettien.engine.view import View, counts_as_knock, next_seat
from trettien.problem import Phrase

# In half-points, on average.
_GIFT_WORTH_NAMING = 0.4
_LUCKY_CARDS = 4
# A lucky card comes seldom, so what it would add weighs less than a sure gift.
_HOPE = 0.2
_CLEARLY_HIGHER = 3
_HIGH_CARD = 7

Weighed = tuple[float, Phrase]
# Fewer lucky cards than this share cannot be what makes a draw worth more than sure points.
_FAIR_ODDS = 1 / 10
_HARDLY_EVER = 2
# In half-points. Nobody gives up this much for nothing, however little harm it would do.
_NO_TEMPTATION = 8
_EVERY_NTH_POT = 37
_HEATS = (1200, 3600, 7200)
_TEMPTING_POINTS_SHORT = 3


class Knowledge:
    """What the player to move can tell about the cards."""

    def __init__(self, view: View, seen: Sequence[Event], next_hands: Ints) -> None:
        self.view = view
        self._table = hand_table(view.rules, view.rules.hand_size)
        self._next_seat, self._next_hands = next_seat(view), next_hands
        self._holders = _holders(seen)
        in_sight = {*view.hand, *view.middle, *self._holders}
        self.hidden = [card for card in self._table.deck if card not in in_sight]

    def halves(self, hand: Cards) -> int:
        return score_hand(hand, self.view.rules).halves

    def with_one_more(self, hand: Cards) -> list[int]:
        """For each hidden card, the score that it would give `hand`, lowest first."""
        return sorted(self.halves((*hand, card)) for card in self.hidden)

    def ground(self, best: Plan, other: Plan) -> Phrase | None:
        """The weightiest thing, apart from its score, that speaks for `best` against `other`."""
        hands = best.hand or self.view.hand, other.hand or self.view.hand
        grounds = list(self._building(*hands))
        # After a draw, the top discard is covered by a card that is not known yet.
        if Draw() not in (best.move, other.move):
            grounds += self._blocking(best.offered, other.offered)
        return max(grounds, key=lambda ground: ground[0])[1] if grounds else None

    def _blocking(self, offered: Cards, otherwise: Cards) -> Iterator[Weighed]:
        seat = self._next_seat
        withheld = [card for card in otherwise if card not in offered]
        if seat is None or not offered or not withheld:
            return
        saved = self._gift(otherwise) - self._gift(offered)
        if saved < _GIFT_WORTH_NAMING:
            return
        weight = saved / (len(self.view.order) - 1)
        card = max(withheld, key=lambda card: self._gift((card,)))
        suits = {held.suit for held, holder in self._holders.items() if holder == seat}
        instead = [left for left in offered if left not in otherwise]
        if self._gift_of_all(otherwise) > self._gift((card,)):
            yield weight, Ground.RICH_POT.given(seat=seat, score=self.halves(otherwise))
        elif card.suit in suits - {left.suit for left in instead}:
            yield weight, Ground.COLLECTS.given(seat=seat, card=card, suit=card.suit)
        elif card.value >= _HIGH_CARD and all(card.value > left.value for left in instead):
            yield weight, Ground.GIFT.given(seat=seat, card=card)
        else:
            yield weight, Ground.NEEDS.given(seat=seat, card=card)

    def _gift(self, cards: Cards) -> float:
        """The half-points that the next player stands to gain from finding `cards`."""
        table, hands = self._table, self._next_hands
        best = np.maximum(table.best_exchange(hands, table.card_numbers(cards)), hands)
        by_one = float((table.halves.take(best) - table.halves.take(hands)).mean())
        return max(by_one, self._gift_of_all(cards))

    def _gift_of_all(self, pot: Cards) -> float:
        if len(pot) == 1:
            return 0
        gains = self.halves(pot) - self._table.halves.take(self._next_hands)
        return float(np.maximum(gains, 0).mean())

    def _building(self, hand: Cards, otherwise: Cards) -> Iterator[Weighed]:
        if self.view.last_turn or self.view.seat in self.view.passed:
            return
        pairs = [pair for pair in combinations(hand, 2) if not set(pair) <= set(otherwise)]
        if not pairs:
            return
        growth = self._hope(hand) - self._hope(otherwise)
        card, other = max(pairs, key=self._hope)
        score = max(
            (score_hand((card, other, third), self.view.rules) for third in self.hidden),
            key=lambda score: score.strength,
        )
        reach = self.with_one_more(otherwise)[-1]
        if {card, other} <= set(score.cards) and (growth > 0 or score.halves > reach):
            weight = _HOPE * max(growth, 1)
            if score.combination is Combination.SUIT:
                yield weight, Ground.SUIT.given(card=card, other_card=other, score=score.halves)
            else:
                yield weight, Ground.PAIR.given(card=card, other_card=other)
        kept, lost = set(hand) - set(otherwise), set(otherwise) - set(hand)
        if len(kept) == len(lost) == 1 and self.halves(hand) == self.halves(otherwise):
            (card,), (other,) = kept, lost
            if card.value - other.value >= _CLEARLY_HIGHER:
                yield 0, Ground.HIGH_CARD.given(card=card, other_card=other)

    def _hope(self, hand: Cards) -> float:
        return fmean(self.with_one_more(hand)[-_LUCKY_CARDS:])


def _holders(seen: Sequence[Event]) -> dict[Card, int]:
    """The seat that holds each card that everyone saw being picked up."""
    holders: dict[Card, int] = {}
    for event in seen:
        match event:
            case Took(seat, card):
                holders[card] = seat
            case Discarded(_, card):
                holders.pop(card, None)
            case Swapped(seat, gave, took):
                holders = {card: holder for card, holder in holders.items() if card not in gave}
                holders |= dict.fromkeys(took, seat)
    return holders


def explain(comparison: Comparison, knowledge: Knowledge) -> Phrase:
    """A `Reason` with its fields: why `comparison.best` is better, or that it hardly is."""
    return next(_Explainer(comparison, knowledge).reasons())


class _Explainer:
    """Each generator yields the reasons that hold, the most telling first."""

    def __init__(self, comparison: Comparison, knowledge: Knowledge) -> None:
        self._comparison, self._knowledge, self._view = comparison, knowledge, knowledge.view
        self._best, self._other = comparison.best.plan, comparison.other.plan
        self._now = knowledge.halves(self._view.hand)
        self._score = knowledge.halves(self._best.hand or self._view.hand)
        self._other_score = knowledge.halves(self._other.hand or self._view.hand)
        self._risk = round(100 * comparison.best.risk)
        self._other_risk = round(100 * comparison.other.risk)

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
        if self._comparison.is_close:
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
        if self._comparison.is_close:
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
        elif self._comparison.lives > 0 and self._view.rules.bad_knock_costs > 1:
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
        if self._comparison.is_close or self._risk >= self._other_risk:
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
        if self._comparison.is_close:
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
        if self._comparison.is_close and not pointless:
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
        if self._comparison.is_close and score - other_score < _NO_TEMPTATION:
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


def hint_for(view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events]) -> Hint:
    """See `bots.advise`."""
    search = Search(view, seen, rng, earlier)
    best = search.best()
    other = _tempting(view, best)
    if other is None:
        return Hint(best.move, Reason.ONLY_MOVE.given())
    comparison = compare_plans(search, [best], [other], _HEATS)
    if best.move == Knock() and out_of_patience(view) and comparison.lead < 0:
        return Hint(best.move, Reason.LONG_ROUND.given())
    return Hint(best.move, explain(comparison, Knowledge(view, seen, search.next_hands)))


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
