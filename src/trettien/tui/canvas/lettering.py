"""Block lettering that can be read from across the room."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

from textual.geometry import Region, Size

from trettien.tui.canvas.canvas import Canvas
from trettien.tui.canvas.pixels import Bitmap, enlarged, in_blocks, lowered, side_by_side
from trettien.tui.drawing import glyphs
from trettien.tui.theme import Ink

HEIGHTS = (21, 14, 10, 7, 5)
"""The sizes of the letters, in pixels. A row of the terminal is two."""
SMALLEST = HEIGHTS[-1]

_LOOK_ALIKES = str.maketrans("’ŁĐÐ–_×", "'LDD--X")


class Lettering(NamedTuple):
    """Rows of half blocks, all of one width."""

    rows: tuple[str, ...]

    @classmethod
    def of(cls, bitmap: Bitmap) -> "Lettering":
        return cls(in_blocks(bitmap))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def draw(self, canvas: Canvas, place: Region, ink: Ink) -> Region:
        """Draw in the middle of `place`, and return the part that was taken."""
        x = place.x + (place.width - self.width) // 2
        top = place.y + (place.height - self.height + 1) // 2
        canvas.block(x, top, self.rows, ink)
        return Region(x, top, self.width, self.height)


def largest(canvas: Canvas, text: str, room: Size, lines: int = 1) -> Lettering | None:
    """`text` as large as fits in `room` on up to `lines` lines.

    None if it does not fit, or if the alphabet lacks one of its letters.
    """
    return _largest(text, room, lines, in_cells=canvas.words.ascii_only)


def shortened(canvas: Canvas, text: str, room: Size) -> Lettering | None:
    """Like `largest`, on one or two lines, and with the end left off if that makes it fit."""
    if not can_letter(text):
        return None
    whole = largest(canvas, text, room) or largest(canvas, text, room, 2)
    beginnings = (f"{text[:length].rstrip()}…" for length in range(len(text) - 1, 3, -1))
    return whole or next(filter(None, (largest(canvas, start, room) for start in beginnings)), None)


def common_height(texts: Sequence[str], room: Size) -> int | None:
    """The largest of the `HEIGHTS` at which each of `texts` fits in `room` on one line, if any."""
    if not all(map(can_letter, texts)):
        return None
    for height in HEIGHTS:
        if height > 2 * room.height or any(_width(text, height) > room.width for text in texts):
            continue
        if all(lettered(text, height).height <= room.height for text in texts):
            return height
    return None


def can_letter(text: str) -> bool:
    letters = _letters(text)
    return bool(letters) and all(letter in glyphs.SMALL for letter, _ in letters)


@lru_cache(maxsize=128)
def lettered(text: str, height: int) -> Lettering:
    """`text`, for which `can_letter` holds, on one line at one of the `HEIGHTS`."""
    return Lettering.of(bitmap_of(text, height))


def bitmap_of(text: str, height: int) -> Bitmap:
    letters = [_glyph(letter, accent, height) for letter, accent in _letters(text)]
    tallest = max(map(len, letters))
    letters = [lowered(letter, tallest - len(letter)) for letter in letters]
    return side_by_side(letters, gap=_scale(height))


@lru_cache(maxsize=128)
def _largest(text: str, room: Size, lines: int, *, in_cells: bool) -> Lettering | None:
    if not can_letter(text):
        return None
    if not in_cells:
        bitmap = _fitted(text, Size(room.width, 2 * room.height), lines)
        return Lettering.of(bitmap) if bitmap else None
    # ASCII has no half blocks, so there a pixel is two whole cells, or else one.
    bare = "".join(letter for letter, _ in _letters(text))
    for cells in (2, 1):
        if bitmap := _fitted(bare, Size(room.width // cells, room.height), lines):
            pixels = str.maketrans({"#": "█" * cells, ".": " " * cells})
            return Lettering(tuple(row.translate(pixels) for row in bitmap))
    return None


def _fitted(text: str, room: Size, most_lines: int) -> Bitmap | None:
    """Here `room` is in pixels."""
    for height in HEIGHTS:
        lines = _wrapped(text, height, room.width)
        too_wide = max(_width(line, height) for line in lines) > room.width
        if too_wide or len(lines) > most_lines or height * len(lines) > room.height:
            continue
        if len(lines) > 1:  # The narrowest wrapping with as few lines is the most even.
            narrower = (_wrapped(text, height, width) for width in range(1, room.width + 1))
            lines = next(even for even in narrower if len(even) <= len(lines))
        block = _stacked([bitmap_of(line, height) for line in lines], gap=_scale(height) + 1)
        if len(block) <= room.height:
            return block
    return None


def _wrapped(text: str, height: int, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and _width(f"{lines[-1]} {word}", height) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _stacked(lines: list[Bitmap], gap: int) -> Bitmap:
    width = max(len(line[0]) for line in lines)
    rows = [row.center(width, ".") for line in lines for row in lowered(line, gap)]
    return tuple(rows[gap:])


@lru_cache(maxsize=256)
def _width(text: str, height: int) -> int:
    widths = [len(_alphabet(height)[letter][0]) + 1 for letter, _ in _letters(text)]
    return (sum(widths) - 1) * _scale(height)


def _alphabet(height: int) -> dict[str, Bitmap]:
    return glyphs.LARGE if height % len(glyphs.LARGE["A"]) == 0 else glyphs.SMALL


def _scale(height: int) -> int:
    return height // len(_alphabet(height)["A"])


@lru_cache(maxsize=256)
def _glyph(letter: str, accent: str, height: int) -> Bitmap:
    glyph = enlarged(_alphabet(height)[letter], _scale(height))
    if not (accent and letter.isalpha()):
        return glyph
    width, mark = len(glyph[0]), glyphs.ACCENTS[accent]
    if _scale(height) == 1:
        # The letter gives up a row of pixels, to take no more lines than those without an accent.
        spare = next((y for y in range(1, height) if glyph[y] == glyph[y - 1]), 1)
        glyph = glyph[:spare] + glyph[spare + 1 :]
        # Over an even width, the accent's middle column is doubled to keep it centred.
        mark = tuple(row if width % 2 else row[:2] + row[1:] for row in glyphs.FLAT_ACCENTS[accent])
    return (
        *(row.center(width, ".") for row in dropwhile(lambda row: "#" not in row, mark)),
        *glyph,
    )


@lru_cache(maxsize=128)
def _letters(text: str) -> tuple[tuple[str, str], ...]:
    """Each capital with its accent. An accent that the alphabet lacks is left off."""
    letters: list[tuple[str, str]] = []
    for char in unicodedata.normalize("NFD", text.upper().translate(_LOOK_ALIKES)):
        if not (letters and unicodedata.combining(char)):
            letters.append((char, ""))
        elif char in glyphs.ACCENTS:
            letters[-1] = letters[-1][0], char
    return tuple(letters)
