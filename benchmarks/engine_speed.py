"""Moves a second in `trettien simulate`, beside the steps a second of RLCard's Uno."""

import json
import subprocess
from random import Random
from time import perf_counter

import rlcard

from benchmarks.stopwatch import TRETTIEN, best_of, report


def trettien():
    """The whole command, start-up included."""
    arguments = "simulate --players random,random,random --jobs 1 --games 10000 --seed 1 --json"
    started = perf_counter()
    result = subprocess.run([*TRETTIEN, *arguments.split()], capture_output=True, check=True)
    return json.loads(result.stdout)["moves"] / (perf_counter() - started)


def uno():
    """A bare loop of random steps."""
    environment = rlcard.make("uno", config={"seed": 1})
    rng = Random(1)
    started = perf_counter()
    while environment.timestep < 150_000:
        state, _ = environment.reset()
        while not environment.is_over():
            state, _ = environment.step(rng.choice(list(state["legal_actions"])))
    return environment.timestep / (perf_counter() - started)


if __name__ == "__main__":
    rates = best_of(5, max, ours=trettien, uno=uno)
    report("moves a second / Uno's steps", rates["ours"], rates["uno"], "/s", "at least 0.7")
