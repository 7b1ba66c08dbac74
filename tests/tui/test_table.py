import errno
import os
from types import SimpleNamespace

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after, quick_round
from tests.tui.driver import HASTY, running
from trettien.history import archive
from trettien.host.saved_game import load
from trettien.host.stages import Ended, Showdown
from trettien.players import Player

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
        ("eenendertigen", "right enter right right right enter", ["swap KH 10S"]),
        ("schwimmen", "K", ["stand"]),
    ],
)
async def test_keys_make_moves(base, keys, made):
    async with running(game_after(DEAL, base=base), motion=True) as table:
        await table.press("space")
        await table.press(*keys.split(), after=HASTY if "enter" not in keys else 0.2)
        assert moves(table) == made


async def test_a_turn_by_mouse_and_a_hand_over_by_arrows():
    async with running(game_after(DEAL)) as table:
        await table.click("shows Anne’s cards")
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
        ("trettien", "d 5", "That key does nothing here. Press 1, 2, 3, 4,"),
        ("trettien", "в", "Press D, K, T, or point with the arrow keys"),
        ("trettien", "d é", "Press 1, 2, 3, 4, or point"),
        ("trettien", "d pagedown", "Press 1, 2, 3, 4, or point"),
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
        assert table.shows(why) and moves(table) == made, table.text


async def test_the_table_counts_for_the_player():
    async with running(game_after("shuffle KH 9H 4C 2S 3S 4S 6H", "take")) as table:
        await table.press("space")
        assert table.shows("10 + 9 + 6 in hearts") and table.shows("1 → 15 2 → 16 3 → 25 4 → 19")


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
            if not isinstance(table.stage, Ended):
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
            and table.shows(table.words("advice.swap", mine="7♦", theirs="Q♠"))
        )


async def test_each_person_who_was_out_is_asked_at_a_comeback():
    tie = quick_round(MIDDLING, "KD 9D 7C")
    out = ["shuffle 7H 8D 9C 7S 8H 9D KH QH 9H KS QS 9S", "knock", "stand", "stand", "stand"]
    game = game_after(*out, *tie[:-1], seats=4, lives=1, all_out="comeback")
    async with running(game) as table:
        await table.press("space", "k", "space", "enter")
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
        await table.press("space", "k", "space")
        assert table.shows("see who won")
        await table.press("enter")
        assert table.shows("Anne and Cato share the win!")


@pytest.mark.parametrize(("key", "names"), [("enter", "Anne Cato"), ("w", "Anne Bram Cato")])
async def test_a_rematch_leaves_out_those_who_left_unless_asked(key, names):
    gone = [*quick_round(HIGH, LOW, MIDDLING), "leave 1", *quick_round(LOW, HIGH)[:2]]
    async with running(game_after(*gone, seats=3, lives=2)) as table:
        await table.press("space", "k", "space", "enter")
        await table.press(key)
        assert [player.name for player in table.game.players] == names.split()


async def test_the_players_can_be_changed_and_reordered_for_a_rematch():
    async with running(game_after(DEAL, "knock", lives=1)) as table:
        await table.press("space", "k", "space", "enter", "c")
        await table.choose("The players")
        await table.press(*"Cato", "enter")
        await table.go_to("Cato")
        await table.press("shift+up")
        await table.choose("Deal the cards")
        assert [player.name for player in table.game.players] == ["Anne", "Cato", "Bram"]
        assert table.shows("Game 2") and table.shows("Pass to")


async def test_a_resume_between_rounds_tells_all_that_the_last_one_cost():
    async with running(game_after(*quick_round(MIDDLING, "KD 9D 7C")), tips=True) as table:
        assert table.shows("ties for lowest and loses two lives. Bram loses a life.")


async def test_the_first_tip_is_the_basic_one_also_for_one_person():
    async with running(game_after(DEAL, players=ALONE), tips=True) as table:
        assert table.shows("Tip: collect one suit")


async def test_the_evenings_tally_survives_a_restart_and_a_corrected_name():
    async with running(game_after(DEAL, "knock", lives=1)) as table:
        await table.press("space", "k", "space", "enter")
        assert [each.wins_tonight for each in table.page.game.epilogue().placings] == [1, 0]
    async with running(game_after(DEAL, "knock", lives=1)) as table:
        await table.press("m")
        await table.choose("Correct a name", "Anne")
        await table.press(*"Anna", "enter")
        await table.choose("Yes, correct those games too")
        assert table.shows("Game 2")
        await table.press("space", "k", "space", "enter")
        assert [each.wins_tonight for each in table.page.game.epilogue().placings] == [2, 0]


async def test_a_guest_joins_and_two_change_chairs_after_the_round():
    async with running(game_after(DEAL, "knock")) as table:
        await table.press("m")
        await table.choose("Someone joins")
        await table.press(*"bram", "enter")
        assert table.shows("Two players are called bram")
        await table.press("ctrl+u", *"Tante", "enter")
        await table.choose("After Anne")
        assert table.shows("Tante joins after this round")
        await table.press("m")
        await table.choose("Change chairs", "Anne", "Tante")
        await table.press("space", "k", "space", "enter")
        assert [table.game.players[seat].name for seat in table.stage.table.seats_in] == [
            "Tante",
            "Anne",
            "Bram",
        ]


@pytest.mark.parametrize(
    ("item", "said"), [("Someone joins", "Where does Monique sit?"), ("leaves", "Monique leaves")]
)
async def test_a_name_can_be_typed_wherever_one_is_asked_for(item, said):
    players = map(Player, ["Anne", "Mor", "Monique"][: 2 if item == "Someone joins" else 3])
    async with running(game_after(DEAL, players=players)) as table:
        await table.press("m")
        await table.choose(item)
        await table.press(*"Monique", "enter")
        assert table.shows(said) and not table.shows("Quit?")


@pytest.fixture
def disk(monkeypatch):
    """Set `disk.is_full` to make every save fail."""
    disk, fsync = SimpleNamespace(is_full=False), os.fsync

    def sync_unless_full(handle):
        if disk.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(handle)

    monkeypatch.setattr(os, "fsync", sync_unless_full)
    return disk


async def test_a_full_disk_warns_and_play_goes_on(disk):
    async with running(game_after(DEAL)) as table:
        disk.is_full = True
        await table.press("space", "d", "1")
        assert table.shows("NOT SAVED") and table.shows("Pass to Bram")
        disk.is_full = False
        await table.press("space", "d")
        assert table.shows("being saved again") and not table.shows("NOT SAVED")


async def test_every_way_out_tries_to_save_again_and_says_so_if_it_fails(disk):
    async with running(game_after(DEAL)) as table:
        disk.is_full = True
        await table.press("space", "d", "1", "q")
        assert table.shows("could not be saved (the disk is full)")
        await table.press("escape", "m")
        await table.choose("New game", "Try again")
        assert table.shows("They are lost if you leave now")
        disk.is_full = False
        await table.choose("Try again")
        assert table.shows("Play with friends")
    assert load(archive.unfinished(1).games[0].path).record.moves[-1] == "discard KH"


async def test_q_asks_first_and_a_bouncing_key_does_not_answer():
    async with running(game_after(DEAL)) as table:
        await table.press("space", "q")
        await table.press("q", after=0.03)
        assert table.shows("Press Q again") and not table.navigator.has_quit
        await table.press("escape", "?", "q", "q")
        assert table.navigator.has_quit


async def test_one_press_is_one_move():
    async with running(game_after(DEAL, players=ALONE)) as table:
        await table.press("k")
        await table.press("k", after=0.03)
        await table.wait()
        assert table.shows("Press K again") and moves(table) == []
    game = game_after(f"shuffle {LOW} {MIDDLING} 10C JD QS", players=ALONE, base="eenendertigen")
    async with running(game) as table:
        await table.press("a")
        await table.press("a", after=1)
        await table.press(*["a"] * 40, after=0.03)
        await table.wait()
        assert moves(table).count("swap-all") == 1 and table.game.turn == 0


async def test_a_second_press_counts_once_it_is_known_not_to_be_held():
    async with running(game_after(DEAL, players=ALONE)) as table:
        await table.press("k")
        await table.press("k", after=0.4)
        await table.wait(0.3)
        assert moves(table) == ["knock"]


async def test_a_move_by_mouse_needs_a_left_press_and_release_on_the_same_thing():
    async with running(game_after(DEAL)) as table:
        await table.press("space")
        await table.click("10♠", button=3)
        assert moves(table) == []
        await table.press("t")
        await table.click("K♥", release_on="Q♥")
        assert moves(table) == ["take"]


async def test_p_knocks_where_the_table_calls_that_passing():
    for base, made in (("eenendertigen", ["knock"]), ("trettien", ["knock"])):
        async with running(game_after(DEAL, base=base), language="nl") as table:
            await table.press("space", "p")
            assert moves(table) == made
    async with running(game_after(DEAL, base="eenendertigen", push=True), language="nl") as table:
        await table.press("space", "p")
        assert moves(table) == ["push"]


async def test_space_does_not_hurry_a_computer():
    async with running(game_after(DEAL, players=ALONE)) as table:
        await table.press("d", "1", "space")
        assert table.game.turn == 1
        await table.press("enter")
        assert table.game.turn == 0


async def test_any_key_shows_all_of_a_showdown_and_does_no_more():
    async with running(game_after(DEAL, "knock"), motion=True) as table:
        await table.press("space", "k", "space")
        assert not table.shows("loses a life")
        await table.press("enter", after=0.8)
        assert isinstance(table.stage, Showdown) and table.shows("Bram loses a life")


async def test_hints_and_counting_can_be_turned_off():
    async with running(game_after(DEAL), hints=False, arrows=False) as table:
        await table.press("space", "h")
        assert not any(map(table.shows, ["★", "→", "= 29", "H hint"]))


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


async def test_a_dialog_over_the_end_leaves_no_scraps_of_the_winners_name():
    async with running(game_after(*quick_round(HIGH, LOW)[:2], lives=1)) as table:
        await table.press("space", "k", "space", "enter")
        await table.click("players or rules")
        assert isinstance(table.navigator.pages[0].game.stage, Ended)
        under_the_seats = table.app.screen.canvas.lines[5:]
        assert not set("▀▄█") & set("".join(under_the_seats))
