"""Block letters to read from across the room: 5 by 7 pixels, or narrower for a long text."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from trettien.tui.canvas.canvas import Align, Canvas, aligned, shorten
from trettien.tui.canvas.pixels import Bitmap, enlarged, in_blocks, read_sheet
from trettien.tui.theme import Ink

ROWS = 4
"""The height of a line of letters that are not enlarged."""
TEN = chr(0xE010)
"""A narrow 10 for cards, under a code that no text uses."""

_GLYPHS = read_sheet("ABCDEFGHIJKLMNOP", """
.###. ####. .###. ####. ##### ##### .###. #...# ### ...# #...# #... #...# #...# .###. ####.
#...# #...# #...# #...# #.... #.... #...# #...# .#. ...# #..#. #... ##.## ##..# #...# #...#
#...# #...# #.... #...# #.... #.... #.... #...# .#. ...# #.#.. #... #.#.# #.#.# #...# #...#
##### ####. #.... #...# ####. ####. #.### ##### .#. ...# ##... #... #.#.# #..## #...# ####.
#...# #...# #.... #...# #.... #.... #...# #...# .#. ...# #.#.. #... #...# #...# #...# #....
#...# #...# #...# #...# #.... #.... #...# #...# .#. #..# #..#. #... #...# #...# #...# #....
#...# ####. .###. ####. ##### #.... .###. #...# ### .##. #...# #### #...# #...# .###. #....
""") | read_sheet("QRSTUVWXYZÆØ", """
.###. ####. .###. ##### #...# #...# #...# #...# #...# ##### .###### .####.#
#...# #...# #...# ..#.. #...# #...# #...# #...# #...# ....# #..#... #....#.
#...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#. #..#... #...#.#
#...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#.. ######. #..#..#
#.#.# #.#.. ....# ..#.. #...# .#.#. #.#.# .#.#. ..#.. .#... #..#... #.#...#
#..#. #..#. #...# ..#.. #...# .#.#. ##.## #...# ..#.. #.... #..#... .#....#
.##.# #...# .###. ..#.. .###. ..#.. #...# #...# ..#.. ##### #..#### #.####.
""") | read_sheet(f"0123456789{TEN}½", """
.###. .#. .###. .###. ...#. ##### .###. ##### .###. .###. #.### #...#....
#...# ##. #...# #...# ..##. #.... #.... ....# #...# #...# #.#.# #...#....
#...# .#. ....# ....# .#.#. ####. #.... ...#. #...# #...# #.#.# #..#.....
#...# .#. ...#. ..##. #..#. ....# ####. ..#.. .###. .#### #.#.# #..#..##.
#...# .#. ..#.. ....# ##### ....# #...# .#... #...# ....# #.#.# ...#....#
#...# .#. .#... #...# ...#. #...# #...# .#... #...# ....# #.#.# ..#....#.
.###. ### ##### .###. ...#. .###. .###. .#... .###. .###. #.### ..#...###
""") | read_sheet(" -'.,!?…+", """
.. ... # . .. # .###. ..... .....
.. ... # . .. # #...# ..... ..#..
.. ... . . .. # ....# ..... ..#..
.. ### . . .. # ...#. ..... #####
.. ... . . .. # ..#.. ..... ..#..
.. ... . . .# . ..... ..... ..#..
.. ... . # #. # ..#.. #.#.# .....
""")  # fmt: skip

_NARROW = _GLYPHS | read_sheet("ABCDEFGHJKLNOPQRSTUVXYZ", """
.#. ##. .## ##. ### ### .## #.# ..# #.# #.. #..# .#. ##. .#. ##. .## ### #.# #.# #.# #.# ###
#.# #.# #.. #.# #.. #.. #.. #.# ..# #.# #.. ##.# #.# #.# #.# #.# #.. .#. #.# #.# #.# #.# ..#
#.# #.# #.. #.# #.. #.. #.. #.# ..# #.# #.. ##.# #.# #.# #.# #.# #.. .#. #.# #.# #.# #.# ..#
### ##. #.. #.# ##. ##. #.# ### ..# ##. #.. #.## #.# ##. #.# ##. .#. .#. #.# #.# .#. .#. .#.
#.# #.# #.. #.# #.. #.. #.# #.# ..# #.# #.. #.## #.# #.. #.# #.# ..# .#. #.# #.# #.# .#. #..
#.# #.# #.. #.# #.. #.. #.# #.# #.# #.# #.. #..# #.# #.. ##. #.# ..# .#. #.# .#. #.# .#. #..
#.# ##. .## ##. ### #.. .## #.# .#. #.# ### #..# .#. #.. .## #.# ##. .#. ### .#. #.# .#. ###
""")  # fmt: skip

_RINGED_A = ("..#..", ".#.#.", "..#..", ".###.", "#...#", "#####", "#...#", "#...#")
_NARROW_RINGED_A = (".#.", "...", ".#.", "#.#", "#.#", "###", "#.#", "#.#")
_ACCENTS = {
    "\u0300": "##.", "\u0301": ".##", "\u0302": "###", "\u0303": "###", "\u0308": "#.#",
    "\u030a": ".#.", "\u030c": "###",
}  # fmt: skip
_LOOK_ALIKES = str.maketrans("’ŁĐÐ–−_×", "'LDD---X")
_SHORTEST_BEGINNING = 3
_SIGN_MARGIN = 6


class Fit(NamedTuple):
    """How a text is lettered."""

    text: str
    scale: int = 1
    is_narrow: bool = False


def draw_headline(
    canvas: Canvas, place: Region, texts: Sequence[str], ink: Ink, align: Align = "left"
) -> Region:
    """Draw the first of `texts` that fits in `place`, as large as possible. Return where it is.

    If none fits, the last is shortened. Where block letters cannot spell it, it stands on a sign.
    """
    last = texts[-1]
    beginnings = [f"{last[:end].rstrip()}…" for end in range(len(last), _SHORTEST_BEGINNING, -1)]
    fit = _largest_fit(canvas, place, texts)
    if not fit and can_letter(last):
        fit = _largest_fit(canvas, place, beginnings)
    if not fit:
        return _draw_sign(canvas, place, texts, ink, align)
    taken = aligned(place, width_of(*fit), align)
    rows = in_whole_cells(*fit) if canvas.words.ascii_only else lettered(*fit)
    canvas.block(taken.x, place.y + (place.height - len(rows)) // 2, rows, ink)
    return taken


def fitting_text(canvas: Canvas, place: Region, texts: Sequence[str]) -> str | None:
    """Which of `texts` `draw_headline` would draw whole in `place`, if any."""
    if fit := _largest_fit(canvas, place, texts):
        return fit.text
    signs = (text for text in texts if not (_scales(canvas, place) and can_letter(text)))
    return next((text for text in signs if cell_len(text) + 2 <= place.width), None)


def _scales(canvas: Canvas, place: Region) -> range:
    """From the largest. ASCII has no half blocks, so there the letters need twice the height."""
    return range(place.height // ROWS, int(canvas.words.ascii_only), -1)


def _largest_fit(canvas: Canvas, place: Region, texts: Sequence[str]) -> Fit | None:
    """The tallest letters come first, then the earliest of `texts`, and then the wide alphabet."""
    spelt = [text for text in texts if can_letter(text)]
    for scale, text, is_narrow in product(_scales(canvas, place), spelt, (False, True)):
        if width_of(text, scale, is_narrow) <= place.width:
            return Fit(text, scale, is_narrow)
    return None


def _draw_sign(
    canvas: Canvas, place: Region, texts: Sequence[str], ink: Ink, align: Align
) -> Region:
    """Draw plain capitals on a slab of the ink's colour. A score needs no more than a chip."""
    text = shorten((fitting_text(canvas, place, texts) or texts[-1]).upper(), place.width - 2)
    is_score = text[0].isdigit()
    sign = aligned(place, cell_len(text) + 2 * (2 if is_score else _SIGN_MARGIN), align)
    sign = sign._replace(y=place.y + place.height // 2 - 1, height=1 if is_score else 3)
    canvas.fill(sign, ink.colour)
    canvas.line(sign.translate((0, sign.height // 2)), [(text, ink)], "centre")
    return sign


def can_letter(text: str) -> bool:
    letters = _letters(text)
    return bool(letters) and all(letter in _GLYPHS for letter, _ in letters)


def width_of(text: str, scale: int = 1, is_narrow: bool = False) -> int:
    glyphs = _NARROW if is_narrow else _GLYPHS
    return scale * (sum(len(glyphs[letter][0]) + 1 for letter, _ in _letters(text)) - 1)


@lru_cache(maxsize=128)
def lettered(text: str, scale: int = 1, is_narrow: bool = False) -> tuple[str, ...]:
    """The rows of half blocks that spell `text`, for which `can_letter` holds.

    The top row of pixels is kept for accents, so the letters stand on one line with or without.
    """
    bitmap = bitmap_of(text, scale, is_narrow)
    room_for_accents = ("." * len(bitmap[0]),) * (2 * ROWS * scale - len(bitmap))
    return in_blocks((*room_for_accents, *bitmap))


def in_whole_cells(text: str, scale: int = 1, is_narrow: bool = False) -> tuple[str, ...]:
    """The same for ASCII, with a row for each pixel. A full block is sent as a reversed space."""
    pixels = str.maketrans({"#": "█" * scale, ".": " " * scale})
    return tuple(row.translate(pixels) for row in bitmap_of(text, 1, is_narrow))


def bitmap_of(text: str, scale: int = 1, is_narrow: bool = False) -> Bitmap:
    glyphs = [_glyph(letter, accent, scale, is_narrow) for letter, accent in _letters(text)]
    tallest = max(map(len, glyphs))
    glyphs = [("." * len(glyph[0]),) * (tallest - len(glyph)) + glyph for glyph in glyphs]
    return tuple(("." * scale).join(rows) for rows in zip(*glyphs, strict=True))


@lru_cache(maxsize=128)
def _glyph(letter: str, accent: str, scale: int, is_narrow: bool) -> Bitmap:
    glyph = (_NARROW if is_narrow else _GLYPHS)[letter]
    if letter + accent == "A\u030a":
        glyph = _NARROW_RINGED_A if is_narrow else _RINGED_A
    elif accent and letter.isalpha():
        # The letter gives up a row of pixels, to take no more lines than those without an accent.
        spare = next((y for y in range(1, len(glyph)) if glyph[y] == glyph[y - 1]), 1)
        width = len(glyph[0])
        mark = _ACCENTS[accent].center(width, "."), "." * width
        glyph = *mark, *glyph[:spare], *glyph[spare + 1 :]
    return enlarged(glyph, scale)


@lru_cache(maxsize=128)
def _letters(text: str) -> tuple[tuple[str, str], ...]:
    """Each capital with its accent. An accent that the alphabet lacks is left off."""
    letters: list[tuple[str, str]] = []
    for char in unicodedata.normalize("NFD", text.upper().translate(_LOOK_ALIKES)):
        if not (letters and unicodedata.combining(char)):
            letters.append((char, ""))
        elif char in _ACCENTS:
            letters[-1] = letters[-1][0], char
    return tuple(letters)
