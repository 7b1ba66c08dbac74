import json
import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path
from random import Random
from time import sleep

import pytest

from trettien.bots import choose_move
from trettien.files.record import from_json
from trettien.files.ruleset import RuleSet
from trettien.host.game import Game
from trettien.problem import Problem
from trettien.simulate import simulate, wilson_interval
from trettien.text.words import Words

TRETTIEN = RuleSet.of_game()


def contents(folder):
    return {file.name: file.read_text(encoding="utf-8") for file in folder.iterdir()}


def test_the_same_seed_gives_the_same_games_whatever_the_jobs(tmp_path):
    ruleset = RuleSet.of_game("eenendertigen").changed({"lives": 1})
    levels = ["expert", "easy", "random"]
    alone = simulate(ruleset, levels, 7, seed=1, jobs=1, records=tmp_path / "alone")
    shared = simulate(ruleset, levels, 7, seed=1, jobs=2, records=tmp_path / "shared")
    assert alone == shared
    assert contents(tmp_path / "alone") == contents(tmp_path / "shared")
    assert simulate(ruleset, levels, 7, seed=2, jobs=1) != alone


def test_the_records_replay_and_add_up_to_the_totals(tmp_path):
    totals = simulate(TRETTIEN, ["normal", "normal", "easy"], 12, seed=3, jobs=1, records=tmp_path)
    records = [from_json(json.loads(text)) for _, text in sorted(contents(tmp_path).items())]
    games = [Game(record) for record in records]
    verbs = [move.split()[0] for record in records for move in record.moves]

    assert [record.dealer for record in records] == [0, 1, 2] * 4
    assert [player.name for player in records[0].players] == ["normal 1", "normal 2", "easy 3"]
    assert totals.wins == [sum(seat in game.view().winners for game in games) for seat in range(3)]
    assert totals.rounds == sum(len(game.results) for game in games)
    assert totals.moves == len(verbs) - verbs.count("shuffle")
    assert totals.turns == totals.moves - verbs.count("discard")


def test_a_player_gets_snapshots_and_cannot_work_out_the_deal(tmp_path):
    calls = []

    def watched(level, view, seen, rng, earlier):
        calls.append((view, seen, rng.getstate(), earlier))
        return choose_move(level, view, seen, rng)

    simulate(TRETTIEN, ["normal"] * 2, 1, seed=3, jobs=1, records=tmp_path, choose=watched)
    deal_seed = json.loads((tmp_path / "game-1.json").read_bytes())["seed"]
    for view, seen, state, earlier in calls:
        assert isinstance(seen, tuple) and len(earlier) == view.rounds_played
        # A generator keeps the words that it gave out until it has used all 624.
        rewound = Random()
        rewound.setstate((state[0], (*state[1][:-1], 0), None))
        assert deal_seed not in [rewound.getrandbits(53) for _ in range(312)]


def test_the_table_names_the_levels_in_the_users_language(trettien):
    output = trettien("simulate", "--players", "easy,random", "--games", 1, "--lang", "de")[1]
    assert Words("de")("level.easy") in output and "easy" not in output and "100,0 %" in output


def test_a_shared_win_counts_for_each_winner():
    one_round = TRETTIEN.changed({"rounds": 1})
    assert sum(simulate(one_round, ["random"] * 4, 10, seed=0, jobs=1).wins) > 20


def test_progress_counts_the_finished_games():
    counts = []
    simulate(TRETTIEN, ["random", "random"], 5, seed=0, jobs=1, on_progress=counts.append)
    assert counts == [1, 2, 3, 4, 5]


def test_a_folder_that_cannot_be_made_is_an_os_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OSError):
        simulate(TRETTIEN, ["random", "random"], 1, seed=0, jobs=1, records=tmp_path / "file")


def test_an_interrupted_record_is_not_left_behind(tmp_path, monkeypatch):
    def write_half(file, data):
        file.write_text(data[: len(data) // 2].decode())
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(KeyboardInterrupt):
        simulate(TRETTIEN, ["random", "random"], 1, seed=0, jobs=1, records=tmp_path)
    assert not list(tmp_path.iterdir())


INTERRUPTED = """
import multiprocessing, sys
from pathlib import Path
from trettien.files.ruleset import RuleSet
from trettien.simulate import simulate
try:
    simulate(RuleSet.of_game(), ["normal"] * 3, 10**9, 0, 2, Path(sys.argv[1]),
             lambda finished: finished == 1 and print("running", flush=True))
except KeyboardInterrupt:
    print("stopped; workers left:", len(multiprocessing.active_children()))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_ctrl_c_stops_the_workers_in_silence(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", INTERRUPTED, tmp_path],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background of a shell would pass on an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stdout.readline() == "running\n"
            os.killpg(process.pid, signal.SIGINT)
            assert process.communicate(timeout=60) == ("stopped; workers left: 0\n", "")
        finally:
            process.kill()
    assert all(json.loads(text)["winners"] for text in contents(tmp_path).values())


def test_a_killed_worker_stops_the_run_with_a_message():
    def kill_one(finished):
        if finished == 2:
            multiprocessing.active_children()[0].kill()

    with pytest.raises(Problem) as raised:
        simulate(TRETTIEN, ["random"] * 2, 10**9, seed=0, jobs=2, on_progress=kill_one)
    assert "was killed" in Words().say(raised.value)
    assert not multiprocessing.active_children()


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")
def test_sigterm_stops_the_run_with_one_line(tmp_path):
    command = [sys.executable, "-m", "trettien", "simulate", "--players", "easy,easy"]
    command += ["--games", "1000000000", "--seed", "1", "--jobs", "2", "--records", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            while not any(tmp_path.glob("*.json")) and process.poll() is None:
                sleep(0.02)
            process.terminate()
            # The workers share this pipe, so it ends only when they have.
            assert process.communicate(timeout=60)[1] == "trettien: Stopped.\n"
        finally:
            process.kill()
    assert process.returncode == 143 and not any(tmp_path.glob("*.part"))


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_wilson_interval(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)
