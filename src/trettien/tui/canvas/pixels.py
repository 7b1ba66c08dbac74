"""Pictures in square pixels. A cell of the terminal holds two, one above the other."""

from collections.abc import Iterable
from itertools import product, zip_longest

Bitmap = tuple[str, ...]
"""Rows of equal length, with "#" for ink and "." for none."""

_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def read_sheet(names: Iterable[str], sheet: str) -> dict[str, Bitmap]:
    """The bitmaps that stand side by side in `sheet`, with spaces between them."""
    rows = [line.split() for line in sheet.strip().splitlines()]
    return dict(zip(names, zip(*rows, strict=True), strict=True))


def pasted(width: int, height: int, pieces: Iterable[tuple[int, int, Bitmap]]) -> Bitmap:
    """One bitmap of all `pieces`, each with its top left corner at (x, y)."""
    rows = ["." * width] * height
    for left, top, bitmap in pieces:
        for y, row in enumerate(bitmap, start=top):
            rows[y] = rows[y][:left] + row + rows[y][left + len(row) :]
    return tuple(rows)


def enlarged(bitmap: Bitmap, times: int) -> Bitmap:
    """`times` as large, with the steps of each diagonal stroke filled in, but no hole."""
    inked = {(x, y) for y, row in enumerate(bitmap) for x, pixel in enumerate(row) if pixel == "#"}
    holes = {(x, y + 1) for x, y in inked if {(x - 1, y + 1), (x + 1, y + 1), (x, y + 2)} <= inked}
    rows = [[pixel for pixel in row for _ in range(times)] for row in bitmap for _ in range(times)]
    for (x, y), side in product(inked, (-1, 1)):
        if (x + side, y + 1) in inked and not {(x + side, y), (x, y + 1)} & inked:
            # Two pixels meet at a corner, and a diamond round that corner joins them.
            left, top = (x + (side > 0)) * times, (y + 1) * times
            for across, down in product(range(1 - times, times - 1), repeat=2):
                column, row = left + across, top + down
                is_near = abs(across + 0.5) + abs(down + 0.5) < times
                if is_near and (column // times, row // times) not in holes:
                    rows[row][column] = "#"
    return tuple(map("".join, rows))


def in_blocks(bitmap: Bitmap) -> tuple[str, ...]:
    """The rows of text that show `bitmap`, each with two of its rows."""
    blank_row = "." * len(bitmap[0])
    pairs = zip_longest(bitmap[::2], bitmap[1::2], fillvalue=blank_row)
    return tuple(
        "".join(_BLOCKS[above + below] for above, below in zip(upper, lower, strict=True))
        for upper, lower in pairs
    )
