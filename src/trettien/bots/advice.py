"""What the expert says about a move: a hint with its reason, and the coach's grade.

Their fields: `other` is the move that it is compared with. `score` and `other_score` are what the
two lead to, in half-points, and `risk` and `other_risk` how many of 100 rounds they lose. Of the
`total` cards that the player cannot see, `count` would do better.
"""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from trettien.engine.moves import Move
from trettien.problem import Phrase, phrase


class Reason(StrEnum):
    """Each is a sentence under [hint]."""

    WINS_ROUND = auto()
    NOTHING_TO_WAIT_FOR = auto()
    ONLY_MOVE = auto()
    LONG_ROUND = auto()

    SCORES_MORE = auto()
    SAME_SCORE_BUT = auto()
    LOWER_SCORE_BUT = auto()
    BLIND_KEEP = auto()
    BLIND_SWAP = auto()

    TOP_CARD_NO_HELP = auto()
    DRAW_PROMISES_MORE = auto()
    DRAW_IS_FREE = auto()
    TAKE_IS_SURER = auto()
    TAKE_IS_UNBEATEN = auto()
    TAKE_TO_BUILD = auto()

    KNOCK_IS_SAFER = auto()
    WAITING_IS_SAFER = auto()
    IMPROVE_FIRST = auto()
    KNOCK_COSTS_TWO = auto()
    LET_THEM_KNOCK = auto()
    WAITING_COSTS_OTHERS = auto()
    SWAP_AND_KNOCK = auto()
    SWAP_WOULD_KNOCK = auto()

    CLOSE = auto()
    CLOSE_SAME_SCORE = auto()
    CLOSE_SCORES = auto()
    CLOSE_TRADE = auto()
    CLOSE_SURE_CARD = auto()
    CLOSE_KNOCK = auto()
    CLOSE_SAFE = auto()

    LOSES_LESS = auto()
    WINS_MORE = auto()
    """Nothing simple explains it, but it did best in the deals tried."""

    def given(self, **fields: object) -> Phrase:
        return phrase(f"hint.{self}", **fields)


class Ground(StrEnum):
    """What makes up for points, as the field `because`. Each is a clause under [because]."""

    COLLECTS = auto()
    """`seat` plays next, has picked up `suit`, and would get `card` from the other move."""
    GIFT = auto()
    """`card` is a high one, and higher than what the better move leaves."""
    NEEDS = auto()
    """`card` is no better as such, but fits the way that `seat` has played."""
    RICH_POT = auto()
    PAIR = auto()
    SUIT = auto()
    HIGH_CARD = auto()
    RISKIER = auto()

    def given(self, **fields: object) -> Phrase:
        return phrase(f"because.{self}", **fields)


class Hint(NamedTuple):
    move: Move
    why: Phrase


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
