"""What tui/driver.py gets from Textual's private parts. Run this before allowing a new release.

A crash without cards, signals and a closed window are in test_ways_out.py.
"""

import re

import pytest
from textual.widgets import Tooltip
from textual.widgets._toast import ToastRack

from tests.support import HIGH, LOW, game_after, saved
from tests.terminal.pseudo_terminal import Terminal
from tests.tui.driver import running
from trettien.host import saved_game
from trettien.players import Player

DEAL = f"shuffle {HIGH} {LOW} 2C 3C"
ALONE = [Player("Anne"), Player("Robo", "easy")]
NEEDED_MODES = {
    b"7": "no wrapping",
    b"25": "no cursor",
    b"1000": "clicks",
    b"1003": "pointing",
    b"1004": "focus",
    b"1006": "a wide window's mouse",
    b"1049": "a screen of its own",
    b"2004": "pastes",
    b"2026": "whole pictures",
}


def test_the_terminal_is_asked_for_no_mode_that_the_game_does_not_need():
    with Terminal("resume", saved(game_after(DEAL, players=ALONE))) as terminal:
        terminal.expect("K♥")
        terminal.send("\x1b[?2048;2$y\x1b[48;24;80;0;0t\x1b[<35;40;12M")
        terminal.quit()
    assert set(re.findall(rb"\x1b\[\?(\d+)", terminal.output)) <= NEEDED_MODES.keys()
    assert not re.search(rb"\x1b\[[<>=]\d*u", terminal.output)


def test_under_gnu_screen_the_mouse_stays_off():
    with Terminal("resume", saved(game_after(DEAL)), STY="1.screen") as terminal:
        terminal.expect("Pass to Anne")
    assert b"?1003h" not in terminal.output


def test_the_click_that_brings_the_window_to_the_front_draws_no_card():
    path = saved(game_after(DEAL, players=ALONE))
    with Terminal("resume", path) as terminal:
        terminal.expect("K♥")
        terminal.send("\x1b[O")
        terminal.read(0.2)
        terminal.send("\x1b[I\x1b[<0;57;15M\x1b[<0;57;15mt")
        terminal.expect("throw one card away")
    assert saved_game.load(path).record.moves[1:] == ["take"]


@pytest.mark.parametrize(
    ("arguments", "keys", "text"),
    [(["resume"], "", "K♥"), (["resume"], "?", "Esc back"), (["--rules", "scat"], "", "Who is")],
    ids=["a hand", "the help", "the names"],
)
def test_dragging_the_window_is_a_redraw(arguments, keys, text):
    saved(game_after(DEAL, players=ALONE))
    smaller = [(158 - 2 * step, 43 - step // 2) for step in range(40)]
    too_small = [(80 - 8 * step, 24 - 2 * step) for step in range(10)]
    with Terminal(*arguments) as terminal:
        terminal.expect("Esc")
        terminal.send(keys)
        terminal.expect(text)
        terminal.read(0.2)
        picture = terminal.text
        for columns, rows in [*smaller, *too_small, *reversed(too_small)]:
            terminal.child.setwinsize(rows, columns)
            terminal.read(1 / 60)
        assert terminal.expect(picture) and terminal.child.isalive()


async def test_no_screen_has_a_place_for_tooltips_or_toasts():
    async with running() as table:
        assert not table.app.screen.query(Tooltip) and not table.app.screen.query(ToastRack)
