"""What can make up for points: giving the next player less, or keeping a hand that can grow."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean

import numpy as np

from trettien.bots.advice import Ground
from trettien.bots.expert.hand_table import Ints, hand_table
from trettien.bots.expert.plans import Plan
from trettien.engine.cards import Card, Cards
from trettien.engine.events import Discarded, Event, Swapped, Took
from trettien.engine.moves import Draw
from trettien.engine.scoring import Combination, score_hand
from trettien.engine.view import View, next_seat
from trettien.problem import Phrase

# In half-points, on average.
_GIFT_WORTH_NAMING = 0.4
_LUCKY_CARDS = 4
# A lucky card comes seldom, so what it would add weighs less than a sure gift.
_HOPE = 0.2
_CLEARLY_HIGHER = 3
_HIGH_CARD = 7

Weighed = tuple[float, Phrase]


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
