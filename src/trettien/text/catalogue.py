"""The catalogues in locales/, and which of them to use."""

import os
import re
import sys
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("locales")
FALLBACK = "en"

PARTS = (
    "common", "shell", "story", "table", "pictures", "menus",
    "plain", "rules", "coach", "stats", "learn",
)  # fmt: skip
"""The files of a language, in the order in which a key is looked for."""


@cache
def languages() -> tuple[str, ...]:
    """The code of each language that has a catalogue."""
    return tuple(sorted(path.name for path in FOLDER.iterdir() if path.is_dir()))


@cache
def entry(language: str, key: str) -> Any:
    """What the dotted `key` holds in that language, or None. Files are read as they are needed."""
    for part in PARTS:
        found = _read(language, part)
        for step in key.split("."):
            found = found.get(step, {})
        if found != {}:
            return found
    return None


@cache
def _read(language: str, part: str) -> Any:
    return tomllib.loads((FOLDER / language / f"{part}.toml").read_text("utf-8"))


def language_for(tag: str) -> str | None:
    """The catalogue for a tag such as "nn_NO.UTF-8", if there is one."""
    code = re.split(r"[-_.@]", tag.strip().lower())[0]
    if code in languages():
        return code
    if code in ("", "c", "posix"):
        return None
    return next((name for name in languages() if code in entry(name, "language.also")), None)


def system_language() -> str:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not locale:
        import ctypes
        from locale import windows_locale

        locale = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    tags = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    return next(filter(None, map(language_for, tags)), FALLBACK)
