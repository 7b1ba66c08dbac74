"""What the coach makes of one move."""

from enum import IntEnum
from typing import NamedTuple

from trettien.bots.advice import Hint


class Grade(IntEnum):
    BEST = 0
    """No other move was shown to be better."""
    GOOD = 1
    SLIP = 2
    MISTAKE = 3
    BLUNDER = 4


# Points of the chance to win, or lives. Lives count too, since at a large table, or far behind,
# even the worst move changes the chance of winning by little.
_GIVES_AWAY = {Grade.BLUNDER: (7, 0.25), Grade.MISTAKE: (3, 0.1), Grade.SLIP: (1, 0.04)}
_CLEARLY_SAFER = -0.02


class Judgement(NamedTuple):
    grade: Grade
    risk: float
    """The chance of losing the round after this move."""
    loss: float = 0.0
    """The chance of winning the game that it gave away, in percentage points."""
    lives: float = 0.0
    """How many more lives it loses in this round than the best move, on average."""
    better: Hint | None = None
    """The best move and why, unless the grade is `BEST`."""


def grade_for(loss: float, lives: float) -> Grade:
    """The grade of a move that surely gives away this much. `lives` is negative for a safer one."""
    # What a riskier move gains rests on guessing how rivals go wrong, so caution is never blamed.
    if lives < _CLEARLY_SAFER:
        return Grade.GOOD
    for grade, (least_loss, least_lives) in _GIVES_AWAY.items():
        if loss >= least_loss or lives >= least_lives:
            return grade
    return Grade.GOOD
