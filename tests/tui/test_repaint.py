"""A screen sends only the rows that changed. The terminal must end up as if it got them all."""

from unittest.mock import patch

import pyte

from tests.support import HIGH, LOW, game_after
from tests.tui.driver import running


class Terminal:
    """Is fed what the app would write."""

    def __init__(self, app):
        self._app = app
        self._screen = pyte.Screen(*app.size)
        self._stream = pyte.Stream(self._screen)

    def display(self, screen, update):
        if update is not None:
            self._stream.feed(update.render_segments(self._app.console))

    @property
    def cells(self):
        columns, lines = range(self._screen.columns), range(self._screen.lines)
        return [[self._screen.buffer[y][x] for x in columns] for y in lines]


def fully_repainted(app):
    terminal = Terminal(app)
    terminal.display(app.screen, app.screen._compositor.render_full_update())
    return terminal


async def test_partial_repaints_leave_the_same_text_and_colours_as_a_full_one():
    async with running(game_after(f"shuffle {HIGH} {LOW}")) as table:
        terminal = fully_repainted(table.app)
        with patch.object(table.app, "_display", terminal.display):
            # Waiting lights a button up, and the arrows move a cursor: little but colour changes.
            keys = "space left left d right 4 space k space x enter"
            for key in keys.split():
                await table.wait()
                assert terminal.cells == fully_repainted(table.app).cells, f"before {key}"
                await table.press(key)
                assert terminal.cells == fully_repainted(table.app).cells, f"after {key}"
