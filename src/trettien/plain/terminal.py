"""Reading and editing lines, and wiping what has been written."""

import os
import re
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from io import TextIOWrapper
from typing import NoReturn, cast

from trettien.text.charset import terminal_encoding

if sys.platform == "win32":
    import msvcrt
    import struct
    from ctypes import byref, windll, wintypes
    from threading import TIMEOUT_MAX, Event, Timer
else:
    import termios

_WIPE_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
_PROMPT = "> "
_KEY_CODE = re.compile(r"\x1b(\[[ -?]*|O)[@-~]")
_READLINE_SETTINGS = (
    "set input-meta on",  # These three let an æ through in the C locale.
    "set output-meta on",
    "set convert-meta off",
    r'"\e[": skip-csi-sequence',  # A key that it has no use for types nothing.
    r'"\e\r": "esc\n"',  # The Esc key, and then Enter.
    r'"\e\n": "esc\n"',
)


def is_dumb() -> bool:
    """Whether the terminal obeys no codes at all."""
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def can_wipe() -> bool:
    """Whether a hand can be taken off the screen again, and so kept from a second person."""
    return not is_dumb() and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


class Suspended(Exception):
    """Ctrl+Z was pressed. Wipe any secret, and then call `Terminal.suspend`."""


class Terminal:
    def __init__(self, say: Callable[[str], None]) -> None:
        """`say` prints a line."""
        self.say = say
        self._is_reading = self._must_suspend = False
        if sys.platform != "win32" and can_wipe():
            signal.signal(signal.SIGTSTP, self._on_ctrl_z)
            _set_up_editing()

    def read(self, patience: float | None = None) -> str:
        """The next line, without its end.

        Raises `EOFError` at the end of input, `TimeoutError` after `patience` seconds, or
        `Suspended`.
        """
        if sys.stdin is None or sys.stdout is None:
            raise EOFError
        sys.stdout.flush()
        self._is_reading = True
        try:
            if self._must_suspend:
                raise Suspended
            line = _read_within(patience) if can_wipe() else _read_line()
        finally:
            self._is_reading = False
        encoding = terminal_encoding()
        try:
            text = line.decode("utf-8" if encoding == "ascii" else encoding)
        except UnicodeDecodeError:
            text = line.decode("latin-1")
        return _KEY_CODE.sub("", text).lstrip("\ufeff").rstrip("\r\n")

    def wipe(self) -> None:
        """Clear the screen and the scrollback, and drop what was typed ahead."""
        if not can_wipe():
            return
        with suppress(OSError):
            sys.stdout.flush()
            if sys.platform == "win32":
                os.system("cls")  # It also makes the classic console obey the codes below.
            # Line by line first, as clearing the screen pushes it into some terminals' scrollback.
            rows = range(1, os.get_terminal_size().lines + 1)
            sys.stdout.write("".join(f"\x1b[{row};1H\x1b[2K" for row in rows))
            sys.stdout.write(_WIPE_SCREEN_AND_SCROLLBACK)
            sys.stdout.flush()
        self.drop_typed_ahead()

    def drop_typed_ahead(self) -> None:
        if not can_wipe():
            return
        if sys.platform == "win32":
            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)

    def suspend(self) -> None:
        """Stop as Ctrl+Z does, and return after `fg`."""
        self._must_suspend = False
        if sys.platform != "win32":
            signal.signal(signal.SIGTTOU, signal.SIG_DFL)
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._on_ctrl_z)

    def _on_ctrl_z(self, *_: object) -> None:
        if sys.platform != "win32":
            # If a parent has stopped first, using the terminal would stop us before the wipe.
            signal.signal(signal.SIGTTOU, signal.SIG_IGN)
        self._must_suspend = True
        if self._is_reading:  # Never in the middle of a move.
            raise Suspended


def _read_line() -> bytes:
    if sys.stdin.isatty():
        print(_PROMPT, end="", flush=True)
    with suppress(OSError):  # The window has been closed.
        if line := sys.stdin.buffer.readline():
            return line
    raise EOFError


if sys.platform == "win32":

    def _read_within(seconds: float | None) -> bytes:
        """The console edits the line, and nothing but an Enter ends its wait."""
        is_late = Event()

        def press_enter() -> None:
            is_late.set()
            key_down = struct.pack("<HxxiHHHHI", 1, True, 1, 13, 0, 13, 0)  # An INPUT_RECORD.
            console, count = wintypes.HANDLE(msvcrt.get_osfhandle(0)), byref(wintypes.DWORD())
            windll.kernel32.WriteConsoleInputW(console, key_down, 1, count)

        timer = Timer(seconds or TIMEOUT_MAX, press_enter)
        timer.start()
        try:
            line = _read_line()
        finally:
            timer.cancel()
        if is_late.is_set():
            raise TimeoutError
        return line

else:

    def _read_within(seconds: float | None) -> bytes:
        def time_out(*_: object) -> NoReturn:
            raise TimeoutError

        signal.signal(signal.SIGALRM, time_out)
        signal.setitimer(signal.ITIMER_REAL, seconds or 0)
        try:
            return input(_PROMPT).encode(sys.stdin.encoding, "surrogateescape")
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def _set_up_editing() -> None:
        cast(TextIOWrapper, sys.stdin).reconfigure(errors="surrogateescape")
        with suppress(ImportError):  # Some builds of Python lack it.
            import readline

            readline.set_auto_history(False)  # The next player could call up a card.
            for setting in _READLINE_SETTINGS:
                readline.parse_and_bind(setting)
