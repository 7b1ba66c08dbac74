"""How long the expert takes over a move, by the clock.

python -m benchmarks.thinking [--moves N] [--seed N]
"""

import argparse
import multiprocessing
from collections.abc import Sequence
from itertools import count
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.tables import RULESETS, print_head, print_row
from trettien.bots import choose_move
from trettien.engine.events import Event, Events
from trettien.engine.moves import Move
from trettien.engine.view import View
from trettien.simulate import simulate

TABLES = [
    *[(game, size) for game in ("trettien", "four_cards") for size in (2, 4, 12)],
    *[("schwimmen", size) for size in (2, 4, 9)],
]


def time_moves(game: str, size: int, moves: int, seed: int) -> list[float]:
    """Milliseconds for each move of an expert among `normal` players, in whole games."""
    times = []

    def timed(
        level: str, view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events]
    ) -> Move:
        start = perf_counter()
        move = choose_move(level, view, seen, rng, earlier)
        if level == "expert":
            times.append(1000 * (perf_counter() - start))
        return move

    levels = ["expert"] + ["normal"] * (size - 1)
    seeds = count(seed)
    while len(times) < moves:
        simulate(RULESETS[game], levels, games=1, seed=next(seeds), jobs=1, choose=timed)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1000, help="at least, for each table")
    parser.add_argument("--seed", type=int, default=3100)
    options = parser.parse_args()

    print("Milliseconds a move. The first also loads numpy and builds the table of hands.")
    print_head("game", "players", "median", "worst after the first", "first")
    for game, size in TABLES:
        # A new process for each table, so that its first move starts cold.
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            times = pool.apply(time_moves, (game, size, options.moves, options.seed))
        figures = (median(times), max(times[1:]), times[0])
        print_row([game, size, *(f"{figure:.0f}" for figure in figures)])


if __name__ == "__main__":
    main()
