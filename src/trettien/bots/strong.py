"""The strong level: a good player's rules of thumb, with no simulation.

It plans a card ahead, remembers what rivals pick up, keeps back the cards that they want, and
knocks when it is likely to be ahead.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from trettien.bots.expert.opponents.observed import Knowledge
from trettien.bots.expert.plans import offered_after
from trettien.bots.simple import normal_move
from trettien.engine.cards import DECKS, Card, Cards
from trettien.engine.events import Event
from trettien.engine.moves import Draw, Knock, Move, Take
from trettien.engine.phase import Phase
from trettien.engine.rules import Rules
from trettien.engine.scoring import SCORING_CARDS, THREE_OF_A_KIND, as_points, score_hand
from trettien.engine.view import View, counts_as_knock, hand_after, next_seat

# What a point is worth that is not in the hand yet.
_HOPE_AT_THE_PILES = 2.0
_HOPE_AT_A_POT = 0.5
_LEFT_IN_THE_POT = 0.3
_GIVEN_AWAY = 0.5

# The points for a knock against a rival who has shown nothing.
_FIRST_TURN_KNOCK = 22
_MORE_EACH_TURN = 1.5
_MORE_WHERE_HANDS_GROW_FAST = 4
_LESS_AT_A_FULL_TABLE = 4
_HIGHEST_KNOCK = 29
_MORE_WITH_TWO_LIVES_AT_STAKE = 5
_LESS_BEFORE_A_FORCED_SWAP = 3

_FOR_HIDDEN_CARDS = 3
"""The points that a rival is allowed beyond those of the cards that they have shown."""
_PATIENT_TURNS = 8
_LARGE_DECK = 40


class _Outcome(NamedTuple):
    """One way to end the turn, and the move that begins it."""

    move: Move
    hand: Cards
    offered: Cards
    """The open cards that the next player can pick from."""


def strong_move(view: View, seen: Sequence[Event]) -> Move:
    if view.phase is Phase.DEALER_CHOICE:
        return normal_move(view)
    return _Turn(view, seen).move()


class _Turn:
    """Weighs the moves of one turn, in points."""

    def __init__(self, view: View, seen: Sequence[Event]) -> None:
        knowledge = Knowledge(view, seen)
        self._view = view
        self._rules = view.rules
        self._shown = {seat: tuple(rival.holds) for seat, rival in knowledge.rivals.items()}
        self._unseen = set(DECKS[view.rules.deck]) - knowledge.placed - knowledge.shown
        self._is_last = view.last_turn or view.seat in view.passed

    def move(self) -> Move:
        view = self._view
        outcomes = list(_outcomes(view))
        knocks = [each for each in outcomes if counts_as_knock(view, each.move)]
        best = max((each for each in outcomes if each not in knocks), key=self._preference)
        if self._rules.knock_and_move and Knock() in view.legal:
            # There is nothing to lose by drawing first, and a knock is said before its move.
            knocks = [] if Draw() in view.legal else [*knocks, best._replace(move=Knock())]
        knock = max(knocks, key=lambda each: self._points(each.hand), default=None)
        if knock and self._should_knock(knock, instead=best):
            return knock.move
        if Draw() in view.legal:
            drawing = self._worth(view.hand) + self._hope(view.hand)
            return Take() if best.move == Take() and self._merit(best) > drawing else Draw()
        return best.move

    def _preference(self, outcome: _Outcome) -> tuple[float, ...]:
        strength = score_hand(outcome.hand, self._rules).strength
        return self._merit(outcome), *strength, sum(card.value for card in outcome.hand)

    def _merit(self, outcome: _Outcome) -> float:
        merit = self._worth(outcome.hand)
        if self._rules.has_pot and not self._is_last:
            to_come = self._reach(outcome.hand, outcome.offered) - self._points(outcome.hand)
            merit += _LEFT_IN_THE_POT * to_come
        if (following := next_seat(self._view)) is not None:
            shown = self._shown[following]
            gift = _prized(self._reach(shown, outcome.offered)) - _prized(self._points(shown))
            # Holding one rival back matters less, the more of them there are.
            merit -= _GIVEN_AWAY * gift / len(self._shown)
        return merit

    def _worth(self, hand: Cards) -> float:
        worth = _prized(self._points(hand))
        if self._is_last:
            return worth
        weight = _HOPE_AT_A_POT if self._rules.has_pot else _HOPE_AT_THE_PILES
        return worth + weight * self._hope(hand)

    def _hope(self, hand: Cards) -> float:
        """The points that one more unseen card would add, on average."""
        now = self._points(hand)
        pairs = [_with_each_card(pair, self._rules) for pair in combinations(sorted(hand), 2)]
        gains = [max(now, *(pair[card] for pair in pairs)) - now for card in self._unseen]
        return fmean(gains) if gains else 0

    def _reach(self, held: Cards, offered: Cards) -> float:
        """The most points that someone with the cards `held` can make from those `offered`."""
        hands = [held, *((*held, card) for card in offered)]
        if self._rules.swap_all != "never":
            hands.append(offered)
        return max(map(self._points, hands))

    def _should_knock(self, knock: _Outcome, instead: _Outcome) -> bool:
        rules = self._rules
        points = self._points(knock.hand)
        otherwise = self._points(instead.hand)
        if otherwise > points and otherwise >= 30:
            return False
        usual = _usual_knock(self._view)
        if rules.has_pot and otherwise < points:
            usual -= _LESS_BEFORE_A_FORCED_SWAP
        to_beat = [self._to_beat(shown, knock.offered, usual) for shown in self._shown.values()]
        must_be_best = rules.for_wins or rules.who_loses != "lowest"
        needed = min(max(to_beat) if must_be_best else min(to_beat), as_points(THREE_OF_A_KIND))
        # Ever less will do in a long round, so that it ends.
        return points >= needed - max(0, self._view.lap + 1 - _PATIENT_TURNS)

    def _to_beat(self, shown: Cards, offered: Cards, usual: float) -> float:
        """The points that should beat a rival who has `shown` these cards, after a last turn."""
        reach = self._reach(shown, offered)
        if self._rules.has_pot and len(shown) == self._rules.hand_size:
            return reach + 0.5
        return max(usual, reach + _FOR_HIDDEN_CARDS)

    def _points(self, hand: Cards) -> float:
        return score_hand(hand, self._rules).points


def _outcomes(view: View) -> Iterator[_Outcome]:
    """Every way to end the turn that does not depend on a hidden card."""
    for move in view.legal:
        hand = hand_after(view, move)
        if hand is None:
            continue
        if move == Take():
            yield from (_Outcome(move, _without(hand, card), (card,)) for card in view.hand)
        else:
            yield _Outcome(move, hand, offered_after(view, move))


def _usual_knock(view: View) -> float:
    """The points to knock with: fewer early in a round, and fewer at a larger table."""
    rules = view.rules
    further_rivals = min(len(view.order) - 2, _LESS_AT_A_FULL_TABLE)
    points = _FIRST_TURN_KNOCK + _MORE_EACH_TURN * view.lap - further_rivals
    if rules.has_pot or rules.hand_size > SCORING_CARDS or rules.deck < _LARGE_DECK:
        points += _MORE_WHERE_HANDS_GROW_FAST
    # One against one, it pays to let the rival risk the knock that costs two lives.
    if rules.bad_knock_costs > 1 and not further_rivals:
        return min(points + _MORE_WITH_TWO_LIVES_AT_STAKE, 30)
    return min(points, _HIGHEST_KNOCK) - (further_rivals if rules.has_pot else 0)


def _prized(points: float) -> float:
    """Count 31 double, since it settles the round."""
    return 2 * points if points >= 31 else points


def _without(cards: Cards, card: Card) -> Cards:
    return tuple(other for other in cards if other != card)


@lru_cache(maxsize=2000)
def _with_each_card(pair: Cards, rules: Rules) -> dict[Card, float]:
    """The points that two cards make with each card of the deck."""
    return {card: score_hand((*pair, card), rules).points for card in DECKS[rules.deck]}
