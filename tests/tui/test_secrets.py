"""The driver fails on any picture with a card in it that the viewer may not know."""

import re
from unittest.mock import patch

import pytest
from textual import events

from tests.support import HIGH, LOW, MIDDLING, game_after, quick_round
from tests.tui.driver import HASTY, running
from trettien.files.saves import SaveFile
from trettien.history import archive
from trettien.host.actions import Step
from trettien.host.host import Host
from trettien.host.saved_game import SavedGame
from trettien.host.stages import Gather, Showdown
from trettien.players import Player
from trettien.tui.app import TrettienApp

DEAL = f"shuffle {HIGH} {MIDDLING} 2C 3C"
ANNES, BRAMS = "K♥", "K♠"


async def test_the_driver_notices_a_leak():
    async with running(game_after(DEAL)) as table:
        table.page.do(Step.REVEAL)
        with pytest.raises(AssertionError):
            table.app.screen.repaint()
        table.page.do(Step.HIDE)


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


@pytest.mark.parametrize("delay", [1, 2])
async def test_a_space_held_through_a_computers_turn_opens_nothing_however_late_it_repeats(delay):
    players = [Player("Anne"), Player("Robo", "easy"), Player("Cato")]
    async with running(
        game_after(f"shuffle {HIGH} {LOW} {MIDDLING} 2C 3C 4C", players=players)
    ) as table:
        await table.press("space", "d", "4")
        await table.press("space", after=0.2)
        table.app.screen._jobs.hurry()
        await table.settle()
        await table.press("space", after=delay)
        await table.press(*["space"] * 30, after=0.04)
        await table.wait()
        assert table.shows("Pass to Cato") and not table.shows(BRAMS)


@pytest.mark.parametrize("card", ["K♥", "Q♥", "9♥", "3♣"])
async def test_a_second_click_opens_nothing_however_slow(card):
    async with running(game_after(DEAL)) as table:
        await table.press("space", "d")
        place = table.place_of(card)
        await table.click(place)
        await table.click(place)
        await table.click("shows Bram’s cards", after=HASTY)
        assert not table.shows(BRAMS)
        await table.click("shows Bram’s cards")
        assert table.shows(BRAMS)


async def test_a_click_on_ones_own_cards_opens_them():
    async with running(game_after(DEAL)) as table:
        places = table.app.screen.canvas.targets["space"]
        await table.click(tuple(map(int, max(places, key=lambda place: place.height).center)))
        assert table.shows(ANNES)


async def test_the_prompt_is_dim_until_it_is_armed():
    async with running(game_after(DEAL)) as table:
        x, y = table.place_of("Space")
        assert table.app.screen.canvas.ink_at(x, y).ground != "gold"
        await table.wait()
        assert table.app.screen.canvas.ink_at(x, y).ground == "gold"


async def test_the_gathering_and_the_showdown_outlast_hasty_keys():
    async with running(game_after(DEAL, "knock")) as table:
        await table.press("space", "k")
        await table.press("space", "enter", "space", after=0.3)
        assert isinstance(table.stage, Gather)
        await table.press("space")
        await table.press("enter", "enter", "space", after=0.3)
        assert isinstance(table.stage, Showdown)
        await table.press("enter")
        assert table.shows("Pass to Bram")


async def test_until_the_showdown_no_screen_depends_on_the_hidden_cards():
    pictures = []
    for hands in ((HIGH, MIDDLING), (MIDDLING, HIGH)):
        game = game_after(*quick_round(HIGH, LOW), *quick_round(*hands)[:2], lives=2)
        async with running(game) as table:
            await table.press("space", "k")
            pictures.append([table.text])
            for keys in (
                "?",
                "escape m",
                "[Score sheet",
                "escape [Look back",
                "escape [New game",
            ):
                pressed, _, row = keys.partition("[")
                await table.press(*pressed.split())
                await table.choose(*filter(None, [row]))
                pictures[-1].append(table.text)
            await table.choose("Statistics")
            pictures[-1].append(table.text)
        archive.delete(archive.unfinished(1).games[0].path)
    without_time = [re.sub(r"\d\d:\d\d", "", "".join(each)) for each in pictures]
    assert without_time[0] == without_time[1]


async def test_looking_out_of_turn_shows_nobody_elses_cards():
    async with running(game_after(DEAL, "draw", "discard 9H")) as table:
        assert table.shows("threw 9♥")
        await table.press("l")
        assert table.shows("Pass to Anne") and not table.shows(ANNES)
        await table.press("space", "d", "k")
        assert table.shows(ANNES) and not table.shows(BRAMS) and table.game.moves_made == 3
        await table.press("escape")
        assert table.shows("Pass to Bram") and not table.shows(ANNES)


async def test_a_click_on_a_seat_starts_a_peek_that_says_whose():
    async with running(game_after(f"shuffle {LOW} {MIDDLING} {HIGH}", seats=3)) as table:
        await table.click("Cato")
        assert table.shows("Pass to Cato") and table.shows("shows Cato’s cards")
        assert not table.shows("K♥")
        await table.press("space")
        assert table.shows("K♥")


@pytest.mark.parametrize("digit", "1234")
@pytest.mark.parametrize("after", [0.4, 1, 3])
async def test_a_digit_pressed_again_after_a_throw_opens_nobody_elses_hand(digit, after):
    async with running(game_after(DEAL, seats=4)) as table:
        await table.press("space", "d", digit)
        await table.press(digit, after=after)
        assert table.shows("Bram, press Space first")
        await table.press("space")
        assert table.stage.view.seat == 1


async def test_a_cards_digit_on_a_covered_hand_leads_back_to_that_hand():
    async with running(game_after(DEAL, "draw", "discard 9H", "draw", seats=3)) as table:
        await table.press("space")
        await table.wait(46)
        await table.press("1", "space")
        assert table.shows(BRAMS) and table.game.moves_made == 4


@pytest.mark.parametrize("gap", [0.25, 0.5, 0.65])
async def test_taps_that_begin_at_a_hand_over_open_it_in_about_two_seconds(gap):
    async with running(game_after(DEAL)) as table:
        await table.press("space", "d", "4")
        await table.press("space", after=HASTY)
        began = table.time
        while not table.shows(BRAMS) and table.time < began + 5:
            await table.press("space", after=gap)
        assert 1.5 < table.time - began < 2.5


@pytest.mark.parametrize("motion", [False, True])
async def test_taps_that_run_on_from_the_showdown_open_nothing(motion):
    async with running(game_after(DEAL, "knock"), motion=motion) as table:
        await table.press("space", "k", "space")
        await table.wait(10)
        await table.press("space")
        for gap in [0.5, 0.4, 0.75, 0.5] * 6:
            await table.press("space", after=gap)
        assert table.shows("Pass to Bram")


@pytest.mark.parametrize("is_reported_first", [True, False])
@pytest.mark.parametrize("is_alone", [True, False])
async def test_the_click_that_gives_the_focus_does_nothing_else(is_reported_first, is_alone):
    players = [Player("Anne"), Player("Bram", "easy" if is_alone else None)]
    async with running(game_after(DEAL, players=players)) as table:
        place = table.app.screen.canvas.targets["d" if is_alone else "space"][0].offset
        table.app.post_message(events.AppBlur())
        await table.wait()
        if is_reported_first:
            table.app.post_message(events.AppFocus())
        await table.click(place, after=0.05)
        assert table.shows(ANNES) == is_alone and table.game.moves_made == 1
        await table.click(place)
        assert table.shows(ANNES) and table.game.moves_made == 1 + is_alone


async def test_a_second_click_where_a_hand_was_opened_throws_no_card():
    async with running(game_after(DEAL, "draw")) as table:
        await table.click((16, 14))
        await table.click((16, 14))
        assert table.shows(ANNES) and table.game.moves_made == 2


async def test_space_goes_on_from_the_showdown_but_a_held_one_skips_nothing():
    async with running(game_after(DEAL, "knock"), motion=True) as table:
        await table.press("space", "k", "space")
        await table.press("space", after=0.66)
        await table.press(*["space"] * 150, after=0.03)
        await table.wait()
        assert isinstance(table.stage, Showdown)
        await table.press("space")
        assert table.shows("Pass to Bram")


@pytest.mark.parametrize("key", ["m", "q"])
async def test_a_dialog_covers_even_a_lone_hand_and_leaves_the_seats_in_view(key):
    async with running(game_after(DEAL, players=[Player("Anne"), Player("Robo", "easy")])) as table:
        seats = table.text.split("\n")[1:5]
        await table.press(key)
        assert table.text.split("\n")[1:5] == seats and not table.shows("♥")


async def test_an_open_hand_covers_itself_when_it_is_left_alone():
    async with running(game_after(DEAL)) as table:
        await table.press("space")
        await table.press("d", after=44)
        await table.wait(44)
        assert table.shows(ANNES)
        await table.wait(2)
        assert table.shows("Pass to Anne") and not table.shows(ANNES)
        await table.press("space")
        table.app.post_message(events.AppBlur())
        await table.settle()
        assert table.shows("Pass to Anne") and not table.shows(ANNES)


async def test_a_lone_persons_hand_stays_open():
    async with running(game_after(DEAL, players=[Player("Anne"), Player("Robo", "easy")])) as table:
        table.app.post_message(events.AppBlur())
        await table.wait(100)
        assert table.shows(ANNES)


@pytest.mark.parametrize("key", ["?", "m", "q"])
async def test_the_hand_and_its_hint_are_gone_from_under_another_screen(key):
    async with running(game_after(f"shuffle AS KS 2D {HIGH} 2C QS", "draw")) as table:
        beneath = table.app.screen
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
        assert table.shows("Pass to Bram") and not table.shows(ANNES) and not table.shows(BRAMS)


async def test_a_person_who_takes_a_seat_back_brings_the_hand_over_back():
    async with running(game_after(DEAL, players=[Player("Anne"), Player("Bram", "easy")])) as table:
        assert table.shows(ANNES)
        await table.press("m")
        for label in ("A person takes over", "Bram"):
            await table.choose(label)
        assert table.shows("Pass to Anne") and not table.shows(ANNES)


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


async def test_a_hint_may_name_a_card_to_hope_for():
    async with running(game_after("shuffle 4C 3D 2S KD QD 9D 5H")) as table:
        await table.press("space", "h")
        assert table.shows("it pays to try")


async def test_the_quiet_before_space_is_counted_from_the_picture_and_not_from_the_key():
    async with running(game_after(DEAL)) as table:
        await table.press("space", "d")
        paint = table.app.screen.paint

        def slow_paint(canvas):
            table.time += 1
            paint(canvas)

        with patch.object(table.app.screen, "paint", slow_paint):
            await table.press("4")
        await table.press("space", after=0.3)
        assert table.shows("Pass to Bram") and not table.shows(BRAMS)


@pytest.mark.parametrize("after", [0.05, 0.2, 0.5])
async def test_with_open_hands_a_double_press_makes_no_move_for_the_next_player(after):
    host = Host(SavedGame(game_after(DEAL, seats=3), SaveFile(), open_hands=True))
    async with running(host) as table:
        await table.press("k")
        await table.press("k", after=after)
        await table.wait(60)
        assert table.shows("Open hands") and table.stage.view.seat == 1
        await table.press("k")
        assert table.stage.view.seat == 2
