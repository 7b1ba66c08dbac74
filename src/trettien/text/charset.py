"""Find out which characters the terminal can show, and replace those that it cannot."""

import os
import re
import sys
import unicodedata
from functools import cache

from rich.cells import cell_len

if sys.platform == "win32":
    import ctypes

# Each stand-in is as wide as what it stands for, so that columns stay straight.
_STAND_INS = {
    symbol: plain
    for symbols, plain in {
        "♣": "C", "♦◆": "D", "♥": "H", "♠": "S",
        "╭╮╰╯┌┐└┘╔╗╚╝": "+", "─–−━": "-", "═": "=", "│║": "|",
        "▶›→»": ">", "‹←«": "<", "↑": "^", "↓": "v",
        "●★": "*", "♛": "^", "○·…▁▂": ".", "✕×": "x", "█▇▆▒▟": "#", "▃▄▀": ":", "▅": "+",
        "⚀": "1", "⚁": "2", "⚂": "3", "⚃": "4", "⚄": "5", "⚅": "6",
        "“”„": '"', "‘’": "'",
        "æ": "a", "Æ": "A", "ø": "o", "Ø": "O", "ß": "s",
    }.items()
    for symbol in symbols
}  # fmt: skip
_SPELT_OUT = str.maketrans(
    {"æ": "ae", "ø": "oe", "å": "aa", "ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "…": "..."}
    | {"Æ": "Ae", "Ø": "Oe", "Å": "Aa", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "½": ".5"}
    | {"«": '"', "»": '"'}
)


def is_classic_console() -> bool:
    """Whether this is Windows' old console window, which has no fallback for missing glyphs."""
    if sys.platform == "win32" and sys.stdout and sys.stdout.isatty():
        # Windows Terminal sets no variable after a double click, but always has this hidden window.
        window = ctypes.windll.kernel32.GetConsoleWindow()
        name = ctypes.create_unicode_buffer(64)
        ctypes.windll.user32.GetClassNameW(window, name, len(name))
        return name.value != "PseudoConsoleWindow"
    return False


def lacks_symbols() -> bool:
    """Whether the terminal's font lacks the table's symbols, as in the systems' own consoles."""
    is_bare = re.match(r"(screen\.)?(linux|vt\d)", os.environ.get("TERM", ""))
    return bool(is_bare and sys.stdout and sys.stdout.isatty()) or is_classic_console()


def spelt_in_ascii(text: str) -> str:
    """Spell the program's own words in ASCII: "kloever" for "kløver"."""
    return with_stand_ins(text.translate(_SPELT_OUT), "ascii")


def with_stand_ins(text: str, encoding: str) -> str:
    """Replace symbols, and letters that `encoding` lacks, by ASCII of the same width."""
    return text if text.isascii() else "".join([_stand_in(char, encoding) for char in text])


@cache
def _stand_in(char: str, encoding: str) -> str:
    is_symbol = char in _STAND_INS and not char.isalpha()
    if not is_symbol and char.encode(encoding, "ignore"):
        return char
    width = cell_len(char)
    bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    plain = _STAND_INS.get(char) or bare
    return plain.ljust(width, "?")[:width]
