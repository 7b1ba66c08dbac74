"""Stepping through finished rounds with every hand open, and through what the coach marks."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from trettien.bots.advice import Grade
from trettien.history.coach import Coach, Graded
from trettien.host.replay import Decision, FinishedRound, Frame, Replay
from trettien.pages import keys
from trettien.pages.history.coach import (
    SHOW_ANSWER,
    CoachPage,
    CoachReport,
    CompareMoves,
    TryAgain,
    Work,
)
from trettien.pages.page import Answered, Binding, Note, Place, Preferences, Reply
from trettien.problem import Problem
from trettien.text import advice
from trettien.text.commentary import tell

_COMPARE = keys.HINT._replace(label="keys.compare")


class Position(NamedTuple):
    """A place in the game. Positions sort in the order of play."""

    round: int
    move: int
    is_made: bool = True
    """False just before a poor move, where the coach stops to talk about it."""


class ReplayPage(CoachPage):
    def __init__(
        self, preferences: Preferences, replay: Replay, *, from_the_end: bool = False
    ) -> None:
        people = [seat for seat, player in enumerate(replay.players) if not player.computer]
        super().__init__(preferences, Coach(replay, people))
        self.position = Position(len(replay.rounds) - 1 if from_the_end else 0, 0)
        self.is_grading = False
        self.shows_answer = False
        """At a mark: whether the player has asked for the better move."""
        self._awaits_mark = False
        """The coach has been asked, and nobody has moved on since."""

    @classmethod
    def with_coach(cls, preferences: Preferences, replay: Replay) -> "ReplayPage":
        """Opens on the first mistake, as soon as the coach has found one."""
        page = cls(preferences, replay)
        page._ask()
        return page

    @property
    def round(self) -> FinishedRound:
        return self.coach.replay.rounds[self.position.round]

    @property
    def frame(self) -> Frame:
        return self.round.frames[self.position.move]

    @property
    def current_mark(self) -> Graded | None:
        """The poor move that is about to be made. Only its player's view is shown then."""
        return None if self.position.is_made else self.coach.graded(self.frame.decision)

    def is_poor(self, frame: Frame) -> bool:
        graded = self.coach.graded(frame.decision)
        return graded is not None and graded.judgement.grade >= Grade.SLIP

    def place(self) -> str:
        """Which move of which round this is."""
        number = self.round.result.number
        moves = len(self.round.frames)
        return self.words("review.place", round=number, move=self.position.move + 1, moves=moves)

    def status(self) -> str:
        """How far the coach has come, or which of its marks this is."""
        done, total = self.coach.progress
        marks = self._marks()
        if self.is_grading:
            return self.words("coach.looking", done=done, total=total)
        if self.position in marks:
            return self.words("coach.mark", number=marks.index(self.position) + 1, total=len(marks))
        return ""

    def story(self) -> list[str]:
        """Paragraphs, the most needed first: what happens here, then what the coach says."""
        narrator = self.narrator
        frame = self.frame
        if mark := self.current_mark:
            decision, judgement = mark
            if self.shows_answer:
                return list(advice.answer(narrator, decision.move, judgement, decision.view))
            return self._question(mark)
        sentences = [tell(narrator, event, frame.hands) for event in frame.events]
        if frame is not self.round.frames[-1]:
            return [" ".join(sentences)]
        lucks = advice.fortune_sentences(narrator, self.coach, self.round)
        return [" ".join([*sentences, *narrator.showdown(self.round.result)]), *lucks]

    def _question(self, mark: Graded) -> list[str]:
        decision, judgement = mark
        narrator = self.narrator
        grade = advice.grade_sentence(narrator, decision.move, judgement, decision.view)
        question = self.words("coach.question", name=narrator.names[decision.seat])
        recap = advice.recap(narrator, decision.view, self.coach.seen_before(decision))
        return [f"{grade} {question}", *filter(None, [recap])]

    def work(self) -> Work | None:
        return self._grade_a_move if self.is_grading else None

    def stop(self) -> None:
        """Stop grading. What is graded stays, and asking again goes on from there."""
        self.is_grading = self._awaits_mark = False

    def bindings(self) -> Iterator[Binding]:
        yield from self._buttons()
        yield Binding(keys.NEXT_MOVE, self._step_on)
        yield Binding(keys.EARLIER_MOVE, self._step_back)
        for key, step in ((keys.LATER_ROUND, 1), (keys.EARLIER_ROUND, -1)):
            if 0 <= (index := self.position.round + step) < len(self.coach.replay.rounds):
                yield Binding(key, partial(self._go, Position(index, 0)))
        back, *standard = super().bindings()
        yield back
        yield from (each._replace(place=Place.UNLISTED) for each in standard)

    def _buttons(self) -> Iterator[Binding]:
        """The keys that ask the coach. A fourth button goes in the key bar instead."""
        place = Place.BUTTON
        if decision := self.frame.decision:
            yield Binding(keys.TRY_AGAIN, partial(self._try_again, decision), Place.BUTTON)
            if self.current_mark and not self.shows_answer:
                yield Binding(SHOW_ANSWER, self._show_answer, Place.BUTTON)
            else:
                compare = partial(CompareMoves, self.preferences, self.coach, decision)
                yield Binding(_COMPARE, compare, Place.BUTTON)
            place = Place.BAR
        yield self._onward()
        if self.is_grading:
            yield Binding(keys.STOP_COACH, self.stop, place)
        elif earlier := [each for each in self._marks() if each < self.position]:
            yield Binding(keys.EARLIER_MARK, partial(self._go, earlier[-1]), place)

    def _onward(self) -> Binding:
        """One key leads through it all: ask the coach, see each mark, read the summary."""
        done, total = self.coach.progress
        if done < total and not self.is_grading and not self.current_mark:
            # At a move, H asks about that move alone.
            name = keys.NEXT_MARK.name if self.frame.decision else keys.ASK_COACH.name
            key = keys.ASK_COACH._replace(name=name, also=(keys.NEXT_MARK.name,))
            return Binding(key, self._ask, Place.BUTTON)
        if done < total or self._next_mark():
            return Binding(keys.NEXT_MARK, self._ask, Place.BUTTON)
        report = partial(CoachReport, self.preferences, self.coach)
        return Binding(keys.COACH_REPORT, report, Place.BUTTON)

    def _try_again(self, decision: Decision) -> Reply:
        key, run, *_ = self._onward()
        return TryAgain(
            self.preferences, self.coach, decision, Binding(key, lambda: Answered(run()))
        )

    def _ask(self) -> Reply:
        done, total = self.coach.progress
        self.is_grading = done < total
        self._awaits_mark = True
        return self._follow_coach()

    def _grade_a_move(self) -> Callable[[], Reply]:
        try:
            next(self.coach.grading(), None)
        except Problem as problem:
            return partial(self._give_up, problem)
        return self._follow_coach

    def _give_up(self, problem: Problem) -> Reply:
        self.stop()
        return self.refusal(problem)

    def _follow_coach(self) -> Reply:
        done, total = self.coach.progress
        self.is_grading = self.is_grading and done < total
        if not self._awaits_mark:
            return None
        if mark := self._next_mark():
            self._go(mark)
        elif not self.is_grading:
            self._awaits_mark = False
            if not (marks := self._marks()):
                return self.news("coach.flawless")
            self._go(marks[0])
        return None

    def _marks(self) -> list[Position]:
        return [self._position_before(mark) for mark in self.coach.marks()]

    def _next_mark(self) -> Position | None:
        # Until all is graded, a slip may yet have to make way for something worse.
        least = Grade.MISTAKE if self.is_grading else Grade.SLIP
        marks = (mark for mark in self.coach.marks() if mark.judgement.grade >= least)
        later = (each for each in map(self._position_before, marks) if each > self.position)
        return min(later, default=None)

    def _position_before(self, graded: Graded) -> Position:
        decision = graded.decision
        return Position(decision.round_index, self.coach.frame_index(decision), is_made=False)

    def _positions(self) -> Iterator[Position]:
        for index, round_ in enumerate(self.coach.replay.rounds):
            for move, frame in enumerate(round_.frames):
                if self.is_poor(frame):
                    yield Position(index, move, is_made=False)
                yield Position(index, move)

    def _step_on(self) -> None:
        later = (each for each in self._positions() if each > self.position)
        self._go(min(later, default=self.position))

    def _step_back(self) -> None:
        earlier = (each for each in self._positions() if each < self.position)
        self._go(max(earlier, default=self.position))

    def _go(self, position: Position) -> None:
        self.position = position
        self.note = Note()
        self._awaits_mark = self.shows_answer = False

    def _show_answer(self) -> None:
        self.shows_answer = True
