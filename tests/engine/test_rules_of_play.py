"""One worked example for each rule that the worked games leave out."""

import pytest

from tests.support import CASES, HIGH, LOW, MIDDLING, game_after, quick_round
from trettien.engine import IllegalMove, parse_cards, parse_move
from trettien.engine.cards import ACE, DECKS
from trettien.files.record import from_json
from trettien.host.game import Game

TIED = "KD 9D 7C"  # 19, like MIDDLING
DEAL = f"shuffle {HIGH} {LOW}"


def lives(game):
    return game.report()["rounds"][-1]["lives"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_worked_games(case):
    assert Game(from_json(case["record"])).report() == case["expect"]


@pytest.mark.parametrize(
    ("tie", "penalty", "expected"),
    [
        ("lowest", True, [1, 2]),
        ("lowest", False, [2, 2]),
        ("one-life", True, [2, 2]),
        ("safe", True, [3, 2]),
        ("safe", False, [3, 2]),
    ],
)
def test_a_knocker_who_ties(tie, penalty, expected):
    game = game_after(*quick_round(MIDDLING, TIED), knocker_tie=tie, knocker_penalty=penalty)
    assert lives(game) == expected


def test_a_double_loss_does_not_skip_the_last_chance():
    assert lives(game_after(*quick_round(LOW, HIGH), base="scat", lives=1)) == [0, 1]


@pytest.mark.parametrize("costs", ["others", "lowest"])
def test_nobody_loses_when_all_are_dealt_31(costs):
    assert lives(game_after("shuffle AS KS QS AH KH QH", thirty_one_costs=costs)) == [3, 3]


def test_fire_beats_a_dealt_31():
    game = game_after("shuffle AS KS QS AH AD AC", fire=True, thirty_one_costs="lowest")
    assert lives(game) == [2, 3]


def test_fire_ends_the_round_even_where_31_does_not():
    game = game_after(f"shuffle AS AC 2D {HIGH} AD", "take", "discard 2D", base="blakka", fire=True)
    assert game.report()["rounds"][0] == {"dealer": 1, "scores": [32, 29], "lives": [3, 2]}


def test_a_31_waits_for_the_dealers_choice():
    deal = f"shuffle AS KS QS {LOW} {HIGH}"
    assert game_after(deal, base="schwimmen").report()["legal"] == ["stand", "swap-all"]
    assert game_after(deal, "swap-all", base="schwimmen").report()["rounds"][0]["scores"] == [
        31,
        29,
    ]


def nine_hands_and_a_spare():
    """All of the 32 cards but the aces, so that nobody is dealt 31."""
    *hands, spare = [str(card) for card in DECKS[32] if card.rank != ACE]
    return " ".join(hands), spare


def test_an_empty_stock_is_made_anew_from_all_but_the_top_discard():
    hands, spare = nine_hands_and_a_spare()
    moves = [f"shuffle {hands} {spare} AC AD AH AS"]
    moves += [move for suit in "CDHS" for move in ("draw", f"discard A{suit}")]
    game = game_after(*moves, seats=9, deck=32)
    assert (game.turn, game.view().stock_size) == (None, 0)
    game = game_after(*moves, "shuffle AD", "draw", seats=9, deck=32)
    assert (game.turn, game.view().middle, game.view().stock_size) == (4, parse_cards("AS"), 3)
    assert str(game.view(4).hand[-1]) == "AD"


def test_a_renewed_pot_goes_under_the_stock_in_deck_order():
    hands, spare = nine_hands_and_a_spare()
    deal = f"shuffle {hands} AS AC AH AD {spare}"
    game = game_after(deal, *["push"] * 9, base="eenendertigen", seats=9, push=True)
    assert game.view().middle == parse_cards(f"AD {spare} AC")


def test_a_swap_starts_the_count_of_pushes_again():
    moves = [f"{DEAL} 10C JC QC", "push", "swap 7H QC", "push"]
    assert game_after(*moves, base="eenendertigen", push=True).view().middle == parse_cards(
        "10C JC 7H"
    )


def test_7_8_9_is_renewed_once_a_turn():
    deal = f"{DEAL} 7C 8C 9D 7D 8H 9S AC AD 10S"
    game = game_after(deal, base="eenendertigen", renew_789=True)
    assert (game.turn, game.view().middle) == (0, parse_cards("7D 8H 9S"))
    game.play(parse_move("knock"))
    assert game.view().middle == parse_cards("AC AD 10S")


def test_the_one_round_chance_comes_once():
    rounds = [*quick_round(HIGH, LOW), *quick_round(HIGH, LOW), *quick_round(HIGH, LOW)]
    report = game_after(*rounds, lives=1, last_chance="one-round").report()
    assert [each["lives"] for each in report["rounds"]] == [[1, 0], [0, 1], [1, None]]


def test_a_void_round_does_not_use_up_the_kip():
    rounds = [*quick_round(MIDDLING, TIED), *quick_round(HIGH, LOW)]
    report = game_after(*rounds, base="eenendertigen", lives=1).report()
    assert [each["lives"] for each in report["rounds"]] == [[1, 1], [0, 1]]


def test_nobody_gets_the_kip_after_two_missed_it():
    rounds = [*quick_round(MIDDLING, TIED, HIGH, "AC KC 8S"), *quick_round(HIGH, LOW)]
    game = game_after(*rounds, base="eenendertigen", lives=1, seats=4)
    assert lives(game) == [None, None, None, 1]


def test_a_comeback_leaves_out_those_who_left():
    rounds = ["leave 0", *quick_round(MIDDLING, TIED)]
    assert lives(game_after(*rounds, seats=3, lives=1, all_out="comeback")) == [None, 0, 0]


def test_points_are_added_once_with_halves_and_ties_share_the_win():
    rounds = quick_round("7C 7D 7H", "8C 8D 8H") + quick_round(MIDDLING, TIED)
    report = game_after(*rounds, rounds=2).report()
    assert (report["rounds"][-1]["points"], report["winners"]) == ([49.5, 49.5], [0, 1])


def test_the_deal_passes_left_from_a_dealer_who_leaves_and_the_last_one_wins():
    assert game_after("leave 2", seats=3).view().dealer == 0
    assert game_after("leave 2", "leave 0", seats=3).report()["winners"] == [1]


def test_finishing_early():
    first = quick_round(HIGH, LOW, MIDDLING)
    assert game_after(*first, "finish", seats=3).report()["winners"] == [0, 2]
    assert game_after(*first, "leave 0", "finish", seats=3, rounds=5).report()["winners"] == [2]


@pytest.mark.parametrize(
    ("base", "before", "move", "reason"),
    [
        ("trettien", ["finish"], "shuffle", "game_over"),
        ("trettien", [], "draw", "shuffle_due"),
        ("trettien", [DEAL], "shuffle", "no_shuffle_due"),
        ("trettien", [], "shuffle AS AS", "card_repeated"),
        ("schwimmen", [], "shuffle 2S", "not_in_shuffle"),
        ("trettien", [DEAL], "leave 0", "round_in_play"),
        ("trettien", [], "leave 2", "no_such_seat"),
        ("eenendertigen", [DEAL], "draw", "no_piles"),
        ("trettien", [DEAL], "swap-all", "no_pot"),
        ("schwimmen", [DEAL], "knock", "dealer_chooses"),
        ("trettien", [DEAL], "discard KH", "draw_first"),
        ("trettien", [DEAL, "draw"], "knock", "discard_first"),
        ("trettien", [DEAL, "draw"], "discard 7H", "not_in_hand"),
        ("eenendertigen", [DEAL], "swap KH 7H", "not_in_pot"),
        ("scat", [f"{DEAL} 2S", "take"], "discard 2S", "no_throw_back"),
        ("eenendertigen", [DEAL], "push", "no_pushing"),
        ("schwimmen", [DEAL, "stand", "push", "push", "knock"], "push", "no_push_after_knock"),
        ("trettien", [DEAL, "knock"], "knock", "already_knocked"),
        ("schwimmen", [DEAL, "stand", "push"], "knock", "first_lap"),
        ("trettien", [DEAL], "stand", "not_last_turn"),
    ],
)
def test_refusals(base, before, move, reason):
    with pytest.raises(IllegalMove) as error:
        game_after(*before, base=base).play(parse_move(move))
    assert error.value.reason == reason
