"""How many whole games one computer player wins at a table of another kind.

python -m benchmarks.strength [--games N] [--seed N] [--jobs N] [MATCH...]
"""

import argparse
import os
from pathlib import Path
from typing import NamedTuple

from benchmarks.tables import RULESETS, print_head, print_row
from trettien.engine import GAMES
from trettien.simulate import simulate, wilson_interval
from trettien.simulate.plugins import Entry, PlugIn

HERE = Path(__file__).parent


class Row(NamedTuple):
    player: Entry
    rivals: Entry
    game: str


class Match(NamedTuple):
    rows: list[Row]
    sizes: tuple[int, ...]
    games: int
    """For each cell."""


def style(name: str) -> PlugIn:
    return PlugIn(HERE / "styles.py", name)


def held_out(name: str) -> PlugIn:
    return PlugIn(HERE / "held_out_styles.py", name)


MATCHES = {
    "styles": Match(
        [
            Row("expert", "normal", "trettien"),
            Row("expert", style("patient"), "trettien"),
            Row("expert", style("club_sharp"), "trettien"),
            Row("expert", style("club_patient"), "trettien"),
            Row("expert", style("club_steady"), "blakka"),
            Row("expert", style("club_steady"), "eenendertigen"),
        ],
        sizes=(2,),
        games=300,
    ),
    "held-out": Match(
        [
            Row("expert", held_out(name), game)
            for name in ("turncoat", "watcher", "collector", "bluffer")
            for game in ("trettien", "eenendertigen")
        ],
        sizes=(2,),
        games=150,
    ),
    "normal": Match([Row("expert", "normal", game) for game in RULESETS], sizes=(2, 4), games=60),
    "levels": Match(
        [
            Row(player, rivals, game)
            for player, rivals in (
                (style("child"), "easy"),
                ("easy", "random"),
                ("normal", "easy"),
                ("strong", "normal"),
            )
            for game in GAMES
        ],
        sizes=(2,),
        games=1000,
    ),
    "strong": Match([Row("expert", "strong", game) for game in GAMES], sizes=(2,), games=400),
}


def name_of(entry: Entry) -> str:
    return entry.name if isinstance(entry, PlugIn) else entry


def share_won(row: Row, size: int, games: int, options: argparse.Namespace) -> str:
    entries = [row.player] + [row.rivals] * (size - 1)
    wins = simulate(RULESETS[row.game], entries, games, options.seed, options.jobs).wins[0]
    low, high = wilson_interval(wins, games)
    return f"{100 * wins / games:.1f} ({100 * low:.1f}–{100 * high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=", ".join(MATCHES))
    parser.add_argument("--games", type=int, help="for each cell; each match has its own default")
    parser.add_argument("--seed", type=int, default=20261225, help="keep it out of tuning")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    if unknown := set(options.matches) - set(MATCHES):
        parser.error(f"no such match: {', '.join(sorted(unknown))}")

    for name in options.matches or MATCHES:
        match = MATCHES[name]
        games = options.games or match.games
        print(f"\n{name}: percent of {games} games won (95% interval), seed {options.seed}")
        print_head("player", "against", "game", *(f"{size} players" for size in match.sizes))
        for row in match.rows:
            shares = [share_won(row, size, games, options) for size in match.sizes]
            print_row([name_of(row.player), name_of(row.rivals), row.game, *shares])


if __name__ == "__main__":
    main()
