"""A row of a canvas is two strings with one character a column: its cells, and their inks."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import get_args

from rich.cells import split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from trettien.tui.theme import Ink, Theme

INKS: tuple[Ink, ...] = get_args(Ink)
CODES = {ink: chr(index) for index, ink in enumerate(INKS)}
SECOND_HALF = "\0"
"""The cell to the right of a wide character."""

_ONE_COLUMN_EACH = re.compile("[ -~¡-¬®-ÿ─-▟♣♦♥♠●○]*")
_HIGH_BLOCKS = re.compile("([█▀]+)")
_NEGATIVES = str.maketrans("█▀", " ▄")
_FIRST_STAND_IN = 0xF0000
_spelling = {ord(SECOND_HALF): ""}
"""What each stand-in stands for."""


def spelt(cells: str) -> str:
    """The text that `in_cells` made `cells` from."""
    return cells.translate(_spelling)


@lru_cache(maxsize=256)
def in_cells(text: str) -> str:
    """`text` with one character a column."""
    if _ONE_COLUMN_EACH.fullmatch(text):
        return text
    return "".join(
        (_as_one(text[start:end]) + SECOND_HALF * 2)[:width]
        for start, end, width in split_graphemes(text)[0]
    )


def _as_one(grapheme: str) -> str:
    """A letter with its accents, or a joined emoji, gets a private character to stand in for it."""
    if len(grapheme) == 1 and ord(grapheme) < _FIRST_STAND_IN:
        return grapheme
    known = (code for code, meaning in _spelling.items() if meaning == grapheme)
    code = next(known, _FIRST_STAND_IN + len(_spelling))
    _spelling[code] = grapheme
    return chr(code)


@lru_cache(maxsize=96)
def as_strip(cells: str, inks: str, theme: Theme) -> Strip:
    length = len(cells)
    segments: list[Segment] = []
    while inks:
        rest = inks.lstrip(inks[0])
        width = len(inks) - len(rest)
        segments += _segments(cells[:width], inks[0], theme)
        cells, inks = cells[width:], rest
    return _WholeRow(segments, length)


@lru_cache(maxsize=512)
def _segments(cells: str, code: str, theme: Theme) -> tuple[Segment, ...]:
    """Most font sizes leave a gap over a block, so high ones are drawn as their negatives."""
    text, ink = spelt(cells), INKS[ord(code)]
    style = theme.inks[ink]
    if ink == "back_edge":  # Gaps do not show in a weave, which would take a segment a cell.
        return (Segment(text, style),)
    negative = _negative_of(style)
    return tuple(
        _segment(piece.translate(_NEGATIVES), negative) if index % 2 else _segment(piece, style)
        for index, piece in enumerate(_HIGH_BLOCKS.split(text))
        if piece
    )


def _segment(text: str, style: Style) -> Segment:
    return Segment(text, _ground_of(style) if text.isspace() else style)


@cache
def _negative_of(style: Style) -> Style:
    return style + Style(reverse=not style.reverse)


@cache
def _ground_of(style: Style) -> Style:
    """All that blanks need of `style`. They are half of a picture, and each colour is 18 bytes."""
    return Style(color=style.color, reverse=True) if style.reverse else style.background_style


class _WholeRow(Strip):
    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        """A whole strip keeps itself in its own cache, and old frames would pile up as garbage."""
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)
