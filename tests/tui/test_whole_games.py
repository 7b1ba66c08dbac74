"""From the start screen to the winner, by keys alone."""

import pytest

from tests.tui.driver import running
from trettien.engine import GAMES
from trettien.files import house_rules
from trettien.files.settings import SettingsFile
from trettien.host import archive, loading
from trettien.players import Player


async def finish(table):
    await table.play_to_the_end()
    (summary,) = archive.everything().games
    game = loading.load(summary.path).game
    winners = game.view().winners
    assert winners and all(table.shows(game.players[seat].name) for seat in winners)
    assert table.shows("wins!") or table.shows("share the win!")
    return game


@pytest.mark.parametrize(("position", "name"), list(enumerate(GAMES)))
async def test_each_game(position, name):
    async with running() as table:
        table.app._seed = position
        await table.press(*["down"] * position, "enter")
        await table.press(*"Zoë", "enter", *"[/]", "enter", "enter")
        game = await finish(table)
    assert (game.ruleset.rules, game.players) == (GAMES[name], (Player("Zoë"), Player("[/]")))


@pytest.mark.parametrize(
    ("base", "variant", "switch", "value", "on_the_table"),
    [
        (0, "Short game", "lives", 1, "Player 1 ● "),
        (0, "Fixed rounds", "rounds", 10, "Round 1 of 10"),
        (0, "siste sjanse", "last_chance", "one-round", "●●●"),
        (0, "Four cards", "hand_size", 4, "●●●"),
        (2, "on a die", "lives", 6, "⚅ 6"),
        (2, "vuile was", "renew_789", True, "Pot"),
    ],
)
async def test_each_variant(base, variant, switch, value, on_the_table):
    async with running() as table:
        table.app._seed = 1
        await table.choose("House rules")
        await table.press(*["right"] * base)
        await table.choose(variant)
        assert table.shows(f"[x] {table.app.screen.current.label[4:]}")
        await table.press("p", "enter", "enter", "enter")
        assert table.shows(on_the_table)
        game = await finish(table)
    assert getattr(game.ruleset.rules, switch) == value


async def test_house_rules_are_saved_and_found_again_with_the_players_and_the_language():
    async with running() as table:
        await table.choose("House rules")
        await table.choose("Wild aces")
        assert table.shows("Wild aces ‹ yes › ★ changed")
        await table.press("s", *"[b]Oma", "enter", "escape", "l")
        await table.choose("[b]Oma")
        await table.press("A", "enter", "B", "enter", "right", "right", "enter", "enter")
    (ruleset,) = house_rules.saved()[0].values()
    assert (ruleset.name, ruleset.rules.wild_aces) == ("[b]Oma", True)
    settings = SettingsFile().current
    players = (Player("A"), Player("B"), Player("Robo", "normal"))
    assert (settings.language, settings.rules, settings.players) == ("nb", ruleset, players)

    archive.delete(archive.everything().games[0].path)
    async with running() as table:
        await table.press("enter", "enter")
        assert (table.game.ruleset, table.game.players) == (ruleset, players)
