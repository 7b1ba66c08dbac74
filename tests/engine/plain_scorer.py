"""The rules of scoring read word for word, to hold the engine's scorer to.

`python -m tests.engine.plain_scorer` compares the two on every hand under every mix of the
scoring switches, which takes too long for the suite.
"""

from itertools import combinations, product

from trettien.engine import Rules, score_hand
from trettien.engine.cards import DECKS
from trettien.engine.rules import SWITCHES
from trettien.engine.scoring import reaches_thirty_one

ACE = 14
WORTH = dict(zip(range(2, 15), [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11], strict=True))

_SWITCHES = [switch for switch in SWITCHES.values() if switch.group == "scoring"]
EVERY_SCORING = [
    Rules(**{switch.name: value for switch, value in zip(_SWITCHES, values, strict=True)})
    for values in product(*(switch.values for switch in _SWITCHES))
]


def plain_strength(hand, rules):
    """The points, the rank of a ranked three of a kind, and what `ties` compares."""
    threes = list(combinations(hand, 3))
    points, rank = max(_plain_score(three, rules) for three in threes)
    if rules.ties == "high-card":
        return points, rank, *sorted((card.rank for card in hand), reverse=True)
    if rules.ties == "suit":
        made_in = {
            suit for suit in "CDHS" for three in threes if _total(three, suit, rules) == points
        }
        return points, rank, max(map(" DHSC".index, made_in), default=0)
    return points, rank


def _total(three, suit, rules):
    counted = [
        card for card in three if card.suit == suit or (rules.wild_aces and card.rank == ACE)
    ]
    return min(31, sum(WORTH[card.rank] for card in counted))


def _plain_score(three, rules):
    ranks = {card.rank for card in three}
    ways = [(_total(three, suit, rules), 0) for suit in "CDHS"]
    if len(ranks) == 1:
        alike = {"off": 0, "thirty": 30, "equal": 30.5, "ranked": 30.5}[rules.three_of_a_kind]
        ways.append((alike, three[0].rank if rules.three_of_a_kind == "ranked" else 0))
    if ranks == {ACE}:
        aces = {"plain": 0, "thirty-one": 31, "thirty-two": 32}[rules.three_aces]
        ways.append((32 if rules.fire else aces, 0))
    return max(ways)


def compare(hands, rules):
    for hand in hands:
        score = score_hand(hand, rules)
        expected = plain_strength(hand, rules)
        assert (score.points, *score.strength[1:]) == expected, (hand, rules)
        assert reaches_thirty_one(hand, rules) == (expected[0] >= 31), (hand, rules)


if __name__ == "__main__":
    # The other decks are parts of the full one. Four low cards bring nothing new.
    high = [card for card in DECKS[52] if card.rank >= 10 or card.rank == 7]
    every_hand = [*combinations(DECKS[52], 3), *combinations(high, 4)]
    for scoring in EVERY_SCORING:
        compare(every_hand, scoring)
    print(f"{len(every_hand)} hands agree under {len(EVERY_SCORING)} mixes of switches")
