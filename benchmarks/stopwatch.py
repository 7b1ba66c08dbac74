"""Timing programs from outside, through a pseudo-terminal."""

import os
import select
import subprocess
import sys
from pathlib import Path
from time import perf_counter

import pexpect

TRETTIEN = [str(Path(sys.executable).with_name("trettien"))]
ONE_LABEL = [sys.executable, str(Path(__file__).with_name("one_label.py"))]
PATIENCE = 20
"""The seconds to wait for a picture."""


def environment(home):
    folders = {f"XDG_{name}_HOME": str(home) for name in ("DATA", "CONFIG", "STATE")}
    terminal = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
    # Installed programs start from compiled files, so both sides may write theirs.
    return os.environ | folders | terminal | {"PYTHONDONTWRITEBYTECODE": ""}


class Program:
    """A program in a pseudo-terminal and a session of its own."""

    def __init__(self, command, home, size=(80, 24)):
        self.started = perf_counter()
        self.child = pexpect.spawn(
            command[0], command[1:], env=environment(home), dimensions=size[::-1]
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        # This hangs up the terminal. If the child lives on, it is signalled by its own pid alone.
        self.child.close(force=True)

    def wait_for(self, *texts):
        """Read until one of `texts` has been drawn, and return the time."""
        self.output = b""
        deadline = perf_counter() + PATIENCE
        while not any(text.encode() in self.output for text in texts):
            left = deadline - perf_counter()
            if left <= 0 or not select.select([self.child.child_fd], [], [], left)[0]:
                raise TimeoutError(texts)
            self.output += os.read(self.child.child_fd, 65536)
        return perf_counter()

    def press(self, key, *texts):
        """Seconds from the key to the repaint."""
        sent = perf_counter()
        os.write(self.child.child_fd, key.encode())
        return self.wait_for(*texts) - sent

    def idle(self, seconds):
        deadline = perf_counter() + seconds
        while (left := deadline - perf_counter()) > 0:
            if select.select([self.child.child_fd], [], [], left)[0]:
                os.read(self.child.child_fd, 65536)


def launch(command, home, first_screen, size=(80, 24)):
    with Program(command, home, size) as program:
        return program.wait_for(first_screen) - program.started


def run_time(command, home):
    started = perf_counter()
    subprocess.run(command, env=environment(home), check=True, capture_output=True)
    return perf_counter() - started


def best_of(runs, best=min, **measures):
    """Each measure's best run, since a busy machine only ever adds time. They take turns."""
    rows = [[measure() for measure in measures.values()] for _ in range(runs)]
    return dict(zip(measures, map(best, zip(*rows, strict=True)), strict=True))


def report(what, value, baseline, unit, limit):
    print(
        f"{what:<42} {value:9.1f} {unit:<3} / {baseline:9.1f} = {value / baseline:5.2f}  ({limit})",
        flush=True,
    )
