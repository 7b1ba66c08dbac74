"""Why one move is better than another. A hint is the better move, and one of these sentences.

Their fields: `other` is the move that it is compared with. `score` and `other_score` are what the
two lead to, in half-points, and `risk` and `other_risk` how many of 100 rounds they lose. Of the
`total` cards that the player cannot see, `count` would do better.
"""

from enum import StrEnum, auto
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
