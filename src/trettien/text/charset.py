"""Getting by in a terminal that cannot show everything."""

import codecs
import locale
import os
import sys
import unicodedata
from functools import cache

# Each stand-in is as wide as what it stands for, so that columns stay straight.
_STAND_INS = {
    symbol: plain
    for symbols, plain in {
        "♣": "C", "♦": "D", "♥": "H", "♠": "S",
        "╭╮╰╯┌┐└┘╔╗╚╝": "+", "─–−━": "-", "═": "=", "│║": "|",
        "▶›→»": ">", "‹←«": "<", "↑": "^", "↓": "v",
        "●★": "*", "○·…▁▂": ".", "✕×": "x", "█▇▆": "#", "▃▄": ":", "▅": "+",
        "“”„": '"', "‘’": "'",
        "æ": "a", "Æ": "A", "ø": "o", "Ø": "O", "ß": "s",
    }.items()
    for symbol in symbols
}  # fmt: skip
_SPELT_OUT = str.maketrans(
    {"æ": "ae", "ø": "oe", "å": "aa", "ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "…": "..."}
    | {"Æ": "Ae", "Ø": "Oe", "Å": "Aa", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "½": ".5"}
)


def terminal_encoding() -> str:
    """What the terminal understands. In the C locale Python itself assumes UTF-8."""
    encoding = codecs.lookup(getattr(sys.stdout, "encoding", None) or "utf-8").name
    if sys.platform == "win32" or not sys.flags.utf8_mode or encoding != "utf-8":
        return encoding
    if os.environ.get("LANG") in ("C", "POSIX") and not os.environ.get("LC_ALL"):
        return "ascii"
    return codecs.lookup(locale.getencoding()).name


def spelt_in_ascii(text: str) -> str:
    """The program's own words in ASCII: "kloever" for "kløver"."""
    return with_stand_ins(text.translate(_SPELT_OUT), "ascii")


def with_stand_ins(text: str, encoding: str) -> str:
    """`text` at the same width, with ASCII for symbols and for letters that `encoding` lacks."""
    return text if text.isascii() else "".join([_stand_in(char, encoding) for char in text])


@cache
def _stand_in(char: str, encoding: str) -> str:
    is_symbol = char in _STAND_INS and not char.isalpha()
    if not is_symbol and char.encode(encoding, "ignore"):
        return char
    from rich.cells import cell_len

    width = cell_len(char)
    bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return (_STAND_INS.get(char) or bare).ljust(width, "?")[:width]
