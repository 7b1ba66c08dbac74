"""What the expert says about a move: a hint with its reason, and a grade with the fault found."""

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
    FITS_SUIT = auto()
    FITS_RANK = auto()
    LOWER_GIFT = auto()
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
    NO_HURRY = auto()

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
    Reason.FITS_SUIT,
    Reason.FITS_RANK,
    Reason.LOWER_GIFT,
    Reason.RICH_POT,
    Reason.PAIR_IN_POT,
    Reason.HIGH_GIFT,
    Reason.UNWANTED_SUIT,
)
BUILDING = (Reason.PAIR, Reason.SUIT, Reason.HIGH_CARD)


class Fault(StrEnum):
    """What is wrong with a move. The value is the catalogue key of a sentence.

    Among their fields, `now` is the hand's score, `score` what the move leaves, and `most` what
    the better move does, all in half-points.
    """

    # A knock that should have waited.
    HOPELESS_KNOCK = "fault.hopeless_knock"
    LOW_KNOCK = "fault.low_knock"
    LOW_SWAP_ALL = "fault.low_swap_all"
    KNOCK_AGAINST_CARDS = "fault.knock_against_cards"
    BEATABLE_KNOCK = "fault.beatable_knock"
    UNSURE_KNOCK = "fault.unsure_knock"

    # A knock that was missed.
    PLAYS_ON = "fault.plays_on"
    BREAKS_UP_KNOCK = "fault.breaks_up_knock"

    # What a rival, `seat`, is left.
    COMPLETES_HAND = "fault.completes_hand"
    FITS_SUIT = "fault.fits_suit"
    FITS_RANK = "fault.fits_rank"
    HIGHER_GIFT = "fault.higher_gift"
    RICH_POT = "fault.rich_pot"
    PAIR_IN_POT = "fault.pair_in_pot"
    HIGH_GIFT = "fault.high_gift"
    UNWANTED_SUIT = "fault.unwanted_suit"
    LIKELIER_GIFT = "fault.likelier_gift"

    # The open card, where a draw promises more.
    TAKES_AT_A_LOSS = "fault.takes_at_a_loss"
    TAKES_NOTHING = "fault.takes_nothing"
    TAKES_LITTLE = "fault.takes_little"

    # Points.
    PASSES_UP_CARD = "fault.passes_up_card"
    PASSES_UP_POT = "fault.passes_up_pot"
    GIVES_UP_CARD = "fault.gives_up_card"
    SCORES_LESS = "fault.scores_less"
    SKIPS_DRAW = "fault.skips_draw"
    BLIND_KEEP = "fault.blind_keep"
    BLIND_SWAP = "fault.blind_swap"

    # What the hand can grow into.
    MISSES_PAIR = "fault.misses_pair"
    MISSES_SUIT = "fault.misses_suit"
    KEEPS_LOW_CARD = "fault.keeps_low_card"
    WORSE_HAND = "fault.worse_hand"
    PASSES_UP_START = "fault.passes_up_start"

    def given(self, **fields: object) -> Phrase:
        return phrase(self.value, **fields)


class Hint(NamedTuple):
    move: Move
    why: Phrase
    """A `Reason` with its fields. For a take, the field `then` may name the card to throw next."""
    cost: Phrase | None = None
    """The points that the move gives up, if it does."""


class Grade(IntEnum):
    BEST = 0
    """The hint's move, or one that was not shown to be worse."""
    GOOD = 1
    SLIP = 2
    MISTAKE = 3
    BLUNDER = 4


class Odds(NamedTuple):
    """The one measure in which moves are compared for a player."""

    lost: int
    """How many of 100 such rounds the move loses."""
    counts_twice: bool = False
    """Whether it is a knock that costs double if it fails."""

    @property
    def weight(self) -> int:
        return 2 * self.lost if self.counts_twice else self.lost


class Judgement(NamedTuple):
    grade: Grade
    odds: Odds
    loss: float = 0.0
    """The chance of winning the game that the move gave away, in percentage points."""
    better: Hint | None = None
    """The hint, unless the grade is `BEST`."""
    better_odds: Odds | None = None
    fault: Phrase | None = None
    """A `Fault` with its fields, for a slip or worse."""

    @property
    def _grade_at_single_stakes(self) -> Grade:
        """The grade that the rounds lost would give, if no knock cost double."""
        if self.better_odds is None:
            return self.grade
        return grade_for(Odds(self.odds.lost), Odds(self.better_odds.lost))

    @property
    def stake_changes_grade(self) -> bool:
        return self.grade != self._grade_at_single_stakes

    @property
    def is_for_the_stake(self) -> bool:
        """Whether it is a knock that owes its grade to costing double, more than to losing."""
        return self._grade_at_single_stakes < min(self.grade, Grade.MISTAKE)


class Comparison(NamedTuple):
    """The few sensible moves of a position, and the one that was asked about."""

    judgements: dict[Move, Judgement]
    hint: Hint
    defence: Hint | None = None
    """What speaks for the move that was asked about, if it is as good as the hint's."""


_MORE_ROUNDS_LOST = {Grade.BLUNDER: 20, Grade.MISTAKE: 8, Grade.SLIP: 3}


def grade_for(odds: Odds, best: Odds) -> Grade:
    """The grade of a move that is surely worse than the best. A safer one is never blamed."""
    more = odds.weight - best.weight
    return next((grade for grade, least in _MORE_ROUNDS_LOST.items() if more >= least), Grade.GOOD)
