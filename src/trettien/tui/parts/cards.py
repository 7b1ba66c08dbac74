"""Cards in six sizes and one style: a rank and a suit as large as fit, and both in plain text."""

from functools import lru_cache

from textual.geometry import Region, Size

from trettien.engine.cards import Card
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.canvas.pixels import in_blocks, pasted, traced
from trettien.tui.drawing import glyphs, shapes
from trettien.tui.parts.panels import DOUBLE, outline, plaque
from trettien.tui.theme import FACE_INKS, IDLE_INKS

SIZES = (Size(7, 5), Size(9, 7), Size(11, 8), Size(13, 10), Size(17, 13), Size(23, 18))

# By the card's height: how many pixels high its rank and its suit are.
_ART = {8: (5, 7), 10: (7, 9), 13: (10, 11), 18: (14, 14)}
_RANK_ALONE = 5


def face(
    canvas: Canvas, place: Region, card: Card, *, marked: bool = False, idle: bool = False
) -> None:
    """A card face up, in one of the `SIZES`. An `idle` card adds nothing to the score."""
    words, ink = canvas.words, (IDLE_INKS if idle else FACE_INKS)[card.suit]
    rows = _face(words.rank(card), words.suit(card), card.suit, place.size)
    plaque(canvas, place, ink, "idle_edge" if idle else "face_edge", [f" {row} " for row in rows])
    if marked:
        _mark(canvas, place)


def back(canvas: Canvas, place: Region, label: str = "", *, marked: bool = False) -> None:
    """A card face down, of any size."""
    plaque(canvas, place, "face_S", "face_edge")
    inner = place.shrink((1, 1, 1, 1))
    rows = _weave(inner.size, ascii_only=canvas.words.ascii_only)
    canvas.block(inner.x, inner.y, rows, "back_edge")
    if label:
        _label(canvas, inner, label)
    if marked:
        _mark(canvas, place)


def turning(canvas: Canvas, place: Region, card: Card, turned: float, *, idle: bool) -> None:
    """A card on its way from face down, at 0, to face up, at 1."""
    if turned >= 1:
        face(canvas, place, card, idle=idle)
        return
    inset = int((place.width - 3) * (0.5 - abs(turned - 0.5)))
    narrowed = place.shrink((0, inset, 0, inset))
    if turned <= 0.5:
        back(canvas, narrowed)
    else:
        plaque(canvas, narrowed, "face_S", "face_edge")


def empty(canvas: Canvas, place: Region) -> None:
    """Where a card can lie."""
    outline(canvas, place, "rim_edge")


def _mark(canvas: Canvas, place: Region) -> None:
    outline(canvas, place, "accent" if canvas.theme.outlined else "key", DOUBLE)


def _label(canvas: Canvas, inner: Region, label: str) -> None:
    large = lettering.largest(canvas, label, Size(inner.width - 4, inner.height // 3))
    width = (large.width if large else len(label)) + 2 | 1
    height = large.height + 2 if large else 1 if inner.height < 6 else 3
    x, y = inner.x + (inner.width - width) // 2, inner.y + (inner.height - height) // 2
    canvas.fill(Region(x, y, width, height), "back")
    if large:
        large.draw(canvas, Region(x, y, width, height), "back")
    else:
        canvas.put(x + 1, y + height // 2, label, "back")


@lru_cache(maxsize=128)
def _face(rank: str, symbol: str, suit: str, size: Size) -> tuple[str, ...]:
    """What is printed within a card's edge. In ASCII, the suit's `symbol` is its letter."""
    width, height = size.width - 2, size.height - 2
    rows = [" " * width] * height

    def stamp(x: int, top: int, lines: tuple[str, ...]) -> None:
        for y, line in enumerate(lines, start=top):
            rows[y] = rows[y][:x] + line + rows[y][x + len(line) :]

    name, glyph = rank + symbol, glyphs.TEN if rank == "10" else rank
    if size.height in _ART and not symbol.isascii():
        rank_height, suit_height = _ART[size.height]
        margin = (width - 7) // 6
        pip = shapes.SUITS[suit_height][suit]
        pieces = [
            (margin, margin // 2, lettering.bitmap_of(glyph, rank_height)),
            (width - margin - len(pip[0]), 2 * height - suit_height - margin // 2, pip),
        ]
        stamp(0, 0, in_blocks(pasted(width, 2 * height, pieces)))
        stamp(width - len(name), 0, (name,))
        return tuple(rows)

    large = lettering.bitmap_of(glyph, _RANK_ALONE)
    middle = tuple(row.replace(".", " ") for row in large) if symbol.isascii() else in_blocks(large)
    if len(middle) > height - 2:
        middle = (symbol,)
    stamp((width - len(middle[0])) // 2, (height - len(middle)) // 2, middle)
    stamp(0, 0, (name,))
    stamp(width - len(name), height - 1, (name,))
    return tuple(rows)


@lru_cache(maxsize=32)
def _weave(size: Size, *, ascii_only: bool) -> tuple[str, ...]:
    if ascii_only:
        return tuple(("#:" * size.width)[y % 2 :][: size.width] for y in range(size.height))
    middle = size.width // 2
    return in_blocks(
        traced(
            size.width,
            2 * size.height,
            lambda x, y: (x - middle + y) % 4 == 0 or (x - middle - y) % 4 == 0,
        )
    )
