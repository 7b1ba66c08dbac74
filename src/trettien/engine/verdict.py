"""Who loses a round and who wins it, given the hands and how it ended."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from trettien.engine.cards import Card, Cards
from trettien.engine.rules import Rules
from trettien.engine.scoring import SUIT_AT_HEIGHT, Score, score_hand
from trettien.engine.standing import Ending, SplitByCard, SplitBySuit, TieBreak

Strengths = Mapping[int, tuple[int, ...]]
Losses = dict[int, int]


class Verdict(NamedTuple):
    """Each seat's score, and who loses or wins. `RoundResult` explains the fields."""

    scores: dict[int, Score]
    losses: Losses
    spared: int | None = None
    wins: tuple[int, ...] = ()
    tie_breaks: tuple[TieBreak, ...] = ()


def judge(hands: Mapping[int, Cards], ending: Ending, knocker: int | None, rules: Rules) -> Verdict:
    """The verdict on `hands`, by seat. It does not depend on anyone's lives or points.

    >>> from trettien.engine import GAMES, parse_cards
    >>> hands = {0: parse_cards("KS 9S 7D"), 1: parse_cards("KH QH 9H")}
    >>> judge(hands, Ending.KNOCK, 0, GAMES["trettien"]).losses
    {0: 2}
    """
    scores = {seat: score_hand(hand, rules) for seat, hand in hands.items()}
    if ending is Ending.VOID:
        return Verdict(scores, {})
    strengths = {seat: score.strength for seat, score in scores.items()}
    spared = None
    if ending.by_top_hand:
        losses = _losses_to_top_hand(scores, ending, rules)
    else:
        losses = _losses_after_knock(strengths, knocker, rules)
        if knocker is not None and losses.get(knocker) == 0:
            spared = knocker
            del losses[knocker]
    wins = _holding(max(strengths.values()), strengths) if rules.for_wins else ()
    verdict = Verdict(scores, losses, spared, wins)
    if rules.ties == "shared" and rules.three_of_a_kind != "ranked":
        return verdict
    return verdict._replace(tie_breaks=tuple(_tie_breaks(verdict, hands, rules)))


def _losses_to_top_hand(scores: Mapping[int, Score], ending: Ending, rules: Rules) -> Losses:
    best = max(score.halves for score in scores.values())
    beaten = {seat: score.strength for seat, score in scores.items() if score.halves < best}
    if beaten and ending is Ending.THIRTY_ONE and rules.thirty_one_costs == "lowest":
        return dict.fromkeys(_holding(min(beaten.values()), beaten), 1)
    return dict.fromkeys(beaten, 1)


def _losses_after_knock(strengths: Strengths, knocker: int | None, rules: Rules) -> Losses:
    """The lives that each loser loses. A knocker who is safe in a tie is listed with 0."""
    lowest = _holding(min(strengths.values()), strengths)
    if rules.who_loses == "lowest":
        return _losses_of_lowest(lowest, knocker, rules)
    best = max(strengths.values())
    knocker_is_beaten = knocker is not None and strengths[knocker] < best
    if rules.who_loses == "all-but-best":
        losses = {seat: 1 for seat, strength in strengths.items() if strength < best}
        if knocker in lowest and knocker_is_beaten:
            losses[knocker] = rules.bad_knock_costs
        return losses
    losses = _losses_of_lowest(lowest, knocker, rules)
    if knocker is not None and knocker_is_beaten:
        losses[knocker] = max(1, losses.get(knocker, 0))
    return dict(sorted(losses.items()))


def _losses_of_lowest(lowest: tuple[int, ...], knocker: int | None, rules: Rules) -> Losses:
    losses = dict.fromkeys(lowest, 1)
    if knocker is None or knocker not in lowest:
        return losses
    if len(lowest) == 1 or rules.knocker_tie == "alone":
        return {knocker: rules.bad_knock_costs}
    costs = {"lowest": rules.bad_knock_costs, "one-life": 1, "safe": 0}
    return losses | {knocker: costs[rules.knocker_tie]}


def _holding(strength: tuple[int, ...], strengths: Strengths) -> tuple[int, ...]:
    return tuple(seat for seat in strengths if strengths[seat] == strength)


def _tie_breaks(verdict: Verdict, hands: Mapping[int, Cards], rules: Rules) -> Iterator[TieBreak]:
    """Find the tie-breaks that decided who won or lost, so that a showdown can explain them."""
    scores = verdict.scores

    def fate(seat: int) -> int:
        return int(seat in verdict.wins) if verdict.wins else -verdict.losses.get(seat, 0)

    seats = sorted(scores, key=lambda seat: (scores[seat].strength, fate(seat)), reverse=True)
    ends = scores[seats[0]].halves, scores[seats[-1]].halves
    for higher, lower in pairwise(seats):
        high = scores[higher]
        low = scores[lower]
        was_split = high.halves == low.halves and high.strength > low.strength
        if not (was_split and high.halves in ends and fate(higher) > fate(lower)):
            continue
        if high.tie_rank != low.tie_rank:
            yield SplitByCard(higher, lower, high.cards[0], low.cards[0])
        elif rules.ties == "suit":
            high_suit = SUIT_AT_HEIGHT[high.tie_break[0]]
            low_suit = SUIT_AT_HEIGHT.get(low.tie_break[0])
            yield SplitBySuit(higher, lower, high_suit, low_suit)
        else:
            yield SplitByCard(higher, lower, *_first_to_differ(hands[higher], hands[lower]))


def _first_to_differ(*hands: Cards) -> tuple[Card, Card]:
    high, low = (sorted(hand, key=lambda card: card.rank, reverse=True) for hand in hands)
    return next(pair for pair in zip(high, low, strict=True) if pair[0].rank != pair[1].rank)
