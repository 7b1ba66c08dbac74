"""Why the expert makes a move. A hint shows the move, and then one of these as a sentence."""

from enum import StrEnum, auto
from typing import NamedTuple

from trettien.engine.moves import Move
from trettien.problem import Phrase, phrase


class Reason(StrEnum):
    """Each is a sentence under [hint]. `score` is in half-points."""

    WINS_ROUND = auto()
    """Take, discard, swap or swap all: it leads to `score`, which is 31 or fire."""
    RAISES_SCORE = auto()
    """Take or swap: with `card` the score rises to `score`."""
    POT_IS_BETTER = auto()
    """Swap all: the three cards of the pot score `score`, which is more than the hand."""
    KEEPS_BEST = auto()
    """Discard or swap: without `card` the hand scores `score`, and no other choice scores more."""
    BUILDS_SUIT = auto()
    """Take, discard or swap: it leaves two cards of `suit`, and one more would make a good hand."""
    BUILDS_THREE_OF_A_KIND = auto()
    """Take, discard or swap: it leaves `card` and `other_card`, one short of three of a kind."""
    KEEPS_FROM_NEXT = auto()
    """Any move that keeps or picks up `card`: `seat` plays next and seems to collect `suit`."""
    SAFE_TO_GIVE = auto()
    """Discard or swap: `seat` plays next, and is less likely to gain by `card` than by another."""
    DISCARD_NO_HELP = auto()
    """Draw: `card`, the top discard, would not raise the score."""
    DRAW_PROMISES_MORE = auto()
    """Draw: `card`, the top discard, would raise the score, but a new card is the better bet."""
    TOO_LOW_TO_KNOCK = auto()
    """Draw, push or swap: a knock is tempting, but `score` loses about 1 deal in `count`."""
    STRONG_ENOUGH_TO_WAIT = auto()
    """Draw, push or swap: a knock with `score` would seldom lose, but playing on promises more."""
    KNOCK_SAFE = auto()
    """Knock: `score` almost never loses from here (less than 1 deal in 25)."""
    KNOCK_RISK = auto()
    """Knock: `score` loses only about 1 deal in `count`, which is 3 or more."""
    KNOCK_BEFORE_WORSE = auto()
    """Knock: `score` may well lose, but playing on looks worse."""
    LONG_ROUND = auto()
    """Knock: the round has gone on so long that somebody has to end it."""
    NOTHING_BETTER = auto()
    """Push, or stand on a last turn: no card on the table would raise `score`."""
    BLIND_KEEP = auto()
    """The dealer stands: this hand, with `score`, promises more than three unseen cards."""
    BLIND_SWAP = auto()
    """The dealer swaps: three unseen cards promise more than this hand, with `score`."""
    BEST_ODDS = auto()
    """Any move, no fields: nothing simple explains it, but it did best in the deals tried."""

    def given(self, **fields: object) -> Phrase:
        return phrase(f"hint.{self}", **fields)


class Hint(NamedTuple):
    move: Move
    why: Phrase
