"""However the program ends: a usable terminal with no hand on it, and a saved game."""

import os
import re
import signal
import sys
import time
from random import Random

import pytest
from rich.color import Color

from tests.support import HIGH, LOW, game_after, saved
from tests.terminal.pseudo_terminal import COMMAND, Terminal
from tests.terminal.waiting import close_the_window, wait_until
from trettien.engine import parse_cards
from trettien.files.storage import log_folder
from trettien.host import saved_game
from trettien.host.saved_game import SavedGame
from trettien.players import Player
from trettien.tui.theme import Theme

DEAL = f"shuffle {HIGH} {LOW} 2C 3C"
WITH_A_FAULT = """
import sys
from trettien.cli import main
from trettien.host.host import Host
from trettien.tui.key_codes import KeyCodeReader
Host.hint = lambda self: 1 / 0
feed = KeyCodeReader.feed
KeyCodeReader.feed = lambda self, text, at: 1 / 0 if text == "x" else feed(self, text, at)
sys.exit(main())
"""


def draw_a_card(terminal):
    terminal.expect("Pass to Anne")
    terminal.send_when_quiet(" ", "K♥")
    terminal.send("d")
    terminal.expect("throw one card away")


def assert_left_tidy(terminal, path):
    assert terminal.is_restored
    titles = re.findall(rb"\x1b\[2[23];0t|\x1b]0;\w+", terminal.output)
    assert titles[-3:] == [b"\x1b[22;0t", b"\x1b]0;Trettien", b"\x1b[23;0t"]
    # pyte has no alternate screen, so this is the worst case: a terminal that keeps what was drawn.
    assert "♥" not in terminal.text and not terminal.scrollback
    assert saved_game.load(path).record.moves[-1] == "draw"


@pytest.mark.parametrize("way", ["\x03", signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_quitting_and_signals(way):
    path = saved(game_after(DEAL))
    with Terminal("resume") as terminal:
        draw_a_card(terminal)
        terminal.send(way) if isinstance(way, str) else terminal.child.kill(way)
        assert terminal.finish() == 0
        assert_left_tidy(terminal, path)


@pytest.mark.parametrize("key", ["q", "\x11"], ids=["Q", "Ctrl+Q"])
def test_q_asks_first_and_the_goodbye_says_how_to_go_on(key):
    path = saved(game_after(DEAL))
    with Terminal("resume") as terminal:
        draw_a_card(terminal)
        terminal.quit(key=key)
        assert_left_tidy(terminal, path)
    assert terminal.output.endswith(b"To continue, start Trettien again.\r\n")


@pytest.mark.parametrize("key", ["h", "x"], ids=["in the game", "in the input thread"])
def test_a_crash_logs_no_cards_and_shows_no_traceback(key):
    path = saved(game_after(DEAL))
    with Terminal("-c", WITH_A_FAULT, "resume", command=sys.executable) as terminal:
        draw_a_card(terminal)
        terminal.send(key)
        assert terminal.finish() == 1
        assert_left_tidy(terminal, path)
    assert "something went wrong" in terminal.text and b"Traceback" not in terminal.output
    (log,) = [path.read_text() for path in log_folder().iterdir()]
    assert "ZeroDivisionError" in log and "KH" not in log and "♥" not in log


def test_a_suspended_game_leaves_no_hand_and_comes_back_at_the_hand_over():
    path = saved(game_after(DEAL))
    with Terminal("resume") as terminal:
        draw_a_card(terminal)
        terminal.child.kill(signal.SIGTSTP)
        terminal.wait_until_stopped()
        wait_until(terminal, lambda: terminal.is_restored)
        assert_left_tidy(terminal, path)
        before = len(terminal.output)
        terminal.child.kill(signal.SIGCONT)
        terminal.expect("Pass to Anne")
        assert "K♥".encode() not in terminal.output[before:]
        terminal.quit()
        assert_left_tidy(terminal, path)


@pytest.mark.parametrize("shell", ["exec {}", "trap : HUP; {}; true"], ids=["SIGHUP", "no signal"])
def test_closing_the_window_ends_the_program(shell):
    saved(game_after(DEAL))
    terminal = Terminal("-c", shell.format(f"'{COMMAND}' resume"), command="sh")
    draw_a_card(terminal)
    close_the_window(terminal)
    assert not log_folder().exists()


@pytest.mark.parametrize(
    ("shell", "cause"),
    [
        ("{} </dev/null", "stdin"),
        ("{} | cat", "stdout"),
        ("{} 2>log; cat log", "stderr"),
    ],
)
def test_it_refuses_what_is_not_a_terminal(shell, cause, tmp_path):
    line = f"cd '{tmp_path}'; " + shell.format(f"'{COMMAND}' --players Anne,Bram")
    with Terminal("-c", line, command="sh") as terminal:
        terminal.finish()
    assert cause.encode() in terminal.output and b"\x1b" not in terminal.output


def test_ctrl_c_stops_a_simulation_cleanly():
    options = ("--players", "easy,easy", "--games", 10**6, "--seed", 1, "--jobs", 2)
    with Terminal("simulate", *options) as terminal:
        wait_until(terminal, lambda: re.search(r"[1-9]\d*/1000000", terminal.text))
        terminal.send("\x03")
        assert terminal.finish() == 130
    assert b"Stopped." in terminal.output and b"Traceback" not in terminal.output


def pytest_generate_tests(metafunc):
    if "kill" in metafunc.fixturenames:
        metafunc.parametrize("kill", range(metafunc.config.getoption("--kills")))


def test_sigkill_loses_no_move_that_was_shown(kill):
    """The stock's count tells how many draws were shown, and the seats name the discards."""
    rng = Random(kill)
    players = [Player("Anne"), *(Player(name, "easy") for name in "BC")]
    path = saved(game_after("shuffle 2C 3D 4H 2D 3H 4S 2H 3S 4C", players=players, seed=kill))
    with Terminal("resume") as terminal:
        terminal.expect("draw or take")
        for _ in range(rng.randrange(2, 16)):
            terminal.send(rng.choice(["d", "4", "d4", "d4x"]))
            terminal.read(rng.random() * 0.04)
        terminal.send("d4x")
        time.sleep(rng.random() * 0.02)
        os.kill(terminal.child.pid, signal.SIGKILL)
        terminal.finish()
    on_a_card_back = ";".join(map(str, Color.parse(Theme().palette["back"]).triplet))
    counts = re.findall(rf"{on_a_card_back}m(\d\d)\x1b", terminal.output.decode(errors="ignore"))
    resumed = SavedGame.resume(path).game
    moves = resumed.record().moves
    assert moves.count("draw") >= 42 - min(map(int, counts))
    for card in re.findall(r"threw (\w+[♣♦♥♠])", terminal.text):
        assert f"discard {parse_cards(card)[0]}" in moves
    assert resumed.results or "Enter  next round" not in terminal.text
    with Terminal("resume") as terminal:
        assert terminal.expect("Anne")
