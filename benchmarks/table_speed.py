"""The table's speed and memory, beside a Textual app with one label and beside usolitaire."""

import argparse
import shutil
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.stopwatch import ONE_LABEL, TRETTIEN, Program, best_of, launch, report

A_SAVED_GAME = Path(__file__).parents[1] / "tests" / "fixtures" / "format-1" / "game.json"
SOLITAIRE = [sys.executable, "-m", "usolitaire.app"]

# Debouncing would make 1,000 turns take a quarter of an hour. Nothing else is changed.
UNDEBOUNCED = """
from trettien.cli import main
from trettien.pages.debounce import Debouncer, Press
Debouncer.judge = lambda *_: Press.MEANT
main()
"""
SIZES = ((80, 24), (120, 30), (200, 55))
USUAL_SIZE = (120, 30)
LAUNCHES = 31
TIMED_TURNS = 12
IDLE_SECONDS = 10
# Seconds after a timed key, so that the next one finds all three programs at rest.
PAUSE = 0.25

# What the programs draw, by which the benchmark knows that they are done.
GATHER = "turns the hands"
TURN_OVER = ("Pass to", GATHER)
CARD_EDGE = "╭"


def launches(home):
    """Time from the command to the first screen, at each size."""
    resume = [*TRETTIEN, "resume", str(shutil.copy(A_SAVED_GAME, home))]
    for size in SIZES:
        # Medians, since on a shared machine one lucky launch would set the ratio.
        times = best_of(
            LAUNCHES,
            median,
            label=partial(launch, ONE_LABEL, home, "ready", size),
            start=partial(launch, TRETTIEN, home, "Eenendertigen", size),
            resume=partial(launch, resume, home, "quit", size),
            peer=partial(launch, SOLITAIRE, home, CARD_EDGE, size),
        )
        print_size(size)
        report_time("launch to the start screen", times["start"], times["label"], "at most 1.6")
        report_time("resume FILE, to the table", times["resume"], times["label"], "at most 1.6")
        report_time("usolitaire's launch", times["peer"], times["label"], "the peer")


def commands(home):
    """Time from the command to its answer, for those that do not load Textual."""
    resume = [*TRETTIEN, "resume", str(shutil.copy(A_SAVED_GAME, home))]
    runs = {
        "--plain, to its first prompt": partial(launch, [*TRETTIEN, "--plain"], home, "\n? "),
        "resume FILE --plain": partial(launch, [*resume, "--plain"], home, "\n? "),
        "score": partial(launch, [*TRETTIEN, "score", "AH", "KH", "8S"], home, "21"),
    }
    times = best_of(LAUNCHES, median, label=partial(launch, ONE_LABEL, home, "ready"), **runs)
    for what in runs:
        report_time(what, times[what], times["label"], "at most 0.8")


def repaint(home):
    """Time from a key to its picture, at each size. Ours includes saving the move."""
    for size in SIZES:
        with side_by_side(home, size) as (game, label, peer):
            ours = []
            labels = []
            peers = []
            for _ in range(TIMED_TURNS):
                game.press(" ", "hint")
                game.idle(PAUSE)
                for key, drawn in (("d", ["throw one card"]), ("4", TURN_OVER)):
                    ours.append(press_and_pause(game, key, *drawn))
                    labels.append(press_and_pause(label, "x", f"press{len(labels) + 1}."))
                    peers.append(press_and_pause(peer, "\x04", CARD_EDGE))  # Ctrl+D turns a card.
        print_size(size)
        report_time("key to repaint", median(ours), median(labels), "at most 4")
        report_time("usolitaire's key to repaint", median(peers), median(labels), "the peer")


def memory(home):
    """Memory over 1,000 turns. The other two programs get a key in every tenth turn."""
    with side_by_side(home, USUAL_SIZE) as (game, label, peer):
        by_turn = []
        for turn in range(1000):
            play_turn(game, knocks=turn % 20 >= 15)
            by_turn.append(megabytes(game))
            if turn % 10 == 0:
                label.press("x", f"press{turn // 10 + 1}.")
                peer.press("\x04", CARD_EDGE)
        print_size(USUAL_SIZE)
        report("peak memory", max(by_turn), megabytes(label), "MB", "at most 1.4")
        report("memory at turn 1,000 / at turn 200", by_turn[999], by_turn[199], "MB", "flat")
        report("usolitaire's memory", megabytes(peer), megabytes(label), "MB", "the peer")


def idle(home):
    """Processor time while a player thinks."""
    with side_by_side(home, USUAL_SIZE) as (game, label, peer):
        game.press(" ", "hint")
        game.idle(2)
        programs = {"trettien": game, "one label": label, "usolitaire": peer}
        before = {name: processor_time(program) for name, program in programs.items()}
        game.idle(IDLE_SECONDS)
        for name, program in programs.items():
            share = (processor_time(program) - before[name]) / IDLE_SECONDS
            print(f"CPU while waiting, {name}: {share:.2%} of a core")


@contextmanager
def side_by_side(home, size):
    """Start a long game among five people, the baseline and the peer, each in its own terminal."""
    rules = home / "long.toml"
    rules.write_text('rounds = 99\nthirty_one_ends = "when-dealt"\n')
    table = ["--rules", str(rules), "--players", "A,B,C,D,E", "--seed", "1"]
    with (
        Program([sys.executable, "-c", UNDEBOUNCED, *table], home, size) as game,
        Program(ONE_LABEL, home, size) as label,
        Program(SOLITAIRE, home, size) as peer,
    ):
        game.wait_for("Pass to")
        label.wait_for("ready")
        peer.wait_for(CARD_EDGE)
        peer.idle(1)
        yield game, label, peer


def press_and_pause(program, key, *drawn):
    seconds = program.press(key, *drawn)
    program.idle(PAUSE)
    return seconds


def play_turn(game, knocks):
    """Play one turn. If it ends the round, show the whole showdown at once, and deal again."""
    game.press(" ", "hint")
    if knocks:
        game.press("k", *TURN_OVER)
    else:
        game.press("d", "throw one card")
        game.press("4", *TURN_OVER)
    while GATHER.encode() in game.output:
        game.idle(0.05)
        game.press(" x", "next round")
        game.idle(0.05)
        game.press("\r", *TURN_OVER)


def megabytes(program):
    return psutil.Process(program.child.pid).memory_info().rss / 2**20


def processor_time(program):
    times = psutil.Process(program.child.pid).cpu_times()
    return times.user + times.system


def print_size(size):
    print("At {}×{}:".format(*size))


def report_time(what, seconds, baseline_seconds, limit):
    report(what, 1000 * seconds, 1000 * baseline_seconds, "ms", limit)


PARTS = {part.__name__: part for part in (launches, commands, repaint, memory, idle)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="run only this part")
    chosen = parser.parse_args().part
    for name in [chosen] if chosen else PARTS:
        with TemporaryDirectory() as home:
            PARTS[name](Path(home))


if __name__ == "__main__":
    main()
