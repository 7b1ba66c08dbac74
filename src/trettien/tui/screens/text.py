"""Panels of text: anything that scrolls, the help, and the score sheet."""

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
from trettien.pages.page import Binding, Place
from trettien.pages.table.menu import ScoreSheet
from trettien.pages.text_page import Help, TextPage
from trettien.text.narrator import Narrator
from trettien.text.rulebook import score_sum
from trettien.tui.canvas.canvas import Canvas, wrap
from trettien.tui.parts import cards
from trettien.tui.parts.keys import note_ink
from trettien.tui.parts.sheet import sheet_lines
from trettien.tui.screens.panel import BORDER_ROWS, TEXT_WIDTH, PanelScreen
from trettien.tui.session import Session
from trettien.tui.theme import ACCENT

Shown = TypeVar("Shown", bound=TextPage)

_ROWS_A_KEY = 3
_EXAMPLE_CARDS = Size(23, 6)


class TextScreen(PanelScreen[Shown]):
    PICTURE_ROWS = 0
    """How many rows stand above the text, and do not scroll."""

    def __init__(self, page: Shown, session: Session) -> None:
        super().__init__(page, session)
        self._text = Static()
        self._scroller = VerticalScroll(self._text, can_focus=False)
        self._text_rows = 0
        self._has_scrolled = False

    def places(self) -> tuple[Region, Region, Region]:
        """The inside of the panel, and in it the text and the note."""
        note_rows = len(wrap(self.page.note.text, TEXT_WIDTH))
        content_rows = self.PICTURE_ROWS + self._text_rows + note_rows
        most_rows = self.room().height - BORDER_ROWS
        padding = 1 if content_rows + 2 <= most_rows else 0
        inner = self.inner_place(Size(TEXT_WIDTH, min(content_rows + 2, most_rows)))
        above = self.PICTURE_ROWS or padding
        text = Region(
            inner.x, inner.y + above, inner.width, inner.height - above - note_rows - padding
        )
        return inner, text, Region(inner.x, text.bottom, inner.width, note_rows)

    def widgets(self) -> dict[Widget, Region]:
        _, text, _ = self.places()
        return {self._scroller: text.grow((0, 1, 0, 0))}  # One column is the scroll bar's.

    def page_bindings(self) -> Iterator[Binding]:
        height = self.places()[1].height
        has_more = self._scroller.scroll_y + height < self._text_rows
        place = Place.BAR if has_more else Place.UNLISTED
        yield Binding(keys.MORE, partial(self._scroll, _ROWS_A_KEY), place)
        for name, rows in (("up", -_ROWS_A_KEY), ("pagedown", height - 1), ("pageup", 1 - height)):
            yield Binding(keys.Key(name, ""), partial(self._scroll, rows), Place.UNLISTED)
        yield from self.page.bindings()

    def show_page(self) -> None:
        if not self._has_scrolled:  # Scrolling changes no text, and statistics are slow to make.
            text = Group(*self.page.parts(self.session.theme.palette["accent"]))
            options = self.app.console.options.update_width(TEXT_WIDTH)
            self._text_rows = len(self.app.console.render_lines(text, options))
            self._text.update(text)
        self._has_scrolled = False
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        inner, _, note = self.places()
        self.paint_panel(canvas, inner)
        canvas.paragraph(note, self.page.note.text, note_ink(self.page.note))

    def on_mount(self) -> None:
        self.watch(self._scroller, "scroll_y", self.repaint, init=False)

    def _scroll(self, rows: int) -> None:
        self._has_scrolled = True
        self._scroller.scroll_relative(y=rows, animate=False, immediate=True)


class HelpScreen(TextScreen[Help]):
    """The rules and the keys, under a picture of how a hand is counted."""

    PICTURE_ROWS = _EXAMPLE_CARDS.height + 1

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        hand = self.page.EXAMPLE
        inner = self.places()[0]
        score = score_hand(hand, self.page.ruleset.rules)
        places = cards.side_by_side(Region.from_offset(inner.offset, _EXAMPLE_CARDS), len(hand))
        canvas.fill(Region.from_union(places).grow((0, 1, 0, 1)), "mat")
        for card, place in zip(hand, places, strict=True):
            cards.draw_face(canvas, place, card, "face" if card in score.cards else "idle")
        beside = inner.shrink((1, 0, 0, _EXAMPLE_CARDS.width + 3))._replace(height=3)
        canvas.paragraph(beside, score_sum(score, canvas.words), ACCENT)
        key = "key_help.wild_example" if self.page.ruleset.rules.wild_aces else "key_help.example"
        (idle,) = set(hand) - set(score.cards)
        canvas.paragraph(beside.translate((0, 2)), canvas.words(key, card=idle))


class ScoreSheetScreen(PanelScreen[ScoreSheet]):
    def paint(self, canvas: Canvas) -> None:
        table = self.page.table
        narrator = Narrator(canvas.words, table.ruleset, table.players)
        lines = sheet_lines(narrator, table.results, TEXT_WIDTH)
        inner = self.inner_place(Size(TEXT_WIDTH, len(lines) + 2))
        self.paint_panel(canvas, inner)
        for y, spans in enumerate(lines, start=1):
            canvas.line(inner.translate((0, y)), spans, "centre")
