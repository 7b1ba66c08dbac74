"""Pages that are a list to choose from, with or without a line to type in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from trettien.pages import keys
from trettien.pages.page import Answered, Binding, Go, Page, Place, Preferences, Reply

Value = TypeVar("Value")


class Choice(NamedTuple):
    """One row of a menu. With nothing to `run` or `step`, it is a heading or an empty line."""

    label: str
    run: Callable[[], Reply] | None = None
    about: str = ""
    """A sentence or two, shown while the row is highlighted."""
    detail: str = ""
    """Text for a column beside the label. In a row with `step`, it is the value."""
    step: Callable[[int], Reply] | None = None
    """Changes the value by -1 or 1, as ← and → do. Without `run`, choosing steps it forward."""
    remark: str = ""
    """A word to show after the value, such as "changed"."""
    is_picked: bool | None = None
    """Whether the row is ticked; None for a row that cannot be."""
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
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.highlight = ""
        """The id of the highlighted row. The front end follows it, and keeps it up to date."""

    def choices(self) -> Iterable[Choice]:
        """List the rows. It is called again after every key."""
        raise NotImplementedError

    def answer(self, run: Callable[[], Reply]) -> Reply:
        """Run a chosen row or a typed line. A question overrides this, to close itself."""
        return run()

    def described(self, key: str, run: Callable[[], Reply] | None = None) -> Choice:
        """Make a row from the catalogue's `label` and `about` under `key`, which is also its id."""
        return Choice(self.words(f"{key}.label"), run, self.words(f"{key}.about"), id=key)

    def back_choice(self) -> Choice:
        return Choice(self.words("common.back"), lambda: Go.BACK, id="back", is_button=True)


class Question(Menu):
    """A question with a list of answers. Choosing one closes it."""

    IS_DIALOG = True

    def __init__(
        self, preferences: Preferences, text: str, answers: Sequence[Choice], highlight: str = ""
    ) -> None:
        super().__init__(preferences)
        self.highlight = highlight
        self._text = text
        self._answers = answers

    def choices(self) -> Iterable[Choice]:
        answers = self._answers
        if len(answers) <= 2 and not any(answer.detail for answer in answers):  # As in yes or no.
            answers = as_buttons(*answers)
        return Choice(self._text), AIR, *answers, self.back_choice()

    def answer(self, run: Callable[[], Reply]) -> Reply:
        reply = run()
        return Answered(None if reply is Go.BACK else reply)


class Form(Menu):
    """A menu with a line to type in."""

    IS_DIALOG = True
    first_text = ""

    def prompt(self) -> str:
        raise NotImplementedError

    def typing(self) -> None:
        """Called when something is typed in the line."""

    def completion(self, text: str) -> str:
        """A whole line that begins with `text`, if there is one to offer."""
        return ""

    def submit(self, text: str) -> Reply:
        """Take a typed line. If it raises `Problem`, what was typed stays."""
        raise NotImplementedError


class TextQuestion(Form):
    """A question that is answered by typing a line for `then`, or by choosing among `answers`."""

    def __init__(
        self,
        preferences: Preferences,
        prompt: str,
        then: Callable[[str], Reply],
        text: str = "",
        answers: Sequence[Choice] = (),
    ) -> None:
        super().__init__(preferences)
        self.first_text = text
        self.highlight = next((answer.id for answer in answers if answer.is_picked), "")
        self._prompt = prompt
        self._then = then
        self._answers = answers

    def choices(self) -> Iterable[Choice]:
        return self._answers

    def prompt(self) -> str:
        return self._prompt

    def submit(self, text: str) -> Reply:
        return self._then(text)

    def answer(self, run: Callable[[], Reply]) -> Reply:
        return Answered(run())


def as_buttons(*choices: Choice) -> list[Choice]:
    return [choice._replace(is_button=True) for choice in choices]


def stepped(values: Sequence[Value], current: Value, step: int) -> Value:
    """The value `step` places on from `current`, going round at the ends."""
    return values[(values.index(current) + step) % len(values)]


class MenuOverTable(Menu):
    """A menu that is opened from the table, and that the same key closes again."""

    IS_DIALOG = True
    TITLE = "menu.heading"

    def bindings(self) -> Iterator[Binding]:
        yield from super().bindings()
        yield Binding(keys.MENU, lambda: Go.BACK, Place.UNLISTED)
