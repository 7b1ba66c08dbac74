"""The coach's pages: trying a marked move again, and the summary of a game."""

from collections.abc import Callable, Iterator
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from trettien.bots.advice import Judgement
from trettien.engine.moves import Move
from trettien.files.ruleset import RuleSet
from trettien.history.coach import Coach, Graded
from trettien.host.replay import turn_before
from trettien.pages import keys
from trettien.pages.page import (
    Answered,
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
from trettien.problem import phrase
from trettien.text import advice
from trettien.text.advice import choice, figures_table, hint_sentence
from trettien.text.narrator import Narrator

Work = Callable[[], Callable[[], Reply]]
"""Call it in any thread, and hand what it returns to `Navigator.run`."""

SHOW_ANSWER = keys.HINT._replace(label="keys.show_answer")


class CoachPage(Page):
    """A page that has the coach work in the background."""

    def __init__(self, preferences: Preferences, coach: Coach) -> None:
        super().__init__(preferences)
        self.coach = coach

    @property
    def ruleset(self) -> RuleSet:
        return self.coach.replay.ruleset

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.words, self.ruleset, self.coach.replay.players)

    def title(self) -> str:
        return self.words.title(self.ruleset)

    def work(self) -> Work | None:
        """The next few milliseconds of the coach's work, if any is due."""
        raise NotImplementedError


class TryAgain(CoachPage):
    """The position of a marked move, in which the coach grades any move. No game is changed."""

    def __init__(
        self, preferences: Preferences, coach: Coach, mark: Graded, onward: Binding
    ) -> None:
        """`onward` is the key of the page beneath that leads to the next mark."""
        super().__init__(preferences, coach)
        self._mark = mark
        self._onward = onward
        self.turn = turn_before(mark.decision, coach.replay)
        self._input = MoveInput(self.turn)
        self._tried: Move | None = None
        self.verdict = ""
        """What the coach thinks of the last try."""
        view = self.turn.view
        played = self.news("coach.practice", choice=choice(mark.decision.move, view))
        recap = advice.recap(self.narrator, view, self.turn.table.seen)
        self.note = self._background = Note(recap) if recap else played

    def prompt(self) -> str:
        """The verdict, or else what to do now."""
        name = self.narrator.names[self._mark.decision.seat]
        return self.verdict or self.words(self._input.prompt(), name=name)

    def offer(self) -> Offer:
        return self._input.offer(self.words, with_outcomes=self.preferences.settings.arrows)

    def attempt(self, move: Move) -> Reply:
        """Have the coach grade `move`."""
        if move not in self.turn.view.legal:
            return self.unbound(str(move))
        self._tried = move
        self._input.chosen = None
        return None

    def work(self) -> Work | None:
        return partial(self._judge, self._tried) if self._tried else None

    def bindings(self) -> Iterator[Binding]:
        for key in self._input.keys(self.words):
            yield Binding(key, partial(self._press, key.name), Place.UNLISTED)
        yield Binding(SHOW_ANSWER, self._show_best)
        yield Binding(self._onward.key, lambda: Answered(self._onward.run()))
        if chosen := self._input.chosen:
            yield Binding(keys.CANCEL, partial(self._press, chosen))
        else:
            yield Binding(keys.BACK, lambda: Go.BACK)
        yield from standard_bindings()

    def unbound(self, key: str) -> Reply:
        offered = ", ".join(keys.key_name(name, self.words) for name in sorted(self.offer().labels))
        return self.refusal(phrase("table.which_keys", keys=offered))

    def _press(self, key: str) -> Reply:
        self.verdict = ""
        self.note = self._background
        move = self._input.press(key)
        return self.attempt(move) if move else None

    def _judge(self, move: Move) -> Callable[[], Reply]:
        return partial(self._tell, move, self.coach.judge(self._mark.decision, move))

    def _tell(self, move: Move, judgement: Judgement) -> Reply:
        if move != self._tried:
            return None
        view = self.turn.view
        self._tried = None
        self.verdict = advice.grade_sentence(self.narrator, move, judgement, view)
        if judgement.better is None:
            return self.news("coach.well_done")
        return Note(hint_sentence(self.narrator, judgement.better, view), Tone.HINT)

    def _show_best(self) -> Reply:
        best = self._mark.judgement.better
        assert best
        self.turn = self.turn._replace(hint=best)
        self._input = MoveInput(self.turn)
        self.verdict = ""
        return Note(hint_sentence(self.narrator, best, self.turn.view), Tone.HINT)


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
        yield Text(self.words("coach.loss_is"))
        for each in figures:
            yield Text(f"\n{' '.join(advice.summary(narrator, each))}")
            yield Text(advice.lesson(narrator, each), accent)
