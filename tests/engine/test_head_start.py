"""A seat that starts with its own number of lives."""

from dataclasses import replace

import pytest

from tests.support import HIGH, LOW, MIDDLING, quick_round
from trettien.engine import GAMES, RulesError, apply, new_game, parse_move, view_for

FIRST_LOSES = quick_round(LOW, HIGH)


def lives_after(moves, lives, late=(), **switches):
    state = new_game(replace(GAMES["trettien"], **switches), len(lives), 1, late, lives)
    for move in moves:
        state, _ = apply(state, parse_move(move))
    return [standing.lives for standing in view_for(state).standings]


def test_each_seat_starts_with_its_own_lives_or_the_rules():
    assert lives_after([], [9, None, 1]) == [9, 3, 1]
    assert lives_after(FIRST_LOSES, [9, None]) == [7, 3]


def test_a_game_for_points_has_no_lives():
    assert lives_after([], [5, None], rounds=3) == [0, 0]


def test_one_who_joins_gets_the_fewest_lives_all_the_same():
    assert lives_after(["join 2"], [4, 2, 9], late=[2]) == [4, 2, 2]


def test_a_last_chance_gives_one_life_all_the_same():
    moves = [*FIRST_LOSES, *quick_round(LOW, HIGH)]
    assert lives_after(moves, [2, 5], last_chance="one-round") == [1, 3]


def test_a_comeback_gives_no_lives_all_the_same():
    tie = quick_round(MIDDLING, "KD 9D 7C")
    assert lives_after(tie, [2, 1], all_out="comeback") == [0, 0]


@pytest.mark.parametrize("lives", [[0, 3], [10, 3], [True, 3], ["5", 3], [2.0, 3], [5], [5, 5, 5]])
def test_a_bad_head_start_is_told_what_is_allowed(lives):
    with pytest.raises(RulesError, match="1 to 9 or None for each of 2 seats") as refused:
        new_game(GAMES["trettien"], 2, lives=lives)
    assert refused.value.switch == "lives"


def test_one_number_for_the_whole_table_is_refused():
    with pytest.raises(TypeError, match="for each seat"):
        new_game(GAMES["trettien"], 2, lives=5)
