"""What a newcomer meets: the start screen, the lesson and the rules."""

from random import Random

import pytest

from tests.tui.driver import running
from trettien.files.storage import data_folder
from trettien.host.stages import Turn, Waiting
from trettien.pages.setup.names import Names
from trettien.pages.table.tutorial import Tutorial, TutorialEnd
from trettien.players import Player

# A dot hurries the computer.
LESSON_KEYS = {
    "trettien": "enter enter enter d 3 enter . t 3 enter . k k enter . enter . t 3 enter",
    "eenendertigen": (
        "enter enter enter 3 4 enter . 3 5 enter . k k enter . enter . a enter . 3 4 enter"
    ),
}


@pytest.mark.parametrize(
    ("language", "game"),
    [("nb", "trettien"), ("nl", "eenendertigen"), ("de", "trettien"), ("en", "eenendertigen")],
)
async def test_the_lesson_fits_the_smallest_screen_and_leads_to_a_game(language, game):
    async with running(language=language) as table:
        await table.click(table.words(f"game.{game}.title"))
        await table.click(table.words("start.learn.label"))
        for key in LESSON_KEYS[game].split():
            assert isinstance(table.page, Tutorial)
            if key == ".":
                while isinstance(table.stage, Waiting):
                    await table.press("enter")
                continue
            await table.wait()
            assert table.page.note.text and table.shows(" ".join(table.page.note.text.split())), (
                table.text
            )
            await table.press(key)
        assert isinstance(table.page, TutorialEnd)
        await table.press("enter")
        assert isinstance(table.page, Names)


@pytest.mark.parametrize("language", ["nb", "nl"])
async def test_a_monkey_in_the_lesson_breaks_nothing_and_saves_nothing(language, pytestconfig):
    rng = Random(language)
    keys = [*"dtkapuhr123456x?", "left", "right", "space", "escape", *["enter"] * 6]
    async with running(language=language) as table:
        await table.click(table.words("start.learn.label"))
        for _ in range(pytestconfig.getoption("monkey_events") // 12):
            if isinstance(table.page, TutorialEnd):
                await table.click(table.words("learn.again.label"))
            elif not isinstance(table.page, Tutorial):
                await table.press("escape")
            elif rng.random() < 0.2:
                await table.click((rng.randrange(80), rng.randrange(24)))
            else:
                await table.press(rng.choice(keys))
    assert not list(data_folder().rglob("*.json"))


@pytest.mark.parametrize(
    ("keys", "computers"),
    [
        ("down enter A n n e enter enter", [None, "easy"]),
        ("enter A n n e enter B r a m enter enter", [None, None]),
        ("enter A n n e enter enter enter", [None, "easy"]),
    ],
)
async def test_four_keys_besides_names_deal_the_first_cards(keys, computers):
    async with running(seed=1) as table:
        await table.press(*keys.split())
        assert [player.computer for player in table.stage.table.players] == computers
        assert isinstance(table.stage, Turn | Waiting) or computers == [None, None]


async def test_a_name_that_is_typed_replaces_the_number_from_an_earlier_game():
    async with running(seed=1, players=(Player("Player 1"), Player("Robo", "easy"))) as table:
        await table.press("enter", *"Anne", "enter", *"Bram", "enter")
        assert table.shows("Press Enter to deal")
        await table.press("enter")
        assert [player.name for player in table.stage.table.players] == ["Anne", "Bram"]


async def test_the_languages_own_game_is_picked_first_and_stays_on_offer():
    async with running(language="de") as table:
        assert table.shows("(●) Schwimmen")
        await table.click("Norwegisches 31")
        assert table.shows("(●) Norwegisches 31") and table.shows("( ) Schwimmen")
