"""Moves a second in `trettien simulate`, beside the steps a second of RLCard's Uno."""

import json
import subprocess
from random import Random
from time import perf_counter

import rlcard
from rlcard.agents import RandomAgent

from benchmarks.stopwatch import TRETTIEN, best_of, report


def trettien():
    """The whole command, start-up included."""
    arguments = "simulate --players random,random,random --jobs 1 --games 10000 --seed 1 --json"
    started = perf_counter()
    result = subprocess.run([*TRETTIEN, *arguments.split()], capture_output=True, check=True)
    return json.loads(result.stdout)["moves"] / (perf_counter() - started)


def uno(play_game):
    environment = rlcard.make("uno", config={"seed": 1})
    environment.set_agents([RandomAgent(environment.num_actions)] * environment.num_players)
    rng = Random(1)
    started = perf_counter()
    while environment.timestep < 150_000:
        play_game(environment, rng)
    return environment.timestep / (perf_counter() - started)


def with_its_agents(environment, _):
    environment.run(is_training=True)


def with_a_bare_loop(environment, rng):
    state, _ = environment.reset()
    while not environment.is_over():
        state, _ = environment.step(rng.choice(list(state["legal_actions"])))


if __name__ == "__main__":
    rates = best_of(
        5,
        max,
        ours=trettien,
        agents=lambda: uno(with_its_agents),
        bare=lambda: uno(with_a_bare_loop),
    )
    report(
        "against Uno with RLCard's random agents",
        rates["ours"],
        rates["agents"],
        "/s",
        "at least 1",
    )
    report("against Uno in a bare loop", rates["ours"], rates["bare"], "/s", "at least 0.8")
