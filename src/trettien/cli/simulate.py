"""`trettien simulate`: many games among computer players."""

import json
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from rich.table import Table
from rich.text import Text

from trettien.cli.progress import progress_bar
from trettien.cli.shell import Shell
from trettien.files import house_rules
from trettien.files.storage import changing
from trettien.host.game import fresh_seed
from trettien.players import Player, printable, seat_players
from trettien.problem import Problem
from trettien.simulate import Totals, simulate, wilson_interval
from trettien.simulate.plugins import Entry, parse_entry
from trettien.text.words import percent, tenths

TERMINATED = 143


def run(args: Namespace, shell: Shell) -> None:
    ruleset = house_rules.find(args.rules)
    entries = [parse_entry(text) for text in args.players.split(",")]
    seat_players([Player(str(seat)) for seat in range(len(entries))], ruleset.rules)
    for flag, value in (("--games", args.games), ("--jobs", args.jobs)):
        if value is not None and value < 1:
            raise Problem("at_least_one", word=flag, value=value)
    seed = fresh_seed() if args.seed is None else args.seed
    jobs = args.jobs or os.cpu_count() or 1
    writing = changing(args.records) if args.records else nullcontext()
    with writing, _stopping_on_sigterm(shell), progress_bar(args.games, shell) as on_progress:
        totals = simulate(ruleset, entries, args.games, seed, jobs, args.records, on_progress)
    if args.json:
        intervals = [wilson_interval(wins, totals.games) for wins in totals.wins]
        shell.print(json.dumps(totals._asdict() | {"intervals": intervals, "seed": seed}))
    else:
        title = shell.words.title(ruleset)
        shell.print(shell.words("simulate.heading", game=title, count=totals.games, seed=seed))
        _print_totals(totals, entries, shell)


@contextmanager
def _stopping_on_sigterm(shell: Shell) -> Iterator[None]:
    """Make SIGTERM unwind like Ctrl+C, so that the workers stop and no half record is left."""
    handler = signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
    try:
        yield
    except SystemExit:
        shell.warn(shell.words("cli.interrupted"))
        raise
    finally:
        signal.signal(signal.SIGTERM, handler)


def _print_totals(totals: Totals, entries: Sequence[Entry], shell: Shell) -> None:
    words = shell.words
    games = totals.games
    table = Table(box=None)
    table.add_column(words("simulate.player"), overflow="fold")
    for column in ("simulate.wins", "simulate.share", "simulate.interval"):
        table.add_column(words(column), justify="right", no_wrap=True)
    for entry, wins in zip(entries, totals.wins, strict=True):
        low, high = (percent(words, share) for share in wilson_interval(wins, games))
        name = words(f"level.{entry}") if isinstance(entry, str) else printable(str(entry))
        table.add_row(Text(name), str(wins), percent(words, wins / games), f"{low} - {high}")
    shell.show(table)
    rounds = tenths(words, totals.rounds / games)
    turns = tenths(words, totals.turns / games)
    shell.print(words("simulate.length", rounds=rounds, turns=turns))
