"""The score from which the hint is to knock, for each game, table size and turn.

python -m benchmarks.knock_thresholds [--rounds N] [--each N] [--seed N]

Positions come from first rounds among `normal` players. Those in which an open card would raise
the score are left out, since the hint is then often to take it first.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import mean

from benchmarks.tables import RULESETS, print_head, print_row
from trettien.bots import choose_move
from trettien.bots.expert.plans import halves, plans_for
from trettien.bots.simple import normal_move
from trettien.engine.events import Events
from trettien.engine.moves import Knock
from trettien.engine.view import View
from trettien.files.ruleset import RuleSet
from trettien.host.game import Game
from trettien.players import Player

GAMES = ("trettien", "blakka", "eenendertigen", "schwimmen", "scat")
TABLE_SIZES = (2, 3, 4, 6)
LAPS = (0, 1, 2)
SCORES = range(15, 31)


def chances_to_knock(
    ruleset: RuleSet, size: int, rounds: int, rng: Random
) -> Iterator[tuple[View, Events]]:
    players = [Player(str(seat), "normal") for seat in range(size)]
    for _ in range(rounds):
        game = Game.start(ruleset, players, rng.getrandbits(53), dealer=0)
        game.shuffle()
        while game.turn is not None:
            view = game.view(game.turn)
            if view.knocker is not None or view.lap not in LAPS:
                break
            if Knock() in view.legal:
                yield view, tuple(game.seen)
            game.play(normal_move(view))


def threshold(knocks: dict[int, list[bool]]) -> str:
    """The score that best divides the knocks from the other moves."""
    leads = {score: 2 * mean(knocked) - 1 for score, knocked in knocks.items()}
    totals = {low: sum(leads[score] for score in leads if score >= low) for low in leads}
    best = max(totals, key=totals.__getitem__, default=None)
    return str(best) if best and totals[best] > 0 else "–"


def thresholds(ruleset: RuleSet, size: int, options: argparse.Namespace) -> str:
    rng = Random(options.seed)
    knocks = {lap: defaultdict(list) for lap in LAPS}
    for view, seen in chances_to_knock(ruleset, size, options.rounds, rng):
        now = halves(view, view.hand)
        if now // 2 in SCORES and all(plan.score <= now for plan in plans_for(view)):
            so_far = knocks[view.lap][now // 2]
            if len(so_far) < options.each:
                so_far.append(choose_move("expert", view, seen, rng) == Knock())
    return " / ".join(threshold(knocks[lap]) for lap in LAPS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1500, help="for each game and table size")
    parser.add_argument("--each", type=int, default=16, help="positions for each turn and score")
    parser.add_argument("--seed", type=int, default=3100)
    options = parser.parse_args()

    print("Lowest score with which the hint knocks on your first / second / third turn")
    print_head("game", *(f"{size} players" for size in TABLE_SIZES))
    for game in GAMES:
        print_row([game, *(thresholds(RULESETS[game], size, options) for size in TABLE_SIZES)])


if __name__ == "__main__":
    main()
