"""A menu in a panel: a list, a line or two about the highlighted choice, and a row of buttons."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region, Size

from trettien.pages import keys
from trettien.pages.menu import AIR, Choice, Menu, Question
from trettien.pages.page import Binding, Note, Place, Reply
from trettien.tui.canvas.canvas import Canvas, Span, shorten, with_cards, wrap
from trettien.tui.parts.keys import draw_keys, note_ink
from trettien.tui.screens.panel import BORDER_ROWS, TEXT_WIDTH, PanelScreen
from trettien.tui.session import Session
from trettien.tui.theme import ACCENT, FAINT, KEY, STRONG, TEXT, Ink

Shown = TypeVar("Shown", bound=Menu)

DIALOG_WIDTH = 60
"""Where the text of a question wraps."""

_MARKS = {None: "", True: "(●) ", False: "( ) "}
_NARROWEST = 30
_MOST_NOTE_ROWS = 8
_MOVES = {
    "up": -1, "left": -1, "shift+tab": -1, "down": 1, "right": 1, "tab": 1,
    "pageup": -8, "pagedown": 8, "home": -9999, "end": 9999,
}  # fmt: skip
_BUTTON = Ink("text", "felt", bold=True)


class _Line(NamedTuple):
    """One row of the list. A choice may take several."""

    choice: int
    label: str
    detail: str = ""


class Places(NamedTuple):
    panel: Region
    head: Region
    lines: Region
    note: Region
    buttons: Region


class MenuScreen(PanelScreen[Shown]):
    """A choice's target on the canvas is its number, with "<" or ">" for a step of its value."""

    def __init__(self, page: Shown, session: Session) -> None:
        super().__init__(page, session)
        self.choices: Sequence[Choice] = ()
        self._highlight = 0
        self._typed = ""
        """The letters typed at a question, such as the start of a name."""
        self._first_line = 0
        self._most_lines = 0

    @property
    def current(self) -> Choice:
        """The highlighted choice."""
        return self.choices[self._highlight] if self.usable() else AIR

    def head_rows(self) -> int:
        """How many rows stand above the list."""
        return 0

    def list_rows(self, width: int) -> int:
        """How many rows the list wants. It never shrinks, so that the buttons under it stay put."""
        self._most_lines = max(self._most_lines, len(self._lines(width)))
        return self._most_lines

    def page_bindings(self) -> Iterator[Binding]:
        choice = self.current
        own = list(self.page.bindings())
        # The arrows go without saying where the bar has no room for them.
        spare = Place.BAR if sum(each.place is Place.BAR for each in own) < 4 else Place.UNLISTED
        if choice.step:
            yield Binding(keys.NEXT_VALUE, partial(self._act, self._highlight, ">"), spare)
            yield _unlisted("left", partial(self._act, self._highlight, "<"))
        if not choice.is_heading:
            place = Place.BAR if choice.run else Place.UNLISTED
            yield Binding(
                keys.CHOOSE._replace(also=("space",)),
                partial(self._act, self._highlight, ""),
                place,
            )
        yield from (_unlisted(name, partial(self._move, by)) for name, by in _MOVES.items())
        yield from own

    def binding_for(self, key: str) -> Binding | None:
        if key.startswith("choice "):
            _, index, step = key.split(" ")
            return _unlisted(key, partial(self.click_on, int(index), step))
        binding = super().binding_for(key)
        is_letter = len(key) == 1 and key.isalpha()
        if isinstance(self.page, Question) and is_letter and (self._typed or not binding):
            return _unlisted(key, partial(self._type, key))
        return binding

    def click_on(self, index: int, step: str) -> Reply:
        return self._act(index, step)

    def point_at(self, key: str | None) -> None:
        if key and key.startswith("choice "):
            self.highlight(int(key.split(" ")[1]))
        super().point_at(key)

    def is_highlighted(self, index: int) -> bool:
        return index == self._highlight

    def highlight(self, index: int) -> None:
        self._highlight = index
        self.page.highlight = self.choices[index].id

    def show_page(self) -> None:
        self.read_choices()
        self.repaint()

    def read_choices(self) -> None:
        """Follow the page's highlight, or else stay near the same place in its new choices."""
        self.choices = list(self.page.choices())
        usable = self.usable()
        wanted = self.page.highlight
        named = [index for index in usable if wanted and self.choices[index].id == wanted]
        if usable:
            self.highlight(min(named or usable, key=lambda index: abs(index - self._highlight)))

    def paint(self, canvas: Canvas) -> None:
        places = self.places()
        note = self.page.note
        self.paint_panel(canvas, places.panel)
        self.paint_list(canvas, places.lines)
        ink = note_ink(note) if note.text else FAINT
        canvas.paragraph(places.note, note.text or self.current.about, ink)
        for y, row in enumerate(self._button_rows(places.buttons.width)):
            buttons = {target_of(index): [self._button(index, canvas)] for index in row}
            draw_keys(canvas, places.buttons.translate((0, 2 * y)), buttons)

    def places(self) -> Places:
        """The panel's parts. They have air between them, unless the list needs the room."""
        width = self._width()
        room = self.room().height - BORDER_ROWS
        head_rows = self.head_rows()
        note_rows = self._note_rows(width)
        button_rows = max(0, 2 * len(self._button_rows(width)) - 1)
        list_rows = min(self.list_rows(width), room - head_rows - note_rows - button_rows)
        heights = [head_rows, list_rows, note_rows, button_rows]
        gaps = _gaps(heights, spare=room - sum(heights))

        inner = self.inner_place(Size(width, sum(heights) + sum(gaps)))
        parts = []
        y = inner.y
        for gap, height in zip(gaps, heights, strict=False):
            parts.append(Region(inner.x, y + gap, width, height))
            y += gap + height
        return Places(inner, *parts)

    def on_mouse_scroll_down(self) -> None:
        self.session.run(partial(self._move, 1, wraps=False))

    def on_mouse_scroll_up(self) -> None:
        self.session.run(partial(self._move, -1, wraps=False))

    def usable(self) -> list[int]:
        """The numbers of the choices that can be highlighted, in the order of the arrow keys."""
        return [index for index, choice in enumerate(self.choices) if not choice.is_heading]

    def _act(self, index: int, step: str) -> Reply:
        """Choose that choice, or step its value back ("<") or on (">")."""
        self.highlight(index)
        choice = self.choices[index]
        self.page.note = Note()
        if step and choice.step:
            return choice.step(-1 if step == "<" else 1)
        return self.page.answer(choice.choose)

    def _type(self, letter: str) -> None:
        """Highlight the answer that begins with what has been typed, or else with this letter."""
        self._typed += letter
        for start in (self._typed, letter):
            for index in self.usable():
                if self.choices[index].label.lower().startswith(start):
                    self._typed = start
                    self.highlight(index)
                    return

    def _move(self, by: int, *, wraps: bool = True) -> None:
        if usable := self.usable():
            place = usable.index(self._highlight) + by
            within = max(0, min(place, len(usable) - 1))
            self.highlight(usable[place % len(usable) if wraps and abs(by) == 1 else within])
        self.page.note = Note()
        self._typed = ""

    def _note_rows(self, width: int) -> int:
        """Room for the longest note, so that nothing moves. A form keeps two rows for a refusal."""
        notes = [self.page.note.text, *(choice.about for choice in self.choices)]
        least = 2 if self.head_rows() else 0
        return min(max(least, *(len(wrap(text, width)) for text in notes)), _MOST_NOTE_ROWS)

    def _width(self) -> int:
        """A dialog is as wide as its text, unless it lists details."""
        if not self.page.IS_DIALOG or any(choice.detail for choice in self.choices):
            return TEXT_WIDTH
        texts = [text for choice in self.choices for text in (choice.label, choice.about)]
        longest = max((cell_len(line) for text in texts for line in text.split("\n")), default=0)
        buttons = sum(cell_len(choice.label) + 7 for choice in self.choices if choice.is_button)
        labels = (cell_len(choice.label) + 4 for choice in self.choices if not choice.is_heading)
        wanted = max(_NARROWEST, min(max(longest, buttons), DIALOG_WIDTH), *labels)
        return min(TEXT_WIDTH, max(wanted, DIALOG_WIDTH * bool(self.head_rows())))

    def _lines(self, width: int) -> list[_Line]:
        lines: list[_Line] = []
        for index, choice in enumerate(self.choices):
            if choice.is_heading:
                lines += [_Line(index, text) for text in wrap(choice.label, width) or [""]]
            elif not choice.is_button:
                detail = f"‹ {choice.detail} ›" if choice.step else choice.detail
                first, *more = (detail + (choice.remark and f"  ★ {choice.remark}")).split("\n")
                lines.append(_Line(index, _MARKS[choice.is_picked] + choice.label, first))
                lines += [_Line(index, "", text) for text in more]
        while lines and not (lines[-1].label or lines[-1].detail):
            lines.pop()
        return lines

    def paint_list(self, canvas: Canvas, place: Region) -> None:
        lines = self._lines(place.width)
        column = max((cell_len(line.label) + 2 for line in lines if line.detail), default=0)
        self._scroll(lines, place.height)
        shown = lines[self._first_line :][: place.height]
        for y, (index, label, detail) in enumerate(shown):
            choice = self.choices[index]
            row = place.translate((0, y))._replace(height=1)
            if choice.is_heading:
                canvas.line(row, with_cards(label, STRONG))
                continue
            if self.is_highlighted(index):
                canvas.fill(row.grow((0, 1, 0, 1)), "gold")
            x = canvas.put(row.x, row.y, set_cell_size(label, column) if detail else label, TEXT)
            canvas.put(x, row.y, shorten(detail, row.right - x), ACCENT if choice.step else FAINT)
            if choice.step:
                canvas.target(target_of(index, "<"), Region(x - 1, row.y, 3, 1))
                canvas.target(target_of(index, ">"), Region(x, row.y, cell_len(detail) + 1, 1))
            canvas.target(target_of(index), row)
        self._paint_more(canvas, place, "pageup", "↑", self._first_line > 0)
        self._paint_more(canvas, place, "pagedown", "↓", shown != lines[self._first_line :])

    def _paint_more(self, canvas: Canvas, lines: Region, key: str, arrow: str, more: bool) -> None:
        """An arrow in the panel's edge, where the list goes on."""
        if more:
            place = Region(lines.right, lines.y if key == "pageup" else lines.bottom - 1, 2, 1)
            canvas.line(place, [(f"{arrow} ", KEY)])
            canvas.target(key, place)

    def _scroll(self, lines: list[_Line], height: int) -> None:
        """Move the list no more than it takes to show the highlight, and a heading over it."""
        own = [y for y, line in enumerate(lines) if line.choice == self._highlight]
        if own:
            first = 0 if self.usable()[:1] == [self._highlight] else own[0]
            self._first_line = max(min(self._first_line, first), own[-1] + 1 - height)
        self._first_line = max(0, min(self._first_line, len(lines) - height))

    def _button_rows(self, width: int) -> list[list[int]]:
        rows: list[list[int]] = []
        free = 0
        for index, choice in enumerate(self.choices):
            if choice.is_button:
                needed = cell_len(choice.label) + 4
                if needed > free + 2 or not rows:
                    rows = [*rows, []]
                    free = width
                rows[-1].append(index)
                free -= needed
        return rows

    def _button(self, index: int, canvas: Canvas) -> Span:
        label = self.choices[index].label
        if self.is_highlighted(index):
            return f" {label} ", KEY
        return (f"[{label}]", STRONG) if canvas.theme.is_outlined else (f" {label} ", _BUTTON)


def _gaps(heights: list[int], spare: int) -> list[int]:
    """Give out `spare` rows, one above each of a panel's four parts and one under the last."""
    top, above_list, above_note, above_buttons, bottom = range(5)
    between = [
        gap
        for gap in (above_note, above_list, above_buttons)
        if heights[gap] and any(heights[:gap])
    ]
    given = [*between, top, bottom][:spare]
    return [int(gap in given) for gap in range(5)]


def target_of(index: int, step: str = "") -> str:
    return f"choice {index} {step}"


def _unlisted(name: str, run: Callable[[], Reply]) -> Binding:
    return Binding(keys.Key(name, ""), run, Place.UNLISTED)
