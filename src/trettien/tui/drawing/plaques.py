"""The shape that cards, seats and banners share."""

from textual.geometry import Region

from trettien.tui.drawing.canvas import Canvas
from trettien.tui.look import Ink

SINGLE, DOUBLE = "╭─╮│╰╯", "╔═╗║╚╝"


def plaque(canvas: Canvas, place: Region, ink: Ink, edge: Ink) -> None:
    """Fill `place` with `ink`. Its first and last rows are half rows, and cannot hold text."""
    if canvas.look.outlined:
        for y in place.line_range[1:-1]:
            canvas.fill(place.x + 1, y, place.width - 2, ink)
        outline(canvas, place, "text")
        return
    canvas.put(place.x, place.y, "▄" * place.width, edge)
    for y in place.line_range[1:-1]:
        canvas.fill(place.x, y, place.width, ink)
    canvas.put(place.x, place.bottom - 1, "▀" * place.width, edge)


def outline(canvas: Canvas, place: Region, ink: Ink, lines: str = SINGLE) -> None:
    top_left, across, top_right, down, bottom_left, bottom_right = list(lines)
    middle = across * (place.width - 2)
    canvas.put(place.x, place.y, top_left + middle + top_right, ink)
    for y in place.line_range[1:-1]:
        canvas.put(place.x, y, down, ink)
        canvas.put(place.right - 1, y, down, ink)
    canvas.put(place.x, place.bottom - 1, bottom_left + middle + bottom_right, ink)
