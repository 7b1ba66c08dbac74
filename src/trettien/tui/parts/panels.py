"""The shapes that cards, seats and menus share."""

from textual.geometry import Region

from trettien.tui.canvas.canvas import Canvas, shorten
from trettien.tui.theme import ACCENT, RIM, Ink


def draw_slab(canvas: Canvas, place: Region, ground: str) -> None:
    """Fill `place`, but only the inner half of its first and last row, which leaves a margin."""
    if ground == "panel" and canvas.theme.is_outlined:
        draw_outline(canvas, place)
    else:
        draw_edges(canvas, place, ground)
        canvas.fill(place.shrink((1, 0, 1, 0)), ground)


def draw_edges(canvas: Canvas, place: Region, ground: str) -> None:
    """Draw the first and the last row of a slab. ASCII has no half blocks, and fills them."""
    for y, half in ((place.y, "▄"), (place.bottom - 1, "▀")):
        if canvas.words.ascii_only:
            canvas.fill(Region(place.x, y, place.width, 1), ground)
        else:
            canvas.put(place.x, y, half * place.width, Ink(ground))


def draw_outline(canvas: Canvas, place: Region, ink: Ink = RIM) -> None:
    across = "─" * (place.width - 2)
    canvas.put(place.x, place.y, f"╭{across}╮", ink)
    for x in (place.x, place.right - 1):
        canvas.block(x, place.y + 1, ["│"] * (place.height - 2), ink)
    canvas.put(place.x, place.bottom - 1, f"╰{across}╯", ink)


def draw_panel(canvas: Canvas, place: Region, title: str = "", rim: Ink = RIM) -> None:
    """The box of every menu, question and text, with its title in its upper edge."""
    canvas.fill(place, "panel")
    draw_outline(canvas, place, rim)
    if title:
        canvas.put(place.x + 2, place.y, f" {shorten(title, place.width - 6)} ", ACCENT)
