"""No hidden card of `--plain` gets into a scrollback, even one that cannot be cleared."""

import shutil
import subprocess
import tempfile

import pyte
import pytest

from tests.support import LOW, game_after, saved
from tests.terminal.pseudo_terminal import COMMAND, Terminal
from tests.terminal.waiting import wait_until

DEAL = f"shuffle QD 10D 9D {LOW} 2C 3C"
ANNES = ("queen of", "10 of", "9 of diamonds", "in diamonds", "queen queen")
"""Parts of her hand, and of what she types, that the rules do not mention."""
QUESTIONS = ["help", "h", "hand", "r", "throw 10 of diamonds", "queen " * 70, "界" * 200, "help"]


class KeepsEverything(pyte.HistoryScreen):
    """It has no alternate screen, ignores ESC[3J, and saves a screen that is cleared whole."""

    def erase_in_display(self, how=0, *_, **__):
        if how == 2:
            self.history.top.extend(dict(row) for row in self.buffer.values())
        if how != 3:
            pyte.Screen.erase_in_display(self, how)

    @property
    def scrollback(self):
        rows = ("".join(row[x].data for x in sorted(row)) for row in self.history.top)
        return "\n".join(rows)


def replayed(output, size):
    screen = KeepsEverything(*size, history=10_000)
    pyte.ByteStream(screen).feed(output)
    return screen


def cards_in(text):
    """Spaces are left out, since a narrow window breaks a line between words or inside one."""
    letters = "".join(text.split())
    return [part for part in ANNES if part.replace(" ", "") in letters]


@pytest.mark.parametrize("size", [(80, 24), (24, 5), (12, 1)])
def test_nothing_that_is_asked_in_a_turn_scrolls_a_card_off(size):
    with Terminal("resume", saved(game_after(DEAL)), "--plain", size=size) as terminal:
        terminal.answer(None)
        for line in ("s", *QUESTIONS, "?", "esc", "s", "help", "h", "m", "esc", "s", "d"):
            terminal.answer(line)
        terminal.send("\r" * 30 + "4\r")
        wait_until(terminal, lambda: b"Pass to Bram" in terminal.output)
    screen = replayed(terminal.output, size)
    assert cards_in(terminal.output.decode())
    assert not cards_in(screen.scrollback) and not cards_in(" ".join(screen.display))


def test_a_full_screen_shows_the_latest_lines_and_the_end_of_a_long_one():
    with Terminal("resume", saved(game_after(DEAL)), "--plain", size=(40, 6)) as terminal:
        terminal.answer(None)
        for line in ("s", "help", "hand"):
            terminal.answer(line)
        terminal.send("x" * 100 + "endd\x7f!")
        terminal.expect("end!")
    assert [row.rstrip() for row in terminal.screen.display] == [
        "",
        "Your cards: queen of diamonds, 10 of",
        "diamonds, 9 of diamonds.",
        "Your score: 29 in diamonds.",
        "Anne, draw or take a card.",
        "? " + "x" * 33 + "end!",
    ]


@pytest.fixture
def sockets():
    """A folder with a path that is short enough for a socket."""
    with tempfile.TemporaryDirectory() as folder:
        yield folder


def ask_and_shrink_the_window(terminal):
    terminal.expect("Pass to Anne")
    terminal.send("s\r" + "help\r" * 4 + "hand\rready")
    terminal.expect("? ready")
    dragged = [(rows, 3 * rows + 8) for rows in range(24, 2, -1)]
    for size in [(4, 80), (24, 80), (24, 12), *dragged, (24, 80)]:
        terminal.child.setwinsize(*size)
        terminal.read(1 / 60)
    terminal.send("\x15hand\rdone")
    terminal.expect("? done")


@pytest.mark.skipif(not shutil.which("screen"), reason="GNU screen is not installed")
def test_in_gnu_screen(sockets, tmp_path, monkeypatch):
    monkeypatch.setenv("SCREENDIR", sockets)
    game = (COMMAND, "resume", saved(game_after(DEAL)), "--plain")
    copy = tmp_path / "history"
    settings = tmp_path / "screenrc"
    settings.write_text("defscrollback 5000\nautodetach off\n")
    with Terminal("-c", settings, *game, command="screen") as terminal:
        ask_and_shrink_the_window(terminal)
        terminal.send("\x15d\r4\r")
        terminal.expect("Pass to Bram")
        subprocess.run(["screen", "-X", "hardcopy", "-h", copy], check=True)
        wait_until(terminal, lambda: copy.exists() and b"Pass to Bram" in copy.read_bytes())
    history = copy.read_text("latin-1")
    assert "Pass to Anne" in history and not cards_in(history)


@pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")
def test_in_tmux(sockets, tmp_path, monkeypatch):
    """The wipe clears its history, so that is read while the hand still fills the 23 rows."""
    monkeypatch.delenv("TMUX", raising=False)
    game = (COMMAND, "resume", saved(game_after(DEAL)), "--plain")
    settings = tmp_path / "tmux.conf"
    settings.write_text("set -s exit-unattached on\n")
    server = ("-S", f"{sockets}/tmux", "-f", settings)
    with Terminal(*server, "new-session", *game, command="tmux") as terminal:
        ask_and_shrink_the_window(terminal)
        capture = ["tmux", *server, "capture-pane", "-p", "-S", "-"]
        rows = subprocess.check_output(capture, text=True).splitlines()
    assert cards_in("".join(rows[-23:])) and not cards_in("".join(rows[:-23]))
