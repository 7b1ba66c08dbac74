"""A row of a canvas is two lists with one entry a column: its cells, and their inks."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby

from rich.cells import split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from trettien.tui.theme import Ink, Theme

COVERED = ""
"""The cell to the right of a wide character."""

_ALL_NARROW = re.compile("[ -~¡-¬®-ÿ─-▟♣♦♥♠●○◆]*")
_HIGH_BLOCKS = re.compile("([█▀]+)")
_NEGATIVES = str.maketrans("█▀", " ▄")


def in_cells(text: str) -> Sequence[str]:
    """`text` with one entry a column. A letter with its accents, or a joined emoji, is one."""
    if _ALL_NARROW.fullmatch(text):
        return text
    graphemes, _ = split_graphemes(text)
    cells = []
    for start, end, width in graphemes:
        if width:
            cells += [text[start:end], *[COVERED] * (width - 1)]
    return cells


def blank_if_split(cells: list[str], x: int) -> None:
    """Blank a wide character that lies on both sides of the left edge of column `x`."""
    if x >= len(cells) or cells[x] != COVERED:
        return
    start = end = x
    while start > 0 and cells[start] == COVERED:
        start -= 1
    while end < len(cells) and cells[end] == COVERED:
        end += 1
    cells[start:end] = " " * (end - start)


def as_strip(cells: Sequence[str], inks: Sequence[Ink], theme: Theme) -> Strip:
    """A row, as Textual paints it."""
    segments: list[Segment] = []
    start = 0
    for ink, run in groupby(inks):
        end = start + len(list(run))
        segments += _segments("".join(cells[start:end]), ink, theme)
        start = end
    return Strip(segments, len(cells))


@lru_cache(maxsize=768)
def _segments(text: str, ink: Ink, theme: Theme) -> list[Segment]:
    """A run of one ink. High blocks are sent as their negatives, as most fonts cut them short."""
    segments = []
    for index, piece in enumerate(_HIGH_BLOCKS.split(text)):
        if piece:
            is_negative = index % 2 == 1
            sent = piece.translate(_NEGATIVES) if is_negative else piece
            segments.append(Segment(sent, _style(ink, theme, is_negative, sent.isspace())))
    return segments


@cache
def _style(ink: Ink, theme: Theme, is_negative: bool, is_blank: bool) -> Style:
    """Blanks are half of a picture, and are sent with only the colour that shows."""
    style = theme.style(ink)
    style += Style(reverse=bool(style.reverse) != is_negative)
    if is_blank:
        style = Style(color=style.color, reverse=True) if style.reverse else style.background_style
    # Equal styles become one object, which is where Textual keeps their escape codes.
    return Style.parse(str(style))
