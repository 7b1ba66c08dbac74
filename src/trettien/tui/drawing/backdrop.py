"""What stands round a menu or a text in a large window: its title, a rim and the four suits."""

from functools import cache

from textual.geometry import Region, Size

from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.canvas.lettering import Lettering
from trettien.tui.canvas.pixels import enlarged
from trettien.tui.drawing import shapes
from trettien.tui.parts.panels import outline

_WIDTH = 78
_LARGE = Size(100, 32)


def page_area(size: Size) -> Region:
    """The part of the window that a menu or a text may use."""
    area = Region((size.width - _WIDTH) // 2, 1, _WIDTH, size.height - 2)
    return area.shrink((size.height // 7 + 1, 0, 2, 0)) if is_large(size) else area


def draw_backdrop(canvas: Canvas, title: str) -> None:
    size = Size(canvas.width, canvas.height)
    if not is_large(size):
        return
    rim = page_area(size).grow((0, 2, 1, 2))
    outline(canvas, rim, "rim_edge")
    heading = Region(1, 1, size.width - 2, rim.y - 1)
    subject, _, _ = title.partition(" · ")
    if letters := lettering.largest(canvas, subject, heading.size - (0, 2)):
        letters.draw(canvas, heading, "accent")
    draw_suits(canvas, rim)


def draw_suits(canvas: Canvas, around: Region) -> None:
    """Two suits in the felt at each side of `around`, as large as fit."""
    room = Size(around.x, around.height // 2)
    times = min((room.width - 4) // 15, (room.height - 1) // 7, 2)
    if times < 1 or canvas.words.ascii_only:
        return
    for suit, x, row in (("S", 0, 0), ("D", 0, 1), ("H", around.right, 0), ("C", around.right, 1)):
        place = Region(x, around.y + row * room.height, *room)
        _suit(suit, times).draw(canvas, place, "rim_edge")


def is_large(size: Size) -> bool:
    return size.width >= _LARGE.width and size.height >= _LARGE.height


@cache
def _suit(suit: str, times: int) -> Lettering:
    return Lettering.of(enlarged(shapes.SUITS[14][suit], times))
