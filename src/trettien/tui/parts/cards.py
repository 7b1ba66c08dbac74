"""One card face and one back, in every size: a large rank and suit, and a plain index."""

from functools import lru_cache

from textual.geometry import Region, Size

from trettien.engine.cards import Card
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.canvas.pixels import in_blocks, pasted, read_sheet
from trettien.tui.parts.panels import draw_edges, draw_slab
from trettien.tui.theme import Ink

_SUITS = {
    6: read_sheet("CDHS", """
        .###. ..... ..... ..#..
        .###. ..#.. ##.## .###.
        ..#.. .###. ##### #####
        ##.## ##### ##### #####
        ##.## .###. .###. ..#..
        ..#.. ..#.. ..#.. .###.
    """),
    7: read_sheet("CDHS", """
        ..###.. ...#... ....... ...#...
        ..###.. ..###.. .##.##. ..###..
        ##.#.## .#####. ####### .#####.
        ####### ####### ####### #######
        ##.#.## .#####. .#####. #######
        ...#... ..###.. ..###.. ...#...
        ..###.. ...#... ...#... ..###..
    """),
    8: read_sheet("CDHS", """
        ...###... ....#.... .##...##. ....#....
        ..#####.. ...###... ####.#### ...###...
        ...###... ..#####.. ######### ..#####..
        .##.#.##. .#######. ######### .#######.
        ######### .#######. .#######. #########
        .##.#.##. ..#####.. ..#####.. .#######.
        ....#.... ...###... ...###... ....#....
        ...###... ....#.... ....#.... ...###...
    """),
    11: read_sheet("CDHS", """
        ....###.... .....#..... ........... .....#.....
        ...#####... ....###.... .###...###. ....###....
        ...#####... ...#####... #####.##### ...#####...
        ....###.... ..#######.. ########### ..#######..
        .##..#..##. .#########. ########### .#########.
        ####.#.#### ########### ########### ###########
        ########### .#########. .#########. ###########
        ####.#.#### ..#######.. ..#######.. ###########
        .##..#..##. ...#####... ...#####... .###.#.###.
        ....###.... ....###.... ....###.... .....#.....
        ...#####... .....#..... .....#..... ...#####...
    """),
    14: read_sheet("CDHS", """
        ......###...... .......#....... ..###.....###.. .......#.......
        .....#####..... ......###...... .#####...#####. ......###......
        ....#######.... .....#####..... #######.####### .....#####.....
        ....#######.... ....#######.... ############### ....#######....
        .....#####..... ...#########... ############### ...#########...
        ......###...... ..###########.. ############### ..###########..
        .###...#...###. .#############. ############### .#############.
        #####..#..##### .#############. .#############. ###############
        ############### ..###########.. ..###########.. ###############
        ############### ...#########... ...#########... ###############
        #####..#..##### ....#######.... ....#######.... .#####.#.#####.
        .###...#...###. .....#####..... .....#####..... ..###..#..###..
        ......###...... ......###...... ......###...... ......###......
        ....#######.... .......#....... .......#....... ....#######....
    """),
}  # fmt: skip
"""By their height in pixels."""

# For each size of card: the scale of its rank, and the height of its suit. 0 is plain text.
_ART = {
    Size(3, 3): (0, 0),
    Size(3, 5): (0, 0),
    Size(4, 5): (0, 0),
    Size(5, 5): (0, 0),
    Size(7, 6): (0, 6),
    Size(7, 10): (1, 6),
    Size(9, 7): (0, 7),
    Size(9, 11): (1, 7),
    Size(10, 10): (1, 7),
    Size(11, 10): (1, 8),
    Size(15, 12): (1, 11),
    Size(21, 18): (2, 14),
}
SIZES = tuple(_ART)
_FITS_RANK_AND_INDEX = 10
"""On a narrower card the large rank stands under the index, and not beside it."""


def largest(room: Size, count: int) -> Size:
    """The largest size in which `count` cards fit side by side, or else the smallest."""
    width = max(SIZES[0].width, (room.width + 1) // count - 1)
    fitting = (size for size in SIZES if size.width <= width and size.height <= room.height)
    return max(fitting, default=SIZES[0])


def side_by_side(room: Region, count: int, slots: int = 0) -> list[Region]:
    """Places for `count` cards at the top of `room`, in a size in which `slots` would fit too."""
    size = largest(room.size, max(count, slots))
    step = min(size.width + 1, (room.width - size.width) // max(1, count - 1))
    left = room.x + (room.width - size.width - step * (count - 1)) // 2
    return [Region(left + index * step, room.y, *size) for index in range(count)]


def draw_face(canvas: Canvas, place: Region, card: Card, ground: str = "face") -> None:
    """Draw a card face up. The `ground` is "idle" for one that does not count, or "chosen"."""
    words = canvas.words
    index = words.rank(card) + words.suit(card)
    if words.ascii_only:
        rows = _ascii_face(index, words(f"suit.{card.suit}"), place.size)
    else:
        rows = _face(index, card.suit, place.size)
    draw_edges(canvas, place, ground)
    canvas.block(place.x, place.y + 1, rows, Ink(canvas.theme.suits[card.suit], ground, bold=True))


def draw_back(canvas: Canvas, place: Region, label: str = "") -> None:
    """Draw a card face down, of any size."""
    draw_slab(canvas, place, "face")
    inner = place.shrink((1, 1, 1, 1))
    pattern = _pattern(inner.size, ":" if canvas.words.ascii_only else "◆")
    canvas.block(inner.x, inner.y, pattern, Ink("pattern", "back"))
    if label:
        middle = Region(inner.x, inner.y + inner.height // 2 - 1, inner.width, 2)
        canvas.fill(middle, "back")
        canvas.paragraph(middle, label, Ink("on_back", bold=True), "centre")


def draw_turning(canvas: Canvas, place: Region, turned: float) -> None:
    """Draw a card on its way from face down, at 0, to face up, at 1. Its face is still blank."""
    inset = int((place.width - 3) * (0.5 - abs(turned - 0.5)))
    narrowed = place.shrink((0, inset, 0, inset))
    if turned <= 0.5:
        draw_back(canvas, narrowed)
    else:
        draw_slab(canvas, narrowed, "face")


@lru_cache(maxsize=128)
def _face(index: str, suit: str, size: Size) -> tuple[str, ...]:
    """The rows between a card's upper and lower edge."""
    width = size.width
    height = size.height - 2
    scale, suit_height = _ART[size]
    pieces = []
    if scale:
        corner = (width // 7, scale - 1) if width >= _FITS_RANK_AND_INDEX else (width // 2 - 2, 2)
        pieces.append((*corner, lettering.bitmap_of(_rank(index), scale)))
    if suit_height:
        pip = _SUITS[suit_height][suit]
        pieces.append(((width - len(pip[0]) + 1) // 2, 2 * height - suit_height - scale // 2, pip))
    rows = list(in_blocks(pasted(width, 2 * height, pieces)))
    if not suit_height:
        rows[-1] = index[-1].center(width)
    return _with_index(rows, index, size)


def _ascii_face(index: str, suit_name: str, size: Size) -> tuple[str, ...]:
    """The same without half blocks: the rank takes most of the card, and the suit is a word."""
    rows = [""] * (size.height - 2)
    if scale := _ART[size][0]:
        rank = lettering.in_whole_cells(_rank(index), scale)
        top = int(size.width < _FITS_RANK_AND_INDEX)
        rows[-1] = "" if top else suit_name.center(size.width)
        rows[top : top + len(rank)] = (" " * (size.width // 7) + row for row in rank)
    return _with_index([row.ljust(size.width) for row in rows], index, size)


def _rank(index: str) -> str:
    return index[:-1].replace("10", lettering.TEN)


def _with_index(rows: list[str], index: str, size: Size) -> tuple[str, ...]:
    """The index stands at the top: at the right of a wide card, and else at the left."""
    start = int(size.width > len(index) + 1)
    if size.width >= _FITS_RANK_AND_INDEX:
        start = max(7, size.width - len(index) - 1)
    return rows[0][:start] + index.ljust(size.width - start), *rows[1:]


@lru_cache(maxsize=32)
def _pattern(size: Size, dot: str) -> tuple[str, ...]:
    def is_dotted(x: int, y: int) -> bool:
        return (x - size.width // 2 + 2 * y) % 4 == 0

    return tuple(
        "".join(dot if is_dotted(x, y) else " " for x in range(size.width))
        for y in range(size.height)
    )
