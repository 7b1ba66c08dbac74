"""What a command writes with: the language, the character set and the two streams."""

import shutil
import sys
import textwrap
import traceback
from datetime import datetime
from typing import TYPE_CHECKING

from trettien import __version__
from trettien.files.settings import SettingsFile
from trettien.files.storage import log_folder, write_text
from trettien.problem import Problem
from trettien.text.catalogue import language_for, system_language
from trettien.text.charset import terminal_encoding, with_stand_ins
from trettien.text.words import Words

if TYPE_CHECKING:
    from rich.console import RenderableType

_WIDEST = 100


class Shell:
    def __init__(self, language: str, ascii_only: bool) -> None:
        self.settings = SettingsFile()
        self.encoding = terminal_encoding()
        chosen = language_for(language) or language_for(self.settings.current.language)
        self.words = Words(chosen or system_language(), ascii_only or self.encoding != "utf-8")
        self.failed = False

    def print(self, text: str = "") -> None:
        print(self._plain(text))

    def paragraph(self, text: str, indent: str = "  ") -> None:
        width = min(shutil.get_terminal_size().columns, _WIDEST) - 1
        self.print(textwrap.fill(text, width, initial_indent=indent, subsequent_indent=indent))

    def show(self, renderable: "RenderableType") -> None:
        from rich.console import Console

        console = Console(highlight=False)
        with console.capture() as captured:
            console.print(renderable)
        self.print(captured.get().removesuffix("\n"))

    def warn(self, text: str) -> None:
        print(self._plain(f"trettien: {text}"), file=sys.stderr)

    def fail(self, problem: Problem) -> None:
        self.failed = True
        self.warn(self.words.say(problem))

    def crashed(self, error: BaseException) -> None:
        """Log the traceback, which holds no local variables and so no hands."""
        path = log_folder() / f"crash-{datetime.now():%Y-%m-%d-%H%M%S}.log"
        try:
            write_text(
                path, f"trettien {__version__}\n" + "".join(traceback.format_exception(error))
            )
        except OSError:
            self.warn(self.words("cli.crashed_unlogged", error=type(error).__name__))
        else:
            self.warn(self.words("cli.crashed", file=path))

    def _plain(self, text: str) -> str:
        return with_stand_ins(text, self.encoding) if self.words.ascii_only else text
