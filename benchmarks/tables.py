"""The rule sets that the benchmarks of the computer players share, and their Markdown output."""

from collections.abc import Iterable

from trettien.engine.presets import GAMES, VARIANTS
from trettien.files.ruleset import RuleSet

RULESETS = {game: RuleSet.of_game(game) for game in GAMES} | {
    variant: RuleSet.of_game().changed(VARIANTS[variant]) for variant in ("four_cards", "points")
}


def print_head(*titles: object) -> None:
    print()
    print_row(titles)
    print("|" + "---|" * len(titles))


def print_row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
