"""Where the players sit: clockwise round the middle of the table, starting low on the left."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from trettien.tui.canvas.canvas import Canvas
from trettien.tui.parts.panels import outline

PLAQUE_ROWS = 4
"""The least that a seat needs to have an edge."""
NARROWEST_SEAT = 20

_TALLEST_SEAT = 9


class Ring:
    def __init__(self, zone: Region, middle: Size, seats: Sequence[int]) -> None:
        """Share out `zone` among `seats`, round piles or a pot that take the size `middle`."""
        self.zone = zone
        at_sides = zone.height // -(-len(seats) // 2)
        with_head = min(zone.height // (len(seats) // 2), zone.height - middle.height - 1)
        self._has_head = len(seats) % 2 == 1 and with_head >= max(
            PLAQUE_ROWS, min(at_sides, _TALLEST_SEAT)
        )
        self._middle = middle
        self._seats = seats
        self.room = Size(
            (zone.width - middle.width) // 2 - 1, with_head if self._has_head else at_sides
        )
        """The most that one seat can have."""

    def middle(self, seat: Size) -> Region:
        """Where the piles or the pot lie, between seats of that size."""
        zone, size = self.zone, self._middle
        top = max((zone.height - size.height + 1) // 2, seat.height + 1 if self._has_head else 0)
        return Region(zone.x + (zone.width - size.width) // 2, zone.y + top, *size)

    def places(self, size: Size) -> dict[int, Region]:
        """Each seat's place, for seats of one `size` that is within `room`."""
        zone, seats = self.zone, self._seats
        on_right = len(seats) // 2
        on_left = on_right if self._has_head else len(seats) - on_right
        left, right = zone.x + self._inset(size), zone.right - self._inset(size) - size.width
        places = [Region(left, y, *size) for y in reversed(self._tops(on_left, size.height))]
        if self._has_head:
            places.append(Region(zone.x + (zone.width - size.width) // 2, zone.y, *size))
        places += [Region(right, y, *size) for y in self._tops(on_right, size.height)]
        return dict(zip(seats, places, strict=True))

    def draw_rim(self, canvas: Canvas, seat: Size) -> None:
        """The table's edge, if it has room to pass behind the seats and round the middle."""
        middle = self.middle(seat)
        inset = self._inset(seat) + seat.width // 2
        rim = self.zone.shrink(((seat.height - 1) // 2 if self._has_head else 0, inset, 0, inset))
        if seat.height >= PLAQUE_ROWS and rim.y < middle.y and middle.bottom <= rim.bottom:
            outline(canvas, rim, "rim_edge")

    def _inset(self, seat: Size) -> int:
        return (self.room.width - seat.width) // 3

    def _tops(self, count: int, rows: int) -> list[int]:
        spare = self.zone.height - count * rows
        air = min(spare // count + (rows < PLAQUE_ROWS and spare == count - 1), rows)
        top = self.zone.y + (spare - air * (count - 1) + 1) // 2
        return [top + index * (rows + air) for index in range(count)]
