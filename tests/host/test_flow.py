"""The flow of a game, without any front end."""

import sys

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after, hosted, quick_round, saved, saved_game_of
from trettien.engine import Knock, SwapAll, parse_cards, parse_move
from trettien.history import archive
from trettien.host.actions import AskToPeek, ComeBack, HandSeatTo, Play, Rematch, Step
from trettien.host.host import Host
from trettien.host.stages import Comeback, Ended, Gather, HandOver, Peek, Showdown, Turn, Waiting
from trettien.players import Player
from trettien.problem import Problem
from trettien.text.words import Words

DEAL = f"shuffle {HIGH} {LOW} {MIDDLING} 10S"
ALONE = [Player("Anne"), Player("Robo", "normal")]
MIXED = [Player("Anne"), Player("Bram"), Player("Robo", "normal")]


def do(host, *actions):
    for action in actions:
        host.do(Play(parse_move(action)) if isinstance(action, str) else action)
    return host


def is_at(host, kind, seat=None):
    stage = host.stage
    shown_to = stage.view.seat if hasattr(stage, "view") else getattr(stage, "seat", None)
    return type(stage) is kind and shown_to == seat


def refusal(host, action):
    before = host.stage, host.file.exists() and host.file.read_bytes()
    with pytest.raises(Problem) as refused:
        do(host, action)
    assert (host.stage, host.file.exists() and host.file.read_bytes()) == before
    return Words().say(refused.value)


def test_a_round_goes_from_hand_over_to_hand_over_and_ends_on_the_gathering():
    host = hosted(game_after(DEAL))
    assert is_at(host, HandOver, 0)
    assert is_at(do(host, Step.REVEAL, "draw"), Turn, 0)
    assert is_at(do(host, "discard 9H"), HandOver, 1)
    assert is_at(do(host, Step.REVEAL, "knock", Step.REVEAL, "stand"), Gather)
    assert [seat.lives for seat in host.stage.table.view.standings] == [3, 3]
    assert is_at(do(host, Step.START_SHOWDOWN), Showdown)
    assert [seat.lives for seat in host.stage.table.view.standings] == [3, 1]
    assert is_at(do(host, Step.GO_ON), HandOver, 1)


@pytest.mark.parametrize(
    ("before", "action", "why"),
    [
        ([], "draw", "Anne has to see the cards first."),
        ([], Step.GO_ON, "Anne has to see the cards first."),
        ([], Step.TAKE_BACK, "No move can be taken back now."),
        ([], Step.SKIP, "Anne has to see the cards first."),
        ([], AskToPeek(7), "No person has cards at that seat."),
        ([Step.REVEAL], "discard KH", "Draw or take a card first."),
        ([Step.REVEAL], "finish", "That has to wait until the round is over."),
        ([Step.REVEAL], AskToPeek(1), "That cannot be done while a hand is open."),
        ([AskToPeek(1), Step.REVEAL], "draw", "It is not your turn: you are only looking."),
        ([Step.REVEAL, "knock", Step.REVEAL, "stand"], Step.GO_ON, "The round is over."),
    ],
)
def test_what_a_stage_does_not_allow_is_refused_with_its_reason(before, action, why):
    assert refusal(do(hosted(game_after(DEAL)), *before), action) == why


def test_a_computers_move_that_comes_after_a_take_back_is_stale():
    host = do(hosted(game_after(DEAL, players=ALONE)), "take", "discard KH")
    late = host.job()()
    do(host, Step.TAKE_BACK, "discard QH")
    assert refusal(host, late) == "The game has moved on since then."


def test_a_hint_is_for_one_position_and_goes_with_the_hand():
    host = do(hosted(game_after(DEAL)), Step.REVEAL)
    advice = host.hint()()
    assert do(host, advice).stage.hint.move in host.stage.view.legal
    assert do(host, Step.HIDE, Step.REVEAL).stage.hint is None
    assert "moved on" in refusal(do(host, "draw"), advice)


def test_without_numpy_there_is_no_hint_and_the_expert_plays_on(monkeypatch):
    monkeypatch.setitem(sys.modules, "trettien.bots.expert.search", None)
    monkeypatch.setitem(sys.modules, "trettien.bots.expert.hints", None)
    host = hosted(game_after(DEAL, players=[Player("Anne"), Player("Robo", "expert")]))
    assert host.do(host.hint()()).notice.key == "table.no_hint"
    do(host, "draw", "discard KH")
    update = host.do(host.job()())
    assert update.events and update.notice.key == "table.no_expert"


def test_after_a_seat_is_given_to_a_computer_the_other_person_is_asked_for_also_on_resume():
    host = do(hosted(game_after(DEAL, players=MIXED)), Step.REVEAL, HandSeatTo(0, "easy"))
    for each in (host, Host.resume(host.file)):
        assert is_at(each, HandOver, 1) and not each.stage.has_keyboard
    assert is_at(do(host, Step.REVEAL), Waiting, 1)


def test_one_person_needs_no_hand_over_and_no_gathering():
    host = hosted(game_after(DEAL, players=ALONE))
    assert is_at(host, Turn, 0) and host.stage.final_knocks == (Knock(),)
    assert is_at(do(host, Step.STEP_AWAY, "knock"), Waiting, 0)
    assert is_at(Host.resume(host.file), Waiting, 0)
    while job := host.job():
        host.do(job())
    assert is_at(host, Showdown)


def test_the_last_person_in_is_handed_the_keyboard_once():
    game = game_after(*quick_round(LOW, HIGH, MIDDLING), players=MIXED, lives=2)
    host = hosted(game)
    assert is_at(host, HandOver, 1)
    assert is_at(do(host, Step.REVEAL), Waiting, 1)
    while job := host.job():
        host.do(job())
    assert is_at(host, Turn, 1)


def test_a_swap_that_knocks_before_a_computer_is_final_too():
    host = hosted(game_after(DEAL, players=ALONE, base="eenendertigen", swap_all="knocks"))
    assert set(host.stage.final_knocks) == {Knock(), SwapAll()}
    assert do(hosted(game_after(DEAL)), Step.REVEAL).stage.final_knocks == ()


def test_a_move_can_be_taken_back_until_the_next_player_has_looked():
    host = do(hosted(game_after(DEAL)), Step.REVEAL, "knock", Step.TAKE_BACK)
    assert is_at(host, HandOver, 0) and host.stage.table.view.knocker is None
    assert "No move" in refusal(do(host, Step.REVEAL, "knock", Step.REVEAL), Step.TAKE_BACK)


def test_the_last_move_can_be_taken_back_at_the_gathering_but_not_at_the_showdown():
    host = do(hosted(game_after(DEAL, "knock", lives=1)), Step.REVEAL, "stand", Step.TAKE_BACK)
    assert is_at(host, HandOver, 1) and is_at(Host.resume(host.file), HandOver, 1)
    do(host, Step.REVEAL, "stand", Step.START_SHOWDOWN)
    assert "No move" in refusal(host, Step.TAKE_BACK)


def test_looking_out_of_turn_has_its_own_hand_over_and_the_table_is_told():
    host = do(hosted(game_after(DEAL)), AskToPeek(1))
    assert is_at(host, HandOver, 1) and host.stage.out_of_turn
    assert is_at(do(host, Step.REVEAL), Peek, 1)
    assert set(host.stage.view.hand) == set(parse_cards(LOW)) and host.stage.view.legal == ()
    assert is_at(do(host, Step.HIDE), HandOver, 0) and host.stage.table.peeked == (1,)
    assert do(host, Step.REVEAL, "draw", "discard KH").stage.table.peeked == (1,)
    assert do(host, Step.REVEAL, "knock").stage.table.peeked == ()


def test_a_hand_is_sorted_by_suit_and_a_new_card_stays_last():
    host = do(hosted(game_after(f"shuffle 2H 5S KH {LOW} 2C AS")), Step.REVEAL, "draw")
    assert host.stage.view.hand == parse_cards("5S KH 2H AS")


@pytest.mark.parametrize("hand", ["AD AH AS", "AH KH QH"])
def test_the_table_stands_for_a_dealer_who_holds_fire_or_31(hand):
    host = hosted(game_after(f"shuffle 7C 8C 10C {hand}", base="schwimmen"))
    assert is_at(host, Gather)
    assert do(host, Step.START_SHOWDOWN).stage.result.losses == {0: 1}


def test_a_showdown_that_nobody_has_seen_is_shown_on_resume_the_last_one_too():
    host = do(hosted(game_after(DEAL, "knock", lives=1)), Step.REVEAL, "stand")
    (waiting,) = archive.unfinished(most=3).games
    assert (waiting.rounds, waiting.winners) == ((), ())
    host = Host.resume(waiting.path)
    assert is_at(host, Gather)
    assert do(host, Step.START_SHOWDOWN).stage.is_last
    assert archive.unfinished(most=3).games == []
    assert do(host, Step.GO_ON).stage.table.view.winners == (0,)


@pytest.mark.parametrize(
    ("moves", "order"),
    [
        ([DEAL, "take", "discard 10S", "knock", "stand", "stand"], [0, 3, 2]),
        ([f"shuffle {HIGH} AS KS QS {LOW}"], [2, 0, 3]),
    ],
)
def test_hands_turn_over_clockwise_from_the_knocker_or_else_the_dealers_left(moves, order):
    saved_game = saved_game_of(game_after("leave 1", "chairs 2 1 0 3", *moves, seats=4))
    saved_game.showdown_due = True
    assert do(Host(saved_game), Step.START_SHOWDOWN).stage.order == order


def test_a_showdown_that_was_seen_is_not_shown_again():
    host = Host.resume(saved(game_after(*quick_round(HIGH, LOW))))
    assert is_at(host, HandOver, 1) and len(host.stage.table.results) == 1


def test_each_person_who_was_out_is_asked_at_a_comeback():
    out = ["shuffle 7H 8D 9C 7S 8H 9D KH QH 9H KS QS 9S", "knock", "stand", "stand", "stand"]
    tie = quick_round(MIDDLING, "KD 9D 7C")
    host = hosted(game_after(*out, *tie, seats=4, lives=1, all_out="comeback"))
    assert is_at(host, Comeback, 0)
    assert is_at(do(host, ComeBack(plays_on=False)), Comeback, 1)
    assert sorted(do(host, ComeBack(plays_on=True)).stage.table.view.order) == [1, 2, 3]


def test_computers_alone_can_skip_to_the_result():
    host = do(
        hosted(game_after(DEAL, players=[Player("A", "easy"), Player("B", "easy")])), Step.SKIP
    )
    while job := host.job():
        host.do(job())
    assert is_at(host, Ended)


def test_a_rematch_has_the_next_dealer_and_a_file_of_its_own():
    host = hosted(game_after(*quick_round(HIGH, LOW, MIDDLING), "leave 0", "finish", seats=3))
    ended, first_file = host.stage, host.file
    assert [player.name for player in ended.staying] == ["Bram", "Cato"] and len(
        ended.everyone
    ) == 3
    do(host, Rematch(ended.staying, ended.table.ruleset))
    assert (host.stage.table.players, host.stage.table.view.dealer) == (ended.staying, 0)
    assert host.file != first_file and host.file.exists()
