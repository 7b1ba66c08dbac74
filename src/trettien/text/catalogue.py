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

Catalogue = dict[str, Any]


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in FOLDER.iterdir() if path.suffix == ".toml"))


@cache
def section(language: str, name: str) -> Catalogue:
    """One top-level table of a catalogue. Parsing only what is used keeps start-up short."""
    table: Catalogue = tomllib.loads(_sections(language).get(name, "")).get(name, {})
    return table


@cache
def _sections(language: str) -> dict[str, str]:
    _, *pieces = re.split(r"(?m)^(?=\[\w+[].])", (FOLDER / f"{language}.toml").read_text("utf-8"))
    sections: dict[str, str] = {}
    for piece in pieces:
        name = re.split(r"[].]", piece[1:], maxsplit=1)[0]
        sections[name] = sections.get(name, "") + piece
    return sections


def language_for(tag: str) -> str | None:
    """The catalogue for a tag such as "nn_NO.UTF-8", if there is one."""
    code = re.split(r"[-_.@]", tag.strip().lower())[0]
    if code in languages():
        return code
    if code in ("", "c", "posix"):
        return None
    return next((name for name in languages() if code in section(name, "language")["also"]), None)


def system_language() -> str:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not locale:
        import ctypes
        from locale import windows_locale

        locale = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    tags = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    return next(filter(None, map(language_for, tags)), FALLBACK)
