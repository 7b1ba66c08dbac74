from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from trettien.engine import GAMES, Rules, parse_cards, score_hand
from trettien.engine.scoring import reaches_thirty_one

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
WORTH = dict(zip(RANKS, [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11], strict=True))
DECK = {(rank, suit): parse_cards(rank + suit)[0] for rank in RANKS for suit in "CDHS"}
SCORING_SWITCHES = list(product([False, True], ["off", "equal", "ranked"], [False, True]))


def plain_score(hand, wild_aces, three_of_a_kind, fire):
    """The rules read word for word, on cards as text: (points, rank that breaks a tie)."""
    ranks = {rank for rank, _ in hand}
    if fire and ranks == {"A"}:
        return 32, 0
    totals = [
        sum(WORTH[rank] for rank, suit in hand if suit == wanted or (wild_aces and rank == "A"))
        for wanted in "CDHS"
    ]
    points = min(max(totals), 31)
    if three_of_a_kind != "off" and len(ranks) == 1 and points < 30.5:
        return 30.5, RANKS.index(hand[0][0]) + 2 if three_of_a_kind == "ranked" else 0
    return points, 0


@pytest.mark.parametrize("switches", SCORING_SWITCHES)
def test_every_hand_agrees_with_a_plain_scorer(switches):
    rules = Rules(wild_aces=switches[0], three_of_a_kind=switches[1], fire=switches[2])
    hands = list(combinations(DECK, 3))
    assert len(hands) == 22_100
    for hand in hands:
        cards, expected = tuple(DECK[card] for card in hand), plain_score(hand, *switches)
        score = score_hand(cards, rules)
        assert (score.points, score.tie_rank) == expected, hand
        assert reaches_thirty_one(cards, rules) == (expected[0] >= 31), hand


@pytest.mark.parametrize("switches", SCORING_SWITCHES)
def test_four_cards_score_their_best_three(switches):
    rules = Rules(hand_size=4, wild_aces=switches[0], three_of_a_kind=switches[1], fire=switches[2])
    rng, high = Random(4), [card for card in DECK if WORTH[card[0]] >= 9]
    for _ in range(500):
        hand = rng.sample(high, 4)
        expected = max(plain_score(three, *switches) for three in combinations(hand, 3))
        score = score_hand([DECK[card] for card in hand], rules)
        assert (score.points, score.tie_rank) == expected, hand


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
