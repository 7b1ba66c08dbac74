"""Writing to a terminal: in the ordinary way, or so that no scrollback can keep what is written."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout, suppress
from io import StringIO
from itertools import accumulate

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

PROMPT = "? "
"""A mark that a screen reader does not say aloud."""

_ROWS_KEPT_FREE = 3
"""Under a screenful: for the line that offers more, for the prompt, and one to spare."""
_FEWEST_ROWS_TO_PAGE = 10

_TO_TOP = "\x1b[H"
_TO_BOTTOM = "\x1b[999;1H"
_ERASE_ROW = "\x1b[2K"
_ERASE_REST_OF_ROW = "\x1b[K"
_CLEAR_SCREEN = "\x1b[2J"
_CLEAR_SCROLLBACK = "\x1b[3J"
_ALTERNATE_SCREEN = "\x1b[?1049h"
_MAIN_SCREEN = "\x1b[?1049l"
_WRAP = "\x1b[?7h"
_DO_NOT_WRAP = "\x1b[?7l"
_ERASE_FROM_SECOND_ROW = "\x1b[2;1H\x1b[J"

_ERASE_TOP_ROW = _TO_TOP + _ERASE_ROW
_ERASE_ALL_ROWS = _ERASE_TOP_ROW + _ERASE_FROM_SECOND_ROW + _TO_TOP
"""In two parts, as some terminals save the screen in their scrollback if it is cleared whole."""
_SCROLL_SAFELY = _ERASE_TOP_ROW + _TO_BOTTOM + "\n"
_CLEAR_ALL = _TO_TOP + _CLEAR_SCREEN + _CLEAR_SCROLLBACK


class Screen:
    """Lines that scroll as usual, and under them the prompt, which never takes more than a row."""

    def __init__(self, print_line: Callable[[str], None]) -> None:
        self._print_line = print_line
        self._prompt_row = ""
        """The prompt and what has been typed, as they stand on the screen."""
        self._console = Console()
        self._unwritten = ""

    def say(self, lines: Sequence[str]) -> None:
        """Add `lines` to what is written with the prompt, or at the next `flush`."""
        for text in lines:
            self._write(self._as_printed(text) + "\n")

    def flush(self) -> None:
        """Write in one piece, since a screen reader drops or repeats lines that come singly."""
        encoding = sys.stdout.encoding
        text = self._unwritten.encode(encoding, "replace").decode(encoding)
        self._unwritten = ""
        with suppress(OSError):  # The window has been closed, which the next read finds out.
            sys.stdout.write(text)
            sys.stdout.flush()

    def lines_that_fit(self, lines: Sequence[str]) -> int:
        size = _window_size()
        heights = [len(self._rows(text, size.columns)) for text in lines]
        if sum(heights) < size.lines or size.lines < _FEWEST_ROWS_TO_PAGE:
            return len(lines)
        return max(1, sum(rows <= size.lines - _ROWS_KEPT_FREE for rows in accumulate(heights)))

    def show_typed(self, text: str) -> None:
        """Show the prompt and as much of the end of `text` as fits."""
        row = _prompt_row_for(text)
        if row != self._prompt_row:
            self._change_prompt_row(row)
            self._prompt_row = row
        self.flush()

    def end_prompt(self) -> None:
        """Leave the prompt as it stands, and go to the next row."""
        self._prompt_row = ""
        self._write("\n")
        self.flush()

    def wipe(self) -> None:
        """Clear the screen, and the scrollback where the terminal allows it."""
        self._write(_ERASE_ALL_ROWS + _CLEAR_ALL)
        self.flush()

    def _write(self, text: str) -> None:
        self._unwritten += text

    def _rows(self, text: str, columns: int) -> list[str]:
        return [row.plain for row in Text(self._as_printed(text)).wrap(self._console, columns)]

    def _as_printed(self, text: str) -> str:
        """`text` as `print_line` spells it, with stand-ins for letters that the terminal lacks."""
        with redirect_stdout(StringIO()) as printed:
            self._print_line(text)
        return printed.getvalue().removesuffix("\n")

    def _change_prompt_row(self, row: str) -> None:
        """Write only the difference, since a screen reader says all that is written."""
        before = self._prompt_row
        if row.startswith(before):
            self._write(row.removeprefix(before))
        elif before.startswith(row) and (erased := cell_len(before) - cell_len(row)):
            self._write("\b \b" * erased)
        else:
            self._write("\r" + row + _ERASE_REST_OF_ROW)


class SecretScreen(Screen):
    """A fresh screen, on which the top row is erased before it scrolls off.

    It breaks long lines itself, so that it always knows which row it is on. A window that shrinks
    pushes rows off before any program can act, so this is also the terminal's alternate screen,
    which has no scrollback.
    """

    def __init__(self, print_line: Callable[[str], None]) -> None:
        super().__init__(print_line)
        self._size = _window_size()
        self._lines: list[str] = []
        """All that has been said and typed, to write again in a window of another size."""
        self._cursor_row = 1
        self._write(_ALTERNATE_SCREEN + _DO_NOT_WRAP + _TO_TOP + _CLEAR_SCREEN)

    def say(self, lines: Sequence[str]) -> None:
        self._follow_window()
        self._lines += lines
        for text in lines:
            self._write_line(text)

    def show_typed(self, text: str) -> None:
        self._follow_window()
        super().show_typed(text)

    def end_prompt(self) -> None:
        self._lines.append(self._prompt_row)
        self._prompt_row = ""
        self._write_row("")
        self.flush()

    def wipe(self) -> None:
        self._write(_ERASE_ALL_ROWS + _WRAP + _MAIN_SCREEN + _CLEAR_ALL)
        self.flush()

    def _follow_window(self) -> None:
        """Write everything again if the window's size has changed."""
        size = _window_size()
        if size == self._size:
            return
        self._size = size
        self._write(_ERASE_ALL_ROWS)
        self._cursor_row = 1
        self._prompt_row = ""
        for text in self._lines[-size.lines :]:
            self._write_line(text)

    def _write_line(self, text: str) -> None:
        for row in self._rows(text, self._size.columns):
            self._write_row(row)

    def _write_row(self, row: str) -> None:
        if self._cursor_row < self._size.lines:
            self._write(row + "\n")
            self._cursor_row += 1
        else:
            self._write(row + _SCROLL_SAFELY)


class SecretGnuScreen(SecretScreen):
    """The same in GNU screen, which has no alternate screen unless it is set up for one.

    When its window shrinks, it saves the rows above the cursor. So each write ends with the cursor
    at the top.
    """

    def _write_row(self, row: str) -> None:
        if self._cursor_row < self._size.lines:
            self._write(_to_row(self._cursor_row) + row + _TO_TOP)
            self._cursor_row += 1
        else:
            self._write(_to_row(self._cursor_row) + row + _SCROLL_SAFELY + _TO_TOP)

    def _change_prompt_row(self, row: str) -> None:
        self._write(_to_row(self._cursor_row) + row + _ERASE_REST_OF_ROW + _TO_TOP)


def open_secret_screen(print_line: Callable[[str], None]) -> SecretScreen:
    """Switch to the kind of secret screen that this terminal needs."""
    is_named_screen = os.environ.get("TERM", "").startswith("screen")
    if "STY" in os.environ or (is_named_screen and "TMUX" not in os.environ):
        return SecretGnuScreen(print_line)
    return SecretScreen(print_line)


def _prompt_row_for(typed: str) -> str:
    room = _window_size().columns - len(PROMPT) - 1
    end = typed[-room:]
    while end and cell_len(end) > room:
        end = end[1:]
    return PROMPT + end


def _window_size() -> os.terminal_size:
    """The real size, whatever COLUMNS and LINES say, or the usual one if the terminal has none."""
    with suppress(OSError):
        if all(size := os.get_terminal_size()):
            return size
    return os.terminal_size((80, 24))


def _to_row(number: int) -> str:
    return f"\x1b[{number};1H"
