"""Pictures in square pixels. A cell of the terminal holds two, one above the other."""

from collections.abc import Callable, Iterable, Sequence

Bitmap = tuple[str, ...]
"""Rows of equal length, with "#" for ink and "." for none."""

_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def read_sheet(names: Iterable[str], sheet: str) -> dict[str, Bitmap]:
    """The bitmaps that stand side by side in `sheet`, with spaces between them."""
    rows = [line.split() for line in sheet.strip().splitlines()]
    return dict(zip(names, zip(*rows, strict=True), strict=True))


def traced(width: int, height: int, is_inked: Callable[[int, int], bool]) -> Bitmap:
    """The bitmap that has ink wherever `is_inked(x, y)`."""
    return tuple(
        "".join("#" if is_inked(x, y) else "." for x in range(width)) for y in range(height)
    )


def side_by_side(bitmaps: Sequence[Bitmap], gap: int = 1) -> Bitmap:
    """Bitmaps of one height, joined into one."""
    return tuple(("." * gap).join(rows) for rows in zip(*bitmaps, strict=True))


def pasted(width: int, height: int, pieces: Iterable[tuple[int, int, Bitmap]]) -> Bitmap:
    """One bitmap of all `pieces`, each with its top left corner at (x, y)."""
    inked = {
        (x, y)
        for left, top, bitmap in pieces
        for y, row in enumerate(bitmap, start=top)
        for x, pixel in enumerate(row, start=left)
        if pixel == "#"
    }
    return traced(width, height, lambda x, y: (x, y) in inked)


def lowered(bitmap: Bitmap, pixels: int) -> Bitmap:
    return ("." * len(bitmap[0]),) * pixels + bitmap


def enlarged(bitmap: Bitmap, times: int) -> Bitmap:
    """`times` as large, with the steps of each diagonal stroke filled in."""

    def inked(x: int, y: int) -> bool:
        return 0 <= y < len(bitmap) and 0 <= x < len(bitmap[0]) and bitmap[y][x] == "#"

    def is_inked(large_x: int, large_y: int) -> bool:
        (x, across), (y, down) = divmod(large_x, times), divmod(large_y, times)
        to_side = {x - 1: across, x + 1: times - 1 - across}
        to_end = {y - 1: down, y + 1: times - 1 - down}
        return inked(x, y) or any(
            inked(beside, y) and inked(x, above) and not inked(beside, above)
            for beside in to_side
            for above in to_end
            if to_side[beside] + to_end[above] < times - 1
        )

    return traced(len(bitmap[0]) * times, len(bitmap) * times, is_inked)


def in_blocks(bitmap: Bitmap) -> tuple[str, ...]:
    """The rows of text that show `bitmap`."""
    rows = (*bitmap, "." * len(bitmap[0]))
    return tuple(
        "".join([_BLOCKS[upper + lower] for upper, lower in zip(*rows[y : y + 2], strict=True)])
        for y in range(0, len(bitmap), 2)
    )
