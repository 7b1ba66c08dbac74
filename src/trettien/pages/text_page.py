"""Pages of text to read: the help, and the list of files that could not be read."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trettien.engine.cards import parse_cards
from trettien.files.ruleset import RuleSet
from trettien.pages import keys
from trettien.pages.keys import key_name, keys_explained
from trettien.pages.page import Binding, Go, Page, Preferences
from trettien.problem import Problem
from trettien.text.rulebook import explain, in_brief
from trettien.text.words import Words


class TextPage(Page):
    BACK_KEY = keys.DONE_READING

    def parts(self, accent: str) -> Iterable[RenderableType]:
        """List the paragraphs and tables to show. `accent` is the colour of its headings."""
        raise NotImplementedError


class Problems(TextPage):
    """The files that could not be read, and why."""

    def __init__(self, preferences: Preferences, problems: Sequence[Problem]) -> None:
        super().__init__(preferences)
        self._problems = problems

    def title(self) -> str:
        return self.words("start.problems", count=len(self._problems))

    def parts(self, accent: str) -> Iterable[RenderableType]:
        return (Text(f"{self.words.say(problem)}\n") for problem in self._problems)


class Help(TextPage):
    EXAMPLE = parse_cards("AH KH JS")
    """A hand for a picture of how to count. Every deck has these cards."""

    def __init__(self, preferences: Preferences, ruleset: RuleSet) -> None:
        super().__init__(preferences)
        self._ruleset: RuleSet = ruleset

    @property
    def ruleset(self) -> RuleSet:
        return self._ruleset

    @property
    def words(self) -> Words:
        return self.preferences.words.for_game(self._ruleset.base)

    def title(self) -> str:
        return self.words.title(self._ruleset)

    def bindings(self) -> Iterator[Binding]:
        yield Binding(keys.DONE_READING._replace(also=("enter", "?")), lambda: Go.BACK)
        yield Binding(keys.QUIT, lambda: Go.ASK_TO_QUIT)

    def parts(self, accent: str) -> Iterator[RenderableType]:
        words = self.words
        heading = f"bold {accent}"
        yield _points(in_brief(self._ruleset, words))
        yield Text(f"\n{words('key_help.heading')}", heading)
        table = Table.grid(padding=(0, 2))
        for key in keys_explained(self._ruleset.rules):
            shown = keys.in_language(key, words, self._ruleset.rules).shown
            table.add_row(Text(key_name(shown, words), "bold"), Text(words(key.help)))
        table.add_row(Text(words("key_help.ctrl_q"), "bold"), Text(words("key_help.as_q")))
        yield table
        for title, sentences in explain(self._ruleset, words):
            yield Text(f"\n{title}", heading)
            yield _points(sentences)


def _points(sentences: Iterable[str]) -> Table:
    points = Table.grid(padding=(0, 1))
    for sentence in sentences:
        points.add_row("-", Text(sentence))
    return points
