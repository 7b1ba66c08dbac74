"""Launch, memory, key-to-repaint and idle CPU, each beside a Textual app with one label."""

import shutil
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.stopwatch import ONE_LABEL, TRETTIEN, Program, best_of, launch, report

A_SAVED_GAME = Path(__file__).parents[1] / "tests" / "fixtures" / "format-1" / "game.json"

# Debouncing would make 1,000 turns take a quarter of an hour. Nothing else is changed.
UNDEBOUNCED = """
from trettien.cli import main
from trettien.pages.debounce import Debouncer, Press
Debouncer.judge = lambda *_: Press.MEANT
main()
"""
SIZES = ((80, 24), (200, 55))
GATHER = "turns the hands"
IDLE_SECONDS = 20


def launches(home, size):
    saved = home / "saved.json"
    shutil.copy(A_SAVED_GAME, saved)
    runs = {
        "resume FILE, until the table is drawn": ([*TRETTIEN, "resume", str(saved)], "quit", 1.35),
        "the start screen": (TRETTIEN, "Eenendertigen", 1.35),
    }
    if size == SIZES[0]:
        runs |= {
            "--plain, until its first prompt": ([*TRETTIEN, "--plain"], "\n> ", 0.55),
            "resume FILE --plain": ([*TRETTIEN, "resume", str(saved), "--plain"], "\n> ", 0.55),
            "--help": ([*TRETTIEN, "--help"], "simulate", 0.5),
            "score": ([*TRETTIEN, "score", "AH", "KH", "8S"], "21", 0.5),
        }
    measures = {what: partial(launch, run[0], home, run[1], size) for what, run in runs.items()}
    # Medians, since on a shared machine one lucky launch would set the ratio.
    times = best_of(31, median, label=partial(launch, ONE_LABEL, home, "ready", size), **measures)
    for what, (_, _, limit) in runs.items():
        report(what, 1000 * times[what], 1000 * times["label"], "ms", f"at most {limit}")


def play_turn(game, turn, think):
    """One turn among five people, with a knock now and then. Returns its keys' latencies."""
    game.press(" ", "hint")
    game.idle(think)
    if turn % 20 >= 15:
        game.press("k", "Pass to", GATHER)
        return []
    draw = game.press("d", "throw one card")
    game.idle(think)
    return [draw, game.press("4", "Pass to", GATHER)]


def next_round(game):
    """Start the showdown, show all of it at once, and deal."""
    while GATHER.encode() in game.output:
        game.idle(0.05)
        game.press(" x", "next round")
        game.idle(0.05)
        game.press("\r", "Pass to", GATHER)


def a_long_game(home, size):
    rules = home / "long.toml"
    rules.write_text('rounds = 99\nthirty_one_ends = "when-dealt"\n')
    table = ["--rules", str(rules), "--players", "A,B,C,D,E", "--seed", "1"]
    command = [sys.executable, "-c", UNDEBOUNCED, *table]
    with Program(ONE_LABEL, home, size) as label, Program(command, home, size) as game:
        label.wait_for("ready")
        game.wait_for("Pass to")
        processes = [psutil.Process(program.child.pid) for program in (game, label)]
        ours = []
        theirs = []
        megabytes = []
        for turn in range(1000):
            timed = turn % 10 == 3
            latencies = play_turn(game, turn, think=0.3 * timed)
            if timed:
                ours += latencies
                game.idle(0.3)
                theirs.append(label.press("x", f"press{len(theirs) + 1}."))
            next_round(game)
            megabytes.append(processes[0].memory_info().rss / 2**20)
        baseline = processes[1].memory_info().rss / 2**20
        report("key to repaint", 1000 * median(ours), 1000 * median(theirs), "ms", "at most 2.5")
        report("peak memory", max(megabytes), baseline, "MB", "at most 1.3")
        report("memory at turn 1,000 / at turn 200", megabytes[-1], megabytes[199], "MB", "flat")

        game.press(" ", "hint")
        game.idle(2)
        before = [sum(process.cpu_times()[:2]) for process in processes]
        game.idle(IDLE_SECONDS)
        for name, process, start in zip(("game", "label"), processes, before, strict=True):
            share = (sum(process.cpu_times()[:2]) - start) / IDLE_SECONDS
            print(f"CPU while waiting, {name}: {share:.2%} of a core")


if __name__ == "__main__":
    for size in SIZES:
        print("At {}×{}:".format(*size))
        with TemporaryDirectory() as folder:
            launches(Path(folder), size)
            a_long_game(Path(folder), size)
