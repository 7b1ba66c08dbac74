"""What the expert says about a move: a hint with its reason, and the coach's grade."""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from trettien.engine.moves import Move
from trettien.problem import Phrase, phrase


class Reason(StrEnum):
    """Why a move is advised. Each is a sentence under [hint].

    Among their fields, `now` is the hand's score and `score` what a move's key shows, both in
    half-points. `risk` and `other_risk` are how many of 100 rounds the move and another lose.
    """

    # Points.
    WINS_ROUND = auto()
    RAISES_SCORE = auto()
    SPARE_CARD = auto()
    BEST_SWAP = auto()
    LEAVES_SCORE = auto()
    POT_NO_HELP = auto()
    TOP_CARD_NO_HELP = auto()
    DRAW_PROMISES_MORE = auto()
    BLIND_KEEP = auto()
    BLIND_SWAP = auto()

    # What the next player, `seat`, should not get.
    COMPLETES_HAND = auto()
    FITS_HAND = auto()
    RICH_POT = auto()
    PAIR_IN_POT = auto()
    HIGH_GIFT = auto()
    UNWANTED_SUIT = auto()

    # What the hand can grow into.
    PAIR = auto()
    SUIT = auto()
    HIGH_CARD = auto()

    # For a knock.
    LIKELY_ENOUGH = auto()
    KNOCK_AND_MOVE = auto()
    SWAPS_COST_POINTS = auto()
    EARLY_LEAD = auto()
    RIVAL_TOOK_NOTHING = auto()
    ONE_TO_BEAT = auto()
    END_THE_ROUND = auto()

    # Against a knock.
    RIVAL_LOOKS_STRONG = auto()
    TOO_LOW_TO_KNOCK = auto()
    KNOCK_COSTS_TWO = auto()
    LET_THEM_KNOCK = auto()
    CAN_IMPROVE = auto()

    # For a close knock, where no card decides.
    KNOCK_ODDS = auto()
    WAITING_ODDS = auto()

    def given(self, **fields: object) -> Phrase:
        return phrase(f"hint.{self}", **fields)

    @classmethod
    def of(cls, why: Phrase) -> "Reason":
        return cls(why.key.removeprefix("hint."))


BLOCKING = (
    Reason.COMPLETES_HAND,
    Reason.FITS_HAND,
    Reason.RICH_POT,
    Reason.PAIR_IN_POT,
    Reason.HIGH_GIFT,
    Reason.UNWANTED_SUIT,
)
BUILDING = (Reason.PAIR, Reason.SUIT, Reason.HIGH_CARD)


class Hint(NamedTuple):
    move: Move
    why: Phrase
    """A `Reason` with its fields. For a take, the field `then` may name the card to throw next."""


class Grade(IntEnum):
    BEST = 0
    """The hint's move, or one that was not shown to be worse."""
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
    """The hint's move and why it is better, unless the grade is `BEST`."""


def grade_for(loss: float, lives: float) -> Grade:
    """The grade of a move that surely gives away this much. `lives` is negative for a safer one."""
    # What a riskier move gains rests on guessing how rivals go wrong, so caution is never blamed.
    if lives < _CLEARLY_SAFER:
        return Grade.GOOD
    for grade, (least_loss, least_lives) in _GIVES_AWAY.items():
        if loss >= least_loss or lives >= least_lives:
            return grade
    return Grade.GOOD
