"""`--plain` in a terminal that it can wipe, with several people."""

import re
import signal
import sys

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after, saved
from tests.terminal.pseudo_terminal import COMMAND, Terminal
from trettien.files.settings import SettingsFile

WIPE = "\x1b[H\x1b[2J\x1b[3J"
ANNES, BRAMS = "king of hearts", "king of spades"


@pytest.fixture
def terminal():
    game = game_after(f"shuffle {HIGH} {MIDDLING} {LOW} 2C 3C 4C", seats=3)
    with Terminal("resume", saved(game), "--plain") as terminal:
        assert "Pass to Anne" in terminal.answer(None)
        yield terminal


def left_on_the_screen(terminal):
    return terminal.output.decode().rpartition(WIPE)[2]


def test_only_s_or_a_space_opens_a_hand(terminal):
    for line in ("", "d", "draw", "  ", "yes"):
        assert ANNES not in terminal.answer(line)
    assert ANNES in terminal.answer(" ")


def test_between_two_people_it_wipes_and_tells_what_happened(terminal):
    for line in ("s", "d", "4"):
        terminal.answer(line)
    screen = left_on_the_screen(terminal)
    assert ANNES not in screen and "Anne threw 3 of clubs" in screen and "Pass to Bram" in screen
    erased = re.findall(r"\x1b\[(\d+);1H\x1b\[2K", terminal.output.decode())
    assert erased == [str(row) for row in range(1, 25)]


def test_the_hand_over_says_whose_cards_and_how_to_keep_them_secret(terminal):
    said = terminal.output.decode()
    assert "headphones" in said and "s: show the cards to Anne" in said
    for line in ("hand", "table", "last", "lives", "help"):
        assert ANNES not in terminal.answer(line)


def test_the_next_player_cannot_call_up_what_was_typed(terminal):
    for line in ("s", "throw king of hearts", "d", "4"):
        terminal.answer(line)
    assert ANNES not in terminal.answer("\x1b[A" * 3)


def test_the_esc_key_hides_a_hand(terminal):
    terminal.answer("s")
    assert "Pass to Anne" in terminal.answer("\x1b") and ANNES not in left_on_the_screen(terminal)


def test_an_idle_hand_is_covered_and_half_a_line_dropped():
    program = (
        "import trettien.cli, trettien.pages.table.table as table;"
        "table.IDLE_SECONDS = 0.3; trettien.cli.main()"
    )
    game = saved(game_after(f"shuffle {HIGH} {LOW}"))
    with Terminal("-c", program, "resume", game, "--plain", command=sys.executable) as terminal:
        terminal.answer(None)
        terminal.answer("s")
        terminal.send("dr")
        assert "Pass to Anne" in terminal.answer(None)
        assert ANNES not in left_on_the_screen(terminal) and ANNES in terminal.answer("s")


@pytest.mark.parametrize("line", ["{}", 'sh -c "{}; true"'], ids=["alone", "under a parent"])
def test_ctrl_z_wipes_the_hand_and_fg_comes_back_at_the_hand_over(line):
    saved(game_after(f"shuffle {HIGH} {LOW}"))
    with Terminal("-i", command="sh", PS1="shell: ", ENV="") as terminal:
        terminal.answer(line.format(f"'{COMMAND}' resume --plain"))
        terminal.answer("s")
        terminal.send("\x1a")
        terminal.read(0.5)
        assert b"Stopped" in terminal.output and ANNES not in left_on_the_screen(terminal)
        assert "Pass to Anne" in terminal.answer("fg") and ANNES not in left_on_the_screen(terminal)
        assert ANNES in terminal.answer("s")


@pytest.mark.parametrize("environment", [{}, {"LC_ALL": "C"}])
def test_a_line_can_be_edited_and_other_keys_type_nothing(environment):
    with Terminal("--plain", "--rules", "scat", **environment) as terminal:
        terminal.answer(None)
        for line in ("Ane\x7f\x1b[Dne\x1b[15~\x1b[1;2P", "Bjørn", ""):
            terminal.answer(line)
    assert [player.name for player in SettingsFile().current.players] == ["Anne", "Bjørn"]


def test_what_was_typed_ahead_is_dropped(terminal):
    terminal.answer("s")
    terminal.answer("d")
    terminal.send("4\rs\rs\rd\r")
    terminal.expect("Pass to Bram")
    terminal.read(0.3)
    assert BRAMS not in terminal.output.decode()
    assert BRAMS in terminal.answer("s")


def test_taking_back_and_looking_out_of_turn_go_through_a_hand_over(terminal):
    for line in ("s", "d", "4"):
        terminal.answer(line)
    said = terminal.answer("u")
    assert "Pass to Anne" in said and ANNES not in said
    terminal.answer("l")
    assert "Pass to Bram, for a look" in terminal.answer("1")
    assert BRAMS in terminal.answer("s")
    terminal.answer("")
    screen = left_on_the_screen(terminal)
    assert "Bram has looked" in screen and BRAMS not in screen


def test_the_showdown_waits_for_the_table(terminal):
    for line in ("s", "knock", "s", "stand", "s", "stand", ""):
        terminal.answer(line)
    screen = left_on_the_screen(terminal)
    assert "Turn the screen" in screen and ANNES not in screen and "loses" not in screen
    said = terminal.answer("s")
    assert said.index("Cato loses a life") < said.index(ANNES) < said.index(BRAMS)


@pytest.mark.parametrize("way", ["\x04", "\x03", signal.SIGTERM, signal.SIGHUP])
def test_no_way_out_leaves_a_hand_behind(terminal, way):
    terminal.answer("s")
    terminal.read(0.3)  # readline misses a signal that comes just as it starts to wait.
    terminal.send(way) if isinstance(way, str) else terminal.child.kill(way)
    assert terminal.finish() == 0 and ANNES not in left_on_the_screen(terminal)
