"""Copy text with the system's clipboard program. Unlike a terminal code, it reports failure."""

import os
import shutil
import subprocess
import sys
from typing import NamedTuple

from trettien.problem import Problem

_PATIENCE_SECONDS = 3


class _Program(NamedTuple):
    command: tuple[str, ...]
    encoding: str = "utf-8"


def is_there() -> bool:
    """Whether this system has a clipboard program."""
    return _program() is not None


def copy(text: str) -> None:
    """Put `text` on the clipboard. Raises `Problem` if that fails."""
    if not (program := _program()):
        raise Problem("not_copied")
    try:
        subprocess.run(
            program.command,
            input=text.encode(program.encoding, "replace"),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"LC_CTYPE": "UTF-8"},  # pbcopy takes its encoding from there.
            timeout=_PATIENCE_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        raise Problem("not_copied") from None


def _program() -> _Program | None:
    programs = []
    if sys.platform == "win32":
        programs.append(_Program(("clip",), "utf-16-le"))
    if sys.platform == "darwin":
        programs.append(_Program(("pbcopy",)))
    if os.environ.get("WAYLAND_DISPLAY"):
        programs.append(_Program(("wl-copy",)))
    if os.environ.get("DISPLAY"):
        programs += [_Program(("xclip", "-selection", "clipboard")), _Program(("xsel", "-ib"))]
    return next((each for each in programs if shutil.which(each.command[0])), None)
