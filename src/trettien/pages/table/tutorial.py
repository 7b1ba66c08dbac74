"""Learn to play: the real table with a teacher beside it, and the way on to a real game."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from trettien.engine.moves import Move
from trettien.engine.view import View
from trettien.files.ruleset import RuleSet
from trettien.host.actions import Step
from trettien.host.bot_jobs import Thought
from trettien.host.stages import HandOver, Showdown, Turn, Waiting
from trettien.host.tutorial_game import ROUNDS, lesson_host, move_to_teach, rules_to_teach
from trettien.pages import keys
from trettien.pages.display import Note, Offer, Tone
from trettien.pages.menu import AIR, Choice, Menu, MenuOverTable
from trettien.pages.page import Binding, Go, Page, Place, Reply, standard_bindings
from trettien.pages.preferences import Preferences
from trettien.pages.setup.names import free_computer_name
from trettien.pages.setup.options import Options
from trettien.pages.table.game_over import QuitQuestion
from trettien.pages.table.move_input import keys_for
from trettien.pages.table.table import TablePage
from trettien.pages.table.teaching import Talk, Teacher


class WaysOn(NamedTuple):
    """Where a learner can go from the lesson."""

    ruleset: RuleSet
    """The rules of a real game."""
    start: Page
    against_the_computer: Callable[[], Reply]
    with_friends: Callable[[], Reply]


class Lesson(TablePage):
    """Every legal move is allowed. The table only waits while there is something to read."""

    def __init__(self, preferences: Preferences, ways_on: WaysOn) -> None:
        self._ways_on = ways_on
        self._talks_read = 0
        self._just_played: tuple[View, Move] | None = None
        """The move that ended the learner's turn, until they let the rival go on."""
        words = preferences.words
        ruleset = rules_to_teach(ways_on.ruleset.rules)._replace(name=words("learn.title"))
        host = lesson_host(ruleset, words("learn.learner"), free_computer_name(()))
        super().__init__(preferences, host)
        self.game.number = 0

    def prompt(self) -> str:
        stage, chosen = self.game.stage, self.offer().chosen
        if talk := self._talk():
            return talk.heading
        if not isinstance(stage, Turn):
            return super().prompt()
        return self._teacher.instruction(stage.view, chosen) or super().prompt()

    def offer(self) -> Offer:
        stage = self.game.stage
        if self._talk() or not isinstance(stage, Turn):
            return Offer()
        starred = [key.name for key in keys_for(move_to_teach(stage.view), stage.view)]
        return super().offer()._replace(hinted=starred)

    def tip(self) -> Note:
        return Note(self._teaching(), Tone.NEWS)

    def thought(self) -> Thought | None:
        return None if self._talk() else super().thought()

    def play(self, move: Move) -> Reply:
        before = self.game.stage
        super().play(move)
        is_rivals_turn = isinstance(self.game.stage, Waiting)
        self._just_played = (
            (before.view, move) if isinstance(before, Turn) and is_rivals_turn else None
        )
        return self.tip()

    def take_back(self) -> Note:
        self.do(Step.TAKE_BACK)
        return self.tip()

    def came_to_front(self) -> None:
        """The options may have changed what there is to say, or its language."""
        self.note = self.remark()

    def bindings(self) -> Iterator[Binding]:
        left_out = {keys.HINT.name}  # The expert's finer points would contradict the lesson.
        if self._talk():
            left_out |= {*super().offer().labels}
            yield Binding(keys.READ_ON, self._read_on, Place.BUTTON)
        for binding in super().bindings():
            if binding.key in (keys.NEXT_ROUND, keys.TO_RESULT) and self._is_done:
                graduate = partial(Graduation, self.preferences, self._ways_on)
                yield Binding(keys.END_LESSON, graduate, Place.BUTTON)
            elif binding.key.name not in left_out:
                yield binding

    def unbound(self, key: str) -> Reply:
        """A stray key leaves the teaching where it is, since the prompt says which key to press."""
        if self._talk() or (isinstance(self.game.stage, Turn) and not self.is_move_key(key)):
            return self.remark()
        return super().unbound(key)

    def open_menu(self) -> Page:
        return LessonMenu(self.preferences, self._ways_on)

    def ask_to_quit(self) -> Reply:
        return QuitQuestion(self.preferences, self.game.table, "learn.quit")

    @property
    def _teacher(self) -> Teacher:
        return Teacher(self.game.narrator, has_arrows=self.preferences.settings.arrows)

    @property
    def _is_done(self) -> bool:
        return len(self.game.table.results) >= ROUNDS

    def _talk(self) -> Talk | None:
        """What the table is waiting for the learner to read, if anything."""
        match self.game.stage:
            case Turn(table, view) if not table.results and len(table.seen) == 1:
                unread = self._teacher.introduction(view.hand)[self._talks_read :]
                return unread[0] if unread else None
            case Waiting() if self._just_played:
                return self._teacher.after_move(*self._just_played)
        return None

    def _teaching(self) -> str:
        if talk := self._talk():
            return talk.text
        match self.game.stage:
            case Turn(view=view):
                return self._teacher.reason(view)
            case Showdown(result=result):
                return self._teacher.moral(result)
            case HandOver():
                return self.words("learn.hidden")
        return ""

    def _read_on(self) -> Note:
        self._talks_read += 1
        self._just_played = None
        return self.tip()


class LessonMenu(MenuOverTable):
    def __init__(self, preferences: Preferences, ways_on: WaysOn) -> None:
        super().__init__(preferences)
        self._ways_on = ways_on

    def choices(self) -> Iterator[Choice]:
        yield Choice(self.words("learn.back"), lambda: Go.BACK, id="back")
        yield self.described("learn.again", partial(Lesson, self.preferences, self._ways_on))
        yield self.described("start.options", partial(Options, self.preferences))
        yield self.described("learn.leave", lambda: self._ways_on.start)
        yield Choice(self.words("menu.quit"), lambda: Go.QUIT)


class Graduation(Menu):
    """The end of the lesson, which offers a real game."""

    REPLACES_ALL = True

    def __init__(self, preferences: Preferences, ways_on: WaysOn) -> None:
        super().__init__(preferences)
        self._ways_on = ways_on

    @property
    def ruleset(self) -> RuleSet:
        return self._ways_on.ruleset

    def title(self) -> str:
        return self.words.title(self.ruleset)

    def bindings(self) -> Iterator[Binding]:
        yield Binding(keys.BACK, lambda: self._ways_on.start)
        yield from standard_bindings()

    def choices(self) -> Iterator[Choice]:
        words, ways_on, rules = self.words, self._ways_on, self.ruleset.rules
        yield Choice(words("learn.well_done"))
        if rules != rules_to_teach(rules).rules:
            yield Choice(words("learn.other_rules"))
        else:
            yield Choice(words("learn.three_of_a_kind"))
        if rules.bad_knock_costs > 1:
            yield Choice(words("learn.bad_knock"))
        if self.preferences.settings.hints:
            yield Choice(words("learn.hints", key=keys.key_name(keys.HINT.name, words)))
        yield AIR
        yield self.described("start.computer", ways_on.against_the_computer)
        yield self.described("start.friends", ways_on.with_friends)
        yield AIR
        yield self.described("learn.again", partial(Lesson, self.preferences, ways_on))
        yield self.described("learn.leave", lambda: ways_on.start)
