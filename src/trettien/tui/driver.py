"""Textual's app and driver, made safe for secrets, odd encodings and closed windows.

No other module uses Textual's private parts. tests/terminal checks what each of them does.
"""

import asyncio
import codecs
import os
import re
import select
import shutil
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import TextIOWrapper
from math import inf
from time import monotonic
from typing import Any, ClassVar, NoReturn, cast

from rich.segment import Segment
from textual import events
from textual._parser import Parser
from textual._xterm_parser import _MAX_SEQUENCE_SEARCH_THRESHOLD, XTermParser
from textual.app import App
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.filter import LineFilter
from textual.message import Message

from trettien.text.charset import with_stand_ins
from trettien.tui.key_codes import ESC, ESCAPE_SECONDS, KeyCodeReader, Text

if sys.platform == "win32":
    from textual.drivers import win32
    from textual.drivers.windows_driver import WindowsDriver as SystemDriver
else:
    from textual.drivers.linux_driver import LinuxDriver as SystemDriver

FOCUS_SECONDS = 0.5
"""A click that comes this soon after the window has got the focus is the one that gave it."""

_SAVE_TITLE = "\x1b[22;0t"
_SET_TITLE = "\x1b]0;{}\x07"
_RESTORE_TITLE = "\x1b[23;0t"
# Modes that Textual asks for and the game does not need: kitty's keys, which lose dead keys and
# input methods, sizes and a mouse in pixels, and urxvt's mouse. On Windows it has no switch.
_UNWANTED_REQUEST = re.compile(r"\x1b\[([<>]\d*u|\?2048\$p|\?1015[hl])")
_UNWANTED_REPORT = re.compile(r"\x1b\[(\?2048;.*y|48;.*t)")


class TerminalApp(App[None], inherit_bindings=False):
    """An app that takes over the terminal, and gives it back clean however it ends."""

    TITLE = "Trettien"
    # Both could copy a hand out of the terminal.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+l", "redraw", priority=True),
    ]

    def __init__(self) -> None:
        for name in ("COLUMNS", "LINES"):  # They would stand for the window's size for ever.
            os.environ.pop(name, None)
        # ansi_color makes NO_COLOR remove colours; without it Textual turns them grey.
        super().__init__(driver_class=SafeDriver, ansi_color=True)
        self.animation_level = "none"
        # The game has neither, and every screen would mount a widget for each.
        self._disable_tooltips = self._disable_notifications = True
        self.crash: Exception | None = None
        self.hung_up = False
        self._focused_at = -inf
        self._is_focusing_click = False

    def on_load(self) -> None:
        # This runs before the terminal is taken over, so no signal can catch it half set up.
        if sys.platform != "win32" and not self.is_headless:
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGHUP, self.hang_up)
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGQUIT):
                loop.add_signal_handler(number, self.exit)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key == "ctrl+q":
            event.key = "q"  # Its character stays unprintable, so a form does not type it.
        if not self._only_gives_focus(event):
            await super().on_event(event)

    def on_resize(self) -> None:
        # Even a window that is back at its old size has lost what was cut off in between.
        self.call_later(self.action_redraw)

    def action_redraw(self) -> None:
        self.screen.refresh()

    def hang_up(self) -> None:
        """Quit because the terminal is gone."""
        self.hung_up = True
        self.exit()

    def _only_gives_focus(self, event: events.Event) -> bool:
        """Whether `event` is part of the click that brings the window to the front.

        Terminals differ in whether they report the focus or the click first.
        """
        if isinstance(event, events.AppFocus):
            self._focused_at = event.time
        if not isinstance(event, events.MouseDown | events.MouseUp) or event.is_forwarded:
            return False
        if isinstance(event, events.MouseDown):
            is_just_focused = event.time - self._focused_at < FOCUS_SECONDS
            self._is_focusing_click = is_just_focused or not self.app_focus
            self.app_focus = True
        return self._is_focusing_click

    def _print_error_renderables(self) -> None:
        # Textual would print every local variable, and so every hand.
        self.crash = self._exception
        self._exit_renderables.clear()


class SafeDriver(SystemDriver):
    """Reads whole key codes, sets the window's title, and wipes the screen on leaving."""

    _app: TerminalApp

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        assert isinstance(self._file, TextIOWrapper)
        self._file = cast(Any, _ForgivingOutput(self._file))
        self._is_started = False
        if "STY" in os.environ:  # While the mouse is on, GNU screen holds Esc until the next key.
            self._mouse = False
        if sys.platform == "win32":
            # Ctrl+Break leaves through the app, which wipes the screen.
            loop = asyncio.get_running_loop()
            signal.signal(signal.SIGBREAK, lambda *_: loop.call_soon_threadsafe(self._app.exit))
            vars(win32).update(XTermParser=WholeCodeParser, EventMonitor=_EventMonitor)

    def write(self, data: str) -> None:
        if not _UNWANTED_REQUEST.fullmatch(data):
            super().write(data)

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call, unused-ignore]
        if not self._is_started:
            self._is_started = True
            self.write(_SAVE_TITLE + _SET_TITLE.format(self._app.title))

    def stop_application_mode(self) -> None:
        self._is_started = False
        # Line by line, as clearing the screen pushes it into the scrollback of some terminals.
        rows = range(1, shutil.get_terminal_size().lines + 1)
        self.write("\x1b[0m" + "".join(f"\x1b[{row};1H\x1b[2K" for row in reversed(rows)))
        # A terminal that saves no titles takes the empty one to mean its own.
        self.write(_SET_TITLE.format("") + _RESTORE_TITLE)
        super().stop_application_mode()

    def resume_application_mode(self) -> None:
        if self._is_started:  # SIGSTOP gives no warning, so nothing was shut down.
            self.suspend_application_mode()
        # Someone else may be at the keyboard now, so the hand is covered before anything is drawn.
        self._app.post_message(events.AppBlur())
        self._app.call_later(super().resume_application_mode)
        self._app.call_later(self._app.action_redraw)

    def run_input_thread(self) -> None:
        """Read the keys, except on Windows. Textual's loop dies on an æ that is not UTF-8."""
        try:
            self._read_keys()
        except (EOFError, OSError):  # The window is closed, and SIGHUP may never come.
            self._app.call_later(self._app.hang_up)
        except Exception as error:
            self._app.call_later(_raise, error)

    def _read_keys(self) -> None:
        assert sys.__stdin__
        keyboard = sys.__stdin__.fileno()
        decoder = codecs.getincrementaldecoder(sys.__stdin__.encoding)(errors="replace")
        parser = WholeCodeParser()
        while not self.exit_event.is_set():
            messages = parser.tick()
            if select.select([keyboard], [], [], ESCAPE_SECONDS)[0]:
                if not (data := os.read(keyboard, 4096)):
                    raise EOFError
                messages = parser.feed(decoder.decode(data))
            for message in messages:
                self.process_message(message)
        # Mouse codes that are still on their way get dropped with the rest, and miss the shell.
        select.select([keyboard], [], [], ESCAPE_SECONDS)


if sys.platform == "win32":

    class _EventMonitor(win32.EventMonitor):
        """Windows' input thread, whose failure would otherwise leave the game deaf."""

        def run(self) -> None:
            super().run()
            if not self.exit_event.is_set():
                self.app.call_later(_raise, RuntimeError("the input thread has failed"))


def _raise(error: Exception) -> NoReturn:
    raise error


class WholeCodeParser(XTermParser):
    """Textual's parser, given whole codes only. A code that it cannot read is dropped."""

    def __init__(self, debug: bool = False) -> None:
        super().__init__()  # Never with `debug`, which writes every key to a file.
        self._reader = KeyCodeReader()

    def feed(self, data: str) -> Iterator[Message]:
        # An older Windows console sends NUL for Shift or Ctrl alone.
        return self._messages(self._reader.feed(data.replace("\0", ""), monotonic()))

    def tick(self) -> Iterator[Message]:
        return self._messages(self._reader.tick(monotonic()))

    def _messages(self, keys: Iterable[str | Text]) -> Iterator[Message]:
        for key in keys:
            if isinstance(key, Text):
                yield events.Paste(key.text)
            elif key == ESC:
                yield events.Key("escape", ESC)
            elif _UNWANTED_REPORT.fullmatch(key):
                continue
            elif len(key) <= _MAX_SEQUENCE_SEARCH_THRESHOLD:  # It spells out a longer one as keys.
                with suppress(ValueError, OverflowError):
                    yield from super().feed(key)
                Parser.__init__(self)  # Forget an unknown code, which it would spell out too.


class _ForgivingOutput:
    """If a write to a closed terminal raised, Textual's writer would die and the app hang."""

    def __init__(self, stream: TextIOWrapper) -> None:
        stream.reconfigure(errors="replace")
        self._stream = stream
        self.fileno = stream.fileno

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()


class AsciiFilter(LineFilter):
    """Swaps every symbol on screen for an ASCII one of the same width."""

    def __init__(self, encoding: str) -> None:
        super().__init__()
        self._encoding = encoding

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [part._replace(text=with_stand_ins(part.text, self._encoding)) for part in segments]
