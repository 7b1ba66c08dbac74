"""`--plain` in a terminal that it can wipe, with several people."""

import signal

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after, saved
from tests.terminal.pseudo_terminal import Terminal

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
    assert "\x1b" not in terminal.output.decode().replace(WIPE, "")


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
    assert said.index(ANNES) < said.index(BRAMS) < said.index("Cato loses a life")


@pytest.mark.parametrize("way", ["\x04", "\x03", signal.SIGTERM, signal.SIGHUP])
def test_no_way_out_leaves_a_hand_behind(terminal, way):
    terminal.answer("s")
    terminal.send(way) if isinstance(way, str) else terminal.child.kill(way)
    assert terminal.finish() == 0 and ANNES not in left_on_the_screen(terminal)
