"""How many whole games one computer player wins at a table of another kind.

python -m benchmarks.strength [--games N] [--seed N] [--jobs N] [MATCH...]
"""

import argparse
import os
from typing import NamedTuple

from benchmarks.bluffer import choose_or_bluff
from benchmarks.tables import RULESETS, print_head, print_row
from trettien.simulate import simulate, wilson_interval

TABLE_SIZES = (2, 4)
MAIN_GAMES = ("trettien", "blakka", "eenendertigen")


class Match(NamedTuple):
    player: str
    rivals: str
    games: tuple[str, ...] = MAIN_GAMES


MATCHES = {
    "main": Match("expert", "normal"),
    "variants": Match("expert", "normal", ("schwimmen", "scat", "four_cards", "points")),
    "bluffer": Match("expert", "bluffer"),
    "easy": Match("expert", "easy"),
    "normal-bluffer": Match("normal", "bluffer"),
    "normal-easy": Match("normal", "easy"),
    "easy-random": Match("easy", "random"),
}


def share_won(match: Match, game: str, size: int, options: argparse.Namespace) -> str:
    levels = [match.player] + [match.rivals] * (size - 1)
    totals = simulate(
        RULESETS[game], levels, options.games, options.seed, options.jobs, choose=choose_or_bluff
    )
    low, high = wilson_interval(totals.wins[0], totals.games)
    return f"{100 * totals.wins[0] / totals.games:.1f} ({100 * low:.1f}–{100 * high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=", ".join(MATCHES))
    parser.add_argument("--games", type=int, default=1000, help="for each cell")
    parser.add_argument("--seed", type=int, default=1225, help="keep it out of tuning")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    if unknown := set(options.matches) - set(MATCHES):
        parser.error(f"no such match: {', '.join(sorted(unknown))}")

    print(f"Percent of {options.games} games won (95% interval), seed {options.seed}")
    print_head("player", "against", "game", *(f"{size} players" for size in TABLE_SIZES))
    for match in (MATCHES[name] for name in options.matches or MATCHES):
        for game in match.games:
            shares = [share_won(match, game, size, options) for size in TABLE_SIZES]
            print_row([match.player, match.rivals, game, *shares])


if __name__ == "__main__":
    main()
