"""Many games among computer players, on as many cores as there are."""

import multiprocessing
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from trettien import collector
from trettien.bots import choose_move
from trettien.engine.events import Event
from trettien.engine.moves import Move
from trettien.engine.phase import Phase
from trettien.engine.view import View
from trettien.files.record import to_json
from trettien.files.ruleset import RuleSet
from trettien.host.game import Game
from trettien.players import Player

Chooser = Callable[[str, View, Sequence[Event], Random], Move]

_Z_95 = 1.959964
_LARGEST_BATCH = 32
_BATCHES_PER_JOB = 100


class Totals(NamedTuple):
    games: int
    wins: list[int]
    """For each entry. A shared win counts for every winner."""
    moves: int
    """The players' moves, without shuffles."""
    rounds: int
    turns: int


class _Played(NamedTuple):
    number: int
    winners: tuple[int, ...]
    moves: int
    rounds: int
    turns: int
    record: str


class _Series(NamedTuple):
    """All that a worker needs. A game depends only on this and on its own number."""

    ruleset: RuleSet
    players: tuple[Player, ...]
    seed: int
    recorded: bool
    choose: Chooser

    def play(self, number: int) -> _Played:
        rng = Random(f"{self.seed} game {number}")
        dealer = number % len(self.players)
        game = Game.start(self.ruleset, self.players, rng.getrandbits(53), dealer)
        levels = [str(player.computer) for player in self.players]
        moves = turns = 0
        with collector.paused():
            while game.phase is not Phase.OVER:
                game.shuffle()
                while (seat := game.turn) is not None:
                    view = game.view(seat)
                    game.play(self.choose(levels[seat], view, game.seen, rng))
                    moves += 1
                    turns += view.phase is Phase.TURN
        record = to_json(game.record(), game.outcome()) if self.recorded else ""
        return _Played(number, game.view().winners, moves, len(game.results), turns, record)


def simulate(
    ruleset: RuleSet,
    levels: Sequence[str],
    games: int,
    seed: int,
    jobs: int,
    records: Path | None = None,
    on_progress: Callable[[int], None] | None = None,
    choose: Chooser = choose_move,
) -> Totals:
    """Play `games` games. The same seed gives the same totals and records, whatever `jobs` is.

    `on_progress` gets the number of games finished. `choose` lets a benchmark add its own levels.
    """
    players = tuple(Player(f"{level} {seat}", level) for seat, level in enumerate(levels, start=1))
    series = _Series(ruleset, players, seed, records is not None, choose)
    if records is not None:
        records.mkdir(parents=True, exist_ok=True)
    wins = [0] * len(players)
    moves = rounds = turns = 0
    with _playing(series, games, min(jobs, games)) as results:
        for finished, played in enumerate(results, start=1):
            for seat in played.winners:
                wins[seat] += 1
            moves += played.moves
            rounds += played.rounds
            turns += played.turns
            if records is not None:
                name = f"game-{played.number + 1:0{len(str(games))}}.json"
                _write_whole(records / name, played.record)
            if on_progress:
                on_progress(finished)
    return Totals(games, wins, moves, rounds, turns)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for the share of games won, from 0 to 1."""
    weight = _Z_95**2
    centre = (wins + weight / 2) / (games + weight)
    spread = _Z_95 * sqrt(wins * (games - wins) / games + weight / 4) / (games + weight)
    return max(0.0, centre - spread), min(1.0, centre + spread)


@contextmanager
def _playing(series: _Series, games: int, jobs: int) -> Iterator[Iterator[_Played]]:
    """The games as they finish. Leaving the block, also by Ctrl+C, stops every worker at once."""
    if jobs <= 1:
        yield map(series.play, range(games))
        return
    # Forking is unsafe beside threads, such as a progress bar's.
    context = multiprocessing.get_context("spawn")
    with _ctrl_c_ignored():
        pool = context.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    with pool:
        batch = min(_LARGEST_BATCH, 1 + games // (jobs * _BATCHES_PER_JOB))
        yield pool.imap_unordered(series.play, range(games), batch)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Workers inherit this, and so stay silent even if Ctrl+C comes while they start up."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _write_whole(file: Path, text: str) -> None:
    """Unlike an autosave, it does not wait for the disk, and Ctrl+C leaves no draft behind."""
    unfinished = file.with_suffix(".part")
    try:
        unfinished.write_text(text, encoding="utf-8")
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)
