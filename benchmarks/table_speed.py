"""Launch, memory, key-to-repaint and idle CPU, each beside a Textual app with one label."""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.stopwatch import ONE_LABEL, TRETTIEN, Program, best_of, launch, report, run_time

# The guard would make 1,000 turns take a quarter of an hour. Nothing else is changed.
UNGUARDED = """
from trettien.cli import main
from trettien.tui import guard
guard.Guard.armed_at = lambda *_: True
main()
"""
SHOWDOWN = "next round"
IDLE_SECONDS = 20


def launches(home):
    times = best_of(
        61,
        label=lambda: launch(ONE_LABEL, home, "ready"),
        game=lambda: launch(TRETTIEN, home, "Eenendertigen"),
        help=lambda: run_time([*TRETTIEN, "--help"], home),
        score=lambda: run_time([*TRETTIEN, "score", "AH", "KH", "8S"], home),
    )
    baseline = 1000 * times["label"]
    report("launch to the start screen", 1000 * times["game"], baseline, "ms", "at most 1.25")
    report("--help", 1000 * times["help"], baseline, "ms", "at most 0.35")
    report("score", 1000 * times["score"], baseline, "ms", "at most 0.35")


def play_turn(game, turn, think):
    """One turn among five people, with a knock now and then. Returns its keys' latencies."""
    game.press(" ", "hint")
    game.idle(think)
    if turn % 20 >= 15:
        game.press("k", "Pass to", SHOWDOWN)
        return []
    draw = game.press("d", "throw one card")
    game.idle(think)
    return [draw, game.press("4", "Pass to", SHOWDOWN)]


def a_long_game(home):
    rules = home / "long.toml"
    rules.write_text('rounds = 99\nthirty_one_ends = "when-dealt"\n')
    table = ["--rules", str(rules), "--players", "A,B,C,D,E", "--seed", "1"]
    command = [sys.executable, "-c", UNGUARDED, *table]
    with Program(ONE_LABEL, home) as label, Program(command, home) as game:
        label.wait_for("ready")
        game.wait_for("Pass to")
        processes = [psutil.Process(program.child.pid) for program in (game, label)]
        ours, theirs, megabytes = [], [], []
        for turn in range(1000):
            timed = turn % 10 == 3
            latencies = play_turn(game, turn, think=0.3 * timed)
            if timed:
                ours += latencies
                game.idle(0.3)
                theirs.append(label.press("x", f"press{len(theirs) + 1}."))
            if turn % 20 == 19:
                game.idle(0.05)
                while game.press("\r", "Pass to", "31!") and b"Pass to" not in game.output:
                    game.idle(0.05)
            megabytes.append(processes[0].memory_info().rss / 2**20)
        baseline = processes[1].memory_info().rss / 2**20
        report("key to repaint", 1000 * median(ours), 1000 * median(theirs), "ms", "at most 3")
        report("peak memory", max(megabytes), baseline, "MB", "at most 1.25")
        report("memory at turn 1,000 / at turn 200", megabytes[-1], megabytes[199], "MB", "flat")

        game.press(" ", "hint")
        game.idle(2)
        before = [sum(process.cpu_times()[:2]) for process in processes]
        game.idle(IDLE_SECONDS)
        for name, process, start in zip(("game", "label"), processes, before, strict=True):
            share = (sum(process.cpu_times()[:2]) - start) / IDLE_SECONDS
            print(f"CPU while waiting, {name}: {share:.2%} of a core")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        launches(Path(folder))
        a_long_game(Path(folder))
