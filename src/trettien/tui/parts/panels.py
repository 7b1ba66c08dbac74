"""The shape that cards, seats and banners share."""

from collections.abc import Sequence

from textual.geometry import Region

from trettien.tui.canvas.canvas import Canvas, shorten
from trettien.tui.theme import Ink

SINGLE, DOUBLE = "╭─╮│╰╯", "╔═╗║╚╝"


def plaque(canvas: Canvas, place: Region, ink: Ink, edge: Ink, rows: Sequence[str] = ()) -> None:
    """Fill `place` with `ink`, and any `rows` of text. Its first and last rows are half rows."""
    canvas.block(place.x, place.y + 1, rows or [" " * place.width] * (place.height - 2), ink)
    if canvas.theme.outlined:
        outline(canvas, place, "text")
    else:
        canvas.put(place.x, place.y, "▄" * place.width, edge)
        canvas.put(place.x, place.bottom - 1, "▀" * place.width, edge)


def sign(canvas: Canvas, place: Region, text: str, ink: Ink = "key") -> None:
    """`text` in the middle of a plaque, or of a strip if `place` is one row."""
    if place.height == 1:
        canvas.fill(place, ink)
    else:
        plaque(canvas, place, ink, "alarm_edge" if ink == "alarm" else "key_edge")
    spans = [(shorten(text, place.width - 2), ink)]
    canvas.line(place.x, place.y + place.height // 2, place.width, spans, centred=True)


def narrowed(place: Region, width: int) -> Region:
    """The middle of `place`, at most `width` wide."""
    width = min(width, place.width)
    return Region(place.x + (place.width - width) // 2, place.y, width, place.height)


def outline(canvas: Canvas, place: Region, ink: Ink, lines: str = SINGLE) -> None:
    top_left, across, top_right, down, bottom_left, bottom_right = list(lines)
    middle = across * (place.width - 2)
    canvas.put(place.x, place.y, top_left + middle + top_right, ink)
    for x in (place.x, place.right - 1):
        canvas.block(x, place.y + 1, [down] * (place.height - 2), ink)
    canvas.put(place.x, place.bottom - 1, bottom_left + middle + bottom_right, ink)
