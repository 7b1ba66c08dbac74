"""A list to choose from, with a line or two about the highlighted row."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from textual.geometry import Region, Size
from textual.widget import Widget

from trettien.pages import keys
from trettien.pages.display import Note
from trettien.pages.menu import Choice, Menu
from trettien.pages.page import Binding, Place, Reply
from trettien.tui.drawing import backdrop, chrome
from trettien.tui.drawing.canvas import Canvas, wrap
from trettien.tui.screens.base import PageScreen
from trettien.tui.screens.rows import TEXT_WIDTH, Rows
from trettien.tui.session import Session

Shown = TypeVar("Shown", bound=Menu)

_NOTE_ROWS, _MOST_NOTE_ROWS = 3, 10


class MenuScreen(PageScreen[Shown]):
    def __init__(self, page: Shown, session: Session) -> None:
        super().__init__(page, session)
        self.rows = Rows()

    def list_room(self, size: Size) -> Region:
        """Where the list may stand. A long note, such as one with a path in it, takes from it."""
        return backdrop.page_area(size).shrink((1, 0, self._note_rows(), 0))

    def room_for_air(self, size: Size) -> int:
        """The rows over which a short list may spread."""
        return self.list_room(size).height if backdrop.is_large(size) else 0

    def widgets(self, size: Size) -> dict[Widget, Region]:
        room = self.list_room(size)
        return {self.rows: room._replace(height=min(self.rows.rows_needed, room.height))}

    def page_bindings(self) -> Iterator[Binding]:
        rows, choice = self.rows, self.rows.current
        own = list(self.page.bindings())
        # The arrows go without saying where the bar has no room for them.
        spare = Place.BAR if sum(each.place is Place.BAR for each in own) < 4 else Place.UNLISTED
        if choice.step:
            yield Binding(keys.NEXT_VALUE, partial(self._step, choice, 1), spare)
            yield Binding(keys.EARLIER_VALUE, partial(self._step, choice, -1), Place.UNLISTED)
        if not choice.is_heading:
            place = Place.BAR if choice.run else Place.UNLISTED
            yield Binding(keys.CHOOSE, partial(self._choose, choice), place)
        for name, move in rows.moves().items():
            yield Binding(keys.Key(name, ""), partial(self._move, move), Place.UNLISTED)
        yield from own

    def show_page(self) -> None:
        self.rows.show(
            list(self.page.choices()), self.page.highlight, self.room_for_air(self.app.size)
        )
        self.page.highlight = self.rows.current.id
        self.repaint()

    def paint_backdrop(self, canvas: Canvas) -> None:
        backdrop.draw_backdrop(canvas, self.session.navigator.title(self.page))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.paint_backdrop(canvas)
        area = self.widgets(self.app.size)[self.rows]
        note = self.page.note
        text = note.text or self.rows.current.about
        place = Region(area.x + 1, area.bottom, TEXT_WIDTH, self._note_rows())
        if len(wrap(text, place.width)) < place.height:
            place = place.shrink((1, 0, 0, 0))
        canvas.paragraph(place, text, chrome.ink_of(note) if note.text else "faint", centred=False)

    def on_resize(self) -> None:
        if self.is_in_front:
            self.show_page()

    def on_rows_clicked(self, message: Rows.Clicked) -> None:
        if self.is_in_front and self.fits:
            self.page.highlight = self.rows.current.id
            key = {-1: keys.EARLIER_VALUE, 0: keys.CHOOSE, 1: keys.NEXT_VALUE}[message.step]
            self.handle(key.name, message.time, pressed="click")

    def _note_rows(self) -> int:
        return max(_NOTE_ROWS, min(len(wrap(self.page.note.text, TEXT_WIDTH)), _MOST_NOTE_ROWS))

    def _choose(self, choice: Choice) -> Reply:
        self.page.note = Note()
        return self.page.answer(choice.choose)

    def _step(self, choice: Choice, step: int) -> Reply:
        assert choice.step
        self.page.note = Note()
        return choice.step(step)

    def _move(self, move: Callable[[], None]) -> None:
        move()
        self.page.note, self.page.highlight = Note(), self.rows.current.id
