"""Read the catalogues of sentences in locales/, and choose the user's language."""

import ctypes
import os
import plistlib
import re
import sys
import tomllib
from functools import cache
from itertools import product
from locale import windows_locale
from pathlib import Path
from typing import Any

from trettien.players import LEVELS
from trettien.text.charset import spelt_in_ascii

FOLDER = Path(__file__).with_name("locales")
FALLBACK = "en"

PARTS = (
    "common", "story", "table", "pictures", "shell", "menus",
    "plain", "roster", "rules", "editor", "coach", "stats", "learn",
)  # fmt: skip
"""A language's files, in the order in which they are searched. Start-up needs the first few."""


@cache
def languages() -> tuple[str, ...]:
    """The code of each language that has a catalogue."""
    return tuple(sorted(path.name for path in FOLDER.iterdir() if path.is_dir()))


@cache
def entry(language: str, key: str) -> Any:
    """Look up a dotted `key` in a language, or return None. Files are read as they are needed."""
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
    """The catalogue for a tag such as "nn_NO.UTF-8" or a name such as "norsk", if there is one."""
    code = re.split(r"[-_.@]", tag.strip().lower())[0]
    if code in languages():
        return code
    if code in ("", "c", "posix"):
        return None
    for language in languages():
        if code in (entry(language, "language.name").lower(), *entry(language, "language.also")):
            return language
    return None


def level_for(word: str) -> str:
    """Translate a level's name from any language into English. Other words stay as they are."""
    wanted = word.strip().lower()
    if wanted in LEVELS:
        return word
    for language, level in product(languages(), LEVELS):
        shown = entry(language, f"level.{level}").split()[-1].lower()
        if wanted in (shown, spelt_in_ascii(shown)):
            return level
    return word


def system_language() -> str:
    """The first of the user's languages that has a catalogue."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    tags = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    # macOS' Terminal names no language where it has no locale for the language and the region.
    if sys.platform == "darwin" and locale in ("", "UTF-8", "C.UTF-8"):
        tags += _apple_languages()
    if sys.platform == "win32" and not locale:
        tags.append(windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return next(filter(None, map(language_for, tags)), FALLBACK)


def _apple_languages() -> list[str]:
    try:
        preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        return [str(tag) for tag in plistlib.loads(preferences.read_bytes())["AppleLanguages"]]
    except Exception:  # plistlib's errors have no common class, and English will do for all.
        return []
