"""A row of a canvas is two strings with one character a column: its cells, and their inks."""

import re
from functools import cache, lru_cache

from rich.cells import set_cell_size, split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from trettien.tui.theme import Ink, Theme

_SECOND_HALF = "\0"
"""The cell to the right of a wide character."""

_PLAIN = " -~¡-¬®-ÿ─-▟♣♦♥♠●○◆"
_ALL_PLAIN = re.compile(f"[{_PLAIN}]*")
_NOT_PLAIN = re.compile(f".?{_SECOND_HALF}+|[^{_PLAIN}]")
_HIGH_BLOCKS = re.compile("([█▀]+)")
_NEGATIVES = str.maketrans("█▀", " ▄")
_FIRST_STAND_IN = 0xF0000
_spelling = {ord(_SECOND_HALF): ""}
"""What each stand-in stands for."""
_inks: list[Ink] = []


def spelt(cells: str) -> str:
    """The text in `cells`. What is left of a wide character that is half covered is a space."""
    return _NOT_PLAIN.sub(lambda it: set_cell_size(it[0].translate(_spelling), len(it[0])), cells)


@lru_cache(maxsize=256)
def in_cells(text: str) -> str:
    """`text` with one character a column."""
    if _ALL_PLAIN.fullmatch(text):
        return text
    return "".join(
        (_as_one(text[start:end]) + _SECOND_HALF * 2)[:width]
        for start, end, width in split_graphemes(text)[0]
    )


def _as_one(grapheme: str) -> str:
    """One character for `grapheme`: a private one for a letter with accents, or a joined emoji."""
    if len(grapheme) == 1 and ord(grapheme) < _FIRST_STAND_IN:
        return grapheme
    known = (code for code, meaning in _spelling.items() if meaning == grapheme)
    code = next(known, _FIRST_STAND_IN + len(_spelling))
    _spelling[code] = grapheme
    return chr(code)


@cache
def code_of(ink: Ink) -> str:
    """The character that stands for `ink` in a row."""
    _inks.append(ink)
    return chr(len(_inks) - 1)


def ink_of(code: str) -> Ink:
    return _inks[ord(code)]


@cache
def code_over(ink: Ink, beneath: str) -> str:
    """The code of `ink` on a cell whose code is `beneath`. An ink with no ground keeps that one."""
    return code_of(ink._replace(ground=ink.ground or ink_of(beneath).ground))


@lru_cache(maxsize=64)
def as_strip(cells: str, inks: str, theme: Theme) -> Strip:
    """A row, as Textual paints it."""
    segments: list[Segment] = []
    start, width = 0, len(cells)
    while inks:
        code = inks[0]
        inks = inks.lstrip(code)
        end = width - len(inks)
        segments += _segments(cells[start:end], code, theme)
        start = end
    return Strip(segments, width)


@lru_cache(maxsize=768)
def _segments(cells: str, code: str, theme: Theme) -> tuple[Segment, ...]:
    """A run of one ink. High blocks are sent as their negatives, as most fonts cut them short."""
    pieces = enumerate(_HIGH_BLOCKS.split(spelt(cells)))
    texts = ((piece.translate(_NEGATIVES), index % 2 == 1) for index, piece in pieces if piece)
    return tuple(
        Segment(text, _style(code, theme, is_negative=is_negative, is_blank=text.isspace()))
        for text, is_negative in texts
    )


@cache
def _style(code: str, theme: Theme, *, is_negative: bool, is_blank: bool) -> Style:
    """Blanks are half of a picture, and are sent with only the colour that shows."""
    style = theme.style(ink_of(code))
    style += Style(reverse=bool(style.reverse) != is_negative)
    if is_blank:
        style = Style(color=style.color, reverse=True) if style.reverse else style.background_style
    # Equal styles become one object, which is where Textual keeps their escape codes.
    return Style.parse(str(style))
