"""The easy and the normal level, which follow fixed rules."""

from collections.abc import Callable
from functools import partial
from random import Random

from trettien.engine.cards import SUITS, Cards
from trettien.engine.moves import Draw, Knock, Move, Push, Stand, Swap, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.rules import Rules
from trettien.engine.scoring import SCORING_CARDS, THIRTY, score_hand
from trettien.engine.view import View, counts_as_knock, hand_after

HandRating = Callable[[Cards, Rules], tuple[int, ...]]
"""Rates a hand as one kind of player sees it. Higher is better."""

_PATIENT_TURNS = 5
# About the mean score of three unseen cards, by the size of the deck.
_UNSEEN_POT = {52: 14, 32: 16, 36: 16, 40: 13, 24: 17}
_EASY_GLANCE_CHANCE = 0.5
_EASY_KNOCKS_WITH = 21
_EASY_PATIENT_TURNS = 2


def normal_move(view: View) -> Move:
    return plain_move(view, knock_threshold(view.rules, view.lap))


def knock_threshold(rules: Rules, lap: int) -> int:
    """The points with which `normal` knocks. They fall from its sixth turn, so that rounds end."""
    return (25 if rules.wild_aces else 26) - max(0, lap + 1 - _PATIENT_TURNS)


def by_score(hand: Cards, rules: Rules) -> tuple[int, ...]:
    """Rate a hand by its score, ignoring the house rules that split ties."""
    score = score_hand(hand, rules)
    return score.halves, score.tie_rank


def plain_move(view: View, knock_with: int, rate: HandRating = by_score) -> Move:
    """Knock with `knock_with` points or more, and otherwise go for the best hand at once."""

    def merit(move: Move) -> tuple[tuple[int, ...], int]:
        hand = hand_after(view, move)
        assert hand is not None
        # Between hands that are equally good, higher cards are better to keep.
        return rate(hand, view.rules), sum(card.value for card in hand)

    def points_after(move: Move) -> float:
        return score_hand(hand_after(view, move) or (), view.rules).points

    if view.phase is Phase.DEALER_CHOICE:
        return Stand() if points_after(Stand()) >= _UNSEEN_POT[view.rules.deck] else SwapAll()

    knocks = [move for move in view.legal if counts_as_knock(view, move)]
    good_knocks = [move for move in knocks if points_after(move) >= knock_with]
    # Where a knock may follow a draw, there is nothing to lose by drawing first.
    draws_first = view.rules.knock_and_move and Draw() in view.legal
    if good_knocks and not draws_first:
        return max(good_knocks, key=merit)

    if Draw() in view.legal:
        with_top_card = (*view.hand, view.middle[-1])
        helps = rate(with_top_card, view.rules) > rate(view.hand, view.rules)
        return Take() if helps and Take() in view.legal else Draw()

    best = max((move for move in view.legal if move not in (*knocks, Push())), key=merit)
    # Where a knock goes with a move, it is said first, and `best` is made when asked again.
    knocks_first = view.rules.knock_and_move and Knock() in knocks
    return Knock() if knocks_first and points_after(best) >= knock_with else best


def easy_move(view: View, rng: Random) -> Move:
    """Play as a beginner who picks a suit for the round, and knocks on getting three of it."""
    assert view.seat is not None
    suit = SUITS[(view.rounds_played + view.seat) % len(SUITS)]
    if view.phase is Phase.TURN and rng.random() < _EASY_GLANCE_CHANCE:
        view = view._replace(legal=_noticed_at_a_glance(view, rng))
    knock_with = _EASY_KNOCKS_WITH - max(0, view.lap + 1 - _EASY_PATIENT_TURNS)
    if _count(suit, view.hand) == SCORING_CARDS:
        knock_with = 0
    # Not even a beginner swaps points away when free to keep the hand and show it.
    counts_points = view.rules.has_pot and Stand() in view.legal
    return plain_move(view, knock_with, by_score if counts_points else partial(_by_count, suit))


def _by_count(suit: str, hand: Cards, rules: Rules) -> tuple[int, ...]:
    """Rate a hand by its cards of `suit`, unless it is too good for even a beginner to miss."""
    halves = score_hand(hand, rules).halves
    return halves if halves >= THIRTY else 0, _count(suit, hand)


def _count(suit: str, hand: Cards) -> int:
    return min(SCORING_CARDS, sum(card.suit == suit for card in hand))


def _noticed_at_a_glance(view: View, rng: Random) -> tuple[Move, ...]:
    """The legal moves left to a player who overlooks the discard, or two cards of the pot."""
    noticed = rng.choice(view.middle)
    return tuple(
        move
        for move in view.legal
        if not isinstance(move, Take | SwapAll)
        and (not isinstance(move, Swap) or move.pot_card == noticed)
    )
