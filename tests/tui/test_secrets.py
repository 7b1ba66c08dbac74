"""The driver fails on any picture with a card in it that the viewer may not know."""

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after
from tests.tui.driver import HASTY, running
from trettien.players import Player
from trettien.tui.app import TrettienApp
from trettien.tui.scenes.showdown import Showdown

DEAL = f"shuffle {HIGH} {MIDDLING} 2C 3C"
ANNES, BRAMS = "K♥", "K♠"


async def test_the_driver_notices_a_leak():
    async with running(game_after(DEAL)) as table:
        table.scene._open_seat = 1
        with pytest.raises(AssertionError):
            table.app.screen.repaint()
        table.scene._open_seat = None


@pytest.mark.parametrize("key", ["4", "space", "enter"])
async def test_a_doubled_held_or_typed_ahead_key_opens_nothing(key):
    async with running(game_after(DEAL)) as table:
        await table.press("space", "d", "4")
        await table.press(key, after=0.66)  # A held key starts to repeat.
        await table.press(*[key] * 30, "space", after=0.03)
        assert table.shows("Pass to Bram") and not table.shows(BRAMS)
        await table.press("space")
        assert table.shows(BRAMS)


async def test_no_key_but_space_opens_a_hand_however_slow():
    async with running(game_after(DEAL)) as table:
        await table.press("enter", "d", "1", "k", "h", "escape", "left_shift")
        assert not table.shows(ANNES) and table.game.moves_made == 1


async def test_a_second_click_opens_nothing_however_slow():
    async with running(game_after(DEAL)) as table:
        await table.press("space", "d")
        targets = table.app.screen.board.canvas.targets
        places = [place for key in "1234" for place in targets[key]]
        await table.press("4")
        for place in places:
            await table.click((place.x + 1, place.bottom - 1))
        await table.click("shows your cards", after=HASTY)
        assert not table.shows(BRAMS)
        await table.click("shows your cards")
        assert table.shows(BRAMS)


async def test_the_prompt_is_dim_until_it_is_armed():
    async with running(game_after(DEAL)) as table:
        inks = [table.app.screen.board.canvas.rows[20][1][12]]
        await table.wait()
        assert [*inks, table.app.screen.board.canvas.rows[20][1][12]] == ["faint", "key"]


async def test_the_showdown_outlasts_a_hasty_enter():
    async with running(game_after(DEAL, "knock")) as table:
        await table.press("space", "k")
        await table.press("enter", "enter", "space", after=0.3)
        assert isinstance(table.scene, Showdown)
        await table.press("enter")
        assert table.shows("Pass to Bram")


@pytest.mark.parametrize("key", ["?", "m"])
async def test_the_hand_and_its_hint_are_gone_from_under_another_screen(key):
    async with running(game_after(f"shuffle AS KS 2D {HIGH} 2C QS", "draw")) as table:
        beneath = table.app.screen.board
        await table.press("space", "h")
        assert table.shows("★")
        await table.press(key)
        assert not any("♠" in chars or "★" in chars for chars, _ in beneath.canvas.rows)
        await table.press("escape")
        assert table.shows("Pass to Anne")


async def test_taking_back_goes_through_the_hand_over():
    async with running(game_after(DEAL)) as table:
        await table.press("space", "d", "4", "u")
        assert table.shows("Pass to Anne") and not table.shows(ANNES)
        await table.press("space", "u")
        assert table.shows("3♣") and table.shows("No move can be taken back")


async def test_handing_the_only_other_seat_to_a_computer_does_not_open_a_hand():
    async with running(game_after(DEAL)) as table:
        await table.press("space", "m")
        for label in ("A computer takes over", "Anne", "easy"):
            await table.choose(label)
        assert table.game.players[0] == Player("Anne", "easy")
        assert not table.shows(ANNES) and not table.shows(BRAMS)


async def test_a_person_who_takes_a_seat_back_brings_the_hand_over_back():
    async with running(game_after(DEAL, players=[Player("Anne"), Player("Bram", "easy")])) as table:
        assert table.shows(ANNES) and table.shows("bot")
        await table.press("m")
        for label in ("A person takes over", "Bram"):
            await table.choose(label)
        assert table.shows("Pass to Anne") and not table.shows(ANNES) and not table.shows("bot")


async def test_resizing_keeps_the_state_and_the_secrets():
    async with running(game_after(f"shuffle {HIGH} {LOW}", base="eenendertigen")) as table:
        await table.press("space", "2")
        await table.resize(60, 20)
        await table.press("4")
        assert table.shows("needs 80×24, and this is 60×20") and not table.shows(ANNES)
        await table.resize(160, 50)
        assert table.shows(ANNES) and table.shows("Now pick a card from the pot")


async def test_a_key_that_is_held_while_the_window_grows_opens_nothing():
    async with running(game_after(DEAL), size=(60, 20)) as table:
        await table.press(*["space"] * 40, after=0.03)
        await table.resize(80, 24)
        await table.press("space", after=0.03)
        assert table.shows("Pass to Anne")


def test_nothing_can_copy_the_screen():
    assert not TrettienApp.ENABLE_COMMAND_PALETTE and not TrettienApp.ALLOW_SELECT
