"""The keys, and the rules in play."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trettien.engine.rules import Rules
from trettien.files.ruleset import RuleSet
from trettien.text.rulebook import explain
from trettien.text.words import Words
from trettien.tui.screens.reading import Reading


class Help(Reading):
    def __init__(self, ruleset: RuleSet, words: Words, accent: str) -> None:
        super().__init__(words.title(ruleset), _parts(ruleset, words, f"bold {accent}"))

    def show_help(self) -> None:
        self.app.back()


def _parts(ruleset: RuleSet, words: Words, heading_style: str) -> Iterator[RenderableType]:
    yield Text(words("key_help.heading"), heading_style)
    keys = Table.grid(padding=(0, 2))
    for key, action in _keys(ruleset.rules, words):
        keys.add_row(Text(key, "bold"), Text(words(f"key_help.{action}")))
    yield keys
    for heading, sentences in explain(ruleset, words):
        yield Text(f"\n{heading}", heading_style)
        points = Table.grid(padding=(0, 1))
        for sentence in sentences:
            points.add_row("·", Text(sentence))
        yield points


def _keys(rules: Rules, words: Words) -> Iterator[tuple[str, str]]:
    yield f"{words('keys.space')}, {words('keys.escape')}", "show_hide"
    if rules.has_pot:
        yield "1-3, 4-6", "swap"
        yield ("A, P", "swap_all_push") if rules.push else ("A", "swap_all")
    else:
        yield "D, T", "draw_take"
        yield f"1-{rules.hand_size + 1}", "discard"
    yield "K", "knock"
    yield "U, H", "take_back_hint"
    yield "?, M, Q", "rules_menu_quit"
    yield f"← → {words('keys.enter')}", "arrows"
