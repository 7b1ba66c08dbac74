"""The reason for a move, told by the cards that the player has seen."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from trettien.bots.advice import Reason
from trettien.bots.expert.hand_table import Ints, hand_table
from trettien.bots.expert.opponents.observed import Rival
from trettien.bots.expert.plans import Plan, halves, most_natural, plans_for
from trettien.engine.cards import Card, Cards
from trettien.engine.moves import Discard, Draw, Knock, Stand, Swap, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.scoring import SCORING_CARDS, THIRTY, THIRTY_ONE, score_hand
from trettien.engine.view import View, counts_as_knock, next_seat
from trettien.problem import Phrase

# The half-points that the next player must stand to gain, on average.
_GIFT_WORTH_NAMING = 0.4
# Card values.
_HIGH_CARD = 8
_CLEARLY_HIGHER = 3
# Chances of losing the round. A knock between these two is a close one.
_SAFE = 0.2
_RISKY = 0.35
# In half-points.
_RICH_POT = 48
_STRONG_HAND = 56
_EARLY_LAPS = 2


class Explainer:
    """Says why the plan `best` is better than `other`.

    Each generator yields the reasons that are true, the most telling first.
    """

    def __init__(self, view: View, rivals: dict[int, Rival], hands: dict[int, Ints]) -> None:
        """`hands` is a sample of what each rival may hold."""
        self._view = view
        self._rivals = rivals
        self._hands = hands
        self._table = hand_table(view.rules, view.rules.hand_size)
        self._now = halves(view, view.hand)
        in_sight = {*view.hand, *view.middle}.union(*(rival.holds for rival in rivals.values()))
        self._hidden = [card for card in self._table.deck if card not in in_sight]
        self._plans = plans_for(view)
        self.natural = most_natural(view, self._plans)
        no_knocks = (plan for plan in self._plans if not counts_as_knock(view, plan.move))
        self.natural_without_knock = most_natural(view, no_knocks)
        swaps = (plan.score for plan in self._plans if isinstance(plan.move, Swap | SwapAll))
        self._best_swap = max(swaps, default=0)

    def tempting(self, best: Plan) -> Plan:
        """What a player might do in place of `best`, so that the reason can answer that."""
        usual = self.natural_without_knock
        if counts_as_knock(self._view, best.move) or best.score < usual.score:
            return usual
        if best.move != self.natural.move or best.score > self._now:
            return self.natural
        others = (plan for plan in self._plans if plan.move != best.move)
        equals = [plan for plan in others if (plan.score, plan.knocks) == (best.score, best.knocks)]
        return most_natural(self._view, equals or [best])

    def explain(self, best: Plan, other: Plan, risks: Sequence[float]) -> Phrase | None:
        """The most telling reason, if any. `risks` are the two plans' chances to lose the round."""
        if best.move == Knock():
            return next(self._for_knocking(best, risks))
        if best.hand and best.score >= THIRTY_ONE:
            return Reason.WINS_ROUND.given(score=best.score)
        if counts_as_knock(self._view, other.move) and best.score <= self._now and not best.knocks:
            return next(self._against_knocking(best, other, risks), self.on_cards(best, other))
        return self.on_cards(best, other)

    def on_cards(self, best: Plan, other: Plan) -> Phrase | None:
        """A reason that has nothing to do with knocking, if there is one."""
        return self.trade_off(best, other) or self._on_points(best, other)

    def trade_off(self, best: Plan, other: Plan) -> Phrase | None:
        """What speaks for `best` apart from its score: what it withholds, or what it builds."""
        if best.hand is None or self._view.phase is Phase.DEALER_CHOICE:
            return None
        reasons = list(self._on_cards_taken(best, other))
        if best.score <= other.score:
            hand = best.hand
            otherwise = other.hand or self._view.hand
            has_future = not (self._view.last_turn or best.knocks)
            if has_future:
                reasons += self._on_combinations(hand, otherwise)
            reasons += self._on_gifts(best, other)
            if has_future:
                reasons += self._on_high_cards(hand, otherwise)
        return reasons[0] if reasons else None

    def _on_points(self, best: Plan, other: Plan) -> Phrase | None:
        """What the scores alone say for `best`."""
        view = self._view
        now = self._now
        score = best.score
        match best.move:
            case _ if view.phase is Phase.DEALER_CHOICE:
                reason = Reason.BLIND_KEEP if best.move == Stand() else Reason.BLIND_SWAP
                return reason.given(now=now)
            case Draw():
                return self._for_drawing()
            case _ if score < other.score:
                return None
            case Take() | Swap() | SwapAll() if score > now:
                return Reason.RAISES_SCORE.given(now=now, score=score)
            case Discard() if score == now:
                return Reason.SPARE_CARD.given(now=now)
            case Swap() | SwapAll() if score == self._best_swap:
                return Reason.BEST_SWAP.given(score=score)
            case _ if view.rules.has_pot and score == now >= self._best_swap:
                return Reason.POT_NO_HELP.given(now=now)
            case _ if score > other.score:
                return Reason.LEAVES_SCORE.given(score=score)
        return None

    def _for_drawing(self) -> Phrase | None:
        top = self._view.middle[-1]
        score = self._score_with(top)
        if score == self._now:
            return Reason.TOP_CARD_NO_HELP.given(card=top, now=score)
        lucky = self._best_card(above=score)
        return lucky and Reason.DRAW_PROMISES_MORE.given(card=top, score=score, first=lucky)

    def _best_card(self, above: int) -> Card | None:
        """The hidden card that would help most, if it takes the hand `above` that score."""
        helpful = [card for card in self._hidden if self._score_with(card) > above]
        return max(helpful, key=self._score_with, default=None)

    def _score_with(self, card: Card) -> int:
        return halves(self._view, (*self._view.hand, card))

    def _for_knocking(self, knock: Plan, risks: Sequence[float]) -> Iterator[Phrase]:
        view = self._view
        rules = self._view.rules
        now = self._now
        risk = risks[0]
        if knock.score != now:
            yield Reason.KNOCK_AND_MOVE.given()
        if now >= THIRTY and risk < _RISKY:
            yield Reason.LIKELY_ENOUGH.given(now=now)
        if risk < _RISKY and view.lap < _EARLY_LAPS and not rules.has_pot:
            yield Reason.EARLY_LEAD.given(now=now)
        if risk < _RISKY and view.lap >= _EARLY_LAPS:
            for seat, rival in self._rivals.items():
                if not any(turn.took for turn in rival.exchanges):
                    yield Reason.RIVAL_TOOK_NOTHING.given(seat=seat, now=now)
        if rules.has_pot and self._best_swap < now:
            yield Reason.SWAPS_COST_POINTS.given(now=now)
        lowest_loses = rules.who_loses == "lowest" and not rules.for_wins
        if risk < _RISKY and lowest_loses and len(self._rivals) > 1:
            yield Reason.ONE_TO_BEAT.given(now=now)
        if risk < _SAFE:
            yield Reason.LIKELY_ENOUGH.given(now=now)
        yield from _odds(Reason.KNOCK_ODDS, risks)
        yield Reason.END_THE_ROUND.given()

    def _against_knocking(
        self, best: Plan, knock: Plan, risks: Sequence[float]
    ) -> Iterator[Phrase]:
        view = self._view
        risk, knock_risk = risks
        yield from self._on_cards_taken(best, knock)
        if knock_risk > max(risk, _SAFE) and len(self._rivals) == 1:
            ((seat, rival),) = self._rivals.items()
            for first, second in combinations(sorted(rival.holds, reverse=True), 2):
                reach = (halves(view, (first, second, card)) for card in self._hidden)
                if max(reach, default=0) >= knock.score:
                    yield Reason.RIVAL_LOOKS_STRONG.given(seat=seat, first=first, second=second)
        if knock_risk > _RISKY and knock.score < _STRONG_HAND:
            yield Reason.TOO_LOW_TO_KNOCK.given(score=knock.score)
        if view.rules.bad_knock_costs > 1 and view.knocker is None:
            assert view.seat is not None
            if knock_risk > _SAFE / 2 and view.standings[view.seat].lives > 1:
                yield Reason.KNOCK_COSTS_TWO.given()
            if any(view.standings[seat].lives > 1 for seat in self._rivals):
                yield Reason.LET_THEM_KNOCK.given()
        if knock_risk > _SAFE:
            yield from _odds(Reason.WAITING_ODDS, risks)
        if best.hand in (None, view.hand) and (lucky := self._best_card(above=self._now)):
            yield Reason.CAN_IMPROVE.given(card=lucky, score=self._now)

    def _withheld(self, best: Plan, other: Plan) -> tuple[int, Card] | None:
        """The next seat, and the best card that `other` would leave them and `best` does not."""
        view = self._view
        seat = next_seat(self._view)
        # A draw covers the top discard with a card that is not known yet.
        offered = () if best.move == Draw() else best.offered
        cards = [card for card in other.offered if card not in offered]
        round_ends = other.knocks and view.rules.after_knock == "show"
        if seat is None or not cards or other.move == Draw() or round_ends:
            return None
        if self._gift(seat, other.offered) - self._gift(seat, offered) < _GIFT_WORTH_NAMING:
            return None
        return seat, max(cards, key=lambda card: self._gift(seat, (card,)))

    def _gift(self, seat: int, cards: Cards) -> float:
        """The half-points that `seat` gains from finding `cards`, on average."""
        table = self._table
        hands = self._hands[seat]
        gains = table.gains[hands][:, table.card_numbers(cards)].max(axis=1, initial=0)
        if len(cards) > 1 and self._view.rules.swap_all != "never":
            gains = np.maximum(gains, halves(self._view, cards) - table.halves.take(hands))
        return float(gains.mean())

    def _on_cards_taken(self, best: Plan, other: Plan) -> Iterator[Phrase]:
        """`other` would leave cards that go with each other, or with those the next player took."""
        if not (withheld := self._withheld(best, other)):
            return
        view = self._view
        seat, card = withheld
        holds = sorted(self._rivals[seat].holds, reverse=True)
        own_score = max(best.score, other.score)
        made = score_hand((card, *holds), view.rules)
        helps = card in made.cards and made.halves > halves(view, holds)
        partners = [held for held in holds if helps and held in made.cards]
        if len(partners) == SCORING_CARDS - 1 and made.halves >= own_score:
            first, second = partners
            yield Reason.COMPLETES_HAND.given(
                seat=seat, card=card, first=first, second=second, made=made.halves
            )
        pot = halves(view, other.offered)
        if pot >= _RICH_POT and pot > halves(view, best.offered) and view.rules.swap_all != "never":
            yield Reason.RICH_POT.given(seat=seat, made=pot)
        if len(holds) == 1 and holds[0].rank == card.rank and view.rules.three_of_a_kind != "off":
            partners = holds
        if partners and best.score <= other.score:
            yield Reason.FITS_HAND.given(seat=seat, card=card, first=partners[0])

    def _on_gifts(self, best: Plan, other: Plan) -> Iterator[Phrase]:
        """`other` would leave better cards, or a suit that the next player has not turned down."""
        left = [card for card in best.offered if card not in other.offered]
        if len(left) != 1 or not (withheld := self._withheld(best, other)):
            return
        seat, card = withheld
        instead = left[0]
        if card.value >= max(_HIGH_CARD, instead.value + _CLEARLY_HIGHER):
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

    def _on_combinations(self, hand: Cards, otherwise: Cards) -> Iterator[Phrase]:
        """`hand` has two cards that belong together, which the hand `otherwise` lacks."""
        view = self._view
        best_otherwise = max(halves(view, two) for two in combinations(otherwise, 2))
        for first, second in combinations(sorted(hand, reverse=True), 2):
            if {first, second} <= set(otherwise):
                continue
            start = score_hand((first, second), view.rules)
            if len(start.cards) > 1 and start.halves > best_otherwise:
                yield Reason.SUIT.given(first=first, second=second)
            is_alive = any(card.rank == first.rank == second.rank for card in self._hidden)
            if is_alive and view.rules.three_of_a_kind != "off":
                yield Reason.PAIR.given(first=first, second=second)

    def _on_high_cards(self, hand: Cards, otherwise: Cards) -> Iterator[Phrase]:
        kept = set(hand) - set(otherwise)
        lost = set(otherwise) - set(hand)
        if len(kept) == len(lost) == 1:
            card = kept.pop()
            other = lost.pop()
            if card.value >= max(_HIGH_CARD, other.value + _CLEARLY_HIGHER):
                yield Reason.HIGH_CARD.given(card=card, first=other)


def _odds(reason: Reason, risks: Sequence[float]) -> Iterator[Phrase]:
    """The two risks as a reason, but only if they speak for the advice."""
    risk, other_risk = (round(100 * each) for each in risks)
    if risk < other_risk:
        yield reason.given(risk=risk, other_risk=other_risk)
