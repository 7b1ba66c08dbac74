"""What the coach makes of each level, and how long a review takes.

python -m benchmarks.coaching [--games N] [--seed N]
"""

import argparse
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.tables import RULESETS, print_head, print_row
from trettien.bots.advice import Grade, Judgement
from trettien.history.coach import Coach
from trettien.host import saved_game
from trettien.host.replay import Replay
from trettien.simulate import simulate

GAMES = ("trettien", "blakka", "eenendertigen", "schwimmen")
LEVELS = ("expert", "strong", "normal", "easy", "random")


def played(game: str, levels: tuple[str, ...], games: int, seed: int) -> list[Coach]:
    with TemporaryDirectory() as folder:
        simulate(RULESETS[game], levels, games, seed, jobs=1, records=Path(folder))
        return [
            Coach(Replay(saved_game.load(path).record)) for path in sorted(Path(folder).iterdir())
        ]


def seconds_to_grade(coach: Coach) -> float:
    start = process_time()
    for _ in coach.grading():
        pass
    return process_time() - start


def summary(judgements: list[Judgement]) -> str:
    mistakes = fmean(each.grade >= Grade.MISTAKE for each in judgements)
    return f"{fmean(each.loss for each in judgements):.2f} ({mistakes:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="for each row")
    parser.add_argument("--seed", type=int, default=20261225)
    options = parser.parse_args()

    print("Mean loss a decision (mistakes and blunders), with all the levels at one table")
    print_head("game", *LEVELS)
    for game in GAMES:
        coaches = played(game, LEVELS, options.games, options.seed)
        for coach in coaches:
            seconds_to_grade(coach)
        cells = [
            summary([each.judgement for coach in coaches for each in coach.all_graded(seat)])
            for seat in range(len(LEVELS))
        ]
        print_row([game, *cells])

    print("\nReviewing a game of four `normal` players")
    print_head("game", "decisions", "median CPU seconds", "worst")
    for game in (*GAMES, "four_cards"):
        coaches = played(game, ("normal",) * 4, options.games, options.seed)
        seconds = [seconds_to_grade(coach) for coach in coaches]
        decisions = median(coach.progress[1] for coach in coaches)
        print_row([game, f"{decisions:.0f}", f"{median(seconds):.1f}", f"{max(seconds):.1f}"])


if __name__ == "__main__":
    main()
