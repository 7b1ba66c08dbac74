"""The widget that shows a canvas, and repaints only the rows that changed."""

from collections.abc import Callable
from itertools import groupby

from textual.color import TRANSPARENT
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from trettien.tui.drawing.canvas import Canvas


class Board(Widget):
    def __init__(self, draw: Callable[[Size], Canvas]) -> None:
        super().__init__()
        self._draw = draw
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or (self._canvas.width, self._canvas.height) != self.app.size:
            self._canvas, self._strips = self._draw(self.app.size), {}
        return self._canvas

    def redraw(self) -> None:
        old, strips, self._canvas = self._canvas, self._strips, None
        if old is None or old.look is not self.canvas.look or old.height != self.canvas.height:
            self.refresh()
            return
        new, changed = self.canvas, []
        for is_same, run in groupby(range(new.height), lambda y: old.rows[y] == new.rows[y]):
            rows = list(run)
            if is_same:
                self._strips |= {y: strips[y] for y in rows if y in strips}
            else:
                changed.append(Region(0, rows[0], new.width, len(rows)))
        if changed:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """A canvas has no border, padding or tint, and Textual's pass for those is slow."""
        canvas = self.canvas
        for y in crop.line_range:
            if y not in self._strips:
                self._strips[y] = canvas.strip(y) if y < canvas.height else Strip.blank(crop.right)
        strips = [self._strips[y].crop(crop.x, crop.right) for y in crop.line_range]
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, TRANSPARENT) for strip in strips]
        return strips
