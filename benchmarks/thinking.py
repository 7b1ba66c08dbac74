"""How long the expert takes over a move, and the coach over an answer about one, in processor time.

python -m benchmarks.thinking [--moves N] [--seed N]
"""

import argparse
import multiprocessing
from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from statistics import fmean, median
from time import thread_time
from typing import TypeVar

from benchmarks.tables import RULESETS, print_head, print_row
from trettien.bots import choose_move, compare
from trettien.engine.events import Events
from trettien.engine.moves import Move
from trettien.engine.view import View
from trettien.simulate import simulate

TABLES = [
    *[(game, size) for game in ("trettien", "four_cards") for size in (2, 4, 12)],
    *[("schwimmen", size) for size in (2, 4, 9)],
]


Answer = TypeVar("Answer")
Question = tuple[View, Events, Sequence[Events]]


def time_move(question: Question, rng: Random) -> tuple[Move, float]:
    view, seen, earlier = question
    start = thread_time()
    move = choose_move("expert", view, seen, rng, earlier)
    return move, 1000 * (thread_time() - start)


def time_moves(game: str, size: int, moves: int, seed: int) -> tuple[list[float], Question]:
    """Milliseconds for each move of an expert among `normal` players, in whole games, and the
    position that had most to be read."""
    times = []
    questions = []

    def timed(level: str, view: View, seen: Events, rng: Random, earlier: Sequence[Events]) -> Move:
        if level != "expert":
            return choose_move(level, view, seen, rng, earlier)
        questions.append((view, seen, earlier))
        move, time = time_move(questions[-1], rng)
        times.append(time)
        return move

    levels = ["expert"] + ["normal"] * (size - 1)
    seeds = count(seed)
    while len(times) < moves:
        simulate(RULESETS[game], levels, games=1, seed=next(seeds), jobs=1, choose=timed)
    return times, max(questions, key=lambda asked: len(asked[1]) * min(len(asked[2]), 3))


def time_answers(game: str, size: int, moves: int, seed: int) -> tuple[list[float], list[float]]:
    """Milliseconds for an expert's move, and for an answer about `normal`'s in each position."""
    move_times = []
    answer_times = []

    def timed(level: str, view: View, seen: Events, rng: Random, earlier: Sequence[Events]) -> Move:
        move = choose_move(level, view, seen, rng, earlier)
        if view.seat == 0:
            # Whoever comes first reads the game so far, and would be charged for it.
            choose_move("expert", view, seen, Random(seed), earlier)
            move_times.append(time_move((view, seen, earlier), Random(seed))[1])
            start = thread_time()
            compare(move, view, seen, Random(seed), earlier)
            answer_times.append(1000 * (thread_time() - start))
        return move

    seeds = count(seed)
    while len(move_times) < moves:
        simulate(RULESETS[game], ["normal"] * size, games=1, seed=next(seeds), jobs=1, choose=timed)
    return move_times, answer_times


def in_new_process(function: Callable[..., Answer], *arguments: object) -> Answer:
    """So that its first move starts cold."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=300, help="at least, for each table")
    parser.add_argument("--seed", type=int, default=3100)
    options = parser.parse_args()

    print("Milliseconds a move. The first of a run also loads numpy and builds the table of hands,")
    print("and after resuming it reads the game so far as well.")
    print_head("game", "players", "median", "worst after the first", "first", "first on resuming")
    for game, size in TABLES:
        times, longest = in_new_process(time_moves, game, size, options.moves, options.seed)
        _, resumed = in_new_process(time_move, longest, Random(options.seed))
        figures = (median(times), max(times[1:]), times[0], resumed)
        print_row([game, size, *(f"{figure:.0f}" for figure in figures)])

    print("\nMean milliseconds for an expert's move, and for comparing the moves of a position")
    print_head("game", "players", "move", "answer", "ratio", "ratio of medians", "worst answer")
    for game, size in TABLES:
        moves, answers = time_answers(game, size, options.moves // 3, options.seed)
        means = f"{fmean(moves):.0f}", f"{fmean(answers):.0f}"
        ratios = (f"{average(answers) / average(moves):.1f}" for average in (fmean, median))
        print_row([game, size, *means, *ratios, f"{max(answers):.0f}"])


if __name__ == "__main__":
    main()
