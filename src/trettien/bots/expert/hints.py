"""The reason for a move, told by the cards that the player has seen."""

from collections.abc import Callable, Iterator
from itertools import chain, combinations

from trettien.bots.advice import BLOCKING, BUILDING, Reason
from trettien.bots.expert.gifts import Gifts, is_clearly_higher
from trettien.bots.expert.hand_table import Ints
from trettien.bots.expert.opponents.observed import Rival
from trettien.bots.expert.plans import Plan, halves, most_natural, plans_for
from trettien.engine.cards import DECKS, Card, Cards
from trettien.engine.moves import Discard, Draw, Knock, Push, Stand, Swap, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.scoring import THIRTY, THIRTY_ONE, score_hand
from trettien.engine.view import View, counts_as_knock
from trettien.problem import Phrase, phrase

Risk = Callable[[Plan], float]
"""A plan's chance of losing the round."""

# Chances of losing the round. A knock between these two is a close one.
_SAFE = 0.2
_RISKY = 0.35
# In half-points.
POOR_HAND = 30
STRONG_HAND = 52
_EARLY_LAPS = 2
# Reasons that are less telling than what the move does for the score.
_SLIGHT_BLOCKS = (Reason.PAIR_IN_POT, Reason.HIGH_GIFT, Reason.UNWANTED_SUIT)


class Explainer:
    """Says why the plan `best` is better than `other`.

    Each generator yields the reasons that are true, the most telling first.
    """

    def __init__(self, view: View, rivals: dict[int, Rival], hands: dict[int, Ints]) -> None:
        """`hands` is a sample of what each rival may hold."""
        self._view = view
        self._rivals = rivals
        self.gifts = Gifts(view, rivals, hands)
        self._now = halves(view, view.hand)
        in_sight = {*view.hand, *view.middle}.union(*(rival.holds for rival in rivals.values()))
        self._hidden = [card for card in DECKS[view.rules.deck] if card not in in_sight]
        self.plans = plans_for(view)
        self.natural = most_natural(view, self.plans)
        no_knocks = (plan for plan in self.plans if not counts_as_knock(view, plan.move))
        self.natural_without_knock = most_natural(view, no_knocks)
        swaps = (plan.score for plan in self.plans if isinstance(plan.move, Swap | SwapAll))
        self._best_swap = max(swaps, default=0)

    def explain(self, best: Plan, risk: Risk) -> Phrase | None:
        """The most telling reason for `best`, if there is any."""
        if best.hand and best.score >= THIRTY_ONE and best.move != Knock():
            return Reason.WINS_ROUND.given(score=best.score)
        reasons = (self._rather_than(best, other, risk) for other in self._tempting(best))
        why = next(filter(None, reasons), None)
        if why and Reason.of(why) in _SLIGHT_BLOCKS:
            if best.move == Take() and best.score > self._now:
                why = self._on_points(best, self.natural_without_knock) or why
            elif best.move in (Stand(), Push()) and self._now >= self._best_swap:
                why = Reason.POT_NO_HELP.given(now=self._now)
        if why and best.hand and Reason.of(why) in (*BLOCKING, *BUILDING):
            return Reason.of(why).given(**why.fields, score=best.score)
        return why

    def cost(self, best: Plan, why: Phrase) -> Phrase | None:
        """The points that `best` gives up for the reason `why`, if it gives up any."""
        view = self._view
        if best.hand is None or best.move == Knock() or view.phase is Phase.DEALER_CHOICE:
            return None
        richest = max([self.natural_without_knock, *self._keeping()], key=lambda plan: plan.score)
        if richest.score <= best.score:
            pot = halves(view, view.middle)
            is_tempted = SwapAll() in view.legal and pot > best.score
            return phrase("cost.swap_all", most=pot) if is_tempted else None
        if richest.move == best.move:
            return None
        is_blocking = Reason.of(why) in BLOCKING
        if richest.move != Knock():
            key = "cost.blocking" if is_blocking else "cost.building"
        elif is_blocking and why.fields.get("card") in richest.offered:
            key = "cost.blocking"
        else:
            key = "cost.knock"
        points = richest.score - best.score
        scores = {"score": best.score, "most": richest.score, "points": points}
        return phrase(key, **scores, instead=richest.move)

    def reach(self, cards: Cards) -> int:
        """The most that one hidden card could make of `cards`, in half-points."""
        return max((halves(self._view, (*cards, card)) for card in self._hidden), default=0)

    def _keeping(self) -> list[Plan]:
        """The plans that keep the hand as it is."""
        return [plan for plan in self.plans if plan.hand == self._view.hand]

    def _tempting(self, best: Plan) -> Iterator[Plan]:
        """What a player might do in place of `best`, so that the reason can answer that."""
        usual = self.natural_without_knock
        if counts_as_knock(self._view, best.move) or best.score < usual.score:
            yield usual
            return
        if best.score < self._now:
            yield from self._keeping()
        if best.move != self.natural.move or best.score > self._now:
            yield self.natural
        others = (plan for plan in self.plans if plan.move != best.move)
        equals = [plan for plan in others if (plan.score, plan.knocks) == (best.score, best.knocks)]
        yield most_natural(self._view, equals or [best])

    def _rather_than(self, best: Plan, other: Plan, risk: Risk) -> Phrase | None:
        if best.move == Knock():
            return next(self._for_knocking(best, risk(best), risk(other)))
        if counts_as_knock(self._view, other.move) and best.score <= self._now and not best.knocks:
            reasons = self._against_knocking(best, other, risk(best), risk(other))
            return next(reasons, self.on_cards(best, other))
        why = self.on_cards(best, other)
        if why and best.score < other.score:
            large_gifts = (
                self.gifts.on_large_gift(best, other) if Reason.of(why) in BUILDING else ()
            )
            return next(chain(self.gifts.on_threats(best, other), large_gifts), why)
        return why

    def on_cards(self, best: Plan, other: Plan) -> Phrase | None:
        """A reason that has nothing to do with knocking, if there is one."""
        return self.trade_off(best, other) or self._on_points(best, other)

    def trade_off(self, best: Plan, other: Plan) -> Phrase | None:
        """What speaks for `best` apart from its score: what it withholds, or what it builds."""
        if best.hand is None or self._view.phase is Phase.DEALER_CHOICE:
            return None
        reasons = list(self.gifts.on_cards_taken(best, other))
        if best.score <= other.score:
            hand = best.hand
            otherwise = other.hand or self._view.hand
            has_future = not (self._view.last_turn or best.knocks)
            if has_future:
                reasons += self._on_combinations(hand, otherwise)
            reasons += self.gifts.on_good_cards(best, other)
            if has_future:
                reasons += self._on_high_cards(hand, otherwise)
        return min(reasons, key=self.gifts.is_doubtful, default=None)

    def on_building(self, hand: Cards, otherwise: Cards) -> Iterator[Phrase]:
        """What `hand` can grow into, and the hand `otherwise` cannot."""
        return chain(self._on_combinations(hand, otherwise), self._on_high_cards(hand, otherwise))

    def on_strong_rival(self, knock: Plan) -> Iterator[Phrase]:
        """The only rival has taken two cards that a third would make as good as `knock`."""
        if len(self._rivals) > 1:
            return
        ((seat, rival),) = self._rivals.items()
        for first, second in combinations(sorted(rival.holds, reverse=True), 2):
            start = max(halves(self._view, [first]), halves(self._view, [second]))
            belong = first.rank == second.rank or halves(self._view, (first, second)) > start
            if belong and (reach := self.reach((first, second))) >= knock.score:
                yield Reason.RIVAL_LOOKS_STRONG.given(
                    seat=seat, first=first, second=second, reach=reach
                )

    def on_promising_hand(self) -> Iterator[Phrase]:
        """The hand scores little, but has a pair."""
        if self._now < POOR_HAND:
            for first, second in combinations(sorted(self._view.hand, reverse=True), 2):
                yield from self._on_pair(first, second)

    def _on_points(self, best: Plan, other: Plan) -> Phrase | None:
        """What the scores alone say for `best`."""
        view = self._view
        now = self._now
        score = best.score
        match best.move:
            case Stand() if view.phase is Phase.DEALER_CHOICE:
                return next(self.on_promising_hand(), Reason.BLIND_KEEP.given(now=now))
            case _ if view.phase is Phase.DEALER_CHOICE:
                return Reason.BLIND_SWAP.given(now=now)
            case Draw():
                return self._for_drawing()
            case _ if score < other.score:
                return None
            case Take() | Swap() | SwapAll() if score > now:
                return Reason.RAISES_SCORE.given(now=now, score=score)
            case Discard() if best.hand and score == now:
                scoring = score_hand(best.hand, view.rules).cards
                return Reason.SPARE_CARD.given(now=now, kept=tuple(sorted(scoring)))
            case Swap(mine, theirs) if score == self._best_swap:
                if score == now and theirs.value > mine.value and not view.last_turn:
                    return Reason.HIGH_CARD.given(card=theirs, first=mine)
                return Reason.BEST_SWAP.given(score=score)
            case SwapAll() if score == self._best_swap:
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
        if lucky is None:
            return None
        return Reason.DRAW_PROMISES_MORE.given(
            card=top, now=self._now, score=score, first=lucky, made=self._score_with(lucky)
        )

    def _best_card(self, above: int) -> Card | None:
        """The hidden card that would help most, if it takes the hand `above` that score."""
        helpful = [card for card in self._hidden if self._score_with(card) > above]
        return max(helpful, key=self._score_with, default=None)

    def _score_with(self, card: Card) -> int:
        return halves(self._view, (*self._view.hand, card))

    def _for_knocking(self, knock: Plan, risk: float, waiting_risk: float) -> Iterator[Phrase]:
        view = self._view
        rules = self._view.rules
        now = self._now
        if knock.score != now:
            yield Reason.KNOCK_AND_MOVE.given()
        if now >= THIRTY and risk < _RISKY:
            yield Reason.LIKELY_ENOUGH.given(now=now)
        if risk < _RISKY and view.lap < _EARLY_LAPS and not rules.has_pot:
            yield Reason.EARLY_LEAD.given(now=now)
        if risk < _RISKY and view.lap >= _EARLY_LAPS and len(self._rivals) == 1:
            for seat, rival in self._rivals.items():
                if not any(turn.took for turn in rival.exchanges):
                    yield Reason.RIVAL_TOOK_NOTHING.given(seat=seat, now=now)
        if rules.has_pot and self._best_swap < now and Push() not in view.legal:
            yield Reason.SWAPS_COST_POINTS.given(now=now)
        lowest_loses = rules.who_loses == "lowest" and not rules.for_wins
        if risk < _RISKY and lowest_loses and len(self._rivals) > 1:
            yield Reason.ONE_TO_BEAT.given(now=now)
        if risk < _SAFE:
            yield Reason.LIKELY_ENOUGH.given(now=now)
        yield from _odds(Reason.KNOCK_ODDS, now, risk, waiting_risk)
        yield Reason.END_THE_ROUND.given()

    def _against_knocking(
        self, best: Plan, knock: Plan, risk: float, knock_risk: float
    ) -> Iterator[Phrase]:
        view = self._view
        yield from self.gifts.on_threats(best, knock)
        yield from self.gifts.on_cards_taken(best, knock)
        if knock_risk > max(risk, _SAFE):
            yield from self.on_strong_rival(knock)
        if knock_risk > _RISKY and knock.score < STRONG_HAND:
            yield Reason.TOO_LOW_TO_KNOCK.given(score=knock.score)
        if view.rules.bad_knock_costs > 1 and view.knocker is None:
            assert view.seat is not None
            if knock_risk > _SAFE / 2 and view.standings[view.seat].lives > 1:
                yield Reason.KNOCK_COSTS_TWO.given(
                    score=knock.score, other_risk=round(100 * knock_risk)
                )
            can_pay_two = any(view.standings[seat].lives > 1 for seat in self._rivals)
            if can_pay_two and best.score == self._now:
                yield Reason.LET_THEM_KNOCK.given(score=self._now)
        if best.score < knock.score and (why := self.trade_off(best, knock)):
            yield why
        if knock_risk > _SAFE:
            yield from _odds(Reason.WAITING_ODDS, knock.score, risk, knock_risk)
        if best.hand in (None, view.hand) and (lucky := self._best_card(above=self._now)):
            yield Reason.CAN_IMPROVE.given(card=lucky, score=self._now)
        if best.hand in (None, view.hand):
            yield Reason.NO_HURRY.given(score=self._now)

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
            yield from self._on_pair(first, second)

    def _on_pair(self, first: Card, second: Card) -> Iterator[Phrase]:
        thirds = [card for card in self._hidden if card.rank == first.rank == second.rank]
        if thirds and self._view.rules.three_of_a_kind != "off":
            made = halves(self._view, (first, second, thirds[0]))
            yield Reason.PAIR.given(first=first, second=second, made=made)

    def _on_high_cards(self, hand: Cards, otherwise: Cards) -> Iterator[Phrase]:
        kept = set(hand) - set(otherwise)
        lost = set(otherwise) - set(hand)
        if len(kept) == len(lost) == 1:
            card = kept.pop()
            other = lost.pop()
            if is_clearly_higher(card, other):
                yield Reason.HIGH_CARD.given(card=card, first=other)


def _odds(reason: Reason, score: int, risk: float, other_risk: float) -> Iterator[Phrase]:
    """The two risks of a knock with `score` as a reason, but only if they speak for the advice."""
    lost = round(100 * risk)
    other_lost = round(100 * other_risk)
    if lost < other_lost:
        yield reason.given(score=score, risk=lost, other_risk=other_lost)
