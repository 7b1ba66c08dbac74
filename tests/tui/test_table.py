import errno
import os

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after, quick_round
from tests.tui.driver import HASTY, running
from trettien.host import archive
from trettien.players import Player
from trettien.tui.scenes.end import End

DEAL = f"shuffle {HIGH} {LOW} 10S JC QC"
ALONE = [Player("Anne"), Player("Robo", "normal")]


def moves(table):
    return list(table.game.record().moves[1:])


@pytest.mark.parametrize(
    ("base", "keys", "made"),
    [
        ("trettien", "D 2", ["draw", "discard QH"]),
        ("trettien", "t left_shift 4", ["take", "discard 10S"]),
        ("trettien", "right enter right right enter", ["draw", "discard QH"]),
        ("eenendertigen", "1 5", ["swap KH JC"]),
        ("eenendertigen", "6 3", ["swap 9H QC"]),
        ("eenendertigen", "1 2 4", ["swap QH 10S"]),
        ("eenendertigen", "1 escape 5 3", ["swap 9H JC"]),
        ("eenendertigen", "1 a", ["swap-all"]),
        ("eenendertigen", "right enter down enter", ["swap KH 10S"]),
        ("schwimmen", "K", ["stand"]),
    ],
)
async def test_keys_make_moves(base, keys, made):
    async with running(game_after(DEAL, base=base), motion=True) as table:
        await table.press("space")
        await table.press(*keys.split(), after=HASTY)
        assert moves(table) == made


async def test_a_turn_by_mouse_and_a_hand_over_by_arrows():
    async with running(game_after(DEAL)) as table:
        await table.click("shows your cards")
        await table.click("10♠")
        await table.click("Q♥")
        assert moves(table) == ["take", "discard QH"]
        await table.press("right")
        await table.press("enter", after=0.2)
        assert table.shows("7♥")


@pytest.mark.parametrize(
    ("base", "keys", "why"),
    [
        ("trettien", "1", "Draw or take a card first"),
        ("trettien", "5", "Draw or take a card first"),
        ("trettien", "a", "This game has no pot"),
        ("trettien", "d k", "Throw a card away first"),
        ("trettien", "d 5", "There is no card 5"),
        ("scat", "t 4", "10♠ was just taken"),
        ("eenendertigen", "d", "no stock or discard pile"),
        ("eenendertigen", "p", "no pushing"),
        ("schwimmen", "4", "The dealer first keeps"),
        ("schwimmen", "k space k", "Nobody may knock on their first turn"),
    ],
)
async def test_a_key_that_is_not_legal_changes_nothing_and_says_why(base, keys, why):
    *before, last = keys.split()
    async with running(game_after(DEAL, base=base)) as table:
        await table.press("space", *before)
        made = moves(table)
        await table.press(last)
        assert table.shows(why) and moves(table) == made


async def test_the_table_counts_for_the_player():
    async with running(game_after("shuffle KH 9H 4C 2S 3S 4S 6H", "take")) as table:
        await table.press("space")
        assert table.shows("K♥ + 9♥ + 6♥ = 25") and table.shows("→ 15 → 16 → 25 → 19")


async def test_one_person_has_no_hand_over_and_confirms_a_knock():
    async with running(game_after(DEAL, players=ALONE)) as table:
        assert table.shows("K♥")
        await table.press("k")
        assert table.shows("Press K again") and moves(table) == []
        await table.press("k")
        assert moves(table) == ["knock"] and table.shows("Robo is playing") and table.shows("K♥")
        await table.press("x")
        assert table.shows("Robo loses a life")


async def test_a_move_can_be_taken_back_while_the_computer_waits():
    async with running(game_after(DEAL, players=ALONE)) as table:
        await table.press("t", "1", "u", "4")
        assert moves(table) == ["take", "discard 10S"]


async def test_skipping_to_the_result_once_the_last_person_is_out():
    players = [*ALONE, Player("Pixel", "easy")]
    game = game_after(*quick_round(LOW, HIGH, MIDDLING)[:2], "stand", players=players, lives=2)
    async with running(game) as table:
        await table.press("x")
        assert table.shows("Anne is out") and table.shows("skip to the result")
        await table.press("s")
        for _ in range(500):
            if not isinstance(table.scene, End):
                await table.settle()
        assert table.shows("wins!")


async def test_a_hint_stars_its_keys():
    async with running(
        game_after(f"shuffle AS KS 7D {HIGH} 8C QS 9C", base="eenendertigen")
    ) as table:
        await table.press("space", "h")
        assert (
            table.shows("★3★")
            and table.shows("★5★")
            and table.shows("Swap 7♦ for Q♠: that makes 31!")
        )


async def test_each_person_who_was_out_is_asked_at_a_comeback():
    tie = quick_round(MIDDLING, "KD 9D 7C")
    out = ["shuffle 7H 8D 9C 7S 8H 9D KH QH 9H KS QS 9S", "knock", "stand", "stand", "stand"]
    game = game_after(*out, *tie[:-1], seats=4, lives=1, all_out="comeback")
    async with running(game) as table:
        await table.press("space", "k", "enter")
        assert table.shows("Anne, do you want to play on?")
        await table.press("n")
        await table.press("n", after=HASTY)
        assert table.shows("Bram, do you want to play on?")
        await table.press("enter")
        assert sorted(table.game.view().order) == [1, 2, 3]


async def test_leaving_and_finishing_wait_for_the_end_of_the_round():
    async with running(game_after(*quick_round(HIGH, LOW, MIDDLING)[:-1], seats=3)) as table:
        await table.press("m")
        await table.choose("A player leaves")
        await table.choose("Anne")
        assert table.shows("Anne leaves after this round")
        await table.press("m")
        await table.choose("Finish after")
        await table.press("space", "k")
        assert table.shows("see who won")
        await table.press("enter")
        assert table.shows("Anne and Cato share the win!")


async def test_a_rematch_can_do_without_those_who_left():
    gone = [*quick_round(HIGH, LOW, MIDDLING), "leave 1", *quick_round(LOW, HIGH)[:2]]
    async with running(game_after(*gone, seats=3, lives=2)) as table:
        await table.press("space", "k", "enter")
        assert table.shows("Bram 1 left") and table.shows("play again without Bram")
        await table.press("w")
        assert [player.name for player in table.game.players] == ["Anne", "Cato"]


async def test_a_resume_between_rounds_tells_all_that_the_last_one_cost():
    async with running(game_after(*quick_round(MIDDLING, "KD 9D 7C")), tips=True) as table:
        assert table.shows("ties for lowest and loses two lives. Bram loses a life.")


async def test_the_first_tip_is_the_basic_one_also_for_one_person():
    async with running(game_after(DEAL, players=ALONE), tips=True) as table:
        assert table.shows("Tip: collect one suit")


async def test_a_rematch_keeps_the_evenings_tally():
    async with running(game_after(DEAL, "knock", lives=1)) as table:
        await table.press("space", "k", "enter")
        assert table.shows("Wins this evening: Anne 1")
        await table.press("enter")
        assert table.game.first_dealer == 0 and not table.game.results
        await table.play_to_the_end()
        assert sum(table.app.evening.values()) == 2 == len(archive.everything().games)


async def test_a_full_disk_warns_and_play_goes_on(monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with running(game_after(DEAL)) as table:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full_disk)
            await table.press("space", "d", "1")
            assert table.shows("NOT SAVED") and table.shows("Pass to Bram")
        await table.press("space", "d")
        assert table.shows("being saved again") and not table.shows("NOT SAVED")


async def test_tips_come_in_the_first_game_only():
    for expected in (True, False):
        async with running(game_after(DEAL), tips=True) as table:
            assert table.shows("Tip: everyone else looks away") == expected
            await table.press("space")
            assert table.shows("Tip: collect one suit") == expected


@pytest.mark.parametrize("wanted", [True, False])
async def test_motion_and_the_bell_can_be_turned_off(wanted, monkeypatch):
    async with running(game_after(DEAL), motion=wanted, bell=wanted) as table:
        rings = []
        monkeypatch.setattr(table.app, "bell", lambda: rings.append(1))
        await table.press("space", "d")
        at_once = table.text
        await table.wait()
        assert (at_once != table.text) == wanted
        await table.press("1", "space", "k")
        assert len(rings) == wanted
