"""The widget that shows a canvas, and repaints only the rows that changed."""

from collections.abc import Callable

from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from trettien.tui.drawing.canvas import Canvas


class Board(Widget):
    def __init__(self, draw: Callable[[Size], Canvas]) -> None:
        super().__init__()
        self._draw = draw
        self._canvas: Canvas | None = None

    @property
    def canvas(self) -> Canvas:
        if self._canvas is None or (self._canvas.width, self._canvas.height) != self.app.size:
            self._canvas = self._draw(self.app.size)
        return self._canvas

    def redraw(self) -> None:
        old, self._canvas = self._canvas, None
        if old is None or old.look is not self.canvas.look or old.height != self.canvas.height:
            self.refresh()
            return
        pairs = enumerate(zip(old.rows, self.canvas.rows, strict=True))
        if changed := [Region(0, y, self.canvas.width, 1) for y, (was, now) in pairs if was != now]:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        return canvas.strip(y) if y < canvas.height else Strip.blank(canvas.width)
