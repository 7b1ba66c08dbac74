import asyncio
from unittest.mock import patch

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after, saved
from tests.tui.driver import running
from tests.tui.gallery import CROWD
from trettien import bots
from trettien.catalogue import languages
from trettien.host.stages import Ended
from trettien.pages.history.coach import CoachReport
from trettien.pages.history.replay import ReplayPage
from trettien.players import Player

SEVEN = "7H 5D 2C"
RASH_KNOCK = [f"shuffle {SEVEN} KS 9S 7D 3S", "knock", "draw", "discard 7D"]
AGAINST_ROBO = [Player("Anne"), Player("Robo", "easy")]


async def to_the_end(table):
    while not isinstance(table.stage, Ended):
        await table.press("space" if table.page.binding_for("space") else "enter")


async def test_the_end_screen_leads_to_the_mistake_a_new_try_and_the_summary():
    game = game_after(RASH_KNOCK[0], players=AGAINST_ROBO, lives=2)
    async with running(game) as table:
        await table.press("k", "k", "x", "x")
        await to_the_end(table)
        record = table.game.record()

        await table.press("l", "h")
        assert table.shows("Knocking is a blunder.") and table.shows("What would you do instead")
        assert not table.shows("almost always loses")
        await table.press("h")
        assert table.shows("A knock with only 7") and table.shows("Better: Draw")
        assert "K♠" not in table.text  # Anne could not know Robo's hand.
        await table.press("t")
        assert table.shows("only practice")
        await table.press("k")
        assert table.shows("Knocking is a blunder.")
        await table.press("d")
        assert table.shows("Drawing is right") and table.shows("Well done!")
        await table.press("n")
        assert isinstance(table.page, CoachReport)
        assert table.shows("Anne lost 1 round: 0 by bad luck, 1 because of a mistake.")
        await table.press("escape", "escape")
        assert table.game.record() == record and table.stage


async def test_past_games_leads_from_mark_to_mark():
    leaves_the_ace = [f"shuffle {HIGH} KS QS 2C AS", "knock", "stand"]
    saved(game_after(*RASH_KNOCK, *leaves_the_ace, rounds=2, players=AGAINST_ROBO))
    async with running() as table:
        await table.choose("Past games")
        await table.press("enter")
        await table.choose("Ask the coach")
        assert table.shows("1 of 2") and table.shows("Round 1")
        await table.press("n")
        assert table.shows("2 of 2") and table.shows("Keeping the hand is")
        await table.press("right")
        assert table.shows("Not just bad luck")
        await table.press("p", "p")
        assert table.shows("1 of 2")


async def test_the_round_in_play_stays_out_and_good_play_is_not_marked():
    game = game_after(f"shuffle AH KH QH {LOW}", f"shuffle {SEVEN} {MIDDLING}", "knock")
    async with running(game) as table:
        await table.press("m")
        await table.choose("Look back")
        await table.press("right", "right")
        assert table.shows("Round 1 · move 1 of 1") and table.shows("Bram never got a turn")


async def test_grading_shows_progress_and_can_be_stopped_and_taken_up_again():
    async with running(game_after(*RASH_KNOCK, f"shuffle {HIGH} {LOW}")) as table:
        await table.press("m")
        await table.choose("Look back")
        with patch.object(asyncio, "to_thread", lambda work: asyncio.Event().wait()):
            await table.press("h", "right")
            assert table.shows("0 of 3") and table.shows("Anne knocked.")
            await table.press("s")
            assert not table.page.is_grading
            await table.press("?")
        await table.press("escape", "left", "h")
        assert table.shows("Knocking is a blunder.")


async def test_an_expert_that_cannot_be_loaded_is_named():
    async with running(game_after(*RASH_KNOCK, f"shuffle {HIGH} {LOW}")) as table:
        await table.press("m")
        await table.choose("Look back")
        with patch.object(bots, "judge", side_effect=ImportError("No module named 'numpy'")):
            await table.press("h")
        assert table.shows("No module named 'numpy'") and isinstance(table.page, ReplayPage)


@pytest.mark.parametrize("language", languages())
async def test_a_swap_is_tried_again_and_all_text_fits(language):
    deal = "shuffle KH QH 7C  10S 10D 8C  AH 10C 9S"
    moves = [deal, "swap KH 10C", "knock", "stand", deal]
    async with running(
        game_after(*moves, base="eenendertigen", players=CROWD[:2]), language=language
    ) as table:
        await table.press("m")
        await table.choose(table.words("menu.look_back.label"))
        await table.press("h", "t", "1", "5", "h", "3", "4")
        assert table.shows(table.words("coach.best", choice="").split(". ")[-1])
        await table.press("escape", *["right"] * 6)
        assert table.page.frame is table.page.round.frames[-1]


@pytest.mark.parametrize("language", languages())
async def test_any_move_can_be_asked_about_a_computers_too(language):
    game = game_after(*RASH_KNOCK, f"shuffle {HIGH} {LOW}", players=[CROWD[0], AGAINST_ROBO[1]])
    async with running(game, language=language) as table:
        words = table.words
        await table.press("m")
        await table.choose(words("menu.look_back.label"))
        await table.press("right", "h")
        knock = table.page.rows[-1]
        assert knock.move == words("advice.knock") and knock.odds.lost > 80
        assert table.shows(f"{knock.odds.lost} ×2") and table.shows(words("compare.blunder"))
        await table.press("escape", "right", "h")
        assert table.shows(words("compare.heading", name="Robo"))
        assert table.page.rows[0].move == words("advice.take", card=table.page.turn.view.middle[-1])
        await table.press("escape", "t", "t")
        assert table.shows(words("coach.best", choice="").split(". ")[-1])
