"""Read the catalogues of sentences in text/locales/, and choose the user's language."""

import os
import re
import sys
import tomllib
import unicodedata
from contextlib import suppress
from functools import cache
from locale import windows_locale
from pathlib import Path
from typing import Any

if sys.platform == "win32":
    import ctypes
if sys.platform == "darwin":
    import plistlib

FOLDER = Path(__file__).with_name("text") / "locales"
FALLBACK = "en"

PARTS = (
    "common", "story", "table", "pictures", "shell", "menus",
    "plain", "roster", "rules", "editor", "coach", "stats", "learn", "typed",
)  # fmt: skip
"""A language's files, in the order in which they are searched. Start-up needs the first few."""

_BARE_LETTERS = str.maketrans({"æ": "a", "ø": "o", "½": "5"})
# The second letter of aa, ae, oe, ue and ss, which stand for å, æ, ä, ø, ö, ü and ß.
_SPELT_OUT = re.compile("(?<=a)[ae]+|(?<=[ou])e+|(?<=s)s+")


@cache
def languages() -> tuple[str, ...]:
    """The code of each language that has a catalogue."""
    return tuple(sorted(path.name for path in FOLDER.iterdir() if path.is_dir()))


@cache
def entry(language: str, key: str) -> Any:
    """Look up a dotted `key` in a language, or return None. Files are read as they are needed."""
    for part in PARTS:
        found = read(language, part)
        for step in key.split("."):
            found = found.get(step, {})
        if found != {}:
            return found
    return None


@cache
def read(language: str, part: str) -> Any:
    """One file of a language, for a search that should not read the others."""
    return tomllib.loads((FOLDER / language / f"{part}.toml").read_text("utf-8"))


def terms_of(language: str, game: str) -> Any:
    """The words that `game` has in place of the usual ones, or None. Most games have none."""
    return read(language, "table").get("terms", {}).get(game)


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


def folded(text: str) -> str:
    """What all ways to type a word share, whatever their case, accents, spaces and punctuation.

    >>> folded("Høyeste kort?") == folded("hoeyeste-kort") == folded("HOYESTE KORT")
    True
    """
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_BARE_LETTERS))
    return _SPELT_OUT.sub("", re.sub(r"[\W_]", "", letters))


def system_language() -> str:
    """The first of the user's languages that has a catalogue."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    tags = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    # macOS' Terminal names no language where it has no locale for the language and the region.
    if sys.platform == "darwin" and locale in ("", "UTF-8", "C.UTF-8"):
        with suppress(Exception):  # plistlib's errors have no common class, and English will do.
            preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            tags += map(str, plistlib.loads(preferences.read_bytes())["AppleLanguages"])
    if sys.platform == "win32" and not locale:
        tags.append(windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return next(filter(None, map(language_for, tags)), FALLBACK)
