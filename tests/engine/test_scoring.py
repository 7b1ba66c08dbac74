from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from tests.engine.plain_scorer import EVERY_SCORING, compare
from trettien.engine import GAMES, Rules, parse_cards, score_hand
from trettien.engine.cards import DECKS

EVERY_HAND = list(combinations(DECKS[52], 3))


@pytest.mark.parametrize("ties", ["shared", "high-card", "suit"])
@pytest.mark.parametrize("wild_aces", [False, True])
def test_every_hand_agrees_with_a_plain_scorer(wild_aces, ties):
    compare(EVERY_HAND, Rules(wild_aces=wild_aces, ties=ties))


def test_hands_of_one_rank_and_of_four_cards_agree_under_every_mix_of_switches():
    alike = [hand for hand in EVERY_HAND if len({card.rank for card in hand}) == 1]
    rng = Random(4)
    high = [card for card in DECKS[52] if card.rank in (9, 13, 14)]
    for rules in EVERY_SCORING:
        compare([*alike, *(tuple(rng.sample(high, 4)) for _ in range(40))], rules)


@pytest.mark.parametrize(
    ("size", "ranks"),
    [
        (24, "9 10 J Q K A"),
        (32, "7 8 9 10 J Q K A"),
        (36, "6 7 8 9 10 J Q K A"),
        (40, "2 3 4 5 6 7 J Q K A"),
    ],
)
def test_the_short_decks(size, ranks):
    assert list(map(str, DECKS[size])) == [rank + suit for suit in "CDHS" for rank in ranks.split()]


def test_the_cards_that_count_are_those_of_the_suit_that_splits_a_tie():
    assert score_hand(parse_cards("KD KC 5H"), Rules(ties="suit")).cards == parse_cards("KC")


@pytest.mark.parametrize(
    ("game", "hand", "points", "counted"),
    [
        ("blakka", "6♠ 10♠ 7♥", 16, "6S 10S"),
        ("blakka", "K♣ K♦ K♠", 10, "KC"),
        ("blakka", "A♦ J♦ J♠", 21, "AD JD"),
        ("blakka", "A♠ 9♦ A♣", 31, "AS 9D AC"),
        ("trettien", "A♥ K♥ 8♠", 21, "AH KH"),
        ("trettien", "9♦ 7♦ 4♦", 20, "9D 7D 4D"),
        ("trettien", "A♣ Q♠ J♥", 11, "AC"),
        ("trettien", "7♥ 7♦ 7♣", 30.5, "7H 7D 7C"),
    ],
)
def test_hands_from_the_rule_guides(game, hand, points, counted):
    score = score_hand(parse_cards(hand), GAMES[game])
    assert (score.points, score.cards) == (points, parse_cards(counted))


def test_a_total_above_31_is_not_fire():
    assert score_hand(parse_cards("AS AC KD"), replace(GAMES["blakka"], fire=True)).points == 31
