"""`--plain` in a terminal that it can wipe, with several people."""

import ctypes.util
import re
import signal
import sys
import termios

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after, saved
from tests.terminal.pseudo_terminal import COMMAND, Terminal
from tests.terminal.waiting import close_the_window, wait_until
from trettien.files.settings import SettingsFile
from trettien.files.storage import log_folder
from trettien.players import Player

WIPE = "\x1b[H\x1b[2J\x1b[3J"
ANNES, BRAMS = "king of hearts", "king of spades"
WITH_A_CLOCK_THAT_JUMPS = """
import signal, sys
from trettien.cli import main
from trettien.plain import terminal
terminal.monotonic = lambda: 0
signal.signal(signal.SIGUSR1, lambda *_: setattr(terminal, "monotonic", lambda: 46))
signal.signal(signal.SIGUSR2, lambda *_: setattr(terminal, "monotonic", lambda: 106))
sys.exit(main())
"""
WITH_A_DISK_THAT_FILLS = """
import errno, os, sys
from trettien.cli import main
from trettien.files.saves import SaveFile
write = SaveFile.write
def write_unless_full(*arguments):
    if os.path.exists(os.environ["FULL"]):
        raise OSError(errno.ENOSPC, "No space left on device")
    return write(*arguments)
SaveFile.write = write_unless_full
sys.exit(main())
"""


@pytest.fixture(params=["readline", "libedit"])
def any_python(request, monkeypatch):
    """Python as it is built on GNU readline, and as uv and Homebrew build it."""
    if request.param == "libedit":
        if not (library := ctypes.util.find_library("edit")):
            pytest.skip("libedit is not installed")
        monkeypatch.setenv("LD_PRELOAD", library)


@pytest.fixture
def terminal():
    game = game_after(f"shuffle {HIGH} {MIDDLING} {LOW} 2C 3C 4C", seats=3)
    with Terminal("resume", saved(game), "--plain") as terminal:
        assert "Pass to Anne" in terminal.answer(None)
        yield terminal


def left_on_the_screen(terminal):
    return terminal.output.decode().rpartition(WIPE)[2]


def is_as_it_was(terminal):
    """Whether it echoes, reads whole lines, wraps long ones and is back on its main screen."""
    flags = termios.tcgetattr(terminal.child.child_fd)[3]
    is_cooked = flags & termios.ECHO and flags & termios.ICANON
    codes = [(b"?1049h", b"?1049l"), (b"?7l", b"?7h")]
    output = terminal.output
    return is_cooked and all(output.rfind(ours) < output.rfind(usual) for ours, usual in codes)


def test_only_s_or_a_space_opens_a_hand(terminal):
    for line in ("", "d", "draw", "  ", "yes"):
        assert ANNES not in terminal.answer(line)
    assert ANNES in terminal.answer(" ")


def test_between_two_people_it_wipes_and_tells_what_happened(terminal):
    for line in ("s", "d", "4"):
        terminal.answer(line)
    screen = left_on_the_screen(terminal)
    assert ANNES not in screen and "Anne threw 3 of clubs" in screen and "Pass to Bram" in screen


def test_the_hand_over_says_whose_cards_and_how_to_keep_them_secret(terminal):
    said = terminal.output.decode()
    assert "headphones" in said and "s: show the cards to Anne" in said
    for line in ("hand", "table", "last", "lives", "help"):
        assert ANNES not in terminal.answer(line)


def test_the_next_player_cannot_call_up_what_was_typed(terminal):
    for line in ("s", "throw king of hearts", "d", "4"):
        terminal.answer(line)
    assert ANNES not in terminal.answer("\x1b[A" * 3)


def test_the_esc_key_hides_a_hand(any_python, terminal):
    terminal.answer("s")
    assert "Pass to Anne" in terminal.answer("\x1b") and ANNES not in left_on_the_screen(terminal)


def test_an_idle_hand_is_covered_and_half_a_line_dropped(any_python):
    game = saved(game_after(f"shuffle {HIGH} {LOW}"))
    arguments = ("-c", WITH_A_CLOCK_THAT_JUMPS, "resume", game, "--plain")
    with Terminal(*arguments, command=sys.executable) as terminal:
        terminal.answer(None)
        terminal.answer("s")
        terminal.send("dr")
        terminal.expect("? dr")
        terminal.child.kill(signal.SIGUSR1)
        assert "Pass to Anne" in terminal.answer(None)
        assert ANNES not in left_on_the_screen(terminal) and ANNES in terminal.answer("s")


def test_there_is_time_to_hear_a_turn_but_the_hand_does_not_stay_open():
    game = saved(game_after(f"shuffle {HIGH} {LOW}"))
    arguments = ("-c", WITH_A_CLOCK_THAT_JUMPS, "resume", game, "--plain")
    with Terminal(*arguments, command=sys.executable) as terminal:
        terminal.answer(None)
        terminal.answer("s")
        terminal.child.kill(signal.SIGUSR1)
        terminal.read(0.3)
        assert ANNES in left_on_the_screen(terminal)
        terminal.child.kill(signal.SIGUSR2)
        assert "No key was pressed" in terminal.answer(None)
        assert ANNES not in left_on_the_screen(terminal)


def test_the_rules_come_a_screenful_at_a_time(terminal):
    screenfuls = [terminal.answer("?")]
    while "Enter: more" in screenfuls[-1]:
        first_line = screenfuls[-1].removeprefix("?").strip()[:12]
        assert first_line in terminal.text
        screenfuls.append(terminal.answer(""))
    assert len(screenfuls) > 2 and "The deal passes" in screenfuls[-1]
    assert "Pass to Anne" in terminal.answer("")
    terminal.answer("rules")
    assert "Pass to Anne" in terminal.answer("esc")


def test_the_deal_is_told_once(terminal):
    for line in ("s", "d", "4"):
        terminal.answer(line)
    assert terminal.output.count(b" dealt.") == 1


@pytest.mark.parametrize("line", ["{}", 'sh -c "{}; true"'], ids=["alone", "under a parent"])
def test_ctrl_z_wipes_the_hand_and_fg_comes_back_at_the_hand_over(any_python, line):
    saved(game_after(f"shuffle {HIGH} {LOW}"))
    with Terminal("-i", command="sh", PS1="shell: ", ENV="") as terminal:
        terminal.answer(line.format(f"'{COMMAND}' resume --plain"))
        terminal.answer("s")
        terminal.send("\x1a")
        wait_until(terminal, lambda: terminal.output.endswith(b"shell: "))
        screen = left_on_the_screen(terminal)
        assert "Stopped" in screen and ANNES not in screen and is_as_it_was(terminal)
        assert "Pass to Anne" in terminal.answer("fg") and ANNES not in left_on_the_screen(terminal)
        assert ANNES in terminal.answer("s")


def test_a_game_that_was_stopped_without_warning_comes_back_covered(terminal):
    terminal.answer("s")
    terminal.child.kill(signal.SIGSTOP)
    terminal.wait_until_stopped()
    terminal.send("d\r")
    terminal.child.kill(signal.SIGCONT)
    assert "Pass to Anne" in terminal.answer(None) and ANNES not in left_on_the_screen(terminal)
    assert "d: draw" in terminal.answer("s")


@pytest.mark.parametrize("environment", [{}, {"LC_ALL": "C"}])
def test_a_line_can_be_corrected_and_other_keys_type_nothing(any_python, environment):
    with Terminal("--plain", "--rules", "scat", "--seed", 1, **environment) as terminal:
        terminal.answer(None)
        terminal.answer("Ane\x7f\x1b[Dne\x1b[15~\x1b[1;2P")
        assert "? Anne " in terminal.text
        terminal.answer("Bjørn")
        terminal.answer("")
    assert [player.name for player in SettingsFile().current.players] == ["Anne", "Bjørn"]


def test_the_table_is_told_of_unsaved_moves_until_they_are_saved(tmp_path):
    full = tmp_path / "full"
    game = saved(game_after(f"shuffle {HIGH} {LOW}"))
    arguments = ("-c", WITH_A_DISK_THAT_FILLS, "resume", game, "--plain")
    with Terminal(*arguments, command=sys.executable, FULL=str(full)) as terminal:
        terminal.answer(None)
        full.touch()
        terminal.answer("s")
        for line in ("d", "4", "s", "esc", "s"):
            said = terminal.answer(line).rpartition(WIPE)[2]
            assert said.count("could not be saved") == 1
        full.unlink()
        assert "saved again" in terminal.answer("d")
        assert "saved" not in terminal.answer("4")


def test_what_was_typed_ahead_is_dropped(terminal):
    terminal.answer("s")
    terminal.answer("d")
    assert "Pass to Bram" in terminal.answer("4\rs\rs\rd")
    assert BRAMS not in terminal.output.decode()
    assert BRAMS in terminal.answer("s")


def test_taking_back_and_looking_out_of_turn_go_through_a_hand_over(terminal):
    for line in ("s", "d", "4"):
        terminal.answer(line)
    said = terminal.answer("u")
    assert "Pass to Anne" in said and ANNES not in said
    terminal.answer("l")
    said = terminal.answer("1")
    assert "Pass to Bram, for a look" in said and "s: show the cards to Bram" in said
    assert BRAMS in terminal.answer("s")
    terminal.answer("")
    screen = left_on_the_screen(terminal)
    assert "Bram has looked" in screen and BRAMS not in screen


def test_a_cards_digit_on_a_covered_hand_leads_to_nobody_elses_cards(terminal):
    for line in ("s", "d", "esc", "1", "2", "3", "1"):
        assert "for a look" not in terminal.answer(line)
    assert ANNES in terminal.answer("s") and BRAMS not in terminal.output.decode()


def test_a_throws_digit_typed_twice_does_not_ask_for_a_look(terminal):
    for line in ("s", "d", "1"):
        terminal.answer(line)
    assert "s: show the cards to Bram" in terminal.answer("1")
    said = terminal.answer("s")
    assert BRAMS in said and "queen of hearts" not in said


def test_the_showdown_waits_for_the_table(terminal):
    for line in ("s", "knock", "s", "stand", "s", "stand", ""):
        terminal.answer(line)
    screen = left_on_the_screen(terminal)
    assert "everyone may listen" in screen and ANNES not in screen and "loses" not in screen
    said = terminal.answer("s")
    assert said.index("Cato loses a life") < said.index(ANNES) < said.index(BRAMS)
    assert "Enter: next round" in said and "Type one of these" in terminal.answer("s")


@pytest.mark.parametrize("way", ["\x04", "\x03", signal.SIGTERM, signal.SIGHUP])
def test_no_way_out_leaves_a_hand_behind(any_python, terminal, way):
    terminal.answer("s")
    terminal.send(way) if isinstance(way, str) else terminal.child.kill(way)
    assert terminal.finish() == 0 and ANNES not in left_on_the_screen(terminal)
    assert is_as_it_was(terminal)


@pytest.mark.parametrize("shell", ["exec {}", "trap : HUP; {}"], ids=["SIGHUP", "no signal"])
def test_closing_the_window_ends_the_program(any_python, shell):
    saved(game_after(f"shuffle {HIGH} {LOW}"))
    with Terminal("-c", shell.format(f"'{COMMAND}' resume --plain"), command="sh") as terminal:
        terminal.answer(None)
        terminal.answer("s")
        assert close_the_window(terminal) == 0
    assert not log_folder().exists()


def test_a_second_person_takes_over_only_when_the_lone_players_hand_is_no_secret():
    game = game_after(f"shuffle {HIGH} {LOW}", players=[Player("Anne"), Player("Robo", "easy")])

    def take_over():
        number = re.search(r"(\d+): A person takes over", terminal.answer("m"))[1]
        terminal.answer(number)
        return terminal.answer("1")

    with Terminal("resume", saved(game), "--plain") as terminal:
        assert ANNES in terminal.answer(None)
        assert "Anne’s cards can still be read" in take_over()
        for line in ("esc", "esc", "k", "k"):
            terminal.answer(line)
        take_over()
        assert "Pass to" in terminal.answer("")
