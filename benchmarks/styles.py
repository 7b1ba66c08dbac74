"""Rivals that play as people do, for `trettien simulate --players expert,styles.py:patient`.

The levels were tuned against these. Like any plug-in, they use only what `trettien.engine` exports.
"""

from collections.abc import Callable
from functools import cache
from random import Random

from trettien.engine import (
    Card,
    Discard,
    Discarded,
    Draw,
    Event,
    Knock,
    Move,
    Phase,
    Push,
    Rules,
    Stand,
    Swap,
    SwapAll,
    Swapped,
    Take,
    Took,
    View,
    cards_to_shuffle,
    new_game,
    score_hand,
)

Cards = tuple[Card, ...]
Events = tuple[Event, ...]


def patient(view: View, seen: Events, rng: Random) -> Move:
    """As `normal`, but it knocks only with 30, which falls after eight turns."""
    return plain(view, falling(30, view))


def sharp(view: View, seen: Events, rng: Random) -> Move:
    """As `normal`, but it knocks with 19 on its first turn, rising to 27 by its sixth."""
    return plain(view, rising(view))


def child(view: View, seen: Events, rng: Random) -> Move:
    """Goes for points and knocks with 25, but makes one move in five at random, knocks included."""
    return rng.choice(view.legal) if rng.random() < 1 / 5 else plain(view, falling(25, view))


def club_sharp(view: View, seen: Events, rng: Random) -> Move:
    return club(view, seen, rising(view))


def club_patient(view: View, seen: Events, rng: Random) -> Move:
    return club(view, seen, falling(30, view))


def club_steady(view: View, seen: Events, rng: Random) -> Move:
    return club(view, seen, falling(28, view))


def falling(points: float, view: View) -> float:
    """One point less for each turn after the eighth, so that every round ends."""
    return points - max(0, view.lap - 7)


def rising(view: View) -> float:
    return falling(19 + 8 * min(view.lap, 5) / 5, view)


def plain(view: View, knock_with: float) -> Move:
    """Plays for the score of the moment."""
    return play(view, knock_with, lambda hand, _: points(hand, view.rules))


def club(view: View, seen: Events, knock_with: float) -> Move:
    """Plans and blocks: a hand is worth its score plus twice what one more unseen card would add
    on average, less what the discard or the pot would add to the cards the next player took."""
    rules = view.rules
    following = next_seat(view)
    theirs = seen_taking(following, seen)
    known = {*view.hand, *view.middle, *theirs}
    unseen = [index for index, card in enumerate(deck(rules)) if card not in known]

    def hope(hand: Cards) -> float:
        scores = with_each_card(frozenset(hand), rules)
        return sum(scores[index] for index in unseen) / len(unseen) - points(hand, rules)

    def value(hand: Cards, left: Cards) -> float:
        own = points(hand, rules)
        if own >= 31:
            return 100
        if not view.last_turn:
            own += 2 * hope(hand)
        return own if following == view.knocker else own - gift(left, theirs, rules)

    return play(view, knock_with, value, hope(view.hand) if Draw() in view.legal else 0)


def play(
    view: View, knock_with: float, value: Callable[[Cards, Cards], float], drawing_adds: float = 0
) -> Move:
    """The move that leaves the hand and the open cards of most `value`, unless it knocks."""
    score = points(view.hand, view.rules)
    if view.phase is Phase.DEALER_CHOICE:
        return Stand() if score >= 16 else SwapAll()
    if score >= knock_with and Knock() in view.legal:
        return Knock()
    if Draw() in view.legal:
        taking = max(value(replaced(view.hand, card, view.middle[-1]), ()) for card in view.hand)
        return Take() if taking > value(view.hand, ()) + drawing_adds else Draw()

    def merit(move: Move) -> tuple[float, int]:
        hand, left = after(view, move)
        return value(hand, left), sum(card.value for card in hand)

    return max((move for move in view.legal if not isinstance(move, Knock | Push)), key=merit)


def after(view: View, move: Move) -> tuple[Cards, Cards]:
    """The hand, and the cards that the next player is offered."""
    match move:
        case Discard(card):
            return tuple(held for held in view.hand if held != card), (card,)
        case Swap(mine, theirs):
            return replaced(view.hand, mine, theirs), replaced(view.middle, theirs, mine)
        case SwapAll():
            return view.middle, view.hand
    return view.hand, view.middle


def gift(offered: Cards, theirs: Cards, rules: Rules) -> float:
    if not offered or not theirs:
        return 0
    best = max(points((*theirs, card), rules) for card in offered)
    return max(best, points(offered, rules) if rules.middle == "pot" else 0) - points(theirs, rules)


def seen_taking(seat: int, seen: Events) -> Cards:
    """The cards that `seat` took in the open and still holds."""
    held: set[Card] = set()
    for event in seen:
        match event:
            case Took(who, card) if who == seat:
                held.add(card)
            case Discarded(who, card) if who == seat:
                held.discard(card)
            case Swapped(who, gave, took) if who == seat:
                held = held.difference(gave).union(took)
    return tuple(sorted(held))


def next_seat(view: View) -> int:
    return view.order[(view.order.index(view.seat) + 1) % len(view.order)]


def replaced(cards: Cards, old: Card, new: Card) -> Cards:
    return tuple(new if card == old else card for card in cards)


def points(hand: Cards, rules: Rules) -> float:
    return score_hand(hand, rules).points


@cache
def deck(rules: Rules) -> Cards:
    return cards_to_shuffle(new_game(rules, 2))


@cache
def with_each_card(hand: frozenset[Card], rules: Rules) -> tuple[float, ...]:
    """By card of the deck: the best score that `hand` can make with it."""
    if len(hand) < 3:
        return tuple(points(tuple(hand | {card}), rules) for card in deck(rules))
    now = [points(tuple(hand), rules)] * len(deck(rules))
    return tuple(map(max, now, *(with_each_card(hand - {card}, rules) for card in hand)))
