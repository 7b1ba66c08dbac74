"""The score from which knocking is as safe as playing on, for each game, table size and turn.

python -m benchmarks.knock_thresholds [--rounds N] [--each N] [--seed N]

Positions come from rounds among `normal` players. In each, the expert's search estimates the lives
that a knock would cost, and those that the best other move would cost.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import mean

from benchmarks.tables import RULESETS, print_head, print_row
from trettien.bots.expert.plans import plans_for
from trettien.bots.expert.search import Search
from trettien.bots.simple import normal_move
from trettien.engine.events import Events
from trettien.engine.moves import Knock
from trettien.engine.scoring import score_hand
from trettien.engine.view import View
from trettien.files.ruleset import RuleSet
from trettien.host.game import Game
from trettien.players import Player

GAMES = ("trettien", "blakka", "eenendertigen", "schwimmen", "scat", "four_cards")
TABLE_SIZES = (2, 3, 4, 6)
LAPS = (0, 1, 2)
SCORES = range(14, 31)
# In lives. Without this margin, noise would decide among hands that are safe either way.
NEGLIGIBLE = 0.02
DEALS = 150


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


def lives_saved_by_knocking(view: View, seen: Events, rng: Random) -> float | None:
    """None where a 31 is within reach, so that there is nothing to weigh."""
    plans = sorted(plans_for(view), key=lambda plan: plan.move != Knock())
    if any(score_hand(plan.hand or (), view.rules).points >= 31 for plan in plans):
        return None
    chance, cost = Search(view, seen, rng).play_out(plans, DEALS)
    best_other = 1 + chance[1:].mean(axis=1).argmax()
    return (cost[best_other] - cost[0]).mean() + NEGLIGIBLE


def threshold(savings: dict[int, list[float]]) -> str:
    """The score from which knocking saves most in all."""
    means = {score: mean(saved) for score, saved in savings.items() if saved}
    totals = {low: sum(means[score] for score in means if score >= low) for low in means}
    best = max(totals, key=totals.__getitem__, default=None)
    return str(best) if best and totals[best] > 0 else "–"


def thresholds(ruleset: RuleSet, size: int, options: argparse.Namespace) -> str:
    rng = Random(options.seed)
    savings = {lap: defaultdict(list) for lap in LAPS}
    for view, seen in chances_to_knock(ruleset, size, options.rounds, rng):
        score = int(score_hand(view.hand, view.rules).points)
        so_far = savings[view.lap][score]
        wanted = score in SCORES and len(so_far) < options.each
        if wanted and (saved := lives_saved_by_knocking(view, seen, rng)) is not None:
            so_far.append(saved)
    return " / ".join(threshold(savings[lap]) for lap in LAPS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1500, help="for each game and table size")
    parser.add_argument("--each", type=int, default=25, help="positions for each turn and score")
    parser.add_argument("--seed", type=int, default=3100)
    options = parser.parse_args()

    print("Lowest score to knock with on your first / second / third turn")
    print_head("game", *(f"{size} players" for size in TABLE_SIZES))
    for game in GAMES:
        print_row([game, *(thresholds(RULESETS[game], size, options) for size in TABLE_SIZES)])


if __name__ == "__main__":
    main()
