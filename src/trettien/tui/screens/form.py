"""A menu with a line to type in above it."""

from collections.abc import Callable, Iterator
from functools import partial

from textual import events
from textual.binding import Binding as InputBinding
from textual.geometry import Region
from textual.suggester import Suggester
from textual.widget import Widget
from textual.widgets import Input

from trettien.pages import keys
from trettien.pages.menu import Form
from trettien.pages.page import Binding, Note, Reply
from trettien.players import printable
from trettien.tui.canvas.canvas import Canvas, wrap
from trettien.tui.screens.base import plain_name
from trettien.tui.screens.menu import DIALOG_WIDTH, MenuScreen
from trettien.tui.session import Session
from trettien.tui.theme import STRONG

# Far more than any field takes, so that what is too long is refused and not cut.
_MOST_PASTED = 2000
_COMPLETE = keys.Key("tab", "")
_EDITS = {
    binding.key: binding.action
    for binding in InputBinding.make_bindings(Input.BINDINGS)
    if binding.key != "enter"
}
"""The action of each key that edits a line in Textual."""


class FormScreen(MenuScreen[Form]):
    def __init__(self, page: Form, session: Session) -> None:
        super().__init__(page, session)
        self.line = Line(page.first_text, self, self._paste)

    def head_rows(self) -> int:
        return len(wrap(self.page.prompt(), DIALOG_WIDTH)) + 1

    def widgets(self) -> dict[Widget, Region]:
        head = self.places().head
        return {self.line: Region(head.x, head.bottom - 1, head.width, 1)}

    def is_highlighted(self, index: int) -> bool:
        """While something is typed, Enter takes that, and no choice."""
        return super().is_highlighted(index) and not self.line.value.strip()

    def click_on(self, index: int, step: str) -> Reply:
        """A click on a button takes what was typed first, unless it leaves the page."""
        choice = self.choices[index]
        if self.line.value.strip() and choice.is_button and choice.id != "back":
            return self._submit(self.line.value)
        return super().click_on(index, step)

    def page_bindings(self) -> Iterator[Binding]:
        if self.line.value.strip() or self.current.is_heading:
            yield Binding(keys.SUBMIT, partial(self._submit, self.line.value))
            if whole := self._completion():
                yield Binding(_COMPLETE, partial(self._complete, whole), text=whole)
            others = super().page_bindings()
            yield from (each for each in others if each.key.name in ("escape", "up", "down"))
        else:
            # Letters and Space are for typing.
            others = super().page_bindings()
            yield from (each for each in others if not _is_typed(each.key.name))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        whole = self._completion()
        prompt = canvas.words("players.complete", name=whole) if whole else self.page.prompt()
        canvas.paragraph(self.places().head, prompt, STRONG)

    def on_input_changed(self) -> None:
        self.show_page()

    def _completion(self) -> str:
        whole = self.page.completion(self.line.value)
        return "" if whole == self.line.value else whole

    def _complete(self, whole: str) -> None:
        """Only fill in the line, since an Enter often follows out of habit."""
        self.line.value = whole
        self.line.action_end()

    def _submit(self, text: str) -> Reply:
        self.page.note = Note()
        reply = self.page.answer(partial(self.page.submit, text))
        self.line.clear()
        return reply

    def _paste(self, lines: list[str]) -> None:
        """Several lines are several answers. From the first that is refused, they stay."""
        while lines and self.is_in_front:
            self.line.value = lines[0]
            self.session.run(partial(self._submit, lines[0]))
            if self.line.value:
                self.line.value = ", ".join(lines)
                return
            del lines[0]


class _Completer(Suggester):
    def __init__(self, form: Form) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self._form = form

    async def get_suggestion(self, value: str) -> str | None:
        return self._form.completion(value) or None


class Line(Input):
    """A one-line field. It hands the screen's keys on at once, so quick typing stays in order."""

    SCOPED_CSS = False
    DEFAULT_CSS = """
    PageScreen > Line.-textual-compact, PageScreen > Line.-textual-compact:focus {
        position: absolute;
        background: $field;
        background-tint: $field 0%;
        color: $on-field;
    }
    PageScreen > Line > .input--cursor, PageScreen > Line > .input--selection {
        background: $field;
        color: $on-field;
        text-style: reverse;
    }
    PageScreen > Line > .input--suggestion {
        color: $rim !important;
        text-style: italic !important;
    }
    """

    def __init__(
        self, text: str, form: FormScreen, paste_lines: Callable[[list[str]], None]
    ) -> None:
        super().__init__(text, compact=True, suggester=_Completer(form.page))
        self.cursor_blink = False
        self._form = form
        self._paste_lines = paste_lines

    async def on_key(self, event: events.Key) -> None:
        key = plain_name(event) or ""
        # In an empty line, the page's own keys come first.
        is_for_page = not self.value and self._form.binding_for(key) is not None
        if event.is_printable and (key == "space" or not is_for_page):
            return
        event.prevent_default()
        event.stop()
        if key in _EDITS and not is_for_page:
            await self.run_action(_EDITS[key])
        elif key:
            self._form.handle(key, event.time)

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        # Text that was selected on one of these screens has the panel's edges in it.
        lines = [line.strip("│ ") for line in event.text[:_MOST_PASTED].splitlines()]
        lines = [line for line in lines if line.strip()]
        if len(lines) > 1 and self.selected_text == self.value:
            self._paste_lines([printable(line) for line in lines])
        else:
            self.replace(" ".join(lines), *sorted(self.selection))

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(printable(text), start, end)
        self._form.page.typing()


def _is_typed(key: str) -> bool:
    return key.isalpha() and len(key) == 1
