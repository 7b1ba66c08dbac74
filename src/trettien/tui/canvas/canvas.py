"""A grid of cells to draw on. Unlike widgets, what is drawn here can overlap and move."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text
from textual.geometry import NULL_REGION, Region, Size
from textual.strip import Strip

from trettien.text.words import SUITS_BY_SYMBOL, Words
from trettien.tui.canvas.cells import as_strip, blank_if_split, in_cells
from trettien.tui.theme import TEXT, Ink, Theme

Span = tuple[str, Ink]
Align = Literal["left", "centre", "right"]

_FELT = Ink("text", "felt")
_CONSOLE = Console()
_CARD = re.compile("((?:10|[2-9A-Z])[♣♦♥♠])")


class Canvas:
    def __init__(self, size: Size, theme: Theme, words: Words, cursor: str | None = None) -> None:
        self.size = size
        self.theme = theme
        self.words = words
        self.cursor = cursor
        """The key that the mouse or the arrow keys point at."""
        self.cells = [[" "] * size.width for _ in range(size.height)]
        self.inks = [[_FELT] * size.width for _ in range(size.height)]
        self.targets: dict[str, list[Region]] = {}
        """Where each key can be clicked. The arrow keys visit the first place of each."""
        self.cut: list[str] = []
        """Text that did not fit. The tests hold this empty in every language."""

    @property
    def rows(self) -> list[tuple[list[str], list[Ink]]]:
        """Each row's cells and inks."""
        return list(zip(self.cells, self.inks, strict=True))

    @property
    def lines(self) -> list[str]:
        """Each row's text."""
        return ["".join(cells) for cells in self.cells]

    def put(self, x: int, y: int, text: str, ink: Ink = TEXT) -> int:
        """Draw `text` as it is, and return the column after it."""
        cells = in_cells(text)
        self.block(x, y, (cells,), ink)
        return x + len(cells)

    def block(self, x: int, top: int, lines: Sequence[Sequence[str]], ink: Ink) -> None:
        """Draw `lines` of cells under each other, as far as they lie on the canvas.

        They are of one length. An `ink` without a ground keeps the one under their first cell.
        """
        left = max(x, 0)
        right = min(x + len(lines[0]), self.size.width) if lines else 0
        rows = range(max(top, 0), min(top + len(lines), self.size.height))
        if left >= right or not rows:
            return
        if not ink.ground:
            ink = ink._replace(ground=self.inks[rows[0]][left].ground)
        inks = [ink] * (right - left)
        for y in rows:
            line = lines[y - top]
            if len(line) > right - left:
                line = _cropped(line, left - x, right - x)
            blank_if_split(self.cells[y], left)
            blank_if_split(self.cells[y], right)
            self.cells[y][left:right] = line
            self.inks[y][left:right] = inks

    def fill(self, place: Region, ground: str) -> None:
        self.block(place.x, place.y, [" " * place.width] * place.height, Ink("text", ground))

    def line(self, place: Region, spans: Sequence[Span], align: Align = "left") -> Region:
        """Draw `spans` in the first row of `place`, and return the part that they took."""
        length = span_width(spans)
        if not (fits := length <= place.width):
            self.cut.append("".join(text for text, _ in spans))
        taken = aligned(Region(place.x, place.y, place.width, 1), length, align)
        x = taken.x
        for text, ink in spans:
            if text:
                x = self.put(x, place.y, text if fits else shorten(text, place.right - x), ink)
        return taken

    def paragraph(self, place: Region, text: str, ink: Ink = TEXT, align: Align = "left") -> int:
        """Draw wrapped text, and return the number of rows that it took."""
        lines = wrap(text, place.width)
        if len(lines) > place.height:
            lines[place.height - 1 :] = [" ".join(lines[place.height - 1 :])]
        for row, line in enumerate(lines):
            self.line(place.translate((0, row)), with_cards(line, ink), align)
        return len(lines)

    def dim(self, seats: Region = NULL_REGION) -> None:
        """Put all but the title bar and the `seats` in the shade, and make nothing clickable.

        A theme with too few colours for a shade gets bare felt in its place.
        """
        self.targets.clear()
        has_shades = not self.theme.is_outlined
        for y in range(1, self.size.height):
            is_seat_row = y in seats.line_range
            if has_shades:
                shade = _with_dim_felt if is_seat_row else _dimmed
                shaded = {ink: shade(ink) for ink in set(self.inks[y])}
                self.inks[y] = [shaded[ink] for ink in self.inks[y]]
            elif not is_seat_row:
                self.fill(Region(0, y, self.size.width, 1), "felt")

    def ink_at(self, x: int, y: int) -> Ink:
        return self.inks[y][x]

    def target(self, key: str, place: Region) -> None:
        """Make a click in `place` count as `key`."""
        self.targets.setdefault(key, []).append(place)

    def key_at(self, x: int, y: int) -> str | None:
        hits = (
            key for key, places in self.targets.items() for place in places if place.contains(x, y)
        )
        return next(hits, None)

    def strip(self, y: int) -> Strip:
        if y >= self.size.height:  # The window has just shrunk.
            return Strip.blank(self.size.width)
        return as_strip(self.cells[y], self.inks[y], self.theme)


def _cropped(line: Sequence[str], start: int, end: int) -> list[str]:
    cells = list(line)
    blank_if_split(cells, start)
    blank_if_split(cells, end)
    return cells[start:end]


def _dimmed(ink: Ink) -> Ink:
    return ink._replace(is_dim=True)


def _with_dim_felt(ink: Ink) -> Ink:
    """Dim the felt between the seats, and leave the seats bright."""
    return ink._replace(ground="dim_felt") if ink.ground == "felt" else ink


def aligned(place: Region, width: int, align: Align) -> Region:
    """The left, middle or right part of `place`, at most `width` wide."""
    spare = max(0, place.width - width)
    indent = {"left": 0, "centre": spare // 2, "right": spare}[align]
    return Region(place.x + indent, place.y, place.width - spare, place.height)


def span_width(spans: Sequence[Span]) -> int:
    return sum(cell_len(text) for text, _ in spans)


def first_fit(options: Iterable[Sequence[Span]], width: int) -> Sequence[Span]:
    """The first of `options` that fits in `width`, or else nothing."""
    return next((spans for spans in options if span_width(spans) <= width), ())


def with_cards(text: str, ink: Ink) -> list[Span]:
    """`text`, with each card that it names drawn as a small card."""
    return [
        (piece, Ink(SUITS_BY_SYMBOL[piece[-1]], "face", bold=True) if index % 2 else ink)
        for index, piece in enumerate(_CARD.split(text))
    ]


def shorten(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def wrap(text: str, width: int) -> list[str]:
    """`text` in lines of at most `width` columns. Its own line breaks stay."""
    if not text:
        return []
    return [line.plain.rstrip() for line in Text(text).wrap(_CONSOLE, width)]
