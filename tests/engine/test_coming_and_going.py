"""Late players, joining and changing chairs."""

import json

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after, quick_round
from trettien.engine import GAMES, IllegalMove, RulesError, new_game, parse_move
from trettien.engine.standing import Status
from trettien.files.record import from_json, to_json
from trettien.host.game import Game
from trettien.players import Player
from trettien.problem import Problem


def with_guest(game, *moves):
    record = game.record().with_late_player(Player("Tante"))
    return Game(record._replace(moves=[*record.moves, *moves]))


def test_a_guest_waits_and_then_gets_the_fewest_lives():
    game = game_after(*quick_round(HIGH, LOW))
    assert with_guest(game).view().standings[2].status is Status.LATE
    view = with_guest(game, "join 2").view()
    assert ([each.lives for each in view.standings], view.dealer) == ([3, 2, 2], 0)


def test_a_guest_gets_at_least_one_life():
    game = game_after(*quick_round(HIGH, LOW), base="scat", lives=1)
    assert [each.lives for each in with_guest(game, "join 2").view().standings] == [1, 0, 1]


def test_a_guest_gets_the_worst_points():
    game = game_after(*quick_round(HIGH, LOW), rounds=5)
    assert [each.halves for each in with_guest(game, "join 2").view().standings] == [0, 18, 18]


def test_a_guest_can_be_added_after_a_change_of_chairs():
    game = with_guest(game_after("chairs 1 0 2", seats=3), "join 3", "shuffle")
    assert (game.view().chairs, game.view().order) == ((1, 0, 2, 3), (3, 1, 0, 2))


def test_the_deal_of_one_who_leaves_follows_the_chairs():
    assert game_after("chairs 2 1 0", "leave 2", seats=3).view().dealer == 1


def test_a_comeback_leaves_out_who_has_not_come():
    tie = quick_round(MIDDLING, "KD 9D 7C")
    game = with_guest(game_after(*tie, *tie, base="blakka", lives=1))
    assert [each.is_in for each in game.view().standings] == [True, True, False]


def test_nobody_gets_the_kip_again_when_those_who_lost_it_rejoin():
    two_lose = quick_round(HIGH, "AS QS 8S", LOW, "7D 8C 9S")
    one_loses = quick_round(HIGH, "AS QS 8S", LOW, "AD KD 7D")
    moves = [*two_lose, "join 2", "join 3", *one_loses]
    game = game_after(*moves, seats=4, lives=1, last_chance="first")
    assert [list(result.losses) for result in game.results] == [[2, 3], [3]]
    assert game.view().standings[3].status is Status.OUT


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["join 0"], "already_in"),
        (["join 3"], "no_such_seat"),
        (["leave 2"], "already_left"),
        (["chairs 0 1"], "not_every_seat"),
        (["chairs 0 1 1"], "not_every_seat"),
        (["shuffle", "join 2"], "round_in_play"),
        (["shuffle", "chairs 0 2 1"], "round_in_play"),
        (["finish", "join 2"], "game_over"),
    ],
)
def test_refusals(moves, reason):
    with pytest.raises(IllegalMove) as refused:
        with_guest(game_after(), *moves[:-1]).play(parse_move(moves[-1]))
    assert refused.value.reason == reason


@pytest.mark.parametrize(
    ("arguments", "switch"),
    [
        ((3, 0, [1, 2]), "late"),
        ((3, 0, [3]), "late"),
        ((3, 1, [1]), "dealer"),
        ((3, 0.5), "dealer"),
        ((3, "0"), "dealer"),
        ((2.0,), "players"),
    ],
)
def test_impossible_tables(arguments, switch):
    with pytest.raises(RulesError) as refused:
        new_game(GAMES["trettien"], *arguments)
    assert refused.value.switch == switch


def test_a_record_keeps_who_was_late():
    game = with_guest(game_after(), "join 2")
    document = json.loads(to_json(game.record(), game.outcome()))
    assert document["players"][2] == {"name": "Tante", "late": True}
    assert from_json(document).late == (2,)


@pytest.mark.parametrize(
    ("late", "key"),
    [
        ((False, True, True), "too_few_start"),
        ((True, False, False), "late_dealer"),
        ((False, False, "soon"), "bad_value"),
    ],
)
def test_a_record_with_the_wrong_players_late(late, key):
    players = [{"name": name, "late": flag} for name, flag in zip("ABC", late, strict=True)]
    with pytest.raises(Problem, match=key):
        from_json({"format": 2, "rules": {}, "players": players, "dealer": 0, "moves": []})
