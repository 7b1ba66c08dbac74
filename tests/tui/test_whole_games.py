"""From the start screen to the winner, by keys alone."""

import pytest

from tests.tui.driver import running
from trettien.engine import GAMES
from trettien.files.settings import SettingsFile
from trettien.history import archive
from trettien.host import saved_game
from trettien.players import Player


async def finish(table):
    await table.play_to_the_end()
    (summary,) = archive.everything().games
    game = saved_game.load(summary.path).game
    winners = game.view().winners
    assert winners and all(table.shows(game.players[seat].name) for seat in winners)
    assert table.shows("wins!") or table.shows("share the win!")
    return game


@pytest.mark.parametrize(("seed", "name"), list(enumerate(GAMES)))
async def test_each_game(seed, name):
    async with running(seed=seed) as table:
        await table.choose("Other kinds of 31", table.words(f"game.{name}.title"))
        await table.press("enter", *"Zoë", "enter", *"[/]", "enter", "enter")
        game = await finish(table)
    assert (game.ruleset.rules, game.players) == (
        GAMES[name],
        (Player("Zoë", colour=0), Player("[/]", colour=1)),
    )


async def test_the_rules_the_players_and_the_language_are_remembered():
    async with running() as table:
        await table.press("l")
        await table.choose("Eenendertigen")
        await table.press("enter", "A", "enter", "B", "enter", "enter")
    assert SettingsFile().current.language == "nb"
    archive.delete(archive.everything().games[0].path)
    async with running() as table:
        await table.press("enter", "enter")
        assert table.game.ruleset.base == "eenendertigen"
        assert table.game.players == (Player("A", colour=0), Player("B", colour=1))
