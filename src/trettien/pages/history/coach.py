"""An old position at the table again. The coach grades any move, and none is really made."""

from collections.abc import Callable, Iterator
from functools import partial

from trettien.bots.grading import Judgement
from trettien.engine.moves import Move
from trettien.history.coach import Coach, Graded
from trettien.host.practice import turn_before
from trettien.pages import keys
from trettien.pages.display import Note, Offer, Tone
from trettien.pages.history.coached import Coached, Work
from trettien.pages.page import Answered, Binding, Go, Kind, Place, Reply, standard_bindings
from trettien.pages.preferences import Preferences
from trettien.pages.table.move_input import Decision
from trettien.problem import phrase
from trettien.text import advice
from trettien.text.hints import choice, hint_sentence


class TryAgain(Coached):
    KIND = Kind.TRY_AGAIN

    def __init__(
        self, preferences: Preferences, coach: Coach, lesson: Graded, onward: Binding
    ) -> None:
        """`onward` is the key of the page beneath that leads to the next mark."""
        super().__init__(preferences, coach)
        self._lesson, self._onward = lesson, onward
        self.turn = turn_before(lesson.decision, coach.review)
        self._keys = Decision(self.turn)
        self._tried: Move | None = None
        self.verdict = ""
        """What the coach thinks of the last try."""
        self.note = self.news("coach.practice", choice=choice(lesson.decision.move, self.turn.view))

    def prompt(self) -> str:
        """The verdict, or else what to do now."""
        name = self.narrator.names[self._lesson.decision.seat]
        return self.verdict or self.words(self._keys.prompt(), name=name)

    def offer(self) -> Offer:
        return self._keys.offer(self.words, with_outcomes=self.preferences.settings.arrows)

    def attempt(self, move: Move) -> Reply:
        """Have the coach grade `move`."""
        if move not in self.turn.view.legal:
            return self.unbound(str(move))
        self._tried, self._keys.chosen = move, None
        return None

    def work(self) -> Work | None:
        return partial(self._judge, self._tried) if self._tried else None

    def bindings(self) -> Iterator[Binding]:
        for key in self._keys.keys(self.words):
            yield Binding(key, partial(self._press, key.name), Place.UNLISTED)
        yield Binding(keys.HINT, self._show_best)
        yield Binding(self._onward.key, lambda: Answered(self._onward.run()))
        if chosen := self._keys.chosen:
            yield Binding(keys.CANCEL, partial(self._press, chosen))
        else:
            yield Binding(keys.BACK, lambda: Go.BACK)
        yield from standard_bindings()

    def unbound(self, key: str) -> Reply:
        offered = ", ".join(keys.key_name(name, self.words) for name in sorted(self.offer().labels))
        return self.refusal(phrase("table.which_keys", keys=offered))

    def _press(self, key: str) -> Reply:
        self.verdict, self.note = "", Note()
        move = self._keys.press(key)
        return self.attempt(move) if move else None

    def _judge(self, move: Move) -> Callable[[], Reply]:
        return partial(self._tell, move, self.coach.judge(self._lesson.decision, move))

    def _tell(self, move: Move, judgement: Judgement) -> Reply:
        if move != self._tried:
            return None
        view, self._tried = self.turn.view, None
        self.verdict = advice.grade_sentence(self.narrator, move, judgement, view)
        if judgement.better is None:
            return self.news("coach.well_done")
        return Note(hint_sentence(self.narrator, judgement.better, view), Tone.HINT)

    def _show_best(self) -> Reply:
        best = self._lesson.judgement.better
        assert best
        self.turn = self.turn._replace(hint=best)
        self._keys, self.verdict = Decision(self.turn), ""
        return Note(hint_sentence(self.narrator, best, self.turn.view), Tone.HINT)
