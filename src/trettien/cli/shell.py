"""A command's output, in the user's language and the terminal's character set."""

import codecs
import errno
import shutil
import sys
import textwrap
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from rich.console import Console, RenderableType

from trettien import __version__
from trettien.catalogue import language_for, system_language
from trettien.files.settings import SettingsFile
from trettien.files.storage import log_folder, write_text
from trettien.problem import Problem
from trettien.text import charset
from trettien.text.words import Words

_WIDEST = 100


class OutputFailed(Exception):
    """Standard output cannot be written to, because of a closed pipe or a full disk, say."""

    def __init__(self, error: OSError) -> None:
        self.error = error
        closed = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
        self.pipe_closed = error.errno in closed


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OutputFailed(error) from None


class Shell:
    """What every command is given: the settings, the words, and ways to print and to warn."""

    def __init__(self, language: str, *, ascii_only: bool) -> None:
        self.settings = SettingsFile()
        self.encoding = codecs.lookup(sys.stdout.encoding if sys.stdout else "utf-8").name
        chosen = language_for(language) or language_for(self.settings.current.language)
        has_letters = self.encoding == "utf-8" and not ascii_only
        self._lacks_symbols = not has_letters or charset.lacks_symbols()
        language = chosen or system_language()
        self.words = Words(language, self._lacks_symbols, has_letters=has_letters)
        self.failed = False

    def print(self, text: str = "") -> None:
        with _writing():
            print(self._plain(text))

    def print_file(self, text: str) -> None:
        """Print a file's content. It is always UTF-8, since it is meant to be redirected."""
        if sys.stdout:
            with _writing():
                sys.stdout.buffer.write(text.encode())

    def flush(self) -> None:
        if sys.stdout:
            with _writing():
                sys.stdout.flush()

    def paragraph(self, text: str, indent: str = "  ") -> None:
        if self.words.is_spoken:  # A line is a sentence, also on a braille display.
            self.print(text)
            return
        width = min(shutil.get_terminal_size().columns, _WIDEST) - 1
        self.print(textwrap.fill(text, width, initial_indent=indent, subsequent_indent=indent))

    def show(self, renderable: RenderableType) -> None:
        console = Console(highlight=False)
        if console.legacy_windows:  # It would show the colour codes as text.
            console = Console(highlight=False, color_system=None)
        with console.capture() as captured:
            console.print(renderable)
        self.print(captured.get().removesuffix("\n"))

    def warn(self, text: str) -> None:
        if sys.stderr:
            with suppress(OSError):  # There is nowhere left to say so.
                print(self._plain(f"trettien: {text}"), file=sys.stderr)

    def warn_of(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.warn(self.words.say(problem))

    def fail(self, problem: Problem) -> None:
        self.failed = True
        self.warn_of([problem])

    def crashed(self, error: BaseException) -> None:
        """Log the traceback, which holds no local variables and so no hands."""
        path = log_folder() / f"crash-{datetime.now():%Y-%m-%d-%H%M%S}.log"
        details = "".join(traceback.format_exception(error))
        try:
            write_text(path, f"trettien {__version__}\n{details}")
        except OSError:
            self.warn(self.words("cli.crashed_unlogged", error=type(error).__name__))
        else:
            self.warn(self.words("cli.crashed", file=path))

    def _plain(self, text: str) -> str:
        return charset.with_stand_ins(text, self.encoding) if self._lacks_symbols else text
