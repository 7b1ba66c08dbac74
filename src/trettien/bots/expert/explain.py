"""Finds the reason for the expert's move, in its own estimates and in its reading of the table.

A move is explained against the obvious one, which scores most at once: what does it gain instead?
"""

from collections.abc import Iterator
from itertools import combinations

from trettien.bots.expert.hands import hand_table
from trettien.bots.expert.plans import Plan, plans_for
from trettien.bots.expert.search import Analysis, out_of_patience
from trettien.bots.expert.tactics import card_gains
from trettien.bots.normal import knock_threshold, lap_of
from trettien.bots.reasons import Reason
from trettien.engine.cards import ACE, SUITS, Card, Cards
from trettien.engine.moves import Discard, Draw, Knock, Push, Stand, Swap, SwapAll
from trettien.engine.phase import Phase
from trettien.engine.scoring import THIRTY_ONE, score_hand
from trettien.engine.view import next_seat
from trettien.problem import Phrase

_HARDLY_EVER = 1 / 25
_SELDOM = 1 / 10
_TEMPTING_POINTS_SHORT = 3
_SMALL_GAIN_HALVES = 12
_HALVES_WORTH_BLOCKING = 1
_SEEMS_TO_COLLECT = 0.5
_GOOD_START_POINTS = 17


def explain(analysis: Analysis) -> Phrase:
    return next(_Explainer(analysis).reasons(), Reason.BEST_ODDS.given())


class _Explainer:
    """Each generator yields the reasons that hold, the most telling first."""

    def __init__(self, analysis: Analysis) -> None:
        self._view, self._best, self._estimates, self._next_hands = analysis
        self._table = hand_table(self._view.rules, self._view.rules.hand_size)
        self._now = self._halves(self._view.hand)

    def reasons(self) -> Iterator[Phrase]:
        match self._best.move:
            case move if self._view.phase is Phase.DEALER_CHOICE:
                reason = Reason.BLIND_KEEP if move == Stand() else Reason.BLIND_SWAP
                yield reason.given(score=self._now)
            case Knock():
                yield self._for_knocking()
            case Draw():
                yield from self._for_not_knocking()
                yield from self._for_drawing()
                yield from self._for_blocking()
            case Push() | Stand():
                yield from self._for_not_knocking()
                yield from self._for_blocking()
                if self._halves(self._hand_after(self._obvious())) <= self._now:
                    yield Reason.NOTHING_BETTER.given(score=self._now)
            case _:
                yield from self._for_exchanging()

    def _for_knocking(self) -> Phrase:
        risk = self._estimates[self._best].risk
        if risk < _HARDLY_EVER:
            return Reason.KNOCK_SAFE.given(score=self._now)
        if out_of_patience(self._view):
            return Reason.LONG_ROUND.given()
        if (count := round(1 / risk)) >= 3:
            return Reason.KNOCK_RISK.given(score=self._now, count=count)
        return Reason.KNOCK_BEFORE_WORSE.given(score=self._now)

    def _for_not_knocking(self) -> Iterator[Phrase]:
        short = knock_threshold(self._view.rules, lap_of(self._view)) - self._now / 2
        for plan, (_, risk, cost) in self._estimates.items():
            if plan.move != Knock() or short > _TEMPTING_POINTS_SHORT:
                continue
            if risk < _SELDOM:
                yield Reason.STRONG_ENOUGH_TO_WAIT.given(score=self._now)
            elif cost > self._estimates[self._best].cost and (count := round(1 / risk)) >= 2:
                yield Reason.TOO_LOW_TO_KNOCK.given(score=self._now, count=count)

    def _for_drawing(self) -> Iterator[Phrase]:
        top = self._view.middle[-1]
        gain = self._halves((*self._view.hand, top)) - self._now
        if not gain:
            yield Reason.DISCARD_NO_HELP.given(card=top)
        elif gain <= _SMALL_GAIN_HALVES:
            yield Reason.DRAW_PROMISES_MORE.given(card=top)

    def _for_exchanging(self) -> Iterator[Phrase]:
        move, hand, obvious = self._best.move, self._hand_after(self._best), self._obvious()
        score = self._halves(hand)
        scores_most = score == self._halves(self._hand_after(obvious))
        if score >= THIRTY_ONE:
            yield Reason.WINS_ROUND.given(score=score)
        if isinstance(move, Discard | Swap | SwapAll):
            yield from self._for_blocking()
        if not scores_most:
            yield from self._for_building(instead_of=self._hand_after(obvious))
        if score > self._now and isinstance(move, SwapAll):
            yield Reason.POT_IS_BETTER.given(score=score)
        elif score > self._now:
            (taken,) = set(hand) - set(self._view.hand)
            yield Reason.RAISES_SCORE.given(card=taken, score=score)
        if isinstance(move, Discard):
            yield from self._for_building(instead_of=self._hand_after(obvious))
        else:
            yield from self._for_building(instead_of=self._view.hand)
        knock_keeps_more = score < self._now and Knock() in self._view.legal
        if knock_keeps_more:
            yield from self._for_not_knocking()
        elif scores_most and isinstance(move, Discard | Swap):
            yield Reason.KEEPS_BEST.given(card=self._given_up(), score=score)
        if isinstance(move, Discard | Swap):
            yield from self._for_blocking(margin=0)

    def _for_blocking(self, margin: float = _HALVES_WORTH_BLOCKING) -> Iterator[Phrase]:
        seat, obvious = next_seat(self._view), self._obvious()
        withheld = set(obvious.offered) & set(self._hand_after(self._best))
        if seat is None or not withheld:
            return
        gains = dict(zip(self._table.deck, card_gains(self._table, self._next_hands), strict=True))
        card = max(sorted(withheld), key=gains.__getitem__)
        if gains[card] - max(gains[left] for left in self._best.offered) <= margin:
            return
        if self._chance_that_next_collects(card.suit) >= _SEEMS_TO_COLLECT:
            yield Reason.KEEPS_FROM_NEXT.given(card=card, seat=seat, suit=card.suit)
        if isinstance(self._best.move, Discard | Swap):
            yield Reason.SAFE_TO_GIVE.given(card=self._given_up(), seat=seat)

    def _for_building(self, instead_of: Cards) -> Iterator[Phrase]:
        """Two cards that wait for a third, and that the other hand does not have."""
        if self._view.knocker is not None:
            return
        rules, hand = self._view.rules, self._hand_after(self._best)
        for card, other in combinations(hand, 2):
            if card in instead_of and other in instead_of:
                continue
            three_counts = rules.three_of_a_kind != "off" or (rules.fire and card.rank == ACE)
            if three_counts and card.rank == other.rank and self._waits_for_third(card):
                yield Reason.BUILDS_THREE_OF_A_KIND.given(card=card, other_card=other)
            in_suit = tuple(held for held in hand if held.suit == card.suit)
            if in_suit == (card, other) and card.value + other.value >= _GOOD_START_POINTS:
                yield Reason.BUILDS_SUIT.given(suit=card.suit)

    def _waits_for_third(self, card: Card) -> bool:
        missing = {Card(suit, card.rank) for suit in SUITS} - set(self._hand_after(self._best))
        buried = () if self._view.rules.has_pot else self._view.middle
        return len(missing) == 2 and bool(missing.difference(buried))

    def _chance_that_next_collects(self, suit: str) -> float:
        """That they hold two or more cards of it."""
        in_suit = [card.suit == suit for card in self._table.deck]
        hands = self._table.cards.take(self._next_hands, axis=1).T.tolist()
        return sum(sum(in_suit[card] for card in hand) >= 2 for hand in hands) / len(hands)

    def _obvious(self) -> Plan:
        plans = [plan for plan in plans_for(self._view) if plan.hand and plan.move != Knock()]
        return max(plans, key=lambda plan: self._table.number(self._hand_after(plan)))

    def _given_up(self) -> Card:
        (card,) = set(self._view.hand) - set(self._hand_after(self._best))
        return card

    def _hand_after(self, plan: Plan) -> Cards:
        return plan.hand or self._view.hand

    def _halves(self, hand: Cards) -> int:
        return score_hand(hand, self._view.rules).halves
