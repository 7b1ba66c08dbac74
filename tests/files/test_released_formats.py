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
from trettien.host import archive
from trettien.host.sitting import Sitting
from trettien.host.stats import PlayerStats, player_stats
from trettien.players import Player

FORMAT_1 = FIXTURES / "format-1"
CABIN = RuleSet("blakka", replace(GAMES["blakka"], lives=2, knocker_penalty=True), "Hytteregler")
PLAYERS = (Player("Anne"), Player("Bjørn"), Player("Robo", "normal"))


def test_house_rules():
    assert house_rules.load(FORMAT_1 / "house-rules.toml") == CABIN


def test_settings():
    config_folder().mkdir(parents=True)
    copy(FORMAT_1 / "settings.toml", config_folder())
    tips = ("discard", "hand_over", "knock", "last_turn", "piles")
    expected = Settings("nb", four_colours=True, tips_seen=tips, players=PLAYERS, rules=CABIN)
    assert SettingsFile().current == expected


def test_saved_game():
    sitting = Sitting.resume(FORMAT_1 / "game.json")
    game = sitting.game
    assert (game.ruleset, game.players, game.seed) == (CABIN, PLAYERS, 31)
    assert [str(move) for move in sitting.pending] == ["leave 1"]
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
    assert anne == PlayerStats("Anne", rounds=1, knocks=1)
