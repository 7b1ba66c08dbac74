"""People coming and going."""

from itertools import permutations

import pytest

from tests.host.test_flow import ALONE, DEAL, do, is_at, refusal
from tests.support import HIGH, LOW, MIDDLING, NAMES, game_after, hosted, quick_round
from trettien.engine import Chairs, Draw, Finish, Join, Leave
from trettien.host.actions import (
    ComeBack,
    HandSeatTo,
    Rematch,
    Rename,
    Request,
    Step,
    Welcome,
    Withdraw,
)
from trettien.host.host import Host
from trettien.host.stages import Comeback, Ended, HandOver
from trettien.players import Player
from trettien.problem import Problem

TANTE = Player("Tante")


def to_the_next_round(host):
    while isinstance(host.stage, HandOver):
        do(host, Step.REVEAL, "knock" if host.stage.table.view.knocker is None else "stand")
    return do(host, Step.START_SHOWDOWN, Step.GO_ON)


def names_clockwise(host):
    table = host.stage.table
    return [table.players[seat].name for seat in table.seats_in]


def test_a_latecomer_waits_for_the_next_round_and_gets_the_fewest_lives():
    host = do(hosted(game_after(DEAL)), Welcome(TANTE, after=0))
    assert names_clockwise(host) == ["Anne", "Bram"]
    host = to_the_next_round(Host.resume(host.file))
    assert names_clockwise(host) == ["Anne", "Tante", "Bram"]
    assert [seat.lives for seat in host.stage.table.view.standings] == [3, 2, 2]


def test_a_guest_can_come_after_chairs_have_been_changed():
    host = to_the_next_round(do(hosted(game_after(DEAL, seats=3)), Request(Chairs((0, 2, 1)))))
    host = to_the_next_round(Host.resume(do(host, Welcome(TANTE, after=1)).file))
    assert [name for name in names_clockwise(host) if name != "Bram"] == ["Anne", "Cato", "Tante"]


def test_someone_who_is_out_can_come_back():
    host = hosted(game_after(*quick_round(LOW, HIGH, MIDDLING), seats=3, lives=2, rounds=0))
    assert "Anne" not in names_clockwise(host)
    do(host, Request(Join(0)), Request(Leave(1)))
    assert names_clockwise(to_the_next_round(host))[0] == "Anne"


def test_a_request_can_be_withdrawn():
    host = do(hosted(game_after(DEAL)), Request(Finish()), Withdraw(Finish()))
    assert is_at(to_the_next_round(host), HandOver, 1)


def test_finishing_comes_before_leaving_so_that_the_leaver_can_win():
    host = do(hosted(game_after(DEAL, seats=3)), Request(Leave(0)), Request(Finish()))
    host = to_the_next_round(Host.resume(host.file))
    assert host.stage.table.view.winners == (0, 2)
    assert [player.name for player in host.stage.staying] == ["Bram", "Cato"]


def test_a_guest_who_came_too_late_for_this_game_is_in_the_rematch():
    host = to_the_next_round(do(hosted(game_after(DEAL, lives=1)), Welcome(TANTE, after=1)))
    assert isinstance(host.stage, Ended) and host.stage.staying[-1] == TANTE


@pytest.mark.parametrize("guests", [[], [TANTE], [TANTE, Player("Onkel")]])
def test_when_all_who_are_in_leave_the_table_has_finished(guests):
    requests = [Request(Leave(0)), Request(Leave(1)), *(Welcome(guest, 0) for guest in guests)]
    for order in permutations(requests):
        host = do(hosted(game_after(DEAL)), *order, Step.REVEAL, "knock", Step.REVEAL, "stand")
        assert do(host, Step.START_SHOWDOWN).stage.is_last
        assert do(host, Step.GO_ON).stage.table.view.winners == (0,)


def test_a_guest_takes_the_place_of_one_who_leaves():
    host = do(hosted(game_after(DEAL)), Request(Leave(0)), Welcome(TANTE, 0))
    assert names_clockwise(to_the_next_round(host)) == ["Tante", "Bram"]


def test_someone_who_asks_both_to_join_and_to_leave_is_gone():
    out = ["shuffle 7H 8D 9C KS 9S 7D KH QH 9H KD QD 9D", "knock", "stand", "stand", "stand"]
    for order in permutations([Join(0), Leave(0), Leave(2), Leave(3)]):
        host = hosted(game_after(*out, DEAL, seats=4, lives=2))
        to_the_next_round(do(host, *map(Request, order)))
        assert host.stage.table.view.winners == (1,)
        assert host._saved_game.table().seats_present == [1]


def before_a_comeback():
    """Anne and Bram are out, and Cato and Dina are about to tie for their last life."""
    out = ["shuffle 7H 8D 9C 7S 8H 9D KH QH 9H KS QS 9S", "knock", "stand", "stand", "stand"]
    tie = f"shuffle {MIDDLING} KD 9D 7C"
    return hosted(game_after(*out, tie, seats=4, lives=1, all_out="comeback"))


WATCH = ComeBack(plays_on=False)


def rematch_after_a_resume(host):
    host = to_the_next_round(do(Host.resume(host.file), Request(Finish())))
    return [player.name for player in host.stage.staying]


def test_watching_is_not_leaving():
    host = do(to_the_next_round(before_a_comeback()), WATCH, WATCH)
    assert names_clockwise(host) == ["Cato", "Dina"] and host.stage.table.pending == ()
    assert rematch_after_a_resume(host) == ["Anne", "Bram", "Cato", "Dina"]


def test_someone_who_leaves_at_a_comeback_or_after_watching_is_gone():
    host = to_the_next_round(do(before_a_comeback(), Request(Leave(0))))
    assert is_at(host, Comeback, 1)
    assert do(host, WATCH).stage.table.watching == (1,)
    assert do(host, Request(Leave(1))).stage.table.pending == ()
    assert rematch_after_a_resume(host) == ["Cato", "Dina"]


def test_those_who_decline_a_comeback_share_no_win():
    host = to_the_next_round(do(before_a_comeback(), Request(Leave(2)), Request(Leave(3))))
    assert do(host, WATCH, WATCH).stage.table.view.winners == (2, 3)


def test_a_guest_who_does_not_come_leaves_no_trace():
    host = to_the_next_round(do(hosted(game_after(DEAL, seats=3)), Request(Chairs((0, 2, 1)))))
    before = host.stage
    do(host, Welcome(TANTE, 0), Welcome(Player("Onkel"), 2), Withdraw(Join(3)))
    table = Host.resume(host.file).stage.table
    names = [table.players[seat].name for seat in table.seats_present]
    assert names == ["Anne", "Cato", "Onkel", "Bram"]
    assert do(host, Withdraw(Join(3))).stage == before


@pytest.mark.parametrize(
    ("rematch", "dealer"),
    [
        (["Ånne", "Bram", "Cato"], "Ånne"),
        (["Anne", "Bram", "Kato"], "Anne"),
        (["Bram", "Cato", "Dina"], "Bram"),
        (["Cato", "Bram", "Anne"], "Anne"),
    ],
)
def test_the_deal_passes_on_whatever_the_players_are_called_in_the_rematch(rematch, dealer):
    host = hosted(game_after("finish", seats=3))
    table = do(host, Rematch(tuple(map(Player, rematch)), host.stage.table.ruleset)).stage.table
    assert table.players[table.view.dealer].name == dealer


def test_a_corrected_name_is_saved_at_once():
    host = do(hosted(game_after(DEAL)), Rename(1, " Bjørn "))
    assert names_clockwise(Host.resume(host.file)) == ["Anne", "Bjørn"]


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (Welcome(Player("anne"), 0), "Two players are called anne"),
        (Welcome(Player(" "), 0), "empty name"),
        (Welcome(Player("x" * 25), 0), "too long"),
        (Welcome(TANTE, 5), "no such seat"),
        (Welcome(Player("Robo", "genius"), 0), "no computer level"),
        (Rename(0, "BRAM"), "Two players are called"),
        (Rename(2, "Cato"), "no such seat"),
        (HandSeatTo(-1, "easy"), "no such seat"),
        (Request(Join(0)), "already"),
        (Request(Leave(2)), "no such seat"),
        (Request(Chairs((0, 0))), "every seat"),
        (Request(Chairs((1,))), "every seat"),
        (Request(Draw()), "cannot wait"),
        (Withdraw(Finish()), "Nobody has asked"),
    ],
)
def test_a_bad_change_is_refused_with_its_reason(action, why):
    assert why in refusal(hosted(game_after(DEAL)), action)


def test_a_full_table_takes_no_guest():
    host = hosted(game_after("shuffle", players=map(Player, NAMES[:9]), base="eenendertigen"))
    assert "at most 9" in refusal(host, Welcome(TANTE, 0))
    game = game_after("leave 0", "shuffle", players=map(Player, NAMES[:9]), base="eenendertigen")
    assert "those who have left keep theirs" in refusal(hosted(game), Welcome(TANTE, 1))


@pytest.mark.parametrize(
    "actions",
    [
        [Welcome(TANTE, 0)],
        [HandSeatTo(1, None)],
        [HandSeatTo(0, "easy"), HandSeatTo(1, None)],
    ],
)
def test_where_no_hand_can_be_hidden_a_second_person_is_refused(actions):
    *before, last = actions
    host = do(hosted(game_after(DEAL, players=ALONE), can_hide=False), *before)
    assert "only one person" in refusal(host, last)


def test_nor_does_a_withdrawn_guest_make_room_for_a_second_person():
    computers = [Player("A", "easy"), Player("B", "easy")]
    host = hosted(game_after(DEAL, players=computers), can_hide=False)
    do(host, Welcome(Player("C", "easy"), 0), Welcome(TANTE, 0), Withdraw(Join(2)))
    assert "only one person" in refusal(host, Welcome(Player("Onkel"), 0))
    do(host, Withdraw(Join(2)), Welcome(Player("Onkel"), 0))


def test_nor_can_a_second_person_come_in_with_a_game_a_rematch_or_a_return():
    with pytest.raises(Problem):
        hosted(game_after(DEAL), can_hide=False)
    game = game_after("leave 2", DEAL, players=[*ALONE, TANTE])
    assert "only one person" in refusal(hosted(game, can_hide=False), Request(Join(2)))
    ended = hosted(game_after("finish", players=ALONE), can_hide=False)
    assert "only one person" in refusal(ended, Rematch((*ALONE, TANTE), game.ruleset))
