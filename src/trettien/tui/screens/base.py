"""What all screens share: a canvas, a key bar, and keys and clicks that are debounced."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from trettien.pages.debounce import Debounce
from trettien.pages.page import Binding, Go, KeyLabel, Page, Place, Reply
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.parts.keys import draw_key_bar
from trettien.tui.parts.layout import SMALLEST
from trettien.tui.session import Session
from trettien.tui.theme import STRONG

Shown = TypeVar("Shown", bound=Page)

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_LEFT_BUTTON = 1
_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "lock")
_SAME_AS = {"f1": "?", "shift+enter": "enter", "shift+backspace": "backspace"}


class PageScreen(Screen[None], Generic[Shown]):
    """Shows one page on a canvas, and hands it the keys."""

    HAS_CURSOR: ClassVar[bool] = False
    """Whether the arrow keys move among the canvas's targets."""

    def __init__(self, page: Shown, session: Session) -> None:
        super().__init__()
        self.page = page
        self.session = session
        self.cursor: str | None = None
        self.beneath: PageScreen[Page] | None = None
        """The screen that this one was opened over."""
        self.drawn_bindings: list[Binding] = []
        """The keys that were on offer when the picture was drawn."""
        self._canvas: Canvas | None = None
        self._pressed_on: str | None = None

    @property
    def canvas(self) -> Canvas:
        """The picture that is on the screen."""
        if self._canvas is None or self._canvas.size != self.app.size:
            self._canvas = self._draw()
        return self._canvas

    @property
    def is_in_front(self) -> bool:
        return self.session.navigator.top is self.page

    @property
    def fits(self) -> bool:
        return self.app.size.region.contains_region(SMALLEST.region)

    def paint(self, canvas: Canvas) -> None:
        """Paint all but the key bar."""
        raise NotImplementedError

    def paint_backdrop(self, canvas: Canvas) -> None:
        """Paint what shows of this screen behind a dialog."""
        self.paint(canvas)
        canvas.dim()

    def widgets(self) -> dict[Widget, Region]:
        """The widgets that lie over the canvas, each with its place."""
        return {}

    def page_bindings(self) -> Iterator[Binding]:
        """The screen's own keys and the page's. The first of two for one key wins."""
        yield from self.page.bindings()

    def labels(self, place: Place) -> list[KeyLabel]:
        """The keys that are shown in `place`."""
        return [each.label(self.page.words) for each in self.drawn_bindings if each.place is place]

    def binding_for(self, key: str) -> Binding | None:
        return next((each for each in self.page_bindings() if each.answers_to(key)), None)

    def unbound(self, key: str) -> Reply:
        return self.page.unbound(key)

    def too_soon(self, key: str) -> None:
        """Answer a key that was dropped as doubled, held or typed ahead."""

    def show_page(self) -> None:
        """Redraw from the page's current state."""
        self.repaint()

    def go_behind(self) -> None:
        """Stop all that is under way, since another screen is about to come in front."""
        self.cursor = None
        self.session.debouncer.drop_doubt()
        self.repaint()

    def repaint(self) -> None:
        """Draw the canvas afresh, and send the rows that have changed to the terminal."""
        if old := self._canvas:
            self._canvas = self._draw()
            if changed := _changed_rows(old, self._canvas):
                self.refresh(*changed)
        for widget, place in self.widgets().items():
            widget.styles.offset = place.offset if self.fits else (self.app.size.width, 0)
            widget.styles.width, widget.styles.height = place.size

    def handle(self, key: str, at: float, pressed: str | None = None) -> None:
        """Act on `key`. `pressed` is what the player did, where that was not the key itself."""
        debouncer = self.session.debouncer
        pressed = pressed or key
        debouncer.end_doubt(pressed)
        if not self.is_in_front:
            return
        if self.fits and self.HAS_CURSOR and key in ARROWS:
            debouncer.point(at)
            places = {key: places[0] for key, places in self.canvas.targets.items()}
            self.point_at(_next_target(places, self.cursor, key))
            return
        if pressed == "enter" and self.HAS_CURSOR and self.cursor in self.canvas.targets:
            key = self.cursor
        elif pressed == key:
            self.cursor = None
        binding = self.binding_for(key)
        debounce = binding.key.debounce if binding else Debounce.NONE
        if not debouncer.press(pressed, at, debounce, partial(self._press, key)):
            self.too_soon(key)

    def point_at(self, key: str | None) -> None:
        """Move the cursor to the place of `key`, or take it away."""
        self.cursor = key
        self.repaint()

    def click(self, key: str, event: events.MouseUp) -> None:
        """Act on a press and release of the left button in the place of `key`."""
        self.handle(key, event.time, pressed=f"click {key}")

    def compose(self) -> ComposeResult:
        yield from self.widgets()

    def render_line(self, y: int) -> Strip:
        # While the window is dragged, Textual may still ask for the rows of an earlier size.
        return self.canvas.strip(y).adjust_cell_length(self.size.width)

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
        self._pressed_on = self._target_of(event) if event.button == _LEFT_BUTTON else None

    def on_mouse_up(self, event: events.MouseUp) -> None:
        pressed_on = self._pressed_on
        self._pressed_on = None
        if event.button == _LEFT_BUTTON and pressed_on and pressed_on == self._target_of(event):
            self.click(pressed_on, event)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (key := self._target_of(event)) != self.cursor and self.is_in_front:
            self.point_at(key)

    def _target_of(self, event: events.MouseEvent) -> str | None:
        return self.canvas.key_at(*event.screen_offset)

    def _press(self, key: str) -> None:
        """Do what `key` does now. In a window that is too small to play in, only Q works."""
        if self.fits:
            binding = self.binding_for(key)
            self.session.run(binding.run if binding else partial(self.unbound, key))
        elif key == "q":
            self.session.run(lambda: Go.QUIT)

    def _draw(self) -> Canvas:
        size = self.app.size
        words = self.page.words
        canvas = Canvas(size, self.session.theme, words, self.cursor)
        if self.fits:
            self.drawn_bindings = list(self.page_bindings())
            self.paint(canvas)
            draw_key_bar(canvas, self.labels(Place.BAR))
        else:
            needed, now = (f"{each.width}×{each.height}" for each in (SMALLEST, size))
            place = Region(0, size.height // 3, max(2, size.width), max(1, size.height * 2 // 3))
            text = words("common.too_small", needed=needed, size=now)
            canvas.paragraph(place, text, STRONG, "centre")
        return canvas


def plain_name(event: events.Key) -> str | None:
    """A key's name, the same with or without Caps Lock; None for a modifier by itself."""
    if event.key.endswith(_MODIFIERS):
        return None
    if event.character and event.is_printable and not event.key.startswith(("ctrl+", "alt+")):
        return "space" if event.character == " " else event.character.lower()
    return _SAME_AS.get(event.key, event.key)


def _next_target(places: dict[str, Region], current: str | None, arrow: str) -> str | None:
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


def _changed_rows(old: Canvas, new: Canvas) -> list[Region]:
    if (old.theme, old.size) != (new.theme, new.size):
        return [new.size.region]
    same = [before == after for before, after in zip(old.rows, new.rows, strict=True)]
    runs = [list(rows) for _, rows in groupby(range(new.size.height), same.__getitem__)]
    return [Region(0, rows[0], new.size.width, len(rows)) for rows in runs if not same[rows[0]]]
