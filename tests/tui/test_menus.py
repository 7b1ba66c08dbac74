import os
import unicodedata

import pytest

from tests.support import HIGH, LOW, game_after, quick_round, saved
from tests.tui.driver import running
from trettien.catalogue import languages
from trettien.files.saves import games_folder
from trettien.files.storage import config_folder
from trettien.history import archive
from trettien.players import Player

IN_ROUND_TWO = [*quick_round(HIGH, LOW), "shuffle AS 2S 3D 4S 5S 6D JD", "take"]


def seated(table):
    return [(player.name, player.computer) for player in table.game.players]


async def test_a_lone_newcomer_who_only_presses_enter_gets_a_computer():
    async with running() as table:
        await table.press("enter", *"Anne", "enter", "enter", "enter")
        assert seated(table) == [("Anne", None), ("Robo", "easy")]


@pytest.mark.parametrize(("language", "game"), [("nb", "trettien"), ("nl", "eenendertigen")])
async def test_the_first_card_is_four_keys_away_in_the_languages_own_game(language, game):
    async with running(language=language, seed=1) as table:
        await table.press("down", "enter", *"Anne", "enter", "enter")
        assert table.stage.view.hand and table.game.ruleset.base == game
        assert seated(table) == [("Anne", None), ("Robo", "easy")]


@pytest.mark.parametrize(
    ("name", "message"),
    [("anne", "Two players are called anne"), ("Anne Marie van der Berge Jansen", "limit is 24")],
)
async def test_a_bad_name_is_refused_in_place_and_kept_whole(name, message):
    async with running() as table:
        await table.press("enter", *"Anne", "enter", *name.replace(" ", "_"), "enter")
        assert table.shows(message) and table.app.screen.line.value == name.replace(" ", "_")


async def test_pasted_lines_are_a_name_each_and_none_is_lost():
    async with running() as table:
        await table.press("enter")
        await table.paste("Anne\r\nBram\n\nCato\nanne\nDina")
        assert table.shows("1 Anne ‹ person › ●●● 2 Bram ‹ person › ●●● 3 Cato ‹ person ›")
        assert table.app.screen.line.value == "anne, Dina"


async def test_a_tenth_player_does_not_fit_32_cards():
    async with running(players=tuple(map(Player, "ABCDEFGHI"))) as table:
        await table.choose("Eenendertigen", "Play with friends")
        await table.press("J", "enter")
        assert table.shows("at most 9 players")


async def test_names_stay_text():
    names = ["[/]", "[@click=app.quit]x", "美咲", "Zoe\u0308", "{name}", "👨‍👩‍👧‍👦"]
    async with running() as table:
        await table.press("enter")
        for name in names:
            await table.paste(f"\x1b{name}\x07")
            await table.press("enter")
        kept = [unicodedata.normalize("NFC", name) for name in names]
        assert all(map(table.shows, kept))
        await table.press("enter")
        assert [player.name for player in table.game.players] == kept


async def test_players_can_be_reordered_renamed_removed_and_made_computers():
    async with running(players=tuple(map(Player, ["Anne", "Bram", "Cato", "Dina"]))) as table:
        await table.press("enter")
        await table.choose("Cato", "Move up", "Anne", "Correct a name")
        await table.press(*"Anna", "enter")
        await table.go_to("Dina")
        await table.press("delete")
        await table.go_to("Bram")
        await table.press("left")
        await table.choose("Deal the cards")
        assert seated(table) == [("Anna", None), ("Cato", None), ("Bram", "expert")]


async def test_the_list_is_changed_with_keys_that_every_keyboard_has():
    async with running(players=tuple(map(Player, ["Anne", "Bram", "Cato", "Dina"]))) as table:
        await table.press("enter")
        await table.go_to("Dina")
        assert table.shows("+ up") and table.shows("Backspace remove")
        await table.press("+", "+", "+", "-", "down", "backspace", "backspace", "enter")
        assert [player.name for player in table.game.players] == ["Anne", "Dina", "Cato"]


async def test_a_backspace_too_many_removes_nobody():
    async with running(players=(Player("Anne"), Player("Bram"))) as table:
        await table.press("enter")
        await table.go_to("Bram")
        await table.press("C", "backspace", "backspace", "enter")
        assert len(table.game.players) == 2


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        (["ctrl+w", *"Bos"], "Jan Bos"),
        (["ctrl+a", *"Ol"], "OlJan de"),
        (["ctrl+a", "ctrl+e", "r"], "Jan der"),
        (["ctrl+left", "ctrl+k", "X"], "Jan X"),
        (["ctrl+u", "Ø"], "Ø"),
        (["shift+backspace", "u"], "Jan du"),
    ],
)
async def test_a_name_is_edited_as_in_any_field(keys, name):
    async with running() as table:
        await table.press("enter", *"Jan", "space", *"de", *keys, "shift+enter", after=0)
        assert table.shows(f"1 {name} ‹ person ›")


async def test_an_unfinished_game_comes_first_and_opens_on_the_hand_over():
    saved(game_after(*IN_ROUND_TWO))
    async with running() as table:
        assert table.shows("Round 2") and table.shows("Anne ●●●, Bram ●●○")
        await table.press("enter")
        assert table.shows("Pass to Bram")
        await table.press("space")
        assert table.shows("Bram, throw one card away")


async def test_broken_files_are_named_and_stop_nothing():
    later = saved(game_after(*IN_ROUND_TWO)).stat().st_mtime + 2
    cut = games_folder() / "[red]cut.json"
    cut.write_text('{"format": 1, "rules"')
    os.utime(cut, (later, later))  # The start screen reads no further than the latest good game.
    config_folder().mkdir(parents=True)
    (config_folder() / "oma.toml").write_text("livs = 2")
    async with running() as table:
        assert table.shows("Continue")
        await table.choose("2 files could not be read")
        assert table.shows("cut off") and table.shows("Did you mean “Lives”?")


async def test_looking_back_stops_before_the_round_in_play():
    saved(game_after(*IN_ROUND_TWO))
    async with running() as table:
        for label in ("Past games", "Norwegian", "Look back"):
            await table.choose(label)
        assert table.shows("move 1 of 3") and table.shows("K♥") and table.shows("8♦")
        await table.press(*["right"] * 5)
        assert table.shows("Round 1 · move 3 of 3") and table.shows("Bram loses")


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
        assert table.navigator.preferences.settings.look == "light"
        await table.click("‹ normal")
        await table.click("Table", button=3)
        assert table.navigator.preferences.settings.look == "light"
        assert table.navigator.preferences.settings.pace == "slow"
        await table.click("Esc back")
        for label in ("Other kinds", "Schwimmen", "with friends", *["Add a person"] * 3, "Deal"):
            await table.click(label)
        assert (table.game.ruleset.base, len(table.game.players)) == ("schwimmen", 3)


async def test_no_button_moves_while_players_are_added():
    async with running() as table:
        await table.click("with friends")
        place = table.place_of("Add a person")
        for _ in range(12):
            await table.click(place)
        assert table.shows("12 Player 12") and table.place_of("Add a person") == place


async def test_the_two_games_and_the_language_can_be_clicked():
    async with running() as table:
        await table.click("K♦")
        assert table.page.ruleset.base == "eenendertigen"
        await table.click("English")
        assert table.words.language != "en"


async def test_more_is_offered_only_where_there_is_more():
    async with running() as table:
        await table.choose("Statistics")
        assert not table.shows("↓ more")
        await table.press("escape", "?")
        assert table.shows("↓ more")
        await table.press(*["pagedown"] * 9)
        assert not table.shows("↓ more")


async def test_past_games_come_a_page_at_a_time_and_name_who_left():
    for _ in range(21):
        saved(game_after("leave 1", "shuffle", seats=3))
    async with running() as table:
        await table.choose("Past games")
        assert table.shows("Anne ●●●, Bram left, Cato ●●●")
        await table.choose("Earlier games")
        assert len(table.app.screen.choices) == 21 + 1


async def test_the_statistics_leave_out_computers_and_join_two_spellings():
    for name in ("Anne", "Ane"):
        saved(
            game_after(
                *quick_round(HIGH, LOW), lives=1, players=[Player(name), Player("Robo", "easy")]
            )
        )
    async with running() as table:
        await table.choose("Statistics")
        await table.press("c")
        assert table.shows("Ane 1 1") and not table.shows("Robo")
        await table.press("n")
        await table.choose("Ane")
        await table.press(*"Robo", "enter")
        assert table.shows("both")
        await table.press("ctrl+u", *"Anne", "enter")
        assert table.shows("Anne 2 2") and not table.shows("Ane ")


async def test_a_name_corrected_from_the_end_screen_holds_for_the_rematch():
    async with running(game_after(f"shuffle {HIGH} {LOW}", "knock", lives=1)) as table:
        await table.press("space", "k", "space", "enter", "s", "n")
        await table.choose("Anne")
        await table.press(*"Anna", "enter", "escape")
        assert table.shows("Anna wins!")
        await table.press("enter")
        assert [player.name for player in table.game.players] == ["Anna", "Bram"]


async def test_help_opens_on_the_rules_and_lists_every_key_of_a_turn():
    async with running(game_after(f"shuffle {HIGH} {LOW}"), size=(80, 44)) as table:
        await table.press("space")
        keys = {binding.key for binding in table.page.bindings() if binding.key.label}
        await table.press("?")
        assert table.text.index("lowest hand loses") < table.text.index("Keys")
        assert len(keys) > 7 and all(table.shows(table.words(key.help)) for key in keys)


@pytest.mark.parametrize("language", languages())
async def test_every_way_to_play_fits_on_the_start_screen(language):
    saved(game_after(*IN_ROUND_TWO))
    async with running(language=language) as table:
        ways = ("start.continue", "start.friends", "start.learn", "start.practice")
        assert all(table.shows(table.words(f"{way}.label")) for way in ways)
