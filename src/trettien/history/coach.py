"""The coach: it grades the moves of finished rounds, and tells bad luck from bad play."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple, TypeVar

from trettien import bots
from trettien.bots.advice import Comparison, Fault, Grade, Judgement
from trettien.bots.expert.plans import halves
from trettien.engine.cards import DECKS, Card, Cards
from trettien.engine.events import Events
from trettien.engine.moves import Draw, Move
from trettien.engine.scoring import THIRTY_ONE
from trettien.engine.standing import RoundResult
from trettien.engine.view import View, hand_after
from trettien.host.bot_jobs import ADVICE_SEED, import_failure
from trettien.host.replay import Decision, FinishedRound, Replay
from trettien.problem import Problem

Answer = TypeVar("Answer")

MARKS_PER_PLAYER = 5

_MOVES_FOR_A_HABIT = 3
# Of the rounds that an average player at the table loses.
_UNLIKELY = 2 / 3


class BadHabit(StrEnum):
    """A kind of poor move. The value is the catalogue key of its description."""

    KNOCKS_EARLY = "habit.knocks_early"
    KNOCKS_LATE = "habit.knocks_late"
    FEEDS = "habit.feeds"
    TAKES_TOO_LITTLE = "habit.takes_too_little"
    MISSES_POINTS = "habit.misses_points"
    KEEPS_WRONG_CARDS = "habit.keeps_wrong_cards"

    @classmethod
    def of(cls, judgement: Judgement) -> "BadHabit":
        """The kind of a slip or worse. It follows from the fault that the player is told of."""
        assert judgement.fault
        return next(habit for habit, faults in _FAULTS.items() if judgement.fault.key in faults)


_FAULTS = {
    BadHabit.KNOCKS_EARLY: (
        Fault.HOPELESS_KNOCK,
        Fault.LOW_KNOCK,
        Fault.LOW_SWAP_ALL,
        Fault.KNOCK_AGAINST_CARDS,
        Fault.BEATABLE_KNOCK,
        Fault.UNSURE_KNOCK,
    ),
    BadHabit.KNOCKS_LATE: (Fault.PLAYS_ON, Fault.BREAKS_UP_KNOCK),
    BadHabit.FEEDS: (
        Fault.COMPLETES_HAND,
        Fault.FITS_SUIT,
        Fault.FITS_RANK,
        Fault.HIGHER_GIFT,
        Fault.RICH_POT,
        Fault.PAIR_IN_POT,
        Fault.HIGH_GIFT,
        Fault.UNWANTED_SUIT,
        Fault.LIKELIER_GIFT,
    ),
    BadHabit.TAKES_TOO_LITTLE: (Fault.TAKES_AT_A_LOSS, Fault.TAKES_NOTHING, Fault.TAKES_LITTLE),
    BadHabit.MISSES_POINTS: (
        Fault.PASSES_UP_CARD,
        Fault.PASSES_UP_POT,
        Fault.GIVES_UP_CARD,
        Fault.SCORES_LESS,
        Fault.SKIPS_DRAW,
        Fault.BLIND_KEEP,
        Fault.BLIND_SWAP,
    ),
    BadHabit.KEEPS_WRONG_CARDS: (
        Fault.MISSES_PAIR,
        Fault.MISSES_SUIT,
        Fault.KEEPS_LOW_CARD,
        Fault.WORSE_HAND,
        Fault.PASSES_UP_START,
    ),
}


class Graded(NamedTuple):
    decision: Decision
    judgement: Judgement


class Luck(StrEnum):
    OWN_DOING = auto()
    """Lost the round after a mistake that mattered."""
    AGAINST_THE_ODDS = auto()
    """Lost although it looked good at their last move."""
    POOR_CARDS = auto()
    """Lost with little to blame."""
    NO_TURN = auto()
    """Lost without making a move."""
    GOT_AWAY = auto()
    """Made a mistake, and did not lose."""


class Fortune(NamedTuple):
    """What decided one player's round."""

    seat: int
    luck: Luck
    worst: Grade
    """The grade of their worst move in it."""


class Figures(NamedTuple):
    """One player's play, over the moves graded so far."""

    seat: int
    grades: Counter[Grade]
    luck: Counter[Luck]
    habit: BadHabit | None
    """Of the kinds of poor move that keep coming back, the one that cost most."""


class Coach:
    """One thread may drive `grading` while others ask. Each answer covers what is graded so far."""

    def __init__(self, replay: Replay, seats: Sequence[int] = (), seed: int = ADVICE_SEED) -> None:
        """Coach `seats`, or everyone. The grades agree with the hints of the same `seed`."""
        self.replay = replay
        self.seats = [seat for seat in range(len(replay.players)) if not seats or seat in seats]
        self._seed = seed
        self.decisions = [each for round_ in replay.rounds for each in self._made_in(round_)]
        self._graded: dict[int, Graded] = {}

    @property
    def progress(self) -> tuple[int, int]:
        """How many moves are graded, and how many there are."""
        return len(self._graded), len(self.decisions)

    def grading(self) -> Iterator[Graded]:
        """Grade what is left, in order. A step takes milliseconds, and stopping loses nothing."""
        for decision in self.decisions:
            if decision.number not in self._graded:
                graded = Graded(decision, self.judge(decision, decision.move))
                self._graded[decision.number] = graded
                yield graded

    def judge(self, decision: Decision, move: Move) -> Judgement:
        """How good `move`, one of `decision.view.legal`, would have been. It changes nothing.

        Raises `Problem` if the expert cannot be loaded.
        """
        return self._ask(bots.judge, decision, move)

    def compare(self, decision: Decision, move: Move) -> Comparison:
        """The same for the few sensible moves and `move`. Anyone's decision may be asked about."""
        return self._ask(bots.compare, decision, move)

    def frame_index(self, decision: Decision) -> int:
        """The place of `decision` among the frames of its round."""
        frames = self.replay.rounds[decision.round_index].frames
        return [frame.decision for frame in frames].index(decision)

    def seen_before(self, decision: Decision) -> Events:
        """What everyone had seen of the round when `decision` was made."""
        return self.replay.rounds[decision.round_index].seen[: decision.events_seen]

    def graded(self, decision: Decision | None) -> Graded | None:
        return self._graded.get(decision.number) if decision else None

    def all_graded(self, seat: int | None = None) -> list[Graded]:
        """The moves graded so far, in the order of play: everyone's, or one seat's."""
        graded = filter(None, map(self.graded, self.decisions))
        return [each for each in graded if seat in (None, each.decision.seat)]

    def poor_moves(self, seat: int) -> list[Graded]:
        """The slips, mistakes and blunders of `seat`, the worst first."""
        poor = [each for each in self.all_graded(seat) if each.judgement.grade >= Grade.SLIP]
        return sorted(poor, key=lambda each: -_rounds_lost(each.judgement))

    def marks(self) -> list[Graded]:
        """Each player's few worst moves, in the order of play."""
        marked = (each for seat in self.seats for each in self.poor_moves(seat)[:MARKS_PER_PLAYER])
        return sorted(marked, key=lambda each: each.decision.number)

    def fortunes(self, round_: FinishedRound) -> list[Fortune] | None:
        """For those who lost the round or got away with a mistake; None until it is graded."""
        decisions = list(self._made_in(round_))
        graded = list(filter(None, map(self.graded, decisions)))
        if len(graded) < len(decisions):
            return None
        fortunes = []
        for seat in self.seats:
            own = [each for each in graded if each.decision.seat == seat]
            if luck := _luck(round_.result, seat, own):
                worst = max((each.judgement.grade for each in own), default=Grade.BEST)
                fortunes.append(Fortune(seat, luck, worst))
        return fortunes

    def figures(self) -> list[Figures]:
        """For each coached player who was ever dealt in."""
        fortunes = [each for round_ in self.replay.rounds for each in self.fortunes(round_) or ()]
        figures = []
        for seat in self.seats:
            if not any(round_.result.hands[seat] for round_ in self.replay.rounds):
                continue
            grades = Counter(each.judgement.grade for each in self.all_graded(seat))
            luck = Counter(each.luck for each in fortunes if each.seat == seat)
            poor = (each.judgement for each in self.poor_moves(seat))
            figures.append(Figures(seat, grades, luck, costliest_habit(poor, _MOVES_FOR_A_HABIT)))
        return figures

    def _ask(self, question: Callable[..., Answer], decision: Decision, move: Move) -> Answer:
        earlier = tuple(each.seen for each in self.replay.rounds[: decision.round_index])
        seen = self.seen_before(decision)
        try:
            return question(move, decision.view, seen, Random(self._seed), earlier)
        except ImportError as error:
            raise Problem("no_expert", cause=import_failure(error)) from None

    def _made_in(self, round_: FinishedRound) -> Iterator[Decision]:
        decisions = filter(None, (frame.decision for frame in round_.frames))
        return (decision for decision in decisions if decision.seat in self.seats)


def costliest_habit(poor_moves: Iterable[Judgement], least_moves: int) -> BadHabit | None:
    """The kind of poor move that loses most rounds, of those that were made often enough."""
    costs: dict[BadHabit, list[int]] = {}
    for judgement in poor_moves:
        costs.setdefault(BadHabit.of(judgement), []).append(_rounds_lost(judgement))
    habits = (habit for habit in costs if len(costs[habit]) >= least_moves)
    return max(habits, key=lambda habit: sum(costs[habit]), default=None)


def _rounds_lost(poor_move: Judgement) -> int:
    """How many more of 100 rounds it loses than the better move."""
    assert poor_move.better_odds
    return poor_move.odds.weight - poor_move.better_odds.weight


def _lost(result: RoundResult, seat: int) -> bool:
    if result.wins:
        return result.scores[seat] is not None and seat not in result.wins
    return result.pays(seat)


def _luck(result: RoundResult, seat: int, moves: list[Graded]) -> Luck | None:
    """What to say of a round in which `seat` made these `moves`, if anything."""
    mistakes = [each for each in moves if each.judgement.grade >= Grade.MISTAKE]
    if not _lost(result, seat):
        return Luck.GOT_AWAY if mistakes else None
    if not moves:
        return Luck.NO_TURN
    if any(_might_have_saved(each, result, moves[-1].decision.view.lap) for each in mistakes):
        return Luck.OWN_DOING
    decision, judgement = moves[-1]
    average = 100 / len(decision.view.order)
    return Luck.AGAINST_THE_ODDS if judgement.odds.lost < _UNLIKELY * average else Luck.POOR_CARDS


def _might_have_saved(mistake: Graded, result: RoundResult, last_lap: int) -> bool:
    """Whether another move might have saved a lost round, now that all the hands are known.

    On a last turn, or against a 31, that takes a card that is enough, or one kept from a rival.
    """
    if BadHabit.of(mistake.judgement) in (BadHabit.KNOCKS_EARLY, BadHabit.KNOCKS_LATE):
        return True
    view = mistake.decision.view
    safe_scores = (score.halves for seat, score in result.best_first if not _lost(result, seat))
    needed = min(safe_scores, default=0)
    if view.lap < last_lap and needed < THIRTY_ONE:
        return True

    rivals_cards = {
        card for seat, hand in enumerate(result.hands) if seat != view.seat for card in hand
    }
    kept = hand_after(view, mistake.decision.move) or view.hand
    left_lying = {*view.hand, *view.middle} - set(kept)
    if left_lying & rivals_cards:
        return True
    return any(halves(view, hand) >= needed for hand in _hands_in_reach(view, rivals_cards))


def _hands_in_reach(view: View, rivals_cards: set[Card]) -> Iterator[Cards]:
    """The hand after each legal move, and after drawing any card that no rival ended up with."""
    for move in view.legal:
        yield hand_after(view, move) or ()
    if Draw() in view.legal:
        for card in set(DECKS[view.rules.deck]) - {*view.hand, *rivals_cards}:
            yield *view.hand, card
