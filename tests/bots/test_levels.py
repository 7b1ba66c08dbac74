import subprocess
import sys
from random import Random

import pytest

from tests.bots.positions import random_positions, random_table, set_up
from trettien.bots import choose_move
from trettien.bots.simple import knock_threshold, plain_move
from trettien.engine import GAMES, Knock, parse_move, score_hand
from trettien.engine.cards import DECKS
from trettien.engine.view import hand_after
from trettien.files.ruleset import RuleSet
from trettien.players import LEVELS
from trettien.simulate import simulate

LONGEST_ROUND_IN_LAPS = 60


def test_every_level_plays_only_legal_moves_under_random_switches():
    for position in random_positions(seed=1, games=14, each=2):
        for level in LEVELS:
            assert position.move_of(level) in position.view.legal


def in_a_round_that_ends(level, view, seen, rng, earlier):
    assert view.turns_taken < LONGEST_ROUND_IN_LAPS * len(view.order)
    assert view.rounds_played < 200
    return choose_move(level, view, seen, rng, earlier)


@pytest.mark.parametrize(("level", "games"), [("easy", 60), ("normal", 60), ("strong", 25)])
def test_games_among_equals_end_under_random_switches(level, games):
    rng = Random(2)
    for seed in range(games):
        rules, players = random_table(rng)
        ruleset = RuleSet("trettien", rules)
        totals = simulate(ruleset, [level] * players, 1, seed, 1, choose=in_a_round_that_ends)
        assert sum(totals.wins) >= 1


def test_games_among_experts_end_under_random_switches():
    rng = Random(3)
    for seed in range(4):
        rules, players = random_table(rng, lives=1)
        levels = ["expert"] * min(players, 3)
        totals = simulate(
            RuleSet("trettien", rules), levels, 1, seed, 1, choose=in_a_round_that_ends
        )
        assert sum(totals.wins) >= 1


@pytest.mark.parametrize("level", ["easy", "normal", "strong", "expert"])
def test_even_a_hopeless_hand_is_knocked_with_in_the_end(level):
    to_and_fro = ["swap 7C 8S", "swap AH 9S", "swap 8S 7C", "swap 9S AH"] * 15
    position = set_up("eenendertigen", "7C 7D 8H  AH KH QD  8S 9S 10C", *to_and_fro)
    assert str(position.move_of(level)) == "knock"


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [
        ("easy", "random", 40),
        ("normal", "easy", 40),
        ("strong", "normal", 60),
        ("expert", "normal", 8),
    ],
)
def test_each_level_beats_the_one_below(stronger, weaker, games):
    wins = simulate(RuleSet.of_game("eenendertigen"), [stronger, weaker], games, 4, 1).wins
    assert wins[0] > 1.4 * wins[1]


@pytest.mark.parametrize(
    ("game", "deck", "moves", "expected"),
    [
        ("trettien", "KH QH 6H  2C 3D 4S  AH", [], "knock"),
        ("trettien", "KH QH 5H  2C 3D 4S  2H", [], "draw"),
        ("trettien", "KH QH 5H  2C 3D 4S  6H", [], "take"),
        ("trettien", "KH QH 5H  2C 3D 4S  6H", ["take"], "discard 5H"),
        ("trettien", "KH QH 9S  2C 3D 4S  2S 3C", ["draw"], "discard 3C"),
        ("trettien", "2C 3D 4S  KH QH 9H  2S", ["knock"], "draw"),
        ("blakka", "AS QH 4H  2C 3D 4S  2S", [], "knock"),
        ("eenendertigen", "KH QH 7C  7D 8C 9S  7H 9H AS", [], "swap 7C 9H"),
        ("eenendertigen", "KH QH 7C  7D 8C 9S  7S 8S AS", [], "swap-all"),
        ("eenendertigen", "7D 8C 9S  KH QH 9H  7H 8S AS", ["knock"], "stand"),
        ("schwimmen", "KH QH 9H  7D 8C 9S  7H 8S AS", [], "swap-all"),
        ("schwimmen", "KH QH 9H  7D 8C 9S  7H 8S AS", ["stand"], "swap 9H 7H"),
    ],
)
def test_normal_follows_the_guides(game, deck, moves, expected):
    assert str(set_up(game, deck, *moves).move_of("normal")) == expected


def test_the_threshold_falls_from_the_sixth_turn():
    thresholds = [knock_threshold(GAMES["trettien"], lap) for lap in range(8)]
    assert thresholds == [26, 26, 26, 26, 26, 25, 24, 23]


def child_or_level(level, view, seen, rng, earlier):
    if level == "child":
        return rng.choice(view.legal) if rng.random() < 1 / 5 else plain_move(view, 25)
    return choose_move(level, view, seen, rng, earlier)


def test_a_child_usually_beats_easy():
    wins = simulate(RuleSet.of_game(), ["child", "easy"], 200, 4, 1, choose=child_or_level).wins
    assert wins[0] >= 120


@pytest.mark.parametrize(
    ("game", "deck", "moves", "expected"),
    [
        # In the first round, the first seat collects clubs.
        ("trettien", "AS 2C 3C  2H 3D 4S  2S 4C", ["draw"], "discard AS"),
        ("trettien", "4C 5C 7C  2H 3D 4S  2S", [], "knock"),
        ("trettien", "AS KS 3C  2H 3D 4S  2S QS", ["draw"], "discard 3C"),
        ("eenendertigen", "AS KS 7D  8H 9H 10H  7C 8C 9D", ["swap 7D 9D", "knock"], "stand"),
    ],
)
def test_easy_collects_one_suit_but_keeps_what_nobody_could_miss(game, deck, moves, expected):
    position = set_up(game, deck, *moves)
    after = {score_after(position, position.move_of("easy", seed)) for seed in range(8)}
    assert after == {score_after(position, parse_move(expected))}


def score_after(position, move):
    return score_hand(hand_after(position.view, move), position.view.rules).points, move == Knock()


@pytest.mark.parametrize(
    ("game", "deck", "moves", "expected"),
    [
        pytest.param("blakka", "KH QH 3H  2C 3D 4S  2S", [], "knock", id="an early lead"),
        pytest.param("trettien", "KH QH 6H  2C 3D 4S  2S", [], "draw", id="two lives at stake"),
        pytest.param("trettien", "KH QH 9H  2C 3D 4S  AH", [], "take", id="31 before a knock"),
        pytest.param("trettien", "8H 3D 4S  2C 3C 5S  2H", [], "draw", id="too small a gain"),
        pytest.param(
            "trettien",
            "2C 3D 4C  KH 9H 5S  AS 5D",
            ["take", "discard 2C", "draw"],
            "discard 5D",
            id="keeps back a spade",
        ),
        pytest.param(
            "eenendertigen",
            "7C 8D 9C  KH QH 8H  AS KS QS",
            ["swap 7C AS", "swap 8H 7C", "swap 8D KS"],
            "swap 7C QS",
            id="blocks 31",
        ),
    ],
)
def test_strong_plays_as_a_good_player_does(game, deck, moves, expected):
    assert str(set_up(game, deck, *moves).move_of("strong")) == expected


def test_strong_does_not_knock_into_a_hand_that_it_has_seen_to_be_better():
    position = set_up("eenendertigen", "7C 8D 9C  KH QH 9H  AS KS 9S", "swap-all")
    assert position.move_of("normal") == Knock()
    assert position.move_of("strong") != Knock()


def test_only_the_expert_loads_numpy():
    script = """
import sys
from trettien.files.ruleset import RuleSet
from trettien.simulate import simulate
simulate(RuleSet.of_game(), ["random", "easy", "normal", "strong"], 1, 0, 1)
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_expert_plays_at_a_pot_that_leaves_no_stock():
    cards = " ".join(map(str, sorted(DECKS[36], key=lambda card: card.rank)))
    position = set_up("eenendertigen", cards, players=11, deck=36, push=True, renew_789=True)
    assert position.view.stock_size == 0
    assert position.move_of("expert") in position.view.legal
