"""The rule sets that the benchmarks of the computer players share, and their Markdown output."""

from collections.abc import Iterable

from trettien.engine.presets import GAMES, VARIANTS
from trettien.files.ruleset import RuleSet

_ON_TOP_OF = {
    "four_cards": "trettien",
    "points": "trettien",
    "best_hand_wins": "trettien",
    "verbieden": "eenendertigen",
}
RULESETS = {game: RuleSet.of_game(game) for game in GAMES} | {
    variant: RuleSet.of_game(game).changed(VARIANTS[variant])
    for variant, game in _ON_TOP_OF.items()
}


def print_head(*titles: object) -> None:
    print()
    print_row(titles)
    print("|" + "---|" * len(titles))


def print_row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
