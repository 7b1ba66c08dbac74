"""The canvas that a screen shows, and which of its rows have changed."""

from collections.abc import Callable
from itertools import groupby

from textual.geometry import Region
from textual.strip import Strip

from trettien.tui.drawing.canvas import Canvas


class Board:
    def __init__(self, draw: Callable[[], Canvas]) -> None:
        self._draw = draw
        self._canvas: Canvas | None = None

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None:
            self._canvas = self._draw()
        return self._canvas

    def redraw(self) -> list[Region]:
        """Draw afresh, and return the parts that need repainting."""
        if self._canvas is None:
            return []  # The first painting is still to come.
        old, new = self._canvas, self._draw()
        self._canvas = new
        if (old.look, old.width, old.height) != (new.look, new.width, new.height):
            return [Region(0, 0, new.width, new.height)]
        same = [before == after for before, after in zip(old.rows, new.rows, strict=True)]
        runs = [list(rows) for _, rows in groupby(range(new.height), same.__getitem__)]
        return [Region(0, rows[0], new.width, len(rows)) for rows in runs if not same[rows[0]]]

    def strip(self, y: int) -> Strip:
        if y >= self.canvas.height:  # The window has just shrunk.
            return Strip.blank(self.canvas.width)
        return self.canvas.strip(y)
