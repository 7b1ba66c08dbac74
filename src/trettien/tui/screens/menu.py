"""A screen that is a list of things to choose from."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from rich.cells import set_cell_size
from textual.content import Content
from textual.geometry import Region, Size
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from trettien.tui.drawing import chrome
from trettien.tui.drawing.canvas import Canvas, wrap
from trettien.tui.drawing.chrome import Note
from trettien.tui.screens.page import Page

Choice = TypeVar("Choice")

_NOTE_ROWS, _MOST_NOTE_ROWS = 3, 10
_TEXT_WIDTH = 76
LABEL_WIDTH = 36


class Entry(NamedTuple):
    label: str
    choose: Callable[[], object] | None = None
    about: str = ""
    step: Callable[[int], object] | None = None
    """For a value that ← and → change. Enter steps it forward."""
    id: str = ""
    """Keeps the highlight on this entry when the list changes."""

    @property
    def is_heading(self) -> bool:
        return not (self.choose or self.step)


def setting(id: str, label: str, value: str, about: str, step: Callable[[int], object]) -> Entry:
    return Entry(f"{set_cell_size(label, LABEL_WIDTH)} ‹ {value} ›", about=about, step=step, id=id)


def stepped(choices: Sequence[Choice], current: Choice, step: int) -> Choice:
    return choices[(choices.index(current) + step) % len(choices)]


class Menu(Page):
    def __init__(self) -> None:
        self.options = OptionList(markup=False, compact=True)
        super().__init__(self.options)
        self.note = Note()
        """Shown in place of the highlighted entry's description, until the highlight moves."""
        self.rows_needed = 0
        self._entries: list[Entry] = []
        self._noted_at: int | None = None

    def heading(self) -> str:
        raise NotImplementedError

    def entries(self) -> Iterable[Entry]:
        raise NotImplementedError

    def keys(self) -> list[tuple[str, str]]:
        changes = [("right", "change")] if self.current.step else [("enter", "choose")]
        return [*changes, ("escape", "back"), ("?", "rules"), ("q", "quit")]

    @property
    def current(self) -> Entry:
        index = self.options.highlighted
        return Entry("") if index is None else self._entries[index]

    @property
    def _note_rows(self) -> int:
        """A long message, such as one with a path in it, takes its room from the list."""
        return max(_NOTE_ROWS, min(len(wrap(self.note.text, _TEXT_WIDTH)), _MOST_NOTE_ROWS))

    def back_entry(self) -> Entry:
        return Entry(self.words("common.back"), self.app.back)

    def tell(self, text: str, ink: str = "bad") -> None:
        self.note, self._noted_at = Note(text, ink), self.options.highlighted
        self.repaint()

    def reload(self, highlight: str = "") -> None:
        """Build the list afresh, and stay on the same entry or else near the same place."""
        wanted, place = highlight or self.current.id, self.options.highlighted or 0
        scrolled = self.options.scroll_y
        self._entries = list(self.entries())
        self.rows_needed = sum(map(_rows, self._entries))
        self.options.set_options(map(_option, self._entries))
        usable = [index for index, entry in enumerate(self._entries) if not entry.is_heading]
        same = [index for index in usable if wanted and self._entries[index].id == wanted]
        self.options.scroll_y = scrolled
        self.options.highlighted = min(same or usable, key=lambda index: abs(index - place))
        self.repaint()

    def came_to_front(self) -> None:
        self.reload()

    def body_place(self, size: Size) -> Region:
        room = self.list_room(size)
        return room._replace(height=min(self.rows_needed, room.height))

    def list_room(self, size: Size) -> Region:
        return chrome.frame(size).shrink((1, 0, self._note_rows, 0))

    def paint(self, canvas: Canvas) -> None:
        chrome.title_bar(canvas, self.heading())
        area = self.body_place(self.app.size)
        text, ink = self.note if self.note.text else Note(self.current.about, "faint")
        place = Region(area.x + 1, area.bottom, _TEXT_WIDTH, self._note_rows)
        if len(wrap(text, place.width)) < place.height:
            place = place.shrink((1, 0, 0, 0))
        canvas.paragraph(place, text, ink, centred=False)
        chrome.key_bar(canvas, self.keys())

    def press(self, key: str) -> bool:
        entry = self.current
        if entry.step and key in ("left", "right", "enter", "space"):
            self.note = Note()
            entry.step(-1 if key == "left" else 1)
            self.reload()
        elif entry.choose and key == "enter":
            entry.choose()
        elif key in ("up", "down"):
            self.options.action_cursor_up() if key == "up" else self.options.action_cursor_down()
            if self.options.highlighted == 1:
                self.options.scroll_home(animate=False)  # Bring the first heading back.
        else:
            return super().press(key)
        return True

    def on_option_list_option_selected(self) -> None:
        if self.is_active and self.fits:
            self.press("enter")

    def on_option_list_option_highlighted(self) -> None:
        if self.options.highlighted != self._noted_at:
            self.note = Note()
        self.repaint()


def _rows(entry: Entry) -> int:
    return sum(max(1, len(wrap(line, _TEXT_WIDTH))) for line in entry.label.split("\n"))


def _option(entry: Entry) -> Option:
    indent = " " if entry.is_heading else "  "
    lines = (indent + line for line in entry.label.split("\n"))
    return Option(Content("\n".join(lines)), disabled=entry.is_heading)


class Question(Menu):
    """One question, whose answers close it."""

    def __init__(self, question: str, answers: Sequence[tuple[str, Callable[[], object]]]) -> None:
        super().__init__()
        asker = self.app.screen
        self._heading = asker.heading() if isinstance(asker, Menu) else "Trettien"
        self._question = question
        self._answers = answers

    def heading(self) -> str:
        return self._heading

    def entries(self) -> Iterable[Entry]:
        yield Entry(self._question)
        yield Entry("")
        for label, action in self._answers:
            yield Entry(label, partial(self._answer, action))
        yield self.back_entry()

    def _answer(self, action: Callable[[], object]) -> None:
        self.app.back()
        action()
