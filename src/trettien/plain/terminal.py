"""Reading lines, and wiping what has been written."""

import os
import select
import sys
from collections.abc import Callable
from contextlib import suppress

from trettien.text.charset import terminal_encoding

_WIPE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_PROMPT = "> "


def is_dumb() -> bool:
    """Whether the terminal obeys no codes at all."""
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def can_wipe() -> bool:
    """Whether a hand can be taken off the screen again, and so kept from a second person."""
    return not is_dumb() and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


class Terminal:
    def __init__(self, say: Callable[[str], None]) -> None:
        """`say` prints a line."""
        self.say = say

    def read(self, patience: float | None = None) -> str:
        """The next line, without its end.

        Raises `EOFError` at the end of input, and `TimeoutError` after `patience` seconds.
        """
        if sys.stdin is None or sys.stdout is None:
            raise EOFError
        if sys.stdin.isatty():
            sys.stdout.write(_PROMPT)
        sys.stdout.flush()
        if patience and not _is_typed_within(patience):
            raise TimeoutError
        try:
            line = sys.stdin.buffer.readline()
        except OSError:  # The window has been closed.
            raise EOFError from None
        if not line:
            raise EOFError
        return _decoded(line).lstrip("\ufeff").rstrip("\r\n")

    def wipe(self) -> None:
        """Clear the screen and the scrollback, and drop what was typed ahead."""
        if not can_wipe():
            return
        with suppress(OSError):
            sys.stdout.flush()
            if sys.platform == "win32":
                os.system("cls")  # It also makes the classic console obey the codes below.
            sys.stdout.write(_WIPE_SCREEN_AND_SCROLLBACK)
            sys.stdout.flush()
        self.drop_typed_ahead()

    def drop_typed_ahead(self) -> None:
        if not can_wipe():
            return
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _is_typed_within(seconds: float) -> bool:
    if sys.platform == "win32":
        import msvcrt
        import time

        deadline = time.monotonic() + seconds
        while not msvcrt.kbhit() and time.monotonic() < deadline:
            time.sleep(0.05)
        return bool(msvcrt.kbhit())
    return bool(select.select([sys.stdin], [], [], seconds)[0])


def _decoded(line: bytes) -> str:
    encoding = terminal_encoding()
    try:
        return line.decode("utf-8" if encoding == "ascii" else encoding)
    except UnicodeDecodeError:
        return line.decode("latin-1")
