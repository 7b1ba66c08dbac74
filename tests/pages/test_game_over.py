"""The end of a game: its story, and the ways on."""

import pytest

from tests.history.test_stats import save
from tests.support import (
    HIGH,
    LOW,
    MIDDLING,
    NAMES,
    game_after,
    hosted,
    open_table,
    pick,
    played_out,
    press,
    quick_round,
    saved,
    saved_game_of,
    type_in,
)
from trettien.catalogue import languages
from trettien.engine import GAMES
from trettien.host.actions import Welcome
from trettien.host.host import Host
from trettien.pages.history.replay import ReplayPage
from trettien.pages.history.statistics import Statistics
from trettien.pages.keys import key_name
from trettien.pages.page import Place
from trettien.pages.setup.start import Start
from trettien.players import Player, parse_players


def ended(game, language="en"):
    saved_game = saved_game_of(game)
    saved_game.save()
    return open_table(Host(saved_game), language)


def story_of(*moves, **options):
    return ended(game_after(*moves, **options)).top.game.epilogue().story


# Anne knocks in the odd rounds, and Bram in the even ones.
ANNE_LOSES_TWO = quick_round(LOW, HIGH)
BRAM_LOSES_TWO = quick_round(LOW, MIDDLING)
KNOCK_ON_19 = quick_round(MIDDLING, LOW)


def test_the_story_has_the_best_hand_the_boldest_knock_and_the_longest_stay():
    rounds = *ANNE_LOSES_TWO, *BRAM_LOSES_TWO, *quick_round("KS QS 7D", LOW)
    assert story_of(*rounds, lives=3) == [
        "Best hand: Bram had 29 in round 1.",
        "Boldest knock: Anne got away with 20 in round 3.",
        "Anne held on to a last life for 2 rounds.",
    ]


def test_a_knock_that_failed_or_met_a_31_was_not_bold():
    met_31 = "shuffle 7S 8S 2D AH KH 2C QH", "knock", "take", "discard 2C"
    assert story_of(*met_31, lives=1) == [
        "Best hand: Bram had 31 in round 1.",
        "The game took 1 round.",
    ]
    assert "knock" not in " ".join(story_of(*ANNE_LOSES_TWO, lives=1))


def test_a_last_chance_is_not_called_a_life_and_a_game_for_points_has_neither():
    rounds = *ANNE_LOSES_TWO, *BRAM_LOSES_TWO, *KNOCK_ON_19
    lines = story_of(*rounds, lives=1, last_chance="everyone")
    assert lines[-1] == "Anne held on for 2 rounds with no lives left."
    assert "held on" not in " ".join(story_of(*rounds, rounds=3))


def test_a_win_with_hints_or_a_head_start_is_no_feat():
    def is_told(anne, hints=0):
        game = game_after(*KNOCK_ON_19, players=[anne, Player("Robo", "expert")], lives=1)
        saved_game = saved_game_of(game)
        for _ in range(hints):
            saved_game.count_hint(0)
        saved_game.save()
        return "first time" in open_table(Host(saved_game)).top.game.epilogue().story[0]

    assert not is_told(Player("Anne"), hints=1)
    assert not is_told(Player("Anne", lives=2))
    assert is_told(Player("Anne"))


def placings_after(*moves, **options):
    placings = ended(game_after(*moves, **options)).top.game.epilogue().placings
    return [(each.place, NAMES[each.seat], each.fate) for each in placings]


def test_every_player_has_a_place_by_how_long_they_lasted():
    two_go_out = quick_round(HIGH, LOW, "7C 8H 9D", MIDDLING, "AD KD 2C")
    rest = "leave 4", *quick_round(HIGH, LOW)
    assert placings_after(*two_go_out, *rest, seats=5, lives=1) == [
        (1, "Dina", "1 life left"),
        (2, "Anne", "out in round 2"),
        (3, "Eli", "left after round 1"),
        (4, "Bram", "out in round 1"),
        (4, "Cato", "out in round 1"),
    ]


def test_when_the_first_out_ends_the_game_the_others_are_placed_by_their_lives():
    players = [Player("Anne"), Player("Bram", lives=2), Player("Cato", lives=3), Player("Dina")]
    one_round = quick_round(HIGH, MIDDLING, "AD KD 2C", LOW)
    assert placings_after(*one_round, players=players, lives=1, game_ends="first-out") == [
        (1, "Cato", "3 lives left"),
        (2, "Bram", "2 lives left"),
        (3, "Anne", "1 life left"),
        (4, "Dina", "out in round 1"),
    ]


def test_a_game_for_points_says_what_they_count():
    assert placings_after(*ANNE_LOSES_TWO, rounds=1) == [
        (1, "Bram", "0 penalty points"),
        (2, "Anne", "9 penalty points"),
    ]
    assert placings_after(*KNOCK_ON_19, rounds=1, points="wins")[0] == (1, "Anne", "1 round won")


def test_wins_are_counted_for_tonight_and_for_the_company_and_the_winner_is_crowned():
    save("Anne,Bram", *KNOCK_ON_19, hours=-9000)
    saved(game_after("leave 1", players=parse_players("Anne,Cato")))
    saved(game_after("leave 1", players=parse_players("Dina,Eli")))
    saved(game_after("leave 0", seed=2))
    navigator = ended(game_after(*KNOCK_ON_19, lives=1))
    game = navigator.top.game
    assert [each[3:] for each in game.epilogue().placings] == [(2, 2), (1, 1)]
    press(navigator, "space")
    assert (game.number, game.crowned) == (4, [0])
    assert open_table(Host.resume(game.host.file)).top.game.crowned == [0]


def test_open_hands_are_kept_through_a_change_of_players():
    saved_game = saved_game_of(game_after(*KNOCK_ON_19, lives=1))
    saved_game.open_hands = True
    navigator = press(open_table(Host(saved_game)), "c")
    assert pick(navigator, "The players", "Deal").top.game.table.open_hands


def test_open_hands_end_when_somebody_new_is_seated():
    saved_game = saved_game_of(game_after(*KNOCK_ON_19, lives=1))
    saved_game.open_hands = True
    navigator = pick(press(open_table(Host(saved_game)), "c"), "The players", "Add a person")
    assert not pick(navigator, "Deal").top.game.table.open_hands


def test_a_guest_who_joins_is_known_again():
    saved(game_after(players=[Player("Cato", lives=5, hints=False, colour=9), Player("Dina")]))
    game = open_table(hosted(game_after("shuffle"))).top.game
    game.do(Welcome(Player("cato"), after=1))
    assert game.table.players[2] == Player("Cato", lives=5, hints=False, colour=9)


def test_only_a_persons_first_win_over_the_expert_is_told():
    def is_told(names, moves=KNOCK_ON_19):
        lines = story_of(*moves, players=parse_players(names), lives=1)
        return lines[0] == "Anne has beaten the expert for the first time!"

    assert not is_told("Anne,Robo:normal")
    assert not is_told("Anne:easy,Robo:expert")
    assert not is_told("Anne,Robo:expert", ANNE_LOSES_TWO)
    assert not is_told("Anne,Robo:expert", [*quick_round(MIDDLING, "KD 9D 7C"), "finish"])
    assert is_told("Anne,Robo:expert")
    assert not is_told("Anne,Chip:expert")


@pytest.mark.parametrize("language", languages())
def test_the_story_and_the_buttons_fit_on_their_lines(language):
    players = [Player(letter * 12) for letter in "ABC"] + [Player("Robo", "expert")]
    for seed, base in enumerate(GAMES):
        page = ended(played_out(game_after(base=base, players=players), seed), language).top
        lines = page.game.epilogue().story
        assert len(lines) in (2, 3) and max(map(len, lines)) <= 78
    buttons = [each.label(page.words) for each in page.bindings() if each.place is Place.BUTTON]
    row = "   ".join(f" {key_name(key, page.words)}  {text}" for key, text in buttons)
    assert len(buttons) == 4 and len(row) <= 78


def after_cato_left():
    return ended(game_after(*quick_round(HIGH, LOW, MIDDLING), "leave 2", "finish", seats=3))


def test_the_buttons_lead_to_the_rounds_the_statistics_and_the_start_screen():
    assert isinstance(press(after_cato_left(), "l").top, ReplayPage)
    assert isinstance(press(after_cato_left(), "s").top, Statistics)
    assert isinstance(pick(press(after_cato_left(), "c"), "start screen").top, Start)


def test_a_rematch_can_include_those_who_left():
    assert len(pick(press(after_cato_left(), "c"), "Cato").top.game.table.seats_in) == 3


def test_a_lone_person_who_went_out_gets_no_hand_over_in_the_next_game():
    players = parse_players("Kim,Robo:easy,Chip:easy")
    navigator = open_table(
        hosted(game_after(*quick_round(LOW, HIGH, MIDDLING), players=players, lives=1))
    )
    page = press(navigator, "s").top
    while job := page.job():
        page.do(job())
    assert press(navigator, "space").top.description.view.hand


def test_a_name_that_is_corrected_at_the_end_is_on_the_table_and_the_deal_still_passes():
    navigator = ended(game_after(*KNOCK_ON_19, lives=1))
    press(type_in(pick(press(navigator, "s", "n"), "Anne"), "Ånne"), "escape")
    assert navigator.top.game.epilogue().story[0] == "Best hand: Ånne had 19 in round 1."
    table = press(navigator, "enter").top.game.table
    assert table.players[table.view.dealer].name == "Ånne"
