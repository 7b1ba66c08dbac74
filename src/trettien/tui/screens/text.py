"""A screen of text to scroll through."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from rich.console import Group
from textual.containers import VerticalScroll
from textual.geometry import Region, Size
from textual.widget import Widget
from textual.widgets import Static

from trettien.pages import keys
from trettien.pages.keys import Key
from trettien.pages.page import Binding, Place
from trettien.pages.text_page import Reading
from trettien.tui.drawing import backdrop, chrome
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.screens.base import PageScreen
from trettien.tui.session import Session

Shown = TypeVar("Shown", bound=Reading)

_ROWS_A_KEY = 3
_NOTE_ROWS = 2


class ReadingScreen(PageScreen[Shown]):
    def __init__(self, page: Shown, session: Session) -> None:
        super().__init__(page, session)
        self._text = Static()
        self._scroller = VerticalScroll(self._text, can_focus=False)
        self._has_scrolled = False

    def text_place(self, size: Size) -> Region:
        return backdrop.page_area(size).shrink((1, 1, _NOTE_ROWS if self.page.note.text else 0, 1))

    def widgets(self, size: Size) -> dict[Widget, Region]:
        return {self._scroller: self.text_place(size)}

    def page_bindings(self) -> Iterator[Binding]:
        page = self._scroller.size.height - 1
        yield Binding(keys.MORE, partial(self._scroll, _ROWS_A_KEY))
        for name, rows in (("up", -_ROWS_A_KEY), ("pagedown", page), ("pageup", -page)):
            yield Binding(Key(name, ""), partial(self._scroll, rows), Place.UNLISTED)
        yield from self.page.bindings()

    def show_page(self) -> None:
        if not self._has_scrolled:  # Scrolling changes no text, and statistics are slow to make.
            self._text.update(Group(*self.page.parts(self.session.colours.palette.accent)))
        self._has_scrolled = False
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        backdrop.draw_backdrop(canvas, self.session.navigator.title(self.page))
        text, note = self.text_place(self.app.size), self.page.note
        place = Region(text.x, text.bottom, text.width, _NOTE_ROWS)
        canvas.paragraph(place, note.text, chrome.ink_of(note), centred=False)

    def _scroll(self, rows: int) -> None:
        self._has_scrolled = True
        self._scroller.scroll_relative(y=rows, animate=False)
