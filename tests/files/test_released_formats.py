"""Files that a release wrote. They must always open, so never regenerate them."""

from dataclasses import replace
from shutil import copy

from tests.support import FIXTURES
from trettien.engine import GAMES
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.files.saves import games_folder
from trettien.files.settings import Settings, SettingsFile
from trettien.files.storage import config_folder
from trettien.history import archive
from trettien.history.stats import PlayerStats, player_stats
from trettien.host.saved_game import SavedGame
from trettien.players import Player

FORMAT_1, FORMAT_2 = FIXTURES / "format-1", FIXTURES / "format-2"
CABIN = RuleSet("blakka", replace(GAMES["blakka"], lives=2, knocker_penalty=True), "Hytteregler")
PLAYERS = (Player("Anne"), Player("Bjørn"), Player("Robo", "normal"))
HIGH_CARD = RuleSet(
    "trettien",
    replace(GAMES["trettien"], lives=2, three_of_a_kind="thirty", ties="high-card"),
    "Hytteregler",
)


def test_house_rules():
    assert house_rules.load(FORMAT_1 / "house-rules.toml") == CABIN


def test_settings():
    config_folder().mkdir(parents=True)
    copy(FORMAT_1 / "settings.toml", config_folder())
    tips = ("discard", "hand_over", "knock", "last_turn", "piles")
    expected = Settings("nb", four_colours=True, tips_seen=tips, players=PLAYERS, rules=CABIN)
    assert SettingsFile().current == expected


def test_saved_game():
    saved_game = SavedGame.resume(FORMAT_1 / "game.json")
    game = saved_game.game
    assert (game.ruleset, game.players, game.seed) == (CABIN, PLAYERS, 31)
    assert [str(move) for move in saved_game.pending] == ["leave 1"]
    assert game.report() == {
        "rounds": [{"dealer": 1, "scores": [9, 10, 24], "lives": [0, 2, 2]}],
        "winners": [],
        "turn": 1,
        "legal": ["discard 10D", "discard 6H", "discard 8C", "discard AC"],
    }


def test_the_saved_game_counts_in_the_statistics():
    games_folder().mkdir(parents=True)
    copy(FORMAT_1 / "game.json", games_folder())
    anne = next(each for each in player_stats(archive.everything().games) if each.name == "Anne")
    assert anne == PlayerStats("Anne", rounds=1, knocks=1, unfinished=1)


def test_settings_of_format_2():
    config_folder().mkdir(parents=True)
    copy(FORMAT_2 / "settings.toml", config_folder())
    tips = ("discard", "hand_over", "last_turn", "piles")
    assert SettingsFile().current == Settings(tips_seen=tips, players=PLAYERS, rules=HIGH_CARD)


def test_saved_game_of_format_2_with_a_guest_new_chairs_and_a_showdown_still_to_see():
    saved_game = SavedGame.resume(FORMAT_2 / "game.json")
    game = saved_game.game
    assert (game.ruleset, game.players, game.late) == (HIGH_CARD, (*PLAYERS, Player("Tante")), (3,))
    assert saved_game.showdown_due and [str(move) for move in saved_game.pending] == ["leave 1"]
    assert game.view().chairs == (1, 0, 2, 3)
    assert game.report()["rounds"] == [
        {"dealer": 1, "scores": [19, 10, 21, None], "lives": [2, 1, 2, None]},
        {"dealer": 2, "scores": [10, 7, 8, 11], "lives": [2, None, 2, 1]},
    ]


FORMAT_3 = FIXTURES / "format-3"
FAMILY = (Player("Anne", colour=0), Player("Åse", lives=5, hints=True, counts=False, colour=1))
FIRST_OUT = RuleSet(
    "schwimmen",
    replace(
        GAMES["schwimmen"],
        deck=24,
        lives=2,
        game_ends="first-out",
        pushes="one",
        dealer_choice=False,
        first_lap_knock=True,
    ),
    "Hytteregler",
)


def test_settings_and_house_rules_of_format_3():
    config_folder().mkdir(parents=True)
    copy(FORMAT_3 / "settings.toml", config_folder())
    expected = Settings(tips_seen=("last_turn", "pot"), players=FAMILY, rules=FIRST_OUT)
    assert SettingsFile().current == expected
    assert house_rules.load(FORMAT_3 / "house-rules.toml") == FIRST_OUT


def test_saved_game_of_format_3_with_a_head_start_a_hint_and_open_hands():
    saved_game = SavedGame.resume(FORMAT_3 / "game.json")
    record = saved_game.record()
    assert (record.ruleset, record.players) == (FIRST_OUT, FAMILY)
    assert (record.open_hands, record.hints_taken) == (True, {1: 1})
    assert saved_game.game.report()["rounds"] == [
        {"dealer": 1, "scores": [21, 20], "lives": [2, 4]}
    ]
