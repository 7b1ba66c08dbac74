"""The names screen knows who has played, and what each of them needs."""

import pytest

from tests.support import NAMES, game_after, played_out, quick_round, saved
from tests.tui.driver import running
from trettien.catalogue import languages
from trettien.files.settings import SettingsFile
from trettien.history import archive
from trettien.players import Player
from trettien.tui.screens.names import NamesScreen

CHILD = Player("Åse", lives=5, hints=True, counts=False, colour=7)
FAMILY = (Player("Bestemor", colour=2), CHILD, Player("Pappa", colour=0))
GUESTS = (Player("Joost", colour=0), Player("Femke", colour=1))


def after_family_and_guests(**options):
    saved(game_after("leave 0", "leave 1", players=FAMILY))
    saved(game_after("leave 0", players=GUESTS))
    return running(players=GUESTS, **options)


async def test_one_key_seats_the_family_as_they_were_and_the_last_winner_has_the_crown():
    async with after_family_and_guests() as table:
        await table.press("enter")
        assert table.shows("1 Joost, Femke 2 Bestemor, Åse, Pappa")
        await table.press("2")
        assert table.shows("●●●●● hints · does own adding 0 wins 3 Pappa ♛ ‹ person › ●●● 1 win")
        await table.press("enter")
        assert (table.game.players, table.page.game.crowned) == (FAMILY, [2])
        assert [each.lives for each in table.game.view().standings] == [3, 5, 3]
        assert SettingsFile().current.players == FAMILY


async def test_keys_that_come_before_the_saved_games_are_read_do_the_same(monkeypatch):
    monkeypatch.setattr(NamesScreen, "_remember", lambda screen, memory: None)
    async with after_family_and_guests() as table:
        await table.press("enter", *"Åse", "enter", "enter")
        assert table.game.players == (*GUESTS, CHILD)
    async with running() as table:
        await table.choose("Play with friends")
        await table.press("3", "enter")
        assert table.game.players == FAMILY


async def test_a_known_name_is_completed_by_tab_and_never_by_enter():
    async with after_family_and_guests() as table:
        await table.press("enter", "å")
        assert table.shows("åse") and table.shows("Press Tab for Åse")
        await table.press("tab")
        assert table.app.screen.line.value == "Åse" and not table.shows("Press Tab")
        await table.press("enter", *"Best", "enter", *"pappa", "enter", "enter")
        assert table.game.players[2:] == (CHILD, Player("Best", colour=2), FAMILY[2])


async def test_lives_help_and_open_hands_are_set_by_mouse_and_open_hands_is_forgotten():
    async with running(players=GUESTS) as table:
        five = "5".ljust(31) + "│"
        for target in ("with friends", "Femke", "Lives", five, "Hints", "Esc", "Open", "Deal"):
            await table.click(target)
        assert table.game.players[1] == Player("Femke", lives=5, hints=False, colour=1)
        assert table.page.game.table.open_hands
    archive.delete(archive.unfinished(1).games[0].path)
    async with running() as table:
        await table.press("enter", "enter")
        assert table.game.players[1].lives == 5 and not table.page.game.table.open_hands


@pytest.mark.parametrize("language", languages())
async def test_twelve_long_names_and_their_companies_fit_the_smallest_window(language):
    crowd = [CHILD._replace(name=f"{name} Wilhelmsen-Møllerud-Aas"[:24], lives=9) for name in NAMES]
    crowd[0] = Player(crowd[0].name, "easy")
    saved(played_out(game_after(players=crowd, rounds=1)))
    async with after_family_and_guests(language=language) as table:
        await table.press("enter", "3")
        assert table.shows("12 Lars Wilhelmsen") and table.shows("2 Bestemor")
        await table.click("Lars")
        assert table.shows("‹ 9 ›")
    deal = quick_round(*[""] * 12)
    async with running(
        game_after(*deal, "leave 1", "finish", players=crowd), language=language
    ) as table:
        assert table.shows("12. Bram") and table.shows(table.words("end.left_after", round=1))


async def test_names_that_were_typed_are_still_there_after_esc():
    async with running() as table:
        await table.press("enter", *"Oda", "enter", *"Per", "enter", "escape")
        await table.choose("Play with friends")
        assert [player.name for player in table.page.players] == ["Oda", "Per"]


async def test_a_full_table_is_not_asked_for_another_name():
    async with running(players=tuple(map(Player, NAMES))) as table:
        await table.press("enter")
        assert table.shows("The table is full.") and not table.shows("another name")
