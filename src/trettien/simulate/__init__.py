"""Play many games among computer players, on several cores, and add up the results."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from ctypes import c_bool
from functools import partial
from hashlib import sha256
from math import sqrt
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import NamedTuple, cast

from trettien.bots import choose_move
from trettien.engine import Move, Phase, View
from trettien.engine.events import Events
from trettien.files.record import MAX_MOVES, to_json
from trettien.files.ruleset import RuleSet
from trettien.host.game import Game
from trettien.players import Player
from trettien.problem import Problem, cause_of
from trettien.simulate.plugins import Entry, LoadedPlugIn, PlugIn

_Z_95 = 1.959964
MAX_TURNS_IN_A_ROUND = 10_000
MAX_SECONDS_FOR_A_MOVE = 60

# On Windows, Ctrl+C cannot break into a wait that has no time-out.
_WAIT_SECONDS = 0.1

Chooser = Callable[[str, View, Events, Random, Sequence[Events]], Move]


class Totals(NamedTuple):
    games: int
    wins: list[int]
    """For each entry. A shared win counts for every winner."""
    moves: int
    """The players' moves, without shuffles."""
    rounds: int
    turns: int


def simulate(
    ruleset: RuleSet,
    entries: Sequence[Entry],
    games: int,
    seed: int,
    jobs: int,
    records: Path | None = None,
    on_progress: Callable[[int], None] | None = None,
    choose: Chooser = choose_move,
) -> Totals:
    """Play `games` games. The same seed gives the same totals and records, whatever `jobs` is.

    `on_progress` gets the number of games finished. `choose` lets a benchmark watch the levels,
    or add its own. Raises `Problem` if the folder `records` holds an earlier run's games, a plug-in
    fails, a worker is killed or a game never ends.
    """
    series = Series(ruleset, tuple(entries), seed, records is not None, choose)
    if records is not None:
        records.mkdir(parents=True, exist_ok=True)
        if any(records.glob("game-*.json")):
            raise Problem("has_records").in_file(records)
    jobs = min(jobs, games)
    # A plug-in always gets a process of its own, where it can print, exit or crash without harm.
    needs_workers = jobs > 1 or series.plug_ins
    results = played_by_workers(series, games, jobs) if needs_workers else series.play(range(games))
    wins = [0] * len(entries)
    moves = rounds = turns = 0
    with closing(results):
        for finished, played in enumerate(results, start=1):
            for seat in played.winners:
                wins[seat] += 1
            moves += played.moves
            rounds += played.rounds
            turns += played.turns
            if records is not None:
                _write_whole(records / f"game-{finished:0{len(str(games))}}.json", played.record)
            if on_progress:
                on_progress(finished)
    return Totals(games, wins, moves, rounds, turns)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for the share of games won, from 0 to 1."""
    weight = _Z_95**2
    centre = (wins + weight / 2) / (games + weight)
    spread = _Z_95 * sqrt(wins * (games - wins) / games + weight / 4) / (games + weight)
    return centre - spread if wins else 0.0, centre + spread if wins < games else 1.0


def _write_whole(file: Path, text: str) -> None:
    """Write a record whole or not at all. Unlike an autosave, it does not wait for the disk."""
    unfinished = file.with_suffix(".part")
    try:
        # As bytes, since Windows would change the line ends, and with them the checksum.
        unfinished.write_bytes(text.encode())
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


class Played(NamedTuple):
    winners: tuple[int, ...]
    moves: int
    rounds: int
    turns: int
    record: str


class Series(NamedTuple):
    """The set-up of a simulation. Each game depends only on this and on its own number."""

    ruleset: RuleSet
    entries: tuple[Entry, ...]
    seed: int
    recorded: bool
    choose: Chooser

    @property
    def plug_ins(self) -> list[PlugIn]:
        return [entry for entry in self.entries if isinstance(entry, PlugIn)]

    def play(
        self, numbers: Iterable[int], on_move: Callable[[], None] = lambda: None
    ) -> Generator[Played, None, None]:
        """Load the plug-ins, and play the games with these numbers, which count from 0."""
        seats = [entry.load() if isinstance(entry, PlugIn) else entry for entry in self.entries]
        for number in numbers:
            try:
                played = self._play_game(number, seats, on_move)
            except Problem as problem:
                raise self.in_game(number, problem) from None
            yield played

    def in_game(self, number: int, problem: Problem) -> Problem:
        """Add the game's number and the seed to `problem`, so that the game can be repeated."""
        return Problem("in_game", number=number + 1, seed=self.seed, cause=problem.phrase)

    def _play_game(
        self, number: int, seats: Sequence[str | LoadedPlugIn], on_move: Callable[[], None]
    ) -> Played:
        players = [_player(entry, seat) for seat, entry in enumerate(self.entries, start=1)]
        deal_seed = Random(f"{self.seed} game {number}").getrandbits(53)
        game = Game.start(self.ruleset, players, deal_seed, dealer=number % len(players))
        rngs = [_blind_rng(f"{self.seed} game {number} seat {seat}") for seat in range(len(seats))]
        moves = turns = 0
        while game.phase is not Phase.OVER:
            if game.moves_made >= MAX_MOVES:
                raise Problem("endless_game", most=MAX_MOVES)
            game.shuffle()
            earlier = tuple(game.earlier)
            while (seat := game.turn) is not None:
                player = seats[seat]
                view = game.view(seat)
                seen = tuple(game.seen)
                if view.turns_taken >= MAX_TURNS_IN_A_ROUND:
                    raise Problem("endless_round", most=MAX_TURNS_IN_A_ROUND)
                if isinstance(player, str):
                    game.play(self.choose(player, view, seen, rngs[seat], earlier))
                else:
                    game.play(player.move(view, seen, rngs[seat]))
                on_move()
                moves += 1
                turns += view.phase is Phase.TURN
        record = to_json(game.record(), game.outcome()) if self.recorded else ""
        return Played(game.view().winners, moves, len(game.results), turns, record)


def _player(entry: Entry, seat: int) -> Player:
    if isinstance(entry, PlugIn):
        # A record keeps only the name, so that reading one never has code to look for.
        return Player(f"{entry.short_name} {seat}")
    return Player(f"{entry} {seat}", entry)


def _blind_rng(seed: str) -> Random:
    """Make a player's generator from a hash, since its state would give away the deal's seed."""
    return Random(sha256(seed.encode()).digest())


def played_by_workers(series: Series, games: int, jobs: int) -> Generator[Played, None, None]:
    """Play the games in `jobs` processes, and yield them in order. Closing it stops them all."""
    with ExitStack() as running:
        workers = []
        for first in range(jobs):
            try:
                with _ctrl_c_ignored():
                    workers.append(_Worker(series, range(first, games, jobs)))
                    running.callback(workers[-1].stop)
            except OSError as error:
                raise Problem("workers_unstartable", jobs=jobs, cause=cause_of(error)) from None
        for number in range(games):
            yield workers[number % jobs].result(number)


class _Worker:
    """A process that plays some of the games, and sends their results through a pipe.

    A `multiprocessing.Pool` would wait for ever on a killed worker, and neither it nor an executor
    can tell which game was lost, or wait on more than 61 workers on Windows.
    """

    def __init__(self, series: Series, numbers: range) -> None:
        self._series = series
        # Forking is unsafe beside threads, such as a progress bar's.
        context = multiprocessing.get_context("spawn")
        self._results, far_end = context.Pipe(duplex=False)
        self._moved = context.RawValue(c_bool)
        self._process = context.Process(target=_work, args=(series, numbers, far_end, self._moved))
        with far_end:
            self._process.start()

    def result(self, number: int) -> Played:
        """Wait for this worker's next game, which is `number`. Raises what the game raised."""
        try:
            self._wait()
            result = self._results.recv()
        except (EOFError, OSError) as error:
            raise self._series.in_game(number, self._cause_of(error)) from None
        if isinstance(result, Exception):
            raise result
        return cast(Played, result)

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._results.close()

    def _wait(self) -> None:
        """Wait for a result. Raises `EOFError` if the worker dies, `TimeoutError` if it hangs."""
        idle = 0.0  # Not read off a clock, which would also count a laptop's sleep.
        while not self._results.poll(_WAIT_SECONDS):
            if not self._process.is_alive() and not self._results.poll():
                raise EOFError
            idle = 0 if self._moved.value else idle + _WAIT_SECONDS
            self._moved.value = False
            if idle > MAX_SECONDS_FOR_A_MOVE and self._series.plug_ins:
                raise TimeoutError

    def _cause_of(self, error: Exception) -> Problem:
        plug_ins = ", ".join(dict.fromkeys(map(str, self._series.plug_ins)))
        if isinstance(error, TimeoutError):
            return Problem("plug_in_hangs", players=plug_ins, most=MAX_SECONDS_FOR_A_MOVE)
        self._process.join(timeout=1)
        key = "plug_in_died" if plug_ins else "worker_died"
        return Problem(key, players=plug_ins, status=self._process.exitcode)


def _work(series: Series, numbers: range, results: Connection, moved: c_bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a plug-in prints must not get among the totals.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with suppress(OSError):  # The parent is gone, so nobody is left to tell.
        try:
            for played in series.play(numbers, partial(setattr, moved, "value", True)):
                results.send(played)
        except Exception as error:
            error.add_note(traceback.format_exc())
            results.send(error)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Ignore Ctrl+C in the block. A worker started there inherits that, and prints no traceback."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
