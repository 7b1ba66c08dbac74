"""Play many games among computer players, on several cores, and add up the results."""

from collections.abc import Callable, Sequence
from contextlib import closing
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from trettien.bots import choose_move
from trettien.files.ruleset import RuleSet
from trettien.simulate.plugins import Entry, PlugIn
from trettien.simulate.series import Chooser, Series, played_by_workers

__all__ = ["PlugIn", "Totals", "simulate", "wilson_interval"]

_Z_95 = 1.959964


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
    or add its own. Raises `Problem` if a plug-in fails, a worker is killed or a game never ends.
    """
    series = Series(ruleset, tuple(entries), seed, records is not None, choose)
    if records is not None:
        records.mkdir(parents=True, exist_ok=True)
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
    return max(0.0, centre - spread), min(1.0, centre + spread)


def _write_whole(file: Path, text: str) -> None:
    """Write a record whole or not at all. Unlike an autosave, it does not wait for the disk."""
    unfinished = file.with_suffix(".part")
    try:
        # As bytes, since Windows would change the line ends, and with them the checksum.
        unfinished.write_bytes(text.encode())
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)
