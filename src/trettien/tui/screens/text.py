"""Screens of text: anything that scrolls, the help, and the score sheet."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from rich.console import Group
from textual.containers import VerticalScroll
from textual.geometry import Region, Size
from textual.widget import Widget
from textual.widgets import Static

from trettien.engine.scoring import score_hand
from trettien.pages import keys
from trettien.pages.keys import Key
from trettien.pages.page import Binding, Place
from trettien.pages.table.menu import ScoreSheet
from trettien.pages.text_page import Help, TextPage
from trettien.text.rulebook import score_sum
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.drawing import backdrop
from trettien.tui.parts import cards
from trettien.tui.parts import keys as chrome
from trettien.tui.parts.sheet import Sheet
from trettien.tui.screens.base import PageScreen
from trettien.tui.session import Session

Shown = TypeVar("Shown", bound=TextPage)

_ROWS_A_KEY = 3
_NOTE_ROWS = 2


class TextScreen(PageScreen[Shown]):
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
            self._text.update(Group(*self.page.parts(self.session.theme.palette.accent)))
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


class HelpScreen(TextScreen[Help]):
    def text_place(self, size: Size) -> Region:
        return super().text_place(size).shrink((_card_size(size).height + 1, 0, 0, 0))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        area, size = super().text_place(self.app.size), _card_size(self.app.size)
        hand = self.page.EXAMPLE
        score, step = score_hand(hand, self.page.ruleset.rules), size.width + 1
        for index, card in enumerate(hand):
            place = Region(area.x + index * step, area.y, *size)
            cards.face(canvas, place, card, idle=card not in score.cards)
        beside = area.shrink((size.height // 2 - 1, 0, 0, len(hand) * step + 2))._replace(height=1)
        canvas.paragraph(beside, score_sum(score, canvas.words), "accent", centred=False)
        caption = canvas.words("key_help.example", card=hand[-1])
        canvas.paragraph(beside.translate((0, 1))._replace(height=3), caption, centred=False)


def _card_size(size: Size) -> Size:
    return max(card for card in cards.SIZES[:4] if card.height <= max(5, size.height // 5))


class ScoreSheetScreen(PageScreen[ScoreSheet]):
    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.page.table.results:
            sheet = Sheet(canvas, self.page.table, canvas.height - 4)
            sheet.draw((canvas.height - sheet.height) // 2)
