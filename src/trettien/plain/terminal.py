"""Where the lines are said and read: a terminal that can keep a secret, or any other stream."""

import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic, sleep
from typing import NamedTuple, NoReturn

from trettien.plain.keyboard import Keyboard
from trettien.plain.line import KEY_CODE, Line
from trettien.plain.screen import PROMPT, Screen, SecretScreen, open_secret_screen

_CTRL_C = "\x03"
_CTRL_D = "\x04"
_CTRL_Z = "\x1a"
_POLL_SECONDS = 0.03
"""How soon a signal or a new size of the window is noticed, while no key comes."""
_SECONDS_AFTER_WIPE = 0.1
"""Orca says the next lines twice unless the terminal has shown the empty screen first."""


def is_dumb() -> bool:
    """Whether the terminal obeys no codes at all."""
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def can_wipe() -> bool:
    """Whether a hand can be taken off the screen again, and so kept from a second person."""
    return not is_dumb() and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


class Interrupted(Exception):
    """The game is to be suspended, or has been stopped. Wipe any secret, and call `sit_out`."""


class Patience(NamedTuple):
    """How many seconds to wait for a key."""

    to_listen: float
    """For the lines to be spoken. A key ends this, as it stops the speech."""
    idle: float


class Terminal:
    """A pipe or a dumb terminal. It cannot hide anything, so only one person plays on it."""

    def __init__(self, print_line: Callable[[str], None]) -> None:
        self._print_line = print_line

    @property
    def holds_a_secret(self) -> bool:
        """Whether `begin_secret` has been called since the last wipe."""
        return False

    def say(self, *lines: str) -> None:
        if lines:
            self._print_line("\n".join(lines))

    def lines_that_fit(self, lines: Sequence[str]) -> int:
        """How many of `lines` can be on the screen at once."""
        return len(lines)

    def ask(self, lines: Sequence[str], patience: Patience | None = None) -> str:
        """Say `lines`, and read a line without its end. Raises `EOFError` at the end of input.

        A terminal that can wipe also raises `Interrupted`, and `TimeoutError` when no key comes.
        """
        self.say(*lines)
        if sys.stdin is None or sys.stdout is None:
            raise EOFError
        print(PROMPT if sys.stdin.isatty() else "", end="", flush=True)
        with suppress(OSError):  # The window has been closed.
            if line := sys.stdin.buffer.readline():
                text = line.decode(sys.stdin.encoding, "replace")
                self.say("")
                return KEY_CODE.sub("", text).lstrip("\ufeff").rstrip("\r\n")
        raise EOFError

    def begin_secret(self) -> None:
        """Keep all that is said and typed out of the scrollback, until the next wipe."""

    def wipe(self) -> None:
        """Clear the screen, and drop what was typed ahead."""

    def drop_typed_ahead(self) -> None:
        """Forget the keys that have been pressed but not read."""

    def sit_out(self) -> None:
        """Return once the interruption is over: after `fg`, if Ctrl+Z was pressed."""

    def close(self) -> None:
        """Leave the terminal as it was found."""


class WipingTerminal(Terminal):
    """A terminal that obeys codes. The game echoes the keys itself, and so knows what is shown."""

    def __init__(self, print_line: Callable[[str], None]) -> None:
        super().__init__(print_line)
        self._screen = Screen(print_line)
        self._keyboard = Keyboard()
        self._keyboard.take_over()
        self._is_interrupted = False
        self._to_suspend: int | None = None
        """The process that `sit_out` is to suspend; 0 for all in the shell's job."""
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, self._on_suspend_signal)
            signal.signal(signal.SIGCONT, self._on_continue_signal)

    @property
    def holds_a_secret(self) -> bool:
        return isinstance(self._screen, SecretScreen)

    def say(self, *lines: str) -> None:
        self._screen.say(lines)
        self._screen.flush()

    def lines_that_fit(self, lines: Sequence[str]) -> int:
        return self._screen.lines_that_fit(lines)

    def ask(self, lines: Sequence[str], patience: Patience | None = None) -> str:
        line = Line()
        idle_from = monotonic() + (patience.to_listen if patience else 0)
        try:
            self._screen.say(lines)
            self._screen.show_typed("")
            while not line.is_entered:
                has_key = self._keyboard.has_key(within=_POLL_SECONDS)
                if self._is_interrupted:
                    raise Interrupted
                if patience and monotonic() - idle_from > patience.idle:
                    raise TimeoutError
                if has_key:
                    idle_from = monotonic()
                    for character in self._keyboard.read():
                        self._press(character, line)
                self._screen.show_typed(line.text)
        finally:
            self._screen.end_prompt()
        self.say("")
        return line.text

    def begin_secret(self) -> None:
        if not self.holds_a_secret:
            self._screen = open_secret_screen(self._print_line)

    def wipe(self) -> None:
        self._screen.wipe()
        self._screen = Screen(self._print_line)
        sleep(_SECONDS_AFTER_WIPE)
        self.drop_typed_ahead()

    def drop_typed_ahead(self) -> None:
        self._keyboard.drop_typed_ahead()

    def sit_out(self) -> None:
        while self._is_interrupted:  # After `bg`, taking the keyboard stops the game once more.
            self._is_interrupted = False
            self._suspend_if_asked()
            self._keyboard.take_over()

    def close(self) -> None:
        self._give_keyboard_back()
        if not sys.stdout.isatty():  # The window has been closed, so the goodbye would fail.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def _press(self, character: str, line: Line) -> None:
        if character == _CTRL_Z:
            self._on_ctrl_z()
        if character == _CTRL_C or (character == _CTRL_D and not line.text):
            raise EOFError
        line.press(character)

    def _on_ctrl_z(self) -> NoReturn:
        """Ask to suspend the whole job, as the terminal would have done, but after the wipe.

        Had the terminal done it, a parent could stop first, and bring the shell back over a hand.
        """
        if sys.platform == "win32":  # There it ends the input.
            raise EOFError
        self._to_suspend = 0
        self._is_interrupted = True
        raise Interrupted

    def _on_suspend_signal(self, *_: object) -> None:
        self._to_suspend = os.getpid()
        self._is_interrupted = True

    def _on_continue_signal(self, *_: object) -> None:
        self._to_suspend = None
        self._is_interrupted = True

    def _suspend_if_asked(self) -> None:
        if sys.platform != "win32" and self._to_suspend is not None:
            self._give_keyboard_back()
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(self._to_suspend, signal.SIGTSTP)
            self._to_suspend = None
            signal.signal(signal.SIGTSTP, self._on_suspend_signal)

    def _give_keyboard_back(self) -> None:
        if sys.platform == "win32":
            self._keyboard.give_back()
        else:
            # If a parent has stopped or ended first, the shell already has the terminal.
            usual = signal.signal(signal.SIGTTOU, signal.SIG_IGN)
            self._keyboard.give_back()
            signal.signal(signal.SIGTTOU, usual)


def open_terminal(print_line: Callable[[str], None]) -> Terminal:
    """Take over the standard streams. Call `close` when done."""
    return WipingTerminal(print_line) if can_wipe() else Terminal(print_line)
