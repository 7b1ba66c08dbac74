"""A list to choose from, with a line or two about the highlighted row."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from trettien.pages import keys
from trettien.pages.menu import AIR, Choice, Menu
from trettien.pages.page import Binding, Note, Place, Reply
from trettien.tui.canvas.canvas import Canvas, shorten, wrap
from trettien.tui.drawing import backdrop
from trettien.tui.parts import keys as chrome
from trettien.tui.screens.base import LEFT_BUTTON, PageScreen
from trettien.tui.session import Session

TEXT_WIDTH = 76
_ROW_WIDTH = 74
_INDENT = 2
_MARKS = {None: "", True: "(●) ", False: "( ) "}
Shown = TypeVar("Shown", bound=Menu)

_NOTE_ROWS, _MOST_NOTE_ROWS = 3, 10


class MenuList(OptionList, can_focus=False):
    SCOPED_CSS = False
    DEFAULT_CSS = """
    PageScreen > MenuList {
        background: $felt;
        color: $ink;
    }

    PageScreen > MenuList > .option-list--option-highlighted {
        color: $rail;
        background: $gold;
        /* Not bold: with sixteen colours, bold black is grey. */
        text-style: none;
    }

    /* An OptionList cannot reverse its text. */
    PageScreen > MenuList:nocolor > .option-list--option-highlighted {
        text-style: bold underline;
    }

    PageScreen > MenuList > .option-list--option-disabled {
        color: $gold;
        text-style: bold;
    }

    PageScreen > MenuList > .option-list--separator {
        color: $faint 30%;
    }

    PageScreen > MenuList > .option-list--option-hover {
        background: $rail;
    }
    """

    class Clicked(Message):
        """The highlighted row was clicked: on its ‹ (-1), on its value (1) or elsewhere (0)."""

        def __init__(self, step: int) -> None:
            super().__init__()
            self.step = step

    def __init__(self) -> None:
        super().__init__(markup=False, compact=True)
        self.choices: Sequence[Choice] = ()
        self.rows_needed = 0
        self._texts: list[str] = []
        self._air = 0
        self._column = 0
        self._pressed_on: int | None = None

    @property
    def current(self) -> Choice:
        return AIR if self.highlighted is None else self.choices[self.highlighted]

    def moves(self) -> dict[str, Callable[[], None]]:
        """The keys that move the highlight."""
        return {
            "up": self._up,
            "shift+tab": self._up,
            "down": self.action_cursor_down,
            "tab": self.action_cursor_down,
            "home": self.action_first,
            "end": self.action_last,
            "pageup": self.action_page_up,
            "pagedown": self.action_page_down,
        }

    def show(self, choices: Sequence[Choice], highlight: str, room: int = 0) -> None:
        """List `choices`, and go to the one with that id, or else stay near the same place.

        If it fits in `room` rows, each has air above and below it, or else a line under it.
        """
        place, self.choices = self.highlighted or 0, choices
        labels = (_label(choice) for choice in choices if choice.detail)
        self._column = max(map(cell_len, labels), default=0) + 2
        texts = [self._text(choice) for choice in choices]
        rows = sum(text.count("\n") + 1 for text in texts)
        count = sum(not choice.is_heading for choice in choices)
        air = max(0, min(2, (room - rows) // max(1, count)))
        if (texts, air) != (self._texts, self._air):
            self._texts, self._air, scrolled = texts, air, self.scroll_y
            self.rows_needed = rows + air * count
            self.set_options(self._as_options())
            self.scroll_y = scrolled
        usable = [index for index, choice in enumerate(choices) if not choice.is_heading]
        wanted = [index for index in usable if highlight and choices[index].id == highlight]
        self.highlighted = min(wanted or usable, key=lambda at: abs(at - place), default=None)

    def on_resize(self) -> None:
        self.scroll_to_highlight()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._pressed_on = event.style.meta.get("option") if event.button == LEFT_BUTTON else None

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        index = event.style.meta.get("option")
        if index is None or index != self._pressed_on or self.choices[index].is_heading:
            return
        self.highlighted = index
        into_value = event.x - _INDENT - self._column
        is_on_value = self.current.step and into_value >= -1
        self.post_message(self.Clicked((-1 if into_value <= 1 else 1) if is_on_value else 0))

    def _up(self) -> None:
        self.action_cursor_up()
        if all(choice.is_heading for choice in self.choices[: self.highlighted]):
            self.scroll_home(animate=False)  # Bring the first heading back.

    def _as_options(self) -> Iterator[Option | None]:
        for text, choice in zip(self._texts, self.choices, strict=True):
            air = 0 if choice.is_heading else self._air
            yield Option(Content(f"\n{text}\n " if air > 1 else text), disabled=choice.is_heading)
            if air == 1:
                yield None  # A line.

    def _text(self, choice: Choice) -> str:
        if choice.is_heading:
            parts = choice.label.split("\n")
            return "\n".join(
                f" {line}" for part in parts for line in wrap(part, _ROW_WIDTH) or [""]
            )
        detail = f"‹ {choice.detail} ›" if choice.step else choice.detail
        if choice.remark:
            detail += f"  ★ {choice.remark}"
        first, *others = detail.split("\n")
        label = set_cell_size(_label(choice), self._column) if detail else _label(choice)
        lines = [label + first, *(" " * self._column + line for line in others)]
        return "\n".join(" " * _INDENT + shorten(line, _ROW_WIDTH + 1) for line in lines)


def _label(choice: Choice) -> str:
    return _MARKS[choice.is_picked] + choice.label


class MenuScreen(PageScreen[Shown]):
    def __init__(self, page: Shown, session: Session) -> None:
        super().__init__(page, session)
        self.rows = MenuList()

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

    def on_menu_list_clicked(self, message: MenuList.Clicked) -> None:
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
