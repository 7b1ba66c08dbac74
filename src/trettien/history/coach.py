"""The coach: it grades the moves of finished rounds, and tells bad luck from bad play."""

from collections import Counter
from collections.abc import Collection, Iterator
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from trettien import bots
from trettien.bots.advice import Grade, Judgement
from trettien.engine.moves import Move
from trettien.engine.standing import RoundResult
from trettien.host.bot_jobs import import_failure
from trettien.host.replay import Decision, FinishedRound, Replay
from trettien.problem import Problem

MARKS_PER_PLAYER = 5

# Moves are to blame for a lost round if together they lose this many more lives than the best.
_LIVES_TO_BLAME = 0.1
_UNLIKELY = 1 / 3


class Graded(NamedTuple):
    decision: Decision
    judgement: Judgement


class Luck(StrEnum):
    OWN_DOING = auto()
    """Lost the round after giving much away."""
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
    risk: float = 0.0
    """Their chance of losing, after their last move."""


class Figures(NamedTuple):
    """One player's play, over the moves graded so far."""

    seat: int
    grades: Counter[Grade]
    loss: float
    """The sum of the moves' losses."""
    luck: Counter[Luck]


class Coach:
    """One thread may drive `grading` while others ask. Each answer covers what is graded so far."""

    def __init__(self, replay: Replay, seats: Collection[int] | None = None, seed: int = 0) -> None:
        """It coaches `seats`, or everyone. The same `seed` gives the same grades."""
        self.replay = replay
        self.seats = [seat for seat in range(len(replay.players)) if not seats or seat in seats]
        self._seed = seed
        self._decisions = [each for round_ in replay.rounds for each in self._made_in(round_)]
        self._graded: dict[int, Graded] = {}

    @property
    def progress(self) -> tuple[int, int]:
        """How many moves are graded, and how many there are."""
        return len(self._graded), len(self._decisions)

    def grading(self) -> Iterator[Graded]:
        """Grade what is left, in order. A step takes milliseconds, and stopping loses nothing."""
        for decision in self._decisions:
            if decision.number not in self._graded:
                graded = Graded(decision, self.judge(decision, decision.move))
                self._graded[decision.number] = graded
                yield graded

    def judge(self, decision: Decision, move: Move) -> Judgement:
        """How good `move`, one of `decision.view.legal`, would have been. It changes nothing.

        Raises `Problem` if the expert cannot be loaded.
        """
        *earlier, seen = (each.seen for each in self.replay.rounds[: decision.round_index + 1])
        rng = Random(f"{self._seed} review {decision.number}")
        try:
            return bots.judge(
                move, decision.view, seen[: decision.events_seen], rng, tuple(earlier)
            )
        except ImportError as error:
            raise Problem("no_expert", cause=import_failure(error)) from None

    def graded(self, decision: Decision | None) -> Graded | None:
        return self._graded.get(decision.number) if decision else None

    def all_graded(self, seat: int | None = None) -> list[Graded]:
        """In the order of play; everyone's, or one seat's."""
        graded = filter(None, map(self.graded, self._decisions))
        return [each for each in graded if seat in (None, each.decision.seat)]

    def costliest(self, seat: int) -> list[Graded]:
        """The few moves by which `seat` gave away most, the worst first. Good ones never count."""
        poor = [each for each in self.all_graded(seat) if each.judgement.grade >= Grade.SLIP]
        poor.sort(key=lambda each: (each.judgement.grade, each.judgement.loss), reverse=True)
        return poor[:MARKS_PER_PLAYER]

    def marks(self) -> list[Graded]:
        """Every player's `costliest`, in the order of play."""
        marked = (each for seat in self.seats for each in self.costliest(seat))
        return sorted(marked, key=lambda each: each.decision.number)

    def fortunes(self, round_: FinishedRound) -> list[Fortune] | None:
        """For those who lost the round or got away with a mistake; None until it is graded."""
        decisions = list(self._made_in(round_))
        graded = list(filter(None, map(self.graded, decisions)))
        if len(graded) < len(decisions):
            return None
        fortunes = []
        for seat in self.seats:
            own = [each.judgement for each in graded if each.decision.seat == seat]
            if luck := luck_of(own, lost=_lost(round_.result, seat)):
                fortunes.append(Fortune(seat, luck, own[-1].risk if own else 0))
        return fortunes

    def figures(self) -> list[Figures]:
        """For each coached player who was ever dealt in."""
        fortunes = [each for round_ in self.replay.rounds for each in self.fortunes(round_) or ()]
        figures = []
        for seat in self.seats:
            if not any(round_.result.hands[seat] for round_ in self.replay.rounds):
                continue
            judgements = [each.judgement for each in self.all_graded(seat)]
            grades = Counter(each.grade for each in judgements)
            luck = Counter(each.luck for each in fortunes if each.seat == seat)
            figures.append(Figures(seat, grades, sum(each.loss for each in judgements), luck))
        return figures

    def _made_in(self, round_: FinishedRound) -> Iterator[Decision]:
        decisions = filter(None, (frame.decision for frame in round_.frames))
        return (decision for decision in decisions if decision.seat in self.seats)


def _lost(result: RoundResult, seat: int) -> bool:
    if result.wins:
        return result.scores[seat] is not None and seat not in result.wins
    return result.pays(seat)


def luck_of(moves: list[Judgement], *, lost: bool) -> Luck | None:
    """What to say of a round in which a player made these `moves`, if anything."""
    erred = any(move.grade >= Grade.MISTAKE for move in moves)
    if not lost:
        return Luck.GOT_AWAY if erred else None
    if not moves:
        return Luck.NO_TURN
    if erred or sum(move.lives for move in moves) >= _LIVES_TO_BLAME:
        return Luck.OWN_DOING
    return Luck.AGAINST_THE_ODDS if moves[-1].risk < _UNLIKELY else Luck.POOR_CARDS
