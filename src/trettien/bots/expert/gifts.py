"""What a move leaves lying for the rivals, and which cards they are known to want."""

from collections.abc import Iterator
from itertools import product
from typing import cast

import numpy as np

from trettien.bots.advice import Reason
from trettien.bots.expert.hand_table import Ints, hand_table
from trettien.bots.expert.opponents.observed import Rival
from trettien.bots.expert.plans import Plan, halves
from trettien.engine.cards import Card, Cards
from trettien.engine.moves import Draw
from trettien.engine.scoring import SCORING_CARDS, score_hand
from trettien.engine.view import View, next_seat
from trettien.problem import Phrase

# The half-points that the next player must stand to gain, on average.
_GIFT_WORTH_NAMING = 0.4
_LARGE_GIFT = 4
# Card values.
_HIGH_CARD = 8
_CLEARLY_HIGHER = 3
# In half-points.
_RICH_POT = 48


def is_clearly_higher(card: Card, other: Card) -> bool:
    return card.value >= max(_HIGH_CARD, other.value + _CLEARLY_HIGHER)


def left_instead(best: Plan, other: Plan) -> list[Card]:
    """The cards that `best` leaves lying, and `other` does not."""
    return [card for card in best.offered if card not in other.offered]


class Gifts:
    """Compares what the plans `best` and `other` leave. Each generator yields true reasons."""

    def __init__(self, view: View, rivals: dict[int, Rival], hands: dict[int, Ints]) -> None:
        """`hands` is a sample of what each rival may hold."""
        self._view = view
        self._rivals = rivals
        self._hands = hands
        self._table = hand_table(view.rules, view.rules.hand_size)

    def partners(self, seat: int, card: Card) -> list[Card]:
        """The cards that `seat` was seen to take and that go with `card`, the highest first."""
        rules = self._view.rules
        holds = sorted(self._rivals[seat].holds, reverse=True)
        if len(holds) == 1 and holds[0].rank == card.rank and rules.three_of_a_kind != "off":
            return holds
        made = score_hand((card, *holds), rules)
        helps = card in made.cards and made.halves > halves(self._view, holds)
        return [held for held in holds if helps and held in made.cards]

    def given_up(self, seat: int) -> list[Card]:
        """The cards that `seat` gave up in suits that they have not taken, the latest first."""
        rival = self._rivals[seat]
        wanted = {card.suit for card in rival.holds}
        gave = (card for turn in reversed(rival.exchanges) for card in turn.gave)
        return [card for card in gave if card.suit not in wanted]

    def is_doubtful(self, why: Phrase) -> bool:
        """Whether `why` keeps a high card from a rival who has given up that suit."""
        if Reason.of(why) is not Reason.HIGH_GIFT:
            return False
        unwanted = self.given_up(cast(int, why.fields["seat"]))
        return cast(Card, why.fields["card"]).suit in {card.suit for card in unwanted}

    def on_threats(self, best: Plan, other: Plan) -> Iterator[Phrase]:
        """`other` would leave a card in the pot that completes the hand of anyone still to move."""
        view = self._view
        if not view.rules.has_pot or self._ends_round(other):
            return
        for seat in view.queue:
            for card in other.offered:
                if seat != view.seat and card not in best.offered:
                    yield from self._on_completing(seat, card, max(best.score, other.score))

    def withheld(self, best: Plan, other: Plan) -> tuple[int, Card] | None:
        """The next seat, and the best card that `other` would leave them and `best` does not."""
        seat = next_seat(self._view)
        # A draw covers the top discard with a card that is not known yet.
        offered = () if best.move == Draw() else best.offered
        cards = [card for card in other.offered if card not in offered]
        if seat is None or not cards or other.move == Draw() or self._ends_round(other):
            return None
        if self.gain(seat, other.offered) - self.gain(seat, offered) < _GIFT_WORTH_NAMING:
            return None
        return seat, max(cards, key=lambda card: self.gain(seat, (card,)))

    def on_large_gift(self, best: Plan, other: Plan) -> Iterator[Phrase]:
        """`other` would help the next player much more, whatever they are known to hold."""
        if not (withheld := self.withheld(best, other)):
            return
        seat, card = withheld
        if self.gain(seat, other.offered) - self.gain(seat, best.offered) < _LARGE_GIFT:
            return
        # It is no argument that `card` is good, if `best` leaves one that is as high.
        as_high = (each for each in left_instead(best, other) if each.value >= card.value)
        for instead, unwanted in product(as_high, self.given_up(seat)):
            if unwanted.suit == instead.suit != card.suit:
                yield Reason.UNWANTED_SUIT.given(seat=seat, first=unwanted, card=instead)
        yield Reason.HIGH_GIFT.given(seat=seat, card=card)

    def gain(self, seat: int, cards: Cards) -> float:
        """The half-points that `seat` gains from finding `cards`, on average."""
        table = self._table
        hands = self._hands[seat]
        gains = table.gains[hands][:, table.card_numbers(cards)].max(axis=1, initial=0)
        if len(cards) > 1 and self._view.rules.swap_all != "never":
            gains = np.maximum(gains, halves(self._view, cards) - table.halves.take(hands))
        return float(gains.mean())

    def on_cards_taken(self, best: Plan, other: Plan) -> Iterator[Phrase]:
        """`other` would leave cards that go with each other, or with those the next player took."""
        if not (withheld := self.withheld(best, other)):
            return
        view = self._view
        seat, card = withheld
        partners = self.partners(seat, card)
        yield from self._on_completing(seat, card, max(best.score, other.score))
        pot = halves(view, other.offered)
        if pot >= _RICH_POT and pot > halves(view, best.offered) and view.rules.swap_all != "never":
            yield Reason.RICH_POT.given(seat=seat, hand=tuple(sorted(other.offered)), made=pot)
        if partners and best.score <= other.score:
            first = partners[0]
            left = left_instead(best, other)
            lower = [each for each in left if each.suit == card.suit and each.value < card.value]
            if first.rank == card.rank:
                yield Reason.FITS_RANK.given(seat=seat, card=card, first=first)
            elif lower and best.move != Draw():
                yield Reason.LOWER_GIFT.given(seat=seat, card=card, first=first, second=lower[0])
            else:
                yield Reason.FITS_SUIT.given(seat=seat, card=card, first=first)

    def on_good_cards(self, best: Plan, other: Plan) -> Iterator[Phrase]:
        """`other` would leave better cards, or a suit that the next player has not turned down."""
        left = left_instead(best, other)
        if len(left) != 1 or not (withheld := self.withheld(best, other)):
            return
        seat, card = withheld
        instead = left[0]
        if is_clearly_higher(card, instead):
            yield Reason.HIGH_GIFT.given(seat=seat, card=card)
        for second in other.offered:
            if second != card and second.suit == card.suit != instead.suit:
                yield Reason.PAIR_IN_POT.given(seat=seat, first=card, second=second)
        rival = self._rivals[seat]
        if instead.suit in {card.suit, *(held.suit for held in rival.holds)}:
            return
        for turn in reversed(rival.exchanges):
            passed_up = () if turn.took or self._view.rules.has_pot else turn.offered
            for unwanted in (*turn.gave, *passed_up):
                if unwanted.suit == instead.suit and unwanted.rank > instead.rank:
                    yield Reason.UNWANTED_SUIT.given(seat=seat, first=unwanted, card=instead)

    def _on_completing(self, seat: int, card: Card, own_score: int) -> Iterator[Phrase]:
        partners = self.partners(seat, card)
        made = halves(self._view, (card, *partners))
        if len(partners) == SCORING_CARDS - 1 and made >= own_score:
            first, second = partners
            yield Reason.COMPLETES_HAND.given(
                seat=seat, card=card, first=first, second=second, made=made
            )

    def _ends_round(self, plan: Plan) -> bool:
        return plan.knocks and self._view.rules.after_knock == "show"
