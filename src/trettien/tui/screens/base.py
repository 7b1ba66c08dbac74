"""What all screens share: a canvas, a key bar, and keys and clicks that pass the guard."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.color import TRANSPARENT
from textual.events import Key
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from trettien.pages.debounce import Debounce, Press
from trettien.pages.page import Binding, Go, Page, Place, Reply
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.parts import keys as chrome
from trettien.tui.session import Session

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "lock")
Shown = TypeVar("Shown", bound=Page)

LEFT_BUTTON = 1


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
        if (old.theme, old.width, old.height) != (new.theme, new.width, new.height):
            return [Region(0, 0, new.width, new.height)]
        same = [before == after for before, after in zip(old.rows, new.rows, strict=True)]
        runs = [list(rows) for _, rows in groupby(range(new.height), same.__getitem__)]
        return [Region(0, rows[0], new.width, len(rows)) for rows in runs if not same[rows[0]]]

    def strip(self, y: int) -> Strip:
        if y >= self.canvas.height:  # The window has just shrunk.
            return Strip.blank(self.canvas.width)
        return self.canvas.strip(y)


def plain_name(event: Key) -> str | None:
    """The same name with or without Caps Lock; None for a modifier by itself."""
    if event.key.endswith(_MODIFIERS):
        return None
    if event.key == "f1":
        return "?"
    if event.character and event.is_printable and not event.key.startswith(("ctrl+", "alt+")):
        return "space" if event.character == " " else event.character.lower()
    return event.key


def next_target(places: dict[str, Region], current: str | None, arrow: str) -> str | None:
    """Where an arrow key takes the cursor. Left and right alone reach every place."""
    keys = list(places)
    dx, dy = ARROWS[arrow]
    if current not in places:
        return keys[0] if keys else None
    if dx:
        return keys[(keys.index(current) + dx) % len(keys)]
    here = places[current]
    ahead = {
        key: 3 * abs(place.y - here.y) + abs(place.x - here.x)
        for key, place in places.items()
        if (place.y >= here.bottom if dy > 0 else place.bottom <= here.y)
    }
    return min(ahead, key=ahead.__getitem__, default=current)


class PageScreen(Screen[None], Generic[Shown]):
    HAS_CURSOR: ClassVar[bool] = False
    """Whether the arrow keys move among the canvas's targets."""

    def __init__(self, page: Shown, session: Session) -> None:
        super().__init__()
        self.page = page
        self.session = session
        self.board = Board(self._draw)
        self.cursor: str | None = None
        self._pressed_on: str | None = None
        self._doubt: tuple[str, Debounce, Timer] | None = None
        """A key that is done unless it turns out to be held, and the timer that waits to see."""

    @property
    def is_in_front(self) -> bool:
        return self.session.navigator.top is self.page

    @property
    def fits(self) -> bool:
        width, height = self.app.size
        return width >= chrome.SMALLEST.width and height >= chrome.SMALLEST.height

    def paint(self, canvas: Canvas) -> None:
        """Paint all but the key bar."""
        chrome.title_bar(canvas, self.session.navigator.title(self.page))

    def widgets(self, size: Size) -> dict[Widget, Region]:
        """The widgets that lie over the canvas, each with its place."""
        return {}

    def page_bindings(self) -> Iterator[Binding]:
        """The screen's own keys and the page's. The first of two for one key wins."""
        yield from self.page.bindings()

    def binding_for(self, key: str) -> Binding | None:
        return next((each for each in self.page_bindings() if each.answers_to(key)), None)

    def unbound(self, key: str) -> Reply:
        return self.page.unbound(key)

    def too_soon(self, key: str, debounce: Debounce) -> None:
        """The guard has stopped a key."""

    def show_page(self) -> None:
        """The page may have changed."""
        self.repaint()

    def go_behind(self) -> None:
        """Another screen is about to cover this one, or take its place."""
        self.cursor = None
        self._drop_doubt()
        self.repaint()

    def repaint(self) -> None:
        if changed := self.board.redraw():
            self.refresh(*changed)
        for widget, place in self.widgets(self.app.size).items():
            widget.styles.offset = place.offset if self.fits else (self.app.size.width, 0)
            widget.styles.width, widget.styles.height = place.size

    def handle(self, key: str, at: float, pressed: str | None = None) -> None:
        """Act on `key`. `pressed` is what the player did, where that was not the key itself."""
        debouncer, pressed = self.session.debouncer, pressed or key
        if self._doubt and self._doubt[1] is Debounce.ONCE and not debouncer.is_last_key(pressed):
            self._end_doubt()
        self._drop_doubt()
        if not self.is_in_front:
            return
        if self.fits and self.HAS_CURSOR and key in ARROWS:
            debouncer.point(at)
            places = {key: places[0] for key, places in self.board.canvas.targets.items()}
            self.cursor = next_target(places, self.cursor, key)
            self.repaint()
            return
        if pressed == "enter" and self.cursor in self.board.canvas.targets:
            key = self.cursor
        elif pressed == key:
            self.cursor = None
        binding = self.binding_for(key)
        debounce = binding.key.debounce if binding else Debounce.NONE
        press = debouncer.judge(pressed, at, debounce)
        if not self.fits:
            if key == "q":
                self.session.run(lambda: Go.QUIT)
        elif press is Press.MEANT:
            self._press(key, binding)
        elif press is Press.DOUBTFUL:
            self._doubt = key, debounce, self.set_timer(debouncer.doubt_ends - at, self._end_doubt)
        else:
            self.too_soon(key, debounce)

    def compose(self) -> ComposeResult:
        yield from (widget.add_class("body") for widget in self.widgets(self.app.size))

    def render_lines(self, crop: Region) -> list[Strip]:
        """A canvas has no border, padding or tint, and Textual's pass for those is slow."""
        if crop.right > self.board.canvas.width or crop.bottom > self.board.canvas.height:
            self.board.redraw()  # The window has grown, and the news is still on its way.
        strips = [self.board.strip(y).crop(crop.x, crop.right) for y in crop.line_range]
        for line_filter in self.get_line_filters():
            strips = [strip.apply_filter(line_filter, TRANSPARENT) for strip in strips]
        return strips

    def on_screen_resume(self) -> None:
        if self.is_in_front:
            self.show_page()

    def on_resize(self) -> None:
        self.repaint()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        # A key that was queued for a screen that has since been left must not act on it.
        if (key := plain_name(event)) and self.is_in_front:
            self.handle(key, event.time)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed_on = self._target_of(event) if event.button == LEFT_BUTTON else None

    def on_mouse_up(self, event: events.MouseUp) -> None:
        pressed_on, self._pressed_on = self._pressed_on, None
        if event.button == LEFT_BUTTON and pressed_on and pressed_on == self._target_of(event):
            self.click(pressed_on, event)

    def click(self, key: str, event: events.MouseUp) -> None:
        """The left button went down and up on the place of `key`."""
        self.handle(key, event.time, pressed=f"click {key}")

    def on_mouse_move(self, event: events.MouseMove) -> None:
        key = self._target_of(event)
        if self.HAS_CURSOR and key != self.cursor:
            self.cursor = key
            self.repaint()

    def _target_of(self, event: events.MouseEvent) -> str | None:
        return self.board.canvas.key_at(*event.screen_offset)

    def _press(self, key: str, binding: Binding | None) -> None:
        self.session.run(binding.run if binding else partial(self.unbound, key))

    def _end_doubt(self) -> None:
        if doubt := self._doubt:
            self._drop_doubt()
            self._press(doubt[0], self.binding_for(doubt[0]))

    def _drop_doubt(self) -> None:
        if self._doubt:
            self._doubt[2].stop()
            self._doubt = None

    def _draw(self) -> Canvas:
        words = self.page.words
        canvas = Canvas(self.app.size, self.session.theme, words, self.cursor)
        if self.fits:
            self.paint(canvas)
            in_bar = (each for each in self.page_bindings() if each.place is Place.BAR)
            chrome.key_bar(canvas, [binding.label(words) for binding in in_bar])
        else:
            chrome.too_small(canvas)
        return canvas
