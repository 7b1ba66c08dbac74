"""Block letters that can be read from across the room: one alphabet, 5 by 7 pixels."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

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
""") | read_sheet(" -'.,!?…", """
.. ... # . .. # .###. .....
.. ... # . .. # #...# .....
.. ... . . .. # ....# .....
.. ### . . .. # ...#. .....
.. ... . . .. # ..#.. .....
.. ... . . .# . ..... .....
.. ... . # #. # ..#.. #.#.#
""")  # fmt: skip

_RINGED_A = ("..#..", ".#.#.", "..#..", ".###.", "#...#", "#####", "#...#", "#...#")
_ACCENTS = {
    "\u0300": "##.", "\u0301": ".##", "\u0302": "###", "\u0303": "###", "\u0308": "#.#",
    "\u030a": ".#.", "\u030c": "###",
}  # fmt: skip
_LOOK_ALIKES = str.maketrans("’ŁĐÐ–_×", "'LDD--X")
_SHORTEST_BEGINNING = 3


def draw_headline(
    canvas: Canvas, place: Region, texts: Sequence[str], ink: Ink, align: Align = "left"
) -> Region:
    """Draw the first of `texts` that fits in `place`, as large as possible. Return where it is.

    If none fits, the last is shortened. Where block letters cannot spell it, it stands on a sign.
    """
    last = texts[-1]
    in_ascii = canvas.words.ascii_only
    # ASCII has no half blocks, so there the letters need twice the height.
    scales = range(place.height // ROWS, int(in_ascii), -1)
    attempts = [(text, scale) for scale in scales for text in texts]
    if scales and can_letter(last):
        ends = range(len(last), _SHORTEST_BEGINNING, -1)
        attempts += [(f"{last[:end].rstrip()}…", scales[-1]) for end in ends]
    for text, scale in attempts:
        if can_letter(text) and width_of(text, scale) <= place.width:
            taken = aligned(place, width_of(text, scale), align)
            rows = in_whole_cells(text, scale) if in_ascii else lettered(text, scale)
            canvas.block(taken.x, place.y + (place.height - len(rows)) // 2, rows, ink)
            return taken
    text = shorten(texts[0].upper(), place.width - 2)
    margin, height = (2, 1) if text[0].isdigit() else (10, 3)  # A score needs no more than a chip.
    sign = aligned(place, cell_len(text) + 2 * margin, align)
    sign = sign._replace(y=place.y + place.height // 2 - 1, height=height)
    canvas.fill(sign, ink.colour)
    canvas.line(sign.translate((0, sign.height // 2)), [(text, ink)], "centre")
    return sign


def can_letter(text: str) -> bool:
    letters = _letters(text)
    return bool(letters) and all(letter in _GLYPHS for letter, _ in letters)


def width_of(text: str, scale: int = 1) -> int:
    return scale * (sum(len(_GLYPHS[letter][0]) + 1 for letter, _ in _letters(text)) - 1)


@lru_cache(maxsize=128)
def lettered(text: str, scale: int = 1) -> tuple[str, ...]:
    """The rows of half blocks that spell `text`, for which `can_letter` holds."""
    return in_blocks(bitmap_of(text, scale))


def in_whole_cells(text: str, scale: int = 1) -> tuple[str, ...]:
    """The same for ASCII, with a row for each pixel. A full block is sent as a reversed space."""
    pixels = str.maketrans({"#": "█" * scale, ".": " " * scale})
    return tuple(row.translate(pixels) for row in bitmap_of(text))


def bitmap_of(text: str, scale: int = 1) -> Bitmap:
    glyphs = [_glyph(letter, accent, scale) for letter, accent in _letters(text)]
    tallest = max(map(len, glyphs))
    glyphs = [("." * len(glyph[0]),) * (tallest - len(glyph)) + glyph for glyph in glyphs]
    return tuple(("." * scale).join(rows) for rows in zip(*glyphs, strict=True))


@lru_cache(maxsize=128)
def _glyph(letter: str, accent: str, scale: int) -> Bitmap:
    glyph = _GLYPHS[letter]
    if letter + accent == "A\u030a":
        glyph = _RINGED_A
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
