"""Lives as discs that can be counted from across the table.

A lost life leaves a cross. A player who plays on without lives gets a ring.
"""

from enum import Enum
from functools import cache
from math import hypot

from textual.geometry import Region

from trettien.engine.standing import Standing, Status
from trettien.tui.canvas.canvas import Canvas, aligned
from trettien.tui.canvas.pixels import in_blocks
from trettien.tui.theme import ACCENT, BAD, FAINT, Ink

_DIAMETERS = (20, 16, 12, 10, 8, 6, 5, 4, 3)
"""In pixels. Each is as wide as a column, and half as high as a row."""
_LARGEST_SQUARE = 4
"""With its corners off, so small a disc would look like a club."""


class _Shape(Enum):
    """The value is what ASCII fills the shape's square with."""

    DISC = "█"
    RING = "O"
    CROSS = "×"


def draw_lives(
    canvas: Canvas,
    place: Region,
    standing: Standing,
    most: int,
    *,
    just_lost: int = 0,
    has_faded: bool = True,
    room_for: int = 0,
    largest: int = _DIAMETERS[0],
) -> None:
    """Draw a seat's lives out of `most`, in a size in which `room_for` of them would fit too.

    Those that were `just_lost` are red: still whole at first, and crosses once they have faded.
    """
    lives = standing.lives
    count = max(most, room_for)
    tallest = 2 * place.height - (2 if place.height > 4 else 0)  # A large disc needs air.
    fitting = (
        each
        for each in _DIAMETERS
        if each <= min(tallest, largest) and _row_width(each, count) <= place.width
    )
    diameter = next(fitting, None)
    if diameter is None:
        _draw_count(canvas, place, standing)
        return
    left = aligned(place, _row_width(diameter, most), "centre").x
    for index in range(most):
        is_just_lost = lives <= index < lives + just_lost
        if is_just_lost and not has_faded:
            shape, ink = _Shape.DISC, BAD
        elif (shape := _shape_at(index, standing)) is _Shape.CROSS:
            ink = BAD if is_just_lost else FAINT
        else:
            ink = ACCENT
        _draw_life(canvas, place._replace(x=left + index * _step(diameter)), diameter, shape, ink)


def _shape_at(index: int, standing: Standing) -> _Shape:
    if index < standing.lives:
        return _Shape.DISC
    return _Shape.RING if index == 0 and standing.status is Status.LAST_CHANCE else _Shape.CROSS


def _step(diameter: int) -> int:
    return diameter + max(1, diameter // 4)


def _row_width(diameter: int, count: int) -> int:
    return (count - 1) * _step(diameter) + diameter


def _draw_count(canvas: Canvas, place: Region, standing: Standing) -> None:
    """Where the discs are too many: one of them, and how many are left."""
    diameter = 4
    count = f" × {standing.lives}" if standing.lives else ""
    shape = _shape_at(0, standing)
    ink = BAD if shape is _Shape.CROSS else ACCENT
    both = aligned(place, diameter + len(count), "centre")
    _draw_life(canvas, both, diameter, shape, ink)
    canvas.put(both.x + diameter, place.y + place.height // 2, count, ink)


def _draw_life(canvas: Canvas, place: Region, diameter: int, shape: _Shape, ink: Ink) -> None:
    """Draw one life at the left of `place`, halfway down."""
    rows = _rows(diameter, shape)
    if canvas.words.ascii_only:
        rows = (shape.value * diameter,) * len(rows)
    canvas.block(place.x, place.y + (place.height - len(rows)) // 2, rows, ink)


@cache
def _rows(diameter: int, shape: _Shape) -> tuple[str, ...]:
    radius = diameter / 2
    stroke = max(0.5, diameter / 8)

    def is_inked(x: float, y: float) -> bool:
        if shape is _Shape.CROSS:
            return abs(abs(x) - abs(y)) <= stroke
        if shape is _Shape.RING and hypot(x, y) < radius - max(1, 1.5 * stroke):
            return False
        return diameter <= _LARGEST_SQUARE or hypot(x, y) <= radius

    offsets = [index + 0.5 - radius for index in range(diameter)]
    return in_blocks(
        tuple("".join("#" if is_inked(x, y) else "." for x in offsets) for y in offsets)
    )
