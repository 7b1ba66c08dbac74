"""Whole games played by the hints alone, and what the coach then makes of them.

python -m benchmarks.hints [--games N] [--duels N] [--seed N] [--show]
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

from benchmarks.styles import patient
from benchmarks.tables import RULESETS, print_head, print_row
from trettien import bots
from trettien.bots.advice import BLOCKING, BUILDING, Grade, Hint, Reason
from trettien.bots.expert.plans import halves, plans_for
from trettien.bots.simple import normal_move
from trettien.engine import GAMES, Move, Phase, View
from trettien.engine.events import Events
from trettien.engine.scoring import THIRTY
from trettien.engine.view import counts_as_knock
from trettien.history.coach import Coach
from trettien.host.bot_jobs import ADVICE_SEED, thinking
from trettien.host.game import Game
from trettien.host.replay import Replay
from trettien.players import Player
from trettien.simulate import wilson_interval
from trettien.text.advice import hint_sentence, recap
from trettien.text.narrator import Narrator
from trettien.text.words import Words

NAMES = ("Anne", "Bram", "Cato", "Dina")
ODDS = (Reason.KNOCK_ODDS, Reason.WAITING_ODDS)
LAPS = 12

Rival = Callable[[View, Events, Random], Move]


class Followed(NamedTuple):
    """A game in which seat 0 did whatever the hint said."""

    game: Game
    hints: list[tuple[Hint, View, Events]]


def normal(view: View, seen: Events, rng: Random) -> Move:
    return normal_move(view)


def follow(name: str, size: int, rival: Rival, games: int, seed: int) -> Iterator[Followed]:
    rng = Random(f"{seed} {name} {size}")
    for number in range(games):
        players = [Player(player) for player in NAMES[:size]]
        game = Game.start(RULESETS[name], players, rng.getrandbits(53), dealer=number % size)
        hints = []
        while game.phase is not Phase.OVER:
            if game.turn is None:
                game.shuffle()
            elif game.turn == 0:
                hint = thinking(bots.advise, game, ADVICE_SEED)()
                hints.append((hint, game.view(0), tuple(game.seen)))
                game.play(hint.move)
            else:
                game.play(rival(game.view(game.turn), tuple(game.seen), rng))
        yield Followed(game, hints)


def gives_up_points(move: Move, view: View) -> bool:
    """Whether a known hand is advised that scores less than another. Draws and knocks aside."""
    plans = [plan for plan in plans_for(view) if not counts_as_knock(view, plan.move)]
    own = [plan.score for plan in plans if plan.move == move and plan.hand]
    return bool(own) and max(own) < max(plan.score for plan in plans)


def longest_sit(followed: Followed) -> int:
    """The most turns in one round on which the hint was to wait with 30 or more."""
    sits = Counter(
        view.rounds_played
        for hint, view, _ in followed.hints
        if any(counts_as_knock(view, move) for move in view.legal)
        and halves(view, view.hand) >= THIRTY
        and not counts_as_knock(view, hint.move)
        and Reason.of(hint.why) is not Reason.WINS_ROUND
    )
    return max(sits.values(), default=0)


def laps_of_rounds(game: Game) -> Iterator[int]:
    """For each round, the most turns that a player had."""
    for round_ in Replay(game.record()).rounds:
        laps = (frame.decision.view.lap + 1 for frame in round_.frames if frame.decision)
        yield max(laps, default=0)


def tally(followed: Followed) -> Counter[str]:
    coach = Coach(Replay(followed.game.record()), seats=[0])
    counts = Counter(hints=len(followed.hints), won=0 in followed.game.view().winners)
    counts["marked"] = sum(each.judgement.grade > Grade.BEST for each in coach.grading())
    for hint, view, _ in followed.hints:
        reason = Reason.of(hint.why)
        counts["odds"] += reason in ODDS
        if gives_up_points(hint.move, view):
            counts["give up points"] += 1
            counts["of those, for no card"] += reason not in (*BLOCKING, *BUILDING)
    return counts


def show(followed: Followed) -> None:
    words = Words()
    narrator = Narrator(words, followed.game.ruleset, followed.game.players)
    for hint, view, seen in followed.hints:
        cards = f"{words.cards(view.hand)} | {words.cards(view.middle[-3:])}"
        print(f"lap {view.lap}, knocked {view.passed}: {cards} | {recap(narrator, view, seen)}")
        print(f"    {hint_sentence(narrator, hint, view)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6, help="for each game and table size")
    parser.add_argument("--duels", type=int, default=150, help="of trettien, against each rival")
    parser.add_argument("--seed", type=int, default=20261225)
    parser.add_argument("--show", action="store_true", help="print each hint with its position")
    options = parser.parse_args()

    columns = ("hints", "marked", "give up points", "of those, for no card", "odds", "won")
    print(f"Following the hints against `normal`, in {options.games} games a row")
    print_head("game", "players", *columns)
    total: Counter[str] = Counter()
    for name, size in product(GAMES, (2, 4)):
        counts: Counter[str] = Counter()
        for followed in follow(name, size, normal, options.games, options.seed):
            counts += tally(followed)
            if options.show:
                show(followed)
        total += counts
        print_row([name, size, *(counts[column] for column in columns)])
    print_row(["all", "", *(total[column] for column in columns)])

    print(f"\nFollowing the hints in {options.duels} games of two-player trettien")
    print_head("against", "won (95% interval)", f"rounds within {LAPS} laps", "longest sit on 30")
    for rival in (normal, patient) if options.duels else ():
        wins = 0
        sit = 0
        laps = []
        for followed in follow("trettien", 2, rival, options.duels, options.seed):
            wins += 0 in followed.game.view().winners
            sit = max(sit, longest_sit(followed))
            laps += laps_of_rounds(followed.game)
        low, high = wilson_interval(wins, options.duels)
        short = fmean(each <= LAPS for each in laps)
        won = f"{wins / options.duels:.1%} ({low:.1%}–{high:.1%})"
        print_row([rival.__name__, won, f"{short:.1%} of {len(laps)}", sit])


if __name__ == "__main__":
    main()
