"""Worked examples for the house rules that the worked games leave out."""

import doctest
from importlib import import_module

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after, quick_round
from trettien.engine import (
    GAMES,
    Called,
    Card,
    Chairs,
    Discard,
    IllegalMove,
    Join,
    Knock,
    Knocked,
    Leave,
    PotRenewed,
    Push,
    Rules,
    RulesError,
    Shuffle,
    Swap,
    SwapAll,
    Swapped,
    apply,
    new_game,
    parse_cards,
    view_for,
)
from trettien.engine.presets import VARIANTS
from trettien.engine.standing import SplitByCard, SplitBySuit, Status
from trettien.engine.view import counts_as_knock, next_seat

THREE_HANDS = f"shuffle {HIGH} {MIDDLING} {LOW}"
POT = "10C JD QS"


def verbieden(*moves, **switches):
    return game_after(*moves, base="eenendertigen", seats=3, **VARIANTS["verbieden"], **switches)


@pytest.mark.parametrize(
    ("switches", "message"),
    [
        ({"lives": 0}, "lives cannot be 0; it takes 1 to 9"),
        ({"fire": 1}, "fire cannot be 1; it takes False or True"),
        ({"middle": "heap"}, "middle cannot be 'heap'; it takes 'piles' or 'pot'"),
    ],
)
def test_a_wrong_value_is_told_what_is_allowed(switches, message):
    with pytest.raises(RulesError) as refused:
        Rules(**switches)
    assert str(refused.value) == message


def test_who_has_passed_waits_while_the_others_play_on():
    view = verbieden(f"{THREE_HANDS} {POT}", "knock", "swap 7D QS", "swap 7H 10C").view()
    assert (view.passed, view.queue, view.last_turn, view.lap) == ((0,), (1, 2), False, 1)
    view = verbieden(f"{THREE_HANDS} {POT}", "knock", "knock").view()
    assert (view.passed, view.knocker, view.last_turn, next_seat(view)) == ((0, 1), 0, True, None)


def test_swapping_all_is_a_knock_only_where_one_could_knock():
    game = verbieden(f"{THREE_HANDS} {POT}")
    assert counts_as_knock(game.view(0), SwapAll())
    assert list(map(type, game.play(SwapAll()))) == [Swapped, Knocked]
    game = verbieden(f"{THREE_HANDS} {POT}", first_lap_knock=False)
    assert not counts_as_knock(game.view(0), SwapAll())
    assert list(map(type, game.play(SwapAll()))) == [Swapped]


def test_a_call_gives_a_last_turn_only_to_those_who_still_play():
    game = verbieden(f"shuffle {HIGH} AS KS 7D {LOW} {POT}", "knock")
    assert game.play(Swap(*parse_cards("7D QS")))[-1] == Called(1)
    assert (game.view().called, game.view().queue, game.view().last_turn) == ((1,), (2,), True)


@pytest.mark.parametrize(
    ("moves", "renewed"),
    [(["knock", "push", "push"], True), (["push", "knock", "push"], False)],
)
def test_the_pot_is_renewed_when_all_who_still_play_have_pushed(moves, renewed):
    game = verbieden(f"{THREE_HANDS} {POT}", *moves, push=True)
    assert isinstance(game.seen[-1], PotRenewed) == renewed


def test_24_cards_seat_seven():
    game = game_after(base="schwimmen", seats=7, deck=24)
    game.shuffle()
    assert game.view().stock_size == 0
    with pytest.raises(RulesError, match="players"):
        new_game(Rules(deck=24), players=8)
    assert Rules(deck=24, hand_size=4).max_players == 5


def test_one_push_each_in_a_round():
    def after(*moves):
        return verbieden(f"{THREE_HANDS} {POT}", *moves, push=True, pushes="one")

    moves = ["push", "swap 7D QS", "swap 7H 10C"]
    with pytest.raises(IllegalMove, match="already_pushed"):
        after(*moves).play(Push())
    assert Push() in after(*moves, "swap 9H JD").view(1).legal
    next_round = after(*moves, "knock", "knock", "stand", THREE_HANDS, "push", "push")
    assert Push() in next_round.view(0).legal


def test_a_new_pot_gives_no_new_push():
    game = verbieden(f"{THREE_HANDS} {POT}", *["push"] * 3, push=True, pushes="one")
    assert isinstance(game.seen[-1], PotRenewed) and Push() not in game.view(0).legal


def test_a_knock_may_need_as_much_as_30():
    assert Knock() not in game_after(f"shuffle {HIGH}", knock_needs=30).view(0).legal
    assert Knock() in game_after("shuffle KH QH JH", knock_needs=30).view(0).legal
    assert Knock() in game_after("shuffle 2H 2D 2S", knock_needs=30).view(0).legal


def test_the_least_score_to_knock_binds_for_ten_turns():
    deal = f"shuffle {MIDDLING} {LOW} 2S"
    turn = ["take", "discard 2S"]
    with pytest.raises(IllegalMove) as refused:
        game_after(deal, *turn * 18, knock_needs=21).play(Knock())
    assert (refused.value.reason, refused.value.needed) == ("too_low_to_knock", 21)
    assert Knock() in game_after(deal, *turn * 20, knock_needs=21).view(0).legal


def test_a_drawn_card_counts_for_the_knock_and_may_still_be_thrown():
    moves = f"shuffle {MIDDLING} {LOW} 2S", "take", "knock", "discard KS", "stand"
    game = game_after(*moves, knock_needs=21, knock_and_move=True)
    assert game.report()["rounds"][0]["scores"] == [11, 9]


def test_beside_three_aces_as_32_a_31_loses():
    (result,) = game_after("shuffle AS KS QS AH AD AC", three_aces="thirty-two").results
    assert (result.ending, result.losses) == ("thirty_one", {0: 1})


def test_ties_split_two_31s_for_a_win_but_not_for_a_life():
    deal = "shuffle AS KS QS AH JH 10H"
    assert game_after(deal, ties="high-card").results[0].losses == {}
    (result,) = game_after(deal, ties="high-card", **VARIANTS["best_hand_wins"]).results
    assert (result.wins, result.tie_breaks) == ((0,), (SplitByCard(0, 1, *parse_cards("KS JH")),))


def test_a_tie_is_reported_only_where_it_decides():
    hands = MIDDLING, "KD 9D 7C"
    assert game_after(*quick_round(*hands), ties="suit").results[0].tie_breaks == (
        SplitBySuit(0, 1, "S", "D"),
    )
    assert game_after(*quick_round(*hands, LOW), seats=3, ties="suit").results[0].tie_breaks == ()


def test_a_void_round_gives_no_life_back_and_passes_the_deal_left():
    hands = " ".join(
        rank + suit for rank in ["7", "8", "9", "10", "J", "Q", "K"] for suit in "CDHS"
    )
    fours = [f"{rank}C {rank}D {rank}H {rank}S" for rank in "JQK"]
    lost = quick_round("7C 8D 9H 10S", *fours, "7D 7H 7S AC", "8C 8H 8S AD", "9C 9D 9S AH")
    void = [f"shuffle {hands}", *(move for suit in "DHS" for move in ("draw", f"discard A{suit}"))]
    game = game_after(
        *lost,
        *void,
        seats=7,
        deck=32,
        hand_size=4,
        lives=1,
        last_chance="one-round",
        empty_stock="void",
        next_dealer="loser",
    )
    result = game.results[1]
    assert (result.ending, result.after, result.dealer) == ("void", result.before, 0)
    assert (result.after[0].status, game.view().dealer) == (Status.LAST_CHANCE, 1)


def test_who_joins_a_game_for_wins_gets_the_fewest():
    rounds = quick_round(HIGH, LOW, MIDDLING) * 4
    game = game_after(*rounds, "leave 0", "join 0", seats=3, **VARIANTS["best_hand_wins"])
    assert [standing.halves for standing in game.view().standings] == [2, 2, 2]


def test_a_move_keeps_its_own_copy_of_a_list():
    cards = list(parse_cards(HIGH))
    seats = [1, 0]
    shuffle = Shuffle(cards)
    chairs = Chairs(seats)
    state, _ = apply(new_game(GAMES["scat"], 2, dealer=1), shuffle)
    assert len(cards) == 3
    cards.clear()
    seats.clear()
    assert (view_for(state, 0).hand, shuffle.cards, chairs.seats) == (
        *[parse_cards(HIGH)] * 2,
        (1, 0),
    )


@pytest.mark.parametrize(
    "mistake",
    [
        lambda state: apply(state, "draw"),
        lambda state: apply(state, Knock),
        lambda state: view_for(state, 0.5),
        lambda _: new_game("scat", 2),
        lambda _: Shuffle("KH QH"),
        lambda _: Shuffle([Card("X", 1)]),
        lambda _: Discard("KH"),
        lambda _: Swap("KH", None),
        lambda _: Leave(0.5),
        lambda _: Join("1"),
        lambda _: Chairs("10"),
    ],
)
def test_a_thing_of_the_wrong_kind_is_a_type_error(mistake):
    with pytest.raises(TypeError):
        mistake(new_game(GAMES["scat"], 2))


@pytest.mark.parametrize(
    "module", ["cards", "legal", "moves", "play", "rules", "scoring", "state", "verdict", "view"]
)
def test_the_examples_in_the_docstrings_are_true(module):
    failed, tried = doctest.testmod(import_module(f"trettien.engine.{module}"))
    assert tried and not failed


def first_out(*moves, **switches):
    return game_after(*moves, seats=3, game_ends="first-out", **switches).view()


def test_the_first_one_out_ends_the_game_and_most_lives_win():
    # The first hand is the starting player's, and each round starts one seat further on.
    seat_1_loses = quick_round(HIGH, LOW, MIDDLING)
    seat_2_loses = quick_round(HIGH, LOW, MIDDLING)
    seat_1_loses_again = quick_round(HIGH, MIDDLING, LOW)
    assert not first_out(*seat_1_loses, *seat_2_loses, lives=2).winners
    assert first_out(*seat_1_loses, *seat_2_loses, *seat_1_loses_again, lives=2).winners == (0,)
    assert first_out(*seat_1_loses, lives=1).winners == (0, 2)


def test_a_last_chance_or_leaving_does_not_end_a_game_that_the_first_one_out_ends():
    assert not first_out(*quick_round(HIGH, LOW, MIDDLING), lives=1, last_chance="first").winners
    assert not first_out("leave 1", *quick_round(HIGH, LOW)).winners


@pytest.mark.parametrize(
    ("all_out", "winners"), [("replay", ()), ("comeback", ()), ("share", (0, 1, 2))]
)
def test_when_all_would_be_first_out(all_out, winners):
    tie = quick_round(MIDDLING, "KD 9D 7C", "KC 9C 7H")
    assert first_out(*tie, lives=1, all_out=all_out).winners == winners
