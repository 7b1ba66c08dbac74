"""Players' names, shortened so that they still differ, and in block letters."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from trettien.text.narrator import Narrator
from trettien.tui.canvas.canvas import Align, Canvas, shorten
from trettien.tui.canvas.lettering import draw_headline, fitting_text
from trettien.tui.theme import player_ink

SHORTEST = 5
"""The least width in which names can still be told apart."""


def short_names(names: Sequence[str], width: int) -> list[str]:
    """Each name in at most `width` columns. Names that begin alike keep the part that differs."""
    beginnings = [shorten(name, width) for name in names]
    short = []
    for name, beginning in zip(names, beginnings, strict=True):
        alike = [other for other, its in zip(names, beginnings, strict=True) if its == beginning]
        if len(alike) == 1:
            short.append(beginning)
        else:
            shared = max(_shared_length(name, other) for other in alike if other != name)
            short.append(_with_ending(name, name[shared:].strip() or name[-1], width))
    counts = Counter(short)
    return [
        name if counts[name] == 1 else _with_ending(name, str(number), width)
        for number, name in enumerate(short, start=1)
    ]


def _shared_length(name: str, other: str) -> int:
    pairs = zip(name, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _with_ending(name: str, ending: str, width: int) -> str:
    ending = set_cell_size(ending, width // 2).rstrip()
    return f"{set_cell_size(name, width - cell_len(ending) - 1).rstrip()}…{ending}"


def with_short_name(text: str, names: Sequence[str], width: int) -> str:
    """`text`, with a name in it shortened by as much as it takes to fit in `width`."""
    for name in sorted(names, key=len, reverse=True):
        excess = cell_len(text) - width
        if excess > 0 and name in text:
            short = short_names(names, max(SHORTEST, cell_len(name) - excess))
            text = text.replace(name, short[names.index(name)])
    return text


def draw_name(
    canvas: Canvas, place: Region, narrator: Narrator, seat: int, align: Align = "left"
) -> Region:
    """Draw a name in block letters of its player's colour, and return where it is."""
    name = narrator.names[seat]
    for width in range(cell_len(name) - 1, SHORTEST - 1, -1):
        if fitting_text(canvas, place, [name]):
            break
        name = short_names(narrator.names, width)[seat]
    return draw_headline(canvas, place, [name], player_ink(narrator.colours[seat]), align)
