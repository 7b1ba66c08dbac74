"""Suits that fall through the felt."""

from functools import lru_cache
from random import Random

from textual.geometry import Size

from trettien.tui.canvas.canvas import Canvas
from trettien.tui.theme import Ink

_PIECES: tuple[tuple[str, Ink], ...] = (
    ("♣", "accent"),
    ("♦", "bad"),
    ("♥", "bad"),
    ("♠", "accent"),
)
_CELLS_A_PIECE = 30
_ONE_STAYS_IN = 4


def draw_confetti(canvas: Canvas, fallen: float) -> None:
    """Confetti that has `fallen` from 0 to 1. Draw it last, so that it keeps clear of the rest."""
    for index, (x, delay) in enumerate(_scattered(Size(canvas.width, canvas.height))):
        depth = 2 * min(fallen, 1) - delay
        if index % _ONE_STAYS_IN == 0:
            depth = min(depth, 1 - delay)
        y = int(canvas.height * depth)
        if 0 < y < canvas.height - 1 and all(canvas.is_bare(x - 4, y + dy, 9) for dy in (0, -1, 1)):
            symbol, ink = _PIECES[index // _ONE_STAYS_IN % len(_PIECES)]
            canvas.put(x, y, "*" if canvas.words.ascii_only else symbol, ink)


@lru_cache(maxsize=2)
def _scattered(size: Size) -> tuple[tuple[int, float], ...]:
    rng = Random(31)
    return tuple(
        (rng.randrange(size.width), rng.random()) for _ in range(size.area // _CELLS_A_PIECE)
    )
