"""Pages of text to read."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from trettien.pages import keys
from trettien.pages.page import Binding, Go, Kind, Page, standard_bindings
from trettien.pages.preferences import Preferences
from trettien.problem import Problem


class Reading(Page):
    KIND = Kind.READING

    def parts(self, accent: str) -> Iterable[RenderableType]:
        """The text as it is now, from the top. `accent` is the colour of its headings."""
        raise NotImplementedError

    def bindings(self) -> Iterator[Binding]:
        yield Binding(keys.DONE_READING, lambda: Go.BACK)
        yield from standard_bindings()


class Problems(Reading):
    """The files that could not be read, and why."""

    def __init__(self, preferences: Preferences, problems: Sequence[Problem]) -> None:
        super().__init__(preferences)
        self._problems = problems

    def title(self) -> str:
        return self.words("start.problems", count=len(self._problems))

    def parts(self, accent: str) -> Iterable[RenderableType]:
        return (Text(f"{self.words.say(problem)}\n") for problem in self._problems)
