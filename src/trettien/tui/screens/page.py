"""What all screens share: a canvas, and keys, arrows and clicks that all end in `press`."""

from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.widget import Widget

from trettien.text.words import Words
from trettien.tui.board import Board
from trettien.tui.drawing import chrome
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.keys import ARROWS, next_target, plain_name

if TYPE_CHECKING:
    from trettien.tui.app import TrettienApp


class Page(Screen[None]):
    app: "TrettienApp"

    HAS_CURSOR: ClassVar[bool] = False
    """Whether the arrow keys move among the canvas's targets."""

    def __init__(self, body: Widget | None = None) -> None:
        """`body` is a widget that lies over the canvas, at `body_place`."""
        super().__init__()
        self.board = Board(self._draw)
        self.cursor: str | None = None
        self._body = body

    @property
    def words(self) -> Words:
        return self.app.words

    @property
    def fits(self) -> bool:
        width, height = self.app.size
        return width >= chrome.SMALLEST.width and height >= chrome.SMALLEST.height

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def body_place(self, size: Size) -> Region:
        return chrome.frame(size).shrink((1, 1, 1, 1))

    def press(self, key: str) -> bool:
        """Act on a key, and say whether it meant anything here."""
        match key:
            case "escape":
                self.app.back()
            case "?":
                self.show_help()
            case "q":
                self.app.exit()
            case _:
                return False
        return True

    def show_help(self) -> None:
        self.app.open_help(self.app.settings.rules)

    def came_to_front(self) -> None:
        """Called whenever this screen comes to the front."""

    def before_cover(self) -> None:
        """Called just before another screen is put in front of this one, or in its place."""

    def note_input(self, key: str, time: float) -> None:
        """Called for every key and click, before it is acted on."""

    def handle(self, key: str, time: float) -> bool:
        self.note_input(key, time)
        if not self.fits:
            return key != "q" or self.press(key)
        if self.HAS_CURSOR and key in ARROWS:
            places = {key: places[0] for key, places in self.board.canvas.targets.items()}
            self.cursor, handled = next_target(places, self.cursor, key), True
        elif key == "enter" and self.cursor in self.board.canvas.targets:
            handled = self.press(self.cursor)
        else:
            self.cursor = None
            handled = self.press(key)
        self.repaint()
        return handled

    def repaint(self) -> None:
        self.board.redraw()
        if self._body is not None:
            place = self.body_place(self.app.size)
            styles = self._body.styles
            styles.offset, styles.width, styles.height = place.offset, place.width, place.height
            if not self.fits:
                styles.offset = self.app.size.width, 0

    def compose(self) -> ComposeResult:
        yield self.board
        if self._body is not None:
            yield self._body.add_class("body")

    def on_screen_resume(self) -> None:
        if self.is_active:
            self.cursor = None
            self.came_to_front()
            self.repaint()

    def on_resize(self) -> None:
        self.repaint()

    def on_key(self, event: events.Key) -> None:
        key = plain_name(event)
        # A key that was queued for a screen that has since been left must not act on it.
        if key is None or not self.is_active or self.handle(key, event.time):
            event.stop()
            event.prevent_default()

    def on_click(self, event: events.Click) -> None:
        if self.is_active and event.widget is self.board:
            self.cursor = None
            self.handle(self.board.canvas.key_at(*event.screen_offset) or "click", event.time)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (
            self.HAS_CURSOR
            and (key := self.board.canvas.key_at(*event.screen_offset)) != self.cursor
        ):
            self.cursor = key
            self.repaint()

    def _draw(self, size: Size) -> Canvas:
        canvas = Canvas(size, self.app.look, self.words, self.cursor)
        if self.fits:
            self.paint(canvas)
        else:
            chrome.too_small(canvas)
        return canvas
