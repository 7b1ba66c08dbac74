"""What is wrong with a poor move, told by the cards that the player has seen."""

from collections.abc import Iterator
from itertools import combinations

from trettien.bots.advice import Fault, Judgement, Reason
from trettien.bots.expert.gifts import is_clearly_higher, left_instead
from trettien.bots.expert.hints import POOR_HAND, STRONG_HAND, Explainer
from trettien.bots.expert.plans import Plan, halves
from trettien.engine.moves import Draw, Knock, Stand, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.scoring import THIRTY_ONE, score_hand
from trettien.engine.view import View, counts_as_knock, next_seat
from trettien.problem import Phrase

# Of 100 rounds.
_ALMOST_ALWAYS = 90

_FAULT_FOR = {
    Reason.COMPLETES_HAND: Fault.COMPLETES_HAND,
    Reason.LOWER_GIFT: Fault.HIGHER_GIFT,
    Reason.RICH_POT: Fault.RICH_POT,
    Reason.PAIR_IN_POT: Fault.PAIR_IN_POT,
    Reason.RIVAL_LOOKS_STRONG: Fault.KNOCK_AGAINST_CARDS,
    Reason.PAIR: Fault.MISSES_PAIR,
    Reason.SUIT: Fault.MISSES_SUIT,
    Reason.HIGH_CARD: Fault.KEEPS_LOW_CARD,
}
"""The reasons for the better move that can be turned round, and said of the one played."""


class Critic:
    """Says why the plan `played` is worse than `best`.

    Each generator yields the faults that are true, the most telling first.
    """

    def __init__(self, view: View, explainer: Explainer, best: Plan, played: Plan) -> None:
        if played.move == Take():  # The card that is thrown afterwards is judged by itself.
            played = played._replace(score=halves(view, (*view.hand, view.middle[-1])))
        self._view = view
        self._explainer = explainer
        self._gifts = explainer.gifts
        self._best = best
        self._played = played
        self._scores = {"now": halves(view, view.hand), "score": played.score, "most": best.score}

    def fault(self, judgement: Judgement) -> Phrase:
        """The most telling fault of the move, which has got this `judgement`."""
        return next(self._faults(judgement))

    def _faults(self, judgement: Judgement) -> Iterator[Phrase]:
        view = self._view
        best = self._best
        played = self._played
        if view.phase is Phase.DEALER_CHOICE:
            if played.move == Stand():
                yield self._found(Fault.BLIND_KEEP)
            yield from self._turned_round(self._explainer.on_promising_hand())
            yield self._found(Fault.BLIND_SWAP)
        if best.score >= THIRTY_ONE:
            yield from self._in_points()
        if counts_as_knock(view, played.move) and not best.knocks:
            yield from self._in_knocking(judgement)
        if best.move == Knock() and not played.knocks:
            if played.score > best.score and view.rules.has_pot:
                yield from self._in_feeding()
            breaks_up = played.score < halves(view, view.hand)
            yield self._found(Fault.BREAKS_UP_KNOCK if breaks_up else Fault.PLAYS_ON)
        if best.move == Draw():
            yield self._in_not_drawing()
        if self._gift_outweighs_points():
            yield from self._in_feeding()
        if played.score < best.score < self._explainer.natural_without_knock.score:
            # Points cannot be the whole reason, since the better move gives some up too.
            yield from (each for each in self._in_growing() if each.key == Fault.MISSES_PAIR)
        yield from self._in_points()
        if best.move == SwapAll() and best.knocks and not played.knocks:
            yield self._found(Fault.PLAYS_ON)
        yield from self._in_building()

    def _found(self, fault: Fault, **fields: object) -> Phrase:
        return fault.given(**self._scores | fields)

    def _turned_round(self, reasons: Iterator[Phrase]) -> Iterator[Phrase]:
        for why in reasons:
            if fault := _FAULT_FOR.get(Reason.of(why)):
                yield self._found(fault, **why.fields)

    def _in_knocking(self, judgement: Judgement) -> Iterator[Phrase]:
        played = self._played
        if max(played.score, self._best.score) >= STRONG_HAND:
            yield from self._in_points()
        if played.score >= STRONG_HAND and self._view.rules.has_pot:
            yield from self._in_feeding()
        if played.move == SwapAll():
            yield self._found(Fault.LOW_SWAP_ALL)
        if played.score < POOR_HAND and judgement.odds.lost >= _ALMOST_ALWAYS:
            yield self._found(Fault.HOPELESS_KNOCK)
        yield from self._turned_round(self._explainer.on_strong_rival(played))
        is_strong = played.score >= STRONG_HAND
        if judgement.is_for_the_stake or (is_strong and judgement.odds.counts_twice):
            yield self._found(Fault.UNSURE_KNOCK, risk=judgement.odds.lost)
        yield self._found(Fault.BEATABLE_KNOCK if is_strong else Fault.LOW_KNOCK)

    def _in_not_drawing(self) -> Phrase:
        if self._played.move != Take():
            return self._found(Fault.SKIPS_DRAW)
        view = self._view
        card = view.middle[-1]
        now = halves(view, view.hand)
        if self._played.score > now:
            return self._found(Fault.TAKES_LITTLE, card=card)
        left = max(
            halves(view, (card, *rest)) for rest in combinations(view.hand, len(view.hand) - 1)
        )
        if left < now and not view.rules.throw_back:
            return self._found(Fault.TAKES_AT_A_LOSS, card=card, score=left)
        return self._found(Fault.TAKES_NOTHING, card=card)

    def _gift_outweighs_points(self) -> bool:
        """Whether the next player stands to gain more by the move than it costs the hand."""
        points_lost = self._best.score - self._played.score
        seat = next_seat(self._view)
        if points_lost <= 0 or seat is None:
            return points_lost <= 0
        gain = self._gifts.gain(seat, self._played.offered)
        return gain - self._gifts.gain(seat, self._best.offered) >= points_lost

    def _in_feeding(self) -> Iterator[Phrase]:
        """The move leaves cards that go with each other, or with those that a rival took."""
        plans = self._best, self._played
        yield from self._turned_round(self._gifts.on_threats(*plans))
        yield from self._turned_round(self._gifts.on_cards_taken(*plans))
        if not (withheld := self._gifts.withheld(*plans)):
            return
        seat, card = withheld
        partners = self._gifts.partners(seat, card)
        made = halves(self._view, (card, *partners))
        match partners:
            case [first, second]:
                yield self._found(
                    Fault.COMPLETES_HAND,
                    seat=seat,
                    card=card,
                    first=first,
                    second=second,
                    made=made,
                )
            case [first]:
                fault = Fault.FITS_RANK if first.rank == card.rank else Fault.FITS_SUIT
                reach = max(made, self._explainer.reach((card, first)))
                yield self._found(fault, seat=seat, card=card, first=first, made=made, reach=reach)

    def _in_points(self) -> Iterator[Phrase]:
        view = self._view
        best = self._best
        played = self._played
        if best.hand is None or best.score <= played.score:
            return
        if best.move == SwapAll():
            yield self._found(Fault.PASSES_UP_POT)
        kept = played.hand or view.hand
        lacking = [card for card in score_hand(best.hand, view.rules).cards if card not in kept]
        given_up = [card for card in lacking if card in view.hand]
        if played.move == SwapAll() or not lacking:
            yield self._found(Fault.SCORES_LESS)
        if given_up:
            yield self._found(Fault.GIVES_UP_CARD, card=given_up[0])
        yield self._found(Fault.PASSES_UP_CARD, card=lacking[0])

    def _in_building(self) -> Iterator[Phrase]:
        """The move scores no less, so it keeps worse cards or leaves better ones."""
        view = self._view
        best = self._best
        played = self._played
        hand = best.hand or view.hand
        kept = played.hand or view.hand
        if not any(self._gifts.on_large_gift(best, played)):
            yield from self._in_growing()
        if played.move == Draw():
            yield self._found(Fault.PASSES_UP_START, card=view.middle[-1])
        yield from self._turned_round(self._gifts.on_good_cards(best, played))
        yield from self._in_giving()
        yield self._found(Fault.WORSE_HAND, kept=tuple(sorted(kept)), hand=tuple(sorted(hand)))

    def _in_growing(self) -> Iterator[Phrase]:
        """The move keeps cards that can grow into less."""
        view = self._view
        if view.last_turn or self._best.knocks:
            return
        kept = self._played.hand or view.hand
        has_pair = len({card.rank for card in kept}) < len(kept)
        reasons = self._explainer.on_building(self._best.hand or view.hand, kept)
        for fault in self._turned_round(reasons):
            if not (has_pair and fault.key == Fault.MISSES_PAIR):
                yield fault

    def _in_giving(self) -> Iterator[Phrase]:
        """The move leaves a card that the next player is likelier to want than another."""
        left = left_instead(self._best, self._played)
        if not left or not (withheld := self._gifts.withheld(self._best, self._played)):
            return
        seat, card = withheld
        safer = left[0]
        gift = {"seat": seat, "card": card, "first": safer}
        if is_clearly_higher(card, safer):
            yield self._found(Fault.HIGH_GIFT, **gift)
        for unwanted in self._gifts.given_up(seat):
            if unwanted.suit == safer.suit != card.suit:
                yield self._found(Fault.UNWANTED_SUIT, **gift, second=unwanted)
        yield self._found(Fault.LIKELIER_GIFT, **gift)
