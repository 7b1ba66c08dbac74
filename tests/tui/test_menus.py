import pytest
from textual import events

from tests.support import HIGH, LOW, game_after, quick_round, saved
from tests.tui.driver import running
from trettien.files.saves import games_folder
from trettien.files.storage import config_folder
from trettien.host import archive
from trettien.players import Player

IN_ROUND_TWO = [*quick_round(HIGH, LOW), "shuffle AS 2S 3D 4S 5S 6D JD", "take"]


async def test_enter_alone_starts_a_game():
    async with running() as table:
        await table.press(*["enter"] * 4)
        assert table.shows("Pass to Player")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ([*"Anne", "enter", *"anne", "enter"], "Two players are called anne"),
        ([*"Anne", "enter", "space", "enter"], "Player 2 has an empty name"),
        ([*"Anne", "enter", "backspace", "backspace"], "at least 2 players"),
        ([*"Anne", "enter", *"x" * 30, "enter"], "the limit is 24"),
    ],
)
async def test_bad_names_are_refused_in_place_and_kept(keys, message):
    async with running() as table:
        await table.press("enter", *keys, "enter")
        assert table.shows(message) and table.shows("1 Anne")


async def test_a_tenth_player_does_not_fit_32_cards():
    async with running(players=tuple(map(Player, "ABCDEFGHI"))) as table:
        await table.choose("Eenendertigen")
        await table.press("J", "enter")
        assert table.shows("at most 9 players")


async def test_names_stay_text_and_keep_the_columns_straight():
    names = ["[/]", "[@click=app.quit]x", "美咲", "Zoe\u0308", "{name}", "👨‍👩‍👧"]
    async with running() as table:
        await table.press("enter")
        for name in names:
            table.app.post_message(events.Paste(f"\x1b{name}\x07"))
            await table.settle()
            await table.press("enter")
        await table.press("enter")
        assert all(
            table.shows(name) for name in ["[/]", "[@click=app.quit]x", "美咲", "Zoë", "{name}"]
        )
        columns = {
            chars.index("●") for chars, _ in table.app.screen.board.canvas.rows if "●" in chars
        }
        assert len(columns) == 1


async def test_an_unfinished_game_comes_first_and_opens_on_the_hand_over():
    saved(game_after(*IN_ROUND_TWO))
    async with running() as table:
        assert table.shows("Round 2") and table.shows("Anne ●●● Bram ●●○")
        await table.press("enter")
        assert table.shows("Pass to Bram")
        await table.press("space")
        assert table.shows("Bram, throw one card away")


async def test_broken_files_are_named_and_stop_nothing():
    saved(game_after(*IN_ROUND_TWO))
    (games_folder() / "[red]cut.json").write_text('{"format": 1, "rules"')
    config_folder().mkdir(parents=True)
    (config_folder() / "oma.toml").write_text("livs = 2")
    async with running() as table:
        assert table.shows("Continue")
        await table.choose("2 files could not be read")
        assert table.shows("cut off") and table.shows("Did you mean lives?")


async def test_set_up_hides_what_does_not_apply_and_explains_an_impossible_mix():
    async with running(size=(80, 40)) as table:
        await table.choose("House rules")
        assert table.shows("Throw back") and not table.shows("Pushing")
        await table.choose("Four cards")
        await table.choose("In the middle")
        assert table.shows("need two piles") and table.shows("‹ two piles ›")
        await table.choose("Cards in a hand")
        await table.press("up", "right")
        assert table.shows("Pushing") and not table.shows("Throw back")


async def test_looking_back_stops_before_the_round_in_play():
    saved(game_after(*IN_ROUND_TWO))
    async with running() as table:
        for label in ("Past games", "Norwegian", "Look back"):
            await table.choose(label)
        assert table.shows("move 1 of 3") and table.shows("K♥") and table.shows("8♦")
        await table.press(*["right"] * 5, "down")
        assert table.shows("Round 1 · move 3 of 3") and table.shows("Bram loses a life")


async def test_deleting_a_game_asks_first():
    saved(game_after(*IN_ROUND_TWO))
    async with running() as table:
        await table.choose("Past games")
        for answer, left in (("No, keep it", 1), ("Yes, delete", 0)):
            for label in ("Norwegian", "Delete this game", answer):
                await table.choose(label)
            assert len(archive.everything().games) == left
        assert table.shows("No games have been saved")


async def test_menus_work_by_mouse():
    async with running() as table:
        await table.click("Options")
        await table.click("Table")
        assert table.app.settings.look == "light"
        await table.click("Esc back")
        await table.click("Schwimmen")
        await table.click("add a computer")
        await table.click("Enter")
        await table.click("Enter")
        assert table.game.players[2] == Player("Robo", "easy")


async def test_unsaved_house_rules_are_still_there_after_going_back():
    async with running() as table:
        for label in ("House rules", "Four cards"):
            await table.choose(label)
        await table.press("escape", "enter")
        assert table.shows("[x] Four cards")


async def test_the_whole_start_menu_shows_beside_three_unfinished_games():
    for _ in range(3):
        saved(game_after(*IN_ROUND_TWO))
    async with running() as table:
        assert table.text.count("Round 2") == 3 and table.shows("Options")
