"""The coach's pages: trying a move again, comparing moves, and the summary of a game."""

from collections.abc import Callable, Iterator
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from trettien.bots.advice import Comparison, Grade, Hint
from trettien.engine.moves import Knock, Move
from trettien.files.ruleset import RuleSet
from trettien.history.coach import BadHabit, Coach
from trettien.host.replay import Decision, turn_before
from trettien.pages import keys
from trettien.pages.page import (
    Binding,
    Go,
    Note,
    Offer,
    Page,
    Place,
    Preferences,
    Reply,
    Tone,
    standard_bindings,
)
from trettien.pages.table.move_input import MoveInput
from trettien.pages.text_page import TextPage
from trettien.problem import Problem, phrase
from trettien.text import advice
from trettien.text.advice import ComparedMove, choice, figures_table, hint_sentence
from trettien.text.narrator import Narrator
from trettien.text.words import Words

Work = Callable[[], Callable[[], Reply]]
"""Call it in any thread, and hand what it returns to `Navigator.run`."""

SHOW_ANSWER = keys.HINT._replace(label="keys.show_answer")


class WorkingPage(Page):
    """A page that has work done in the background."""

    def work(self) -> Work | None:
        """The next few milliseconds of the work that the page is waiting for, if any."""
        raise NotImplementedError

    def work_ahead(self) -> Work | None:
        """The same for work that is needed later. It changes nothing that the page shows."""
        return None


class CoachPage(WorkingPage):
    """A page about the finished rounds of one game."""

    def __init__(self, preferences: Preferences, coach: Coach) -> None:
        super().__init__(preferences)
        self.coach = coach

    @property
    def ruleset(self) -> RuleSet:
        return self.coach.replay.ruleset

    @property
    def words(self) -> Words:
        return self.preferences.words.for_game(self.ruleset.base)

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.words, self.ruleset, self.coach.replay.players)

    def title(self) -> str:
        return self.words.title(self.ruleset)


class PositionPage(CoachPage):
    """The position before one move, as its player saw it. No game is changed."""

    def __init__(self, preferences: Preferences, coach: Coach, decision: Decision) -> None:
        super().__init__(preferences, coach)
        self.decision = decision
        self.turn = turn_before(decision, coach.replay)
        self._question: tuple[Move, Callable[[Comparison], Reply]] | None = None

    @property
    def counts(self) -> bool:
        """Whether the scores are counted for this player."""
        return self.preferences.settings.counts_for(self.coach.replay.players[self.decision.seat])

    def work(self) -> Work | None:
        if not (question := self._question):
            return None

        def answered(reply: Callable[[], Reply]) -> Reply:
            if question is not self._question:
                return None
            self._question = None
            return reply()

        def think() -> Callable[[], Reply]:
            move, then = question
            try:
                return partial(answered, partial(then, self.coach.compare(self.decision, move)))
            except Problem as problem:
                return partial(answered, partial(self.refusal, problem))

        return think

    def _ask(self, move: Move, then: Callable[[Comparison], Reply]) -> None:
        """Have the coach compare `move` with the others. An earlier question is dropped."""
        self._question = move, then


class TryAgain(PositionPage):
    """A position in which the coach grades any move."""

    def __init__(
        self, preferences: Preferences, coach: Coach, decision: Decision, onward: Binding
    ) -> None:
        """`onward` is the key that leaves for the next position."""
        super().__init__(preferences, coach, decision)
        self._onward = onward
        self._input = MoveInput(self.turn)
        self.verdict = ""
        """What the coach thinks of the last try."""
        recap = advice.recap(self.narrator, self.turn.view, self.turn.table.seen)
        self.note = self._background = Note(recap) if recap else self._introduction()

    def status(self) -> str:
        return self.words("coach.try_again")

    def prompt(self) -> str:
        """The verdict, or else what to do now."""
        name = self.narrator.names[self.decision.seat]
        return self.verdict or self.words(self._input.prompt(), name=name)

    def offer(self) -> Offer:
        return self._input.offer(self.words, with_outcomes=self.counts)

    def attempt(self, move: Move) -> Reply:
        """Have the coach grade `move`."""
        if move not in self.turn.view.legal:
            return self.unbound(str(move))
        self._ask(move, partial(self._tell, move))
        self._input.chosen = None
        return None

    def bindings(self) -> Iterator[Binding]:
        for key in self._input.keys(self.words):
            yield Binding(key, partial(self._press, key.name), Place.UNLISTED)
        yield Binding(SHOW_ANSWER, partial(self._ask, self.decision.move, self._show_best))
        yield self._onward
        if chosen := self._input.chosen:
            yield Binding(keys.CANCEL, partial(self._press, chosen))
        else:
            yield Binding(keys.BACK, lambda: Go.BACK)
        yield from standard_bindings()

    def unbound(self, key: str) -> Reply:
        shown = self.offer().all_shown()
        offered = ", ".join(keys.key_name(name, self.words) for name in shown)
        self.verdict = ""
        return self.refusal(phrase("table.which_keys", keys=offered))

    def _introduction(self) -> Note:
        return self.news("coach.practice", choice=choice(self.decision.move, self.turn.view))

    def _press(self, key: str) -> Reply:
        self.verdict = ""
        self.note = self._background
        move = self._input.press(key)
        return self.attempt(move) if move else None

    def _tell(self, move: Move, comparison: Comparison) -> Reply:
        narrator = self.narrator
        view = self.turn.view
        judgement = comparison.judgements[move]
        if judgement.grade >= Grade.SLIP:
            self.verdict, better = advice.answer(narrator, move, judgement, view)
            return Note(better, Tone.NEWS)
        self.verdict = advice.grade_sentence(narrator, move, judgement, view)
        return self._advise(_reason_alone(comparison), comparison)

    def _show_best(self, comparison: Comparison) -> Reply:
        self.turn = self.turn._replace(hint=comparison.hint)
        self._input = MoveInput(self.turn)
        self.verdict = ""
        return self._advise(comparison.hint, comparison)

    def _advise(self, hint: Hint, comparison: Comparison) -> Note:
        """Where the question is whether to knock, a reason to play on has to answer that."""
        knock = comparison.judgements.get(Knock())
        view = self.turn.view
        is_early = knock and knock.fault and BadHabit.of(knock) is BadHabit.KNOCKS_EARLY
        if knock and is_early and knock.better == hint and self._is_about_knocking():
            return Note(advice.hint_against_knock(self.narrator, knock, view), Tone.HINT)
        return Note(hint_sentence(self.narrator, hint, view), Tone.HINT)

    def _is_about_knocking(self) -> bool:
        return self.decision.move == Knock()


class CompareMoves(PositionPage):
    """The few sensible moves of a position side by side, with the one that was made."""

    BACK_KEY = keys.DONE_READING

    def __init__(self, preferences: Preferences, coach: Coach, decision: Decision) -> None:
        super().__init__(preferences, coach, decision)
        self.rows: list[ComparedMove] = []
        """Empty until the coach has answered."""
        self.note = self.news("coach.thinking")
        self._ask(decision.move, self._show)

    def heading(self) -> str:
        return self.words("compare.heading", name=self.narrator.names[self.decision.seat])

    def footnote(self) -> str:
        is_needed = any(row.odds.counts_twice for row in self.rows)
        return self.words("compare.twice") if is_needed else ""

    def _show(self, comparison: Comparison) -> Reply:
        """The note says what is wrong with the move that was made, or what speaks for it."""
        narrator = self.narrator
        move = self.decision.move
        view = self.decision.view
        self.rows = advice.compared_moves(narrator, comparison, self.decision)
        judgement = comparison.judgements[move]
        if judgement.grade >= Grade.SLIP:
            return Note(advice.fault_sentence(narrator, judgement), Tone.NEWS)
        return Note(hint_sentence(narrator, _reason_alone(comparison), view), Tone.NEWS)


def _reason_alone(comparison: Comparison) -> Hint:
    """What speaks for a good move, or else for the best. There is no room for its cost."""
    return (comparison.defence or comparison.hint)._replace(cost=None)


class CoachReport(TextPage):
    """The summary that ends a review: figures, and each player's costliest habit."""

    def __init__(self, preferences: Preferences, coach: Coach) -> None:
        super().__init__(preferences)
        self._coach = coach

    def title(self) -> str:
        return self.words("coach.report")

    def parts(self, accent: str) -> Iterator[RenderableType]:
        coach = self._coach
        replay = self._coach.replay
        narrator = Narrator(self.words, replay.ruleset, replay.players)
        figures = coach.figures()
        yield figures_table(narrator, figures)
        for each in figures:
            yield Text(f"\n{' '.join(advice.summary(narrator, each))}")
            yield Text(advice.lesson(narrator, each), accent)
