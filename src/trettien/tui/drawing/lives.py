"""A player's lives or points, in a line of text or two rows high."""

from functools import lru_cache

from trettien.engine.standing import Standing
from trettien.text.narrator import Narrator
from trettien.tui.drawing import shapes
from trettien.tui.drawing.lettering import Lettering
from trettien.tui.drawing.pixels import in_blocks, side_by_side


def is_in_danger(narrator: Narrator, standing: Standing) -> bool:
    """Whether a player is in the game without any lives."""
    return standing.is_in and not standing.lives and not narrator.rules.for_points


def large_lives(narrator: Narrator, standing: Standing, width: int) -> Lettering | None:
    """The lives as large counters, if there are lives to count and they fit in `width`."""
    rules = narrator.rules
    if narrator.words.ascii_only or rules.for_points or not (standing.is_in and standing.lives):
        return None
    counters = _counters(standing.lives, rules.lives - standing.lives)
    return counters if counters.width <= width else None


@lru_cache(maxsize=32)
def _counters(kept: int, lost: int) -> Lettering:
    counters = [shapes.COUNTERS[kind] for kind in "●" * kept + "○" * lost]
    return Lettering(in_blocks(side_by_side(counters)))
