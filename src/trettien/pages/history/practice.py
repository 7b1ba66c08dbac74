"""Practice: "try again" on ten positions, and then a score."""

from collections.abc import Callable, Iterator
from functools import partial

from rich.console import RenderableType
from rich.text import Text

from trettien.bots.advice import Comparison, Grade, Judgement
from trettien.engine.moves import Knock, Move
from trettien.files.ruleset import RuleSet
from trettien.history.coach import costliest_habit
from trettien.history.practice import POSITIONS, Finder, Skill
from trettien.pages import keys
from trettien.pages.history.coach import TryAgain, Work, WorkingPage
from trettien.pages.menu import Choice, Question
from trettien.pages.page import Answered, Binding, Note, Page, Preferences, Reply
from trettien.pages.setup.names import free_computer_name
from trettien.pages.text_page import TextPage
from trettien.players import Player
from trettien.problem import phrase
from trettien.text.advice import remedy

_NEXT = keys.NEXT_MARK._replace(label="keys.next_position", also=("space",))
_MOST_RIVALS = 2


def open_practice(preferences: Preferences, ruleset: RuleSet, seed: int | None = None) -> Page:
    """Practice for the person of the last game. If there were several, it asks who."""

    def begin(person: Player | None) -> Page:
        name = person.name if person else preferences.words("learn.learner")
        players = [Player(name, counts=person.counts if person else None)]
        for _ in range(_MOST_RIVALS):
            players.append(Player(free_computer_name(players), "normal"))
        finder = Finder(ruleset, players, name if person else None, seed)
        return Practice(preferences, ruleset, finder).next_page()

    people = [player for player in preferences.settings.players if not player.computer]
    if len(people) > 1:
        answers = [Choice(person.name, partial(begin, person)) for person in people]
        return Question(preferences, preferences.words("practice.who"), answers)
    return begin(people[0] if people else None)


class Practice:
    """What the pages of one practice share. Each page replaces the one before."""

    def __init__(self, preferences: Preferences, ruleset: RuleSet, finder: Finder) -> None:
        self.preferences = preferences
        self.ruleset = ruleset
        self.finder = finder
        self.shown = 0
        """How many positions have been opened."""
        self.first_tries: list[Judgement] = []

    @property
    def is_ready(self) -> bool:
        """Whether the next position has been found, or it is known that there is none."""
        return self.finder.is_done or len(self.finder.found) > self.shown

    def next_page(self) -> Page:
        if not self.is_ready:
            return AwaitPosition(self)
        if self.shown == len(self.finder.found):
            return PracticeScore(self)
        self.shown += 1
        return PracticePosition(self)

    def go_on(self) -> Reply:
        return Answered(self.next_page())


class AwaitPosition(WorkingPage):
    """Stands in for a position that has not been found yet."""

    TITLE = "start.practice.label"

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice.preferences)
        self._practice = practice
        self._ruleset = practice.ruleset
        self.note = self.news("practice.looking")

    def work(self) -> Work:
        return self._search

    def _search(self) -> Callable[[], Reply]:
        self._practice.finder.step()
        return self._practice.go_on if self._practice.is_ready else lambda: None


class PracticePosition(TryAgain):
    """Only the first try counts, and only if the answer has not been shown."""

    def __init__(self, practice: Practice) -> None:
        self._practice = practice
        self._number = practice.shown
        self._is_first_try = True
        coach, decision, self._skill = practice.finder.found[self._number - 1]
        super().__init__(practice.preferences, coach, decision, Binding(_NEXT, practice.go_on))

    def status(self) -> str:
        place = self.words("practice.place", number=self._number, total=POSITIONS)
        return place if self._skill else f"{place}. {self.words('practice.own')}"

    def prompt(self) -> str:
        """The table's own prompt would not mention a knock, which may be the answer."""
        if self.verdict or self.offer().chosen or Knock() not in self.turn.view.legal:
            return super().prompt()
        return self.words("practice.question", name=self.narrator.names[self.decision.seat])

    def work_ahead(self) -> Work | None:
        return None if self._practice.is_ready else self._search

    def _search(self) -> Callable[[], Reply]:
        self._practice.finder.step()
        return lambda: None

    def _introduction(self) -> Note:
        return Note()

    def _tell(self, move: Move, comparison: Comparison) -> Reply:
        if self._is_first_try:
            self._practice.first_tries.append(comparison.judgements[move])
        self._is_first_try = False
        reply = super()._tell(move, comparison)
        if comparison.judgements[move].grade is Grade.BEST:
            self.verdict = self.words("practice.right")
        return reply

    def _is_about_knocking(self) -> bool:
        if self._skill is None:
            return super()._is_about_knocking()
        return self._skill in (Skill.WAITING, Skill.READING_RIVALS)

    def _show_best(self, comparison: Comparison) -> Reply:
        self._is_first_try = False
        return super()._show_best(comparison)


class PracticeScore(TextPage):
    """How many positions the player got right, and one thing to remember."""

    TITLE = "start.practice.label"

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice.preferences)
        self._practice = practice
        self._ruleset = practice.ruleset

    def parts(self, accent: str) -> Iterator[RenderableType]:
        words = self.words
        practice = self._practice
        if not practice.shown:
            yield Text(words.say(practice.finder.problem or phrase("practice.nothing")))
            return
        wrong = [each for each in practice.first_tries if each.grade >= Grade.SLIP]
        right = len(practice.first_tries) - len(wrong)
        yield Text(words("practice.score", right=right, total=practice.shown), "bold")
        if habit := costliest_habit(wrong, least_moves=1):
            yield Text(words.say(remedy(habit)), accent)
        else:
            key = "practice.perfect" if right == practice.shown else "practice.try_first"
            yield Text(words(key), accent)
