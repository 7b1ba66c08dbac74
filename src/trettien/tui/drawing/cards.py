"""Card faces and backs, in five sizes."""

from textual.geometry import Region, Size

from trettien.engine.cards import ACE, JACK, KING, QUEEN, Card
from trettien.tui.drawing.canvas import Canvas

SIZES = (Size(7, 5), Size(9, 7), Size(11, 9), Size(15, 11), Size(17, 13))

# How many pips stand in each row, for faces with three rows of room and with five.
_PIPS = {
    3: ["010", "101", "111", "202", "212", "222", "232", "323", "333", "343"],
    5: ["00100", "10001", "10101", "20002", "20102", "20202", "21202", "21212", "22122", "22222"],
}
_FIGURES = {
    JACK: [" ___/", "(o o)", r"\_/", "__|__", "/ {} \\"],
    QUEEN: [".oOo.", "((o o))", r"))\-/((", "_) (_", "( {} )"],
    KING: [r"\^^^/", "(o o)", "(vvv)", r"_\v/_", "[ {} ]"],
}
_BIG_SUITS = {
    "C": ["▄█▄", "▀█▀", "▄█▄█▄█▄", "▀█▀█▀█▀", "▀▀▀"],
    "D": ["▄", "▄███▄", "███████", "▀███▀", "▀"],
    "H": ["▄   ▄", "███▄███", "▀█████▀", "▀█▀"],
    "S": ["▄", "▄███▄", "███████", "▀▀ █ ▀▀", "▀▀▀"],
}
_LINE_EDGES, _MARKED_EDGES = "╭─╮││╰─╯", "╔═╗║║╚═╝"


def face(
    canvas: Canvas, place: Region, card: Card, marked: bool = False, idle: bool = False
) -> None:
    """A card face up. An `idle` card adds nothing to the score."""
    ink = f"{'idle' if idle else 'face'}_{card.suit}"
    inner = _blank(canvas, place, ink, "idle_edge" if idle else "edge", marked)
    corner = canvas.words.card(card)
    centre = _centre(canvas, card, inner.width, inner.height - 2)
    for row, text in enumerate(centre, start=inner.y + 1 + (inner.height - 2 - len(centre)) // 2):
        canvas.put(inner.x, row, text.center(inner.width), ink)
    canvas.put(inner.x, inner.y, corner, ink)
    canvas.put(inner.right - len(corner), inner.bottom - 1, corner, ink)


def back(canvas: Canvas, place: Region, label: str = "", marked: bool = False) -> None:
    inner = _blank(canvas, place, "back", "edge", marked)
    weave = ("#:" if canvas.words.ascii_only else "╳╳") * inner.width
    for row in range(inner.height):
        canvas.put(inner.x, inner.y + row, weave[row % 2 :][: inner.width], "back")
    if label:
        text = f" {label:^{len(label) | 1}} "
        canvas.put(
            inner.x + (inner.width - len(text)) // 2, inner.y + inner.height // 2, text, "back"
        )


def empty(canvas: Canvas, place: Region) -> None:
    _edges(canvas, place, _LINE_EDGES, "faint")


def _blank(canvas: Canvas, place: Region, ink: str, edge_ink: str, marked: bool) -> Region:
    if marked:
        _edges(canvas, place, _MARKED_EDGES, "accent" if canvas.look.outlined else "key")
    else:
        _edges(canvas, place, _LINE_EDGES, "text" if canvas.look.outlined else edge_ink)
    inner = place.shrink((1, 1, 1, 1))
    for row in inner.line_range:
        canvas.fill(inner.x, row, inner.width, ink)
    return inner


def _edges(canvas: Canvas, place: Region, edges: str, ink: str) -> None:
    top_left, top, top_right, left, right, bottom_left, bottom, bottom_right = list(edges)
    canvas.put(place.x, place.y, top_left + top * (place.width - 2) + top_right, ink)
    for row in place.line_range[1:-1]:
        canvas.put(place.x, row, left, ink)
        canvas.put(place.right - 1, row, right, ink)
    canvas.put(
        place.x, place.bottom - 1, bottom_left + bottom * (place.width - 2) + bottom_right, ink
    )


def _centre(canvas: Canvas, card: Card, width: int, height: int) -> list[str]:
    suit = canvas.words.suit(card)
    if height < min(_PIPS):
        return [suit]
    if card.rank in _FIGURES:
        return _court(card.rank, suit, width, height)
    if card.rank == ACE and height >= 5 and not canvas.look.outlined:
        return _BIG_SUITS[card.suit]
    counts = _PIPS[5 if height >= 5 else 3][0 if card.rank == ACE else card.rank - 1]
    spread = " " * (1 if width < 9 else 3 if width < 13 else 5)
    rows = [(spread if count == "2" else " ").join(suit * int(count)) for count in counts]
    if height >= 2 * len(rows) - 1:
        rows = [text for row in rows for text in (row, "")][:-1]
    return rows


def _court(rank: int, suit: str, width: int, height: int) -> list[str]:
    figure = [row.format(suit) for row in _FIGURES[rank]]
    if height < len(figure):
        return [figure[0], figure[1], figure[-1]]
    if height < len(figure) + 2:
        return figure
    room, air = width - 4, [""] * ((height - len(figure) - 2) // 2)
    inside = [f"│{row:^{room}}│" for row in (*air, *figure, *air)]
    return [f"┌{'─' * room}┐", *inside, f"└{'─' * room}┘"]
