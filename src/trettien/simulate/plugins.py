"""Plug-ins: computer players in the user's own files. Only a command line can load one."""

import os
import reprlib
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from random import Random
from types import ModuleType
from typing import NamedTuple

from trettien.engine import Move, View
from trettien.engine.events import Events
from trettien.files.decode import blaming, read_bytes
from trettien.files.spelling import suggestion
from trettien.players import LEVELS, clean_name, parse_level
from trettien.problem import Phrase, Problem, phrase, quoted

_MAX_BYTES = 50_000_000
# With a space and a seat's number, it is still short enough for a player's name.
_SHORT_NAME = 20


class PlugIn(NamedTuple):
    """The callable `name` in the Python file `file`."""

    file: Path
    name: str

    def __str__(self) -> str:
        return f"{self.file}:{self.name}"

    @property
    def short_name(self) -> str:
        return clean_name(f"{self.file.stem}.{self.name}"[-_SHORT_NAME:])

    def load(self) -> "LoadedPlugIn":
        """Run the file and find the function. Raises `Problem` if either fails."""
        with blaming(self.file):
            names = vars(self._run_file())
            if self.name not in names:
                meant = suggestion(self.name, [name for name in names if callable(names[name])])
                raise Problem("plug_in_lacks", name=quoted(self.name), suggestion=meant)
            if not callable(names[self.name]):
                raise Problem("plug_in_not_callable", name=self.name)
        return LoadedPlugIn(self, names[self.name])

    def _run_file(self) -> ModuleType:
        source = read_bytes(self.file, _MAX_BYTES)
        # Under its own name, a file called random.py would take the real module's place.
        module = ModuleType(f"trettien_plug_in_{len(sys.modules)}")
        module.__file__ = str(self.file.absolute())
        sys.modules[module.__name__] = module
        sys.path.append(str(self.file.absolute().parent))
        try:
            exec(compile(source, self.file, "exec"), vars(module))
        except BaseException as error:
            raise Problem("plug_in_unloadable", error=_described(error, self.file)) from None
        return module


Entry = str | PlugIn
"""Who takes a seat: a level, or a plug-in."""


class LoadedPlugIn(NamedTuple):
    source: PlugIn
    play: Callable[[View, Events, Random], object]

    def move(self, view: View, seen: Events, rng: Random) -> Move:
        """Ask for a move. Raises `Problem` if the plug-in fails or gives no legal move."""
        try:
            answer = self.play(view, seen, rng)
            if isinstance(answer, Move) and answer in view.legal:
                return view.legal[view.legal.index(answer)]
            shown = str(answer) if isinstance(answer, Move) else reprlib.repr(answer)
        except BaseException as error:
            cause = _described(error, self.source.file)
            raise Problem("plug_in_raised", player=self.source, error=cause) from None
        legal = ", ".join(map(str, view.legal))
        if isinstance(answer, Move):
            raise Problem("plug_in_illegal", player=self.source, move=quoted(shown), legal=legal)
        raise Problem("plug_in_no_move", player=self.source, answer=shown, legal=legal)


def parse_entry(text: str) -> Entry:
    """Read "expert", "Robo:expert" or "mine.py:play". The path may hold colons of its own."""
    text = text.strip()
    if text.rstrip(":").lower().endswith(".py"):
        raise Problem("plug_in_unnamed", file=text.rstrip(":"))
    head, _, name = (part.strip() for part in text.rpartition(":"))
    # The shell expands ~ only at the start of an argument. Unlike Path's, these never raise.
    file = os.path.expanduser(head)  # noqa: PTH111
    is_python = head.lower().endswith(".py")
    exists = os.path.isfile(file)  # noqa: PTH113
    if name.lower() in LEVELS:
        is_plug_in = is_python and exists
    else:
        is_plug_in = is_python or exists or "/" in head or "\\" in head
    return PlugIn(Path(file), name) if is_plug_in else parse_level(name, LEVELS)


def _described(error: BaseException, file: Path) -> Phrase | str:
    """Describe an error in one line, with the last line of `file` that led to it."""
    report = traceback.TracebackException.from_exception(error, lookup_lines=False)
    lines = [frame.lineno for frame in report.stack if frame.filename == str(file)]
    detail = str(report)
    if isinstance(error, SyntaxError) and error.filename == str(file) and error.lineno:
        lines = [error.lineno]
        detail = error.msg
    text = quoted(f"{type(error).__name__}: {detail}".removesuffix(": "), 300)
    return phrase("problem.in_line", error=text, line=lines[-1]) if lines else text
