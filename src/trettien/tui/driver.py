"""Textual's app and driver, made safe for secrets, odd encodings and closed windows.

No other module uses Textual's private parts. tests/terminal/test_textual.py fails if one is gone.
"""

import asyncio
import codecs
import shutil
import signal
import sys
from contextlib import suppress
from typing import IO, Any, ClassVar, cast

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.filter import LineFilter

from trettien.text.charset import (
    is_classic_console,
    terminal_encoding,
    with_classic_glyphs,
    with_stand_ins,
)

if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver as SystemDriver
else:
    from textual.drivers import linux_driver
    from textual.drivers.linux_driver import LinuxDriver as SystemDriver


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
        # ansi_color makes NO_COLOR remove colours; without it Textual turns them grey.
        super().__init__(driver_class=SafeDriver, ansi_color=True)
        self.animation_level = "none"
        # The game has neither, and every screen would mount a widget for each.
        self._disable_tooltips = self._disable_notifications = True
        self.crash: Exception | None = None
        self.hung_up = False

    def on_load(self) -> None:
        # This runs before the terminal is taken over, so no signal can catch it half set up.
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                asyncio.get_running_loop().add_signal_handler(number, self._on_signal, number)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key == "ctrl+q":
            event.key = "q"  # Its character stays unprintable, so a form does not type it.
        await super().on_event(event)

    def action_redraw(self) -> None:
        self.screen.refresh()

    def _on_signal(self, number: int) -> None:
        self.hung_up = signal.Signals(number).name == "SIGHUP"
        self.exit()

    def _print_error_renderables(self) -> None:
        # Textual would print every local variable, and so every hand.
        self.crash = self._exception
        self._exit_renderables.clear()


class SafeDriver(SystemDriver):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        assert self._file is not None
        self._file = cast(Any, _ForgivingOutput(self._file))
        if sys.platform == "win32":
            # Ctrl+Break leaves through the app, which wipes the screen.
            loop = asyncio.get_running_loop()
            signal.signal(signal.SIGBREAK, lambda *_: loop.call_soon_threadsafe(self._app.exit))
        else:
            # Textual decodes keys as strict UTF-8, with no setting for it, and dies on an æ.
            vars(linux_driver)["getincrementaldecoder"] = lambda _: _key_decoder

    def stop_application_mode(self) -> None:
        # Line by line, as clearing the screen pushes it into the scrollback of some terminals.
        rows = range(1, shutil.get_terminal_size().lines + 1)
        self.write("\x1b[0m" + "".join(f"\x1b[{row};1H\x1b[2K" for row in reversed(rows)))
        super().stop_application_mode()


class _ForgivingOutput:
    """If a write to a closed terminal raised, Textual's writer would die and the app hang."""

    def __init__(self, stream: IO[str]) -> None:
        self._stream = stream
        self._encoding = terminal_encoding()
        self._is_classic = is_classic_console()
        self.fileno = stream.fileno

    def write(self, text: str) -> None:
        if self._is_classic:
            text = with_classic_glyphs(text)
        with suppress(OSError):
            self._stream.write(text.encode(self._encoding, "replace").decode(self._encoding))

    def flush(self) -> None:
        with suppress(OSError):
            self._stream.flush()


def _as_latin_1(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return bytes(error.object[error.start : error.end]).decode("latin-1"), error.end


def _key_decoder() -> codecs.IncrementalDecoder:
    codecs.register_error("trettien.latin-1", _as_latin_1)
    encoding = terminal_encoding()
    decoder = codecs.getincrementaldecoder("utf-8" if encoding == "ascii" else encoding)
    return decoder("trettien.latin-1")


class AsciiFilter(LineFilter):
    """Swaps every symbol on screen for an ASCII one of the same width."""

    def __init__(self, encoding: str) -> None:
        super().__init__()
        self._encoding = encoding

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [part._replace(text=with_stand_ins(part.text, self._encoding)) for part in segments]
