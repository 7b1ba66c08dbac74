"""Pages that are a list to choose from, with or without a line to type in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from trettien.pages import keys
from trettien.pages.page import Answered, Binding, Go, Kind, Page, Place, Preferences, Reply

Value = TypeVar("Value")


class Choice(NamedTuple):
    """One row. With nothing to `run` or `step`, it is a heading, or air."""

    label: str
    run: Callable[[], Reply] | None = None
    about: str = ""
    """A sentence or two, shown while the row is highlighted."""
    detail: str = ""
    """Stands in a column beside the label. With `step`, it is the value."""
    step: Callable[[int], Reply] | None = None
    """Changes the value by -1 or 1, as ← and → do. Without `run`, choosing steps it forward."""
    remark: str = ""
    """Stands after the value."""
    is_picked: bool | None = None
    """For one of several rows of which some are picked; None for any other row."""
    id: str = ""
    """Keeps the highlight on this row when the list changes."""
    is_button: bool = False
    """Whether a screen shows it as a button, and not in the list."""

    @property
    def is_heading(self) -> bool:
        return not (self.run or self.step)

    def choose(self) -> Reply:
        if self.run:
            return self.run()
        return self.step(1) if self.step else None


AIR = Choice("")


class Menu(Page):
    KIND = Kind.MENU

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.highlight = ""
        """The id of the highlighted row. The front end follows it, and keeps it up to date."""
        self.seats = 0
        """For a list of players: a screen keeps a row for each seat, so that no button moves."""

    def choices(self) -> Iterable[Choice]:
        """The rows as they are now. It is called afresh after every key."""
        raise NotImplementedError

    def answer(self, run: Callable[[], Reply]) -> Reply:
        """What a chosen row, or a typed line, leads to."""
        return run()

    def described(self, key: str, run: Callable[[], Reply] | None = None) -> Choice:
        """The row whose `label` and `about` stand under `key`, which is also its id."""
        return Choice(self.words(f"{key}.label"), run, self.words(f"{key}.about"), id=key)

    def back_choice(self) -> Choice:
        return Choice(self.words("common.back"), lambda: Go.BACK, id="back", is_button=True)


class Question(Menu):
    """One question. An answer closes it, and what the answer leads to takes its place."""

    IS_DIALOG = True

    def __init__(
        self, preferences: Preferences, text: str, answers: Sequence[Choice], highlight: str = ""
    ) -> None:
        super().__init__(preferences)
        self.highlight = highlight
        self._text = text
        self._answers = answers

    def choices(self) -> Iterable[Choice]:
        return Choice(self._text), AIR, *as_buttons_if_few(self._answers), self.back_choice()

    def answer(self, run: Callable[[], Reply]) -> Reply:
        reply = run()
        return Answered(None if reply is Go.BACK else reply)


class Form(Menu):
    """A menu with a line to type in."""

    KIND = Kind.FORM
    IS_DIALOG = True
    first_text = ""

    def prompt(self) -> str:
        raise NotImplementedError

    def submit(self, text: str) -> Reply:
        """Take a typed line. If it raises `Problem`, what was typed stays."""
        raise NotImplementedError


class TextQuestion(Form):
    """A question that is answered by typing."""

    def __init__(
        self, preferences: Preferences, prompt: str, then: Callable[[str], Reply], text: str = ""
    ) -> None:
        super().__init__(preferences)
        self.first_text = text
        self._prompt = prompt
        self._then = then

    def choices(self) -> Iterable[Choice]:
        return ()

    def prompt(self) -> str:
        return self._prompt

    def submit(self, text: str) -> Reply:
        return self._then(text)

    def answer(self, run: Callable[[], Reply]) -> Reply:
        return Answered(run())


def as_buttons(*choices: Choice) -> list[Choice]:
    return [choice._replace(is_button=True) for choice in choices]


def as_buttons_if_few(answers: Sequence[Choice]) -> Sequence[Choice]:
    """One or two plain answers are buttons, as in any yes-or-no question."""
    are_few = len(answers) <= 2 and not any(answer.detail for answer in answers)
    return as_buttons(*answers) if are_few else answers


def stepped(values: Sequence[Value], current: Value, step: int) -> Value:
    """The value `step` places on from `current`, going round at the ends."""
    return values[(values.index(current) + step) % len(values)]


class MenuOverTable(Menu):
    """The key that opens it closes it again."""

    IS_DIALOG = True

    def title(self) -> str:
        return self.words("menu.heading")

    def bindings(self) -> Iterator[Binding]:
        yield from super().bindings()
        yield Binding(keys.MENU, lambda: Go.BACK, Place.UNLISTED)
