"""A player's lives or points, large."""

from functools import lru_cache

from trettien.engine.standing import Standing
from trettien.text.narrator import Narrator
from trettien.tui.canvas.lettering import SMALLEST, Lettering, lettered
from trettien.tui.canvas.pixels import lowered, side_by_side
from trettien.tui.drawing import shapes


def is_in_danger(narrator: Narrator, standing: Standing) -> bool:
    """Whether a player is in the game without any lives."""
    return standing.is_in and not standing.lives and not narrator.rules.for_points


def large_standing(narrator: Narrator, standing: Standing, width: int) -> Lettering | None:
    """The lives or the points, three rows high, if there are any and they fit in `width`."""
    rules, words = narrator.rules, narrator.words
    if words.ascii_only or not standing.is_in or is_in_danger(narrator, standing):
        return None
    if rules.for_points:
        large = lettered(words.score(standing.halves), SMALLEST)
    else:
        large = counters(standing.lives, rules.lives)
    return large if large.width <= width else None


@lru_cache(maxsize=32)
def counters(kept: int, lives: int) -> Lettering:
    row = [shapes.COUNTERS[kind] for kind in ("●" * kept).ljust(lives, "○")]
    return Lettering.of(lowered(side_by_side(row), 1))
