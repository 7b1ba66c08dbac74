"""A grid of cells to draw on. Unlike widgets, what is drawn here can overlap and move."""

import re
from collections.abc import Sequence

from rich.cells import cell_len, chop_cells, set_cell_size
from textual.geometry import Region, Size
from textual.strip import Strip

from trettien.text.words import SUIT_SYMBOLS, Words
from trettien.tui.canvas.cells import CODES, SECOND_HALF, as_strip, in_cells
from trettien.tui.theme import FACE_INKS, Ink, Theme

Span = tuple[str, Ink]

_CARD = re.compile("((?:10|[2-9A-Z])[♣♦♥♠])")
_UNFILLED: dict[Ink, Ink] = {
    "face_C": "strong", "face_S": "strong", "face_D": "bad", "face_H": "bad",
    "key": "accent", "back": "faint",
}  # fmt: skip
_SUITS = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}


class Canvas:
    def __init__(self, size: Size, theme: Theme, words: Words, cursor: str | None = None) -> None:
        self.width, self.height = size
        self.theme = theme
        self.words = words
        self.cursor = cursor
        self.cells = [" " * size.width] * size.height
        self.inks = [CODES["text"] * size.width] * size.height
        self.targets: dict[str, list[Region]] = {}
        """Where each key can be clicked. The arrow keys visit the first place of each."""
        self.cut: list[str] = []
        """Text that did not fit. The tests hold this empty in every language."""

    @property
    def rows(self) -> list[tuple[str, str]]:
        """Each row's cells and inks."""
        return list(zip(self.cells, self.inks, strict=True))

    def put(self, x: int, y: int, text: str, ink: Ink = "text") -> int:
        """Draw `text` as it is, and return the column after it."""
        return self.block(x, y, (text,), ink)

    def block(self, x: int, top: int, lines: Sequence[str], ink: Ink) -> int:
        """Draw `lines` of one width under each other, and return the column after them."""
        after = x + len(in_cells(lines[0])) if lines else x
        start, end = max(x, 0), min(after, self.width)
        run = CODES[ink] * (end - start)
        for y, line in enumerate(lines, start=top):
            if run and 0 <= y < self.height:
                cells, inks = self.cells[y], self.inks[y]
                left, right = cells[:start], cells[end:]
                # Half of a wide character cannot stay behind.
                if cells[start] == SECOND_HALF:
                    left = left[:-1] + " "
                if right and right[0] == SECOND_HALF:
                    right = " " + right[1:]
                self.cells[y] = f"{left}{in_cells(line)[start - x : end - x]}{right}"
                self.inks[y] = f"{inks[:start]}{run}{inks[end:]}"
        return after

    def fill(self, place: Region, ink: Ink) -> None:
        self.block(place.x, place.y, [" " * place.width] * place.height, ink)

    def line(
        self, x: int, y: int, width: int, spans: Sequence[Span], *, centred: bool = False
    ) -> Region:
        """Draw one line within `width`, and return the place that it took."""
        length = span_width(spans)
        if length > width:
            self.cut.append("".join(text for text, _ in spans))
        start = x = x + max(0, width - length) // 2 if centred else x
        for text, ink in spans:
            if text:
                x = self.put(
                    x, y, shorten(text, start + width - x) if length > width else text, ink
                )
        return Region(start, y, x - start, 1)

    def paragraph(
        self, place: Region, text: str, ink: Ink = "text", *, centred: bool = True
    ) -> int:
        """Draw wrapped text, and return the number of rows that it took."""
        lines = wrap(text, place.width)
        if len(lines) > place.height:
            lines[place.height - 1 :] = [" ".join(lines[place.height - 1 :])]
        for row, line in enumerate(lines, start=place.y):
            self.line(place.x, row, place.width, with_cards(line, ink), centred=centred)
        return len(lines)

    def is_bare(self, x: int, y: int, width: int) -> bool:
        """Whether there is nothing but felt in that stretch of a row."""
        if not 0 <= y < self.height:
            return False
        cells, inks, stretch = self.cells[y], self.inks[y], slice(max(x, 0), x + width)
        return set(cells[stretch]) == {" "} and set(inks[stretch]) == {CODES["text"]}

    def target(self, key: str, place: Region) -> None:
        self.targets.setdefault(key, []).append(place)

    def key_at(self, x: int, y: int) -> str | None:
        hits = (
            key for key, places in self.targets.items() for place in places if place.contains(x, y)
        )
        return next(hits, None)

    def strip(self, y: int) -> Strip:
        return as_strip(self.cells[y], self.inks[y], self.theme)


def span_width(spans: Sequence[Span]) -> int:
    return sum([len(in_cells(text)) for text, _ in spans])


def with_cards(text: str, ink: Ink) -> list[Span]:
    """`text`, with each card that it names drawn as a small card."""
    pieces = enumerate(_CARD.split(text))
    return [(piece, FACE_INKS[_SUITS[piece[-1]]] if index % 2 else ink) for index, piece in pieces]


def unfilled(spans: Sequence[Span]) -> list[Span]:
    """For lines without a row between them, whose small cards would merge into slabs."""
    return [(text, _UNFILLED.get(ink, ink)) for text, ink in spans]


def shorten(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def wrap(text: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" ") if text else ():
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += " " + word
        else:
            lines += chop_cells(word, width)
    return lines
