import json
import re
from pathlib import Path
from random import Random

import pytest

from tests.support import HIGH, LOW, game_after
from trettien.bots import choose_move
from trettien.cli import main
from trettien.engine import GAMES, Draw
from trettien.files.ruleset import RuleSet
from trettien.problem import Problem
from trettien.simulate import Series, simulate
from trettien.simulate.plugins import PlugIn, parse_entry
from trettien.text.words import Words

MANUAL = (Path(__file__).parents[2] / "docs" / "own-player.md").read_text("utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
PLAY = "import os, sys\nfrom trettien.engine import *\ndef play(view, seen, rng):\n    "


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend("")  # Undoes what loading adds to the path.
    return Path("mine.py")


def series(*entries, game="trettien"):
    return Series(RuleSet.of_game(game), entries, 7, recorded=False, choose=choose_move)


@pytest.mark.parametrize("game", GAMES)
def test_the_manuals_example_beats_chance_in_every_game(mine, game):
    mine.write_text(EXAMPLE)
    games = series(PlugIn(mine, "play"), "random", game=game).play(range(10))
    assert sum(played.winners == (0,) for played in games) >= 8


def test_prints_spoil_no_totals_and_the_records_need_no_code(mine, capfd):
    mine.write_text(f"import os\nprint('loading')\nos.write(1, b'raw')\n{EXAMPLE}")
    command = "simulate --players Robo:easy,mine.py:play --games 4 --seed 1 --json"
    outputs = []
    for jobs in ("1", "2"):
        assert main([*command.split(), "--jobs", jobs, "--records", f"games-{jobs}"]) == 0
        output, errors = capfd.readouterr()
        assert "loading" in errors and "raw" in errors
        outputs.append(json.loads(output))
    assert outputs[0] == outputs[1] and sum(outputs[0]["wins"]) == 4

    mine.write_text("open('loaded', 'w').close()")
    assert main(["replay", "games-1/game-1.json"]) == 0
    assert "mine.play 2" in capfd.readouterr().out and not Path("loaded").exists()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (None, "mine.py: There is no such file."),
        ("def plai(): ...", "mine.py: The file has no function called “play”. Did you mean plai?"),
        ("play = 3", "mine.py: “play” is not a function."),
        (
            "\ndef play(:",
            "mine.py: Running the file failed with SyntaxError: invalid syntax (line 2)",
        ),
        ("import nothing_here", "No module named 'nothing_here' (line 1)"),
        ("raise SystemExit", "mine.py: Running the file failed with SystemExit (line 1)"),
        ("def play(view): ...", "takes 1 positional argument but 3 were given"),
        (PLAY + "{}['H']", "Game 1 of seed 7: mine.py:play stopped with KeyError: 'H' (line 4)"),
        (PLAY + "sys.exit(0)", "mine.py:play stopped with SystemExit: 0 (line 4)"),
        (PLAY + "seen.append(1)", "'tuple' object has no attribute 'append'"),
        (
            PLAY + "return Finish()",
            "played “finish”, which is illegal here. The legal moves were: draw",
        ),
        (PLAY + "return 'draw'", "mine.py:play returned 'draw', which is not a move."),
        (PLAY + "pass", "mine.py:play returned None, which is not a move."),
    ],
)
def test_a_failure_names_the_file_and_the_cause(mine, source, message):
    if source:
        mine.write_text(source)
    with pytest.raises(Problem) as raised:
        next(series("normal", PlugIn(mine, "play")).play([0]))
    assert message in Words().say(raised.value)


@pytest.mark.parametrize(
    ("failure", "cause"),
    [("1 / 0", "ZeroDivisionError"), ("os._exit(0)", "exited or was killed (status 0)")],
)
def test_a_failure_stops_the_run_and_names_the_game(trettien, mine, failure, cause):
    # The first dealer rotates, so seat 1 first deals in game 2.
    in_game_2 = "view.rounds_played == 0 and view.dealer == 1"
    mine.write_text(f"{PLAY}return {failure} if {in_game_2} else rng.choice(view.legal)")
    status, output, errors = trettien("simulate", "--players", "mine.py:play,easy", "--jobs", 1)
    assert (status, output) == (2, "")
    assert "Game 2 of" in errors and "mine.py:play" in errors and cause in errors


def test_a_plug_in_may_hold_dataclasses_and_import_its_neighbours():
    Path("bots").mkdir()
    Path("bots/neighbour.py").write_text("from trettien.engine import Draw")
    Path("bots/random.py").write_text(
        "from __future__ import annotations\nimport dataclasses, neighbour, random\n"
        "@dataclasses.dataclass\nclass Bot:\n    level: int = random.randint(1, 1)\n"
        "    def __call__(self, view, seen, rng): return neighbour.Draw()\nplay = Bot()"
    )
    view = game_after(f"shuffle {HIGH} {LOW}").view(0)
    assert PlugIn(Path("bots/random.py"), "play").load().move(view, (), Random()) == Draw()


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        (" Expert ", "expert"),
        ("Robo:easy", "easy"),
        ("absent.py:easy", "easy"),
        ("mine.py:easy", PlugIn(Path("mine.py"), "easy")),
        ("absent.py:Play", PlugIn(Path("absent.py"), "Play")),
        (r"C:\My bots\mine.py:play", PlugIn(Path(r"C:\My bots\mine.py"), "play")),
        ("~/mine.py:play", None),
    ],
)
def test_entries(mine, text, entry):
    mine.touch()
    assert parse_entry(text) == (entry or PlugIn(Path.home() / "mine.py", "play"))


@pytest.mark.parametrize("text", ["mine.py", "mine.py:", r"C:\bots\mine.py"])
def test_a_file_alone_is_told_how_to_name_its_function(trettien, text):
    status, _, errors = trettien("simulate", "--players", f"easy,{text}")
    assert status == 2 and "mine.py:play" in errors


def test_players_who_never_knock_are_stopped(mine, monkeypatch):
    monkeypatch.setattr("trettien.simulate.MAX_TURNS_IN_A_ROUND", 200)
    mine.write_text(f"{PLAY}return Draw() if Draw() in view.legal else Discard(view.hand[-1])")
    with pytest.raises(Problem) as raised:
        next(series(*[PlugIn(mine, "play")] * 2).play([0]))
    assert "Game 1 of seed 7: A round has gone on for 200 turns" in Words().say(raised.value)


def test_a_game_that_nobody_wins_is_stopped(monkeypatch):
    monkeypatch.setattr("trettien.simulate.MAX_MOVES", 5)
    with pytest.raises(Problem) as raised:
        next(series("normal", "normal").play([0]))
    assert "Nobody has won after 5 moves" in Words().say(raised.value)


def test_a_plug_in_that_never_answers_is_stopped(mine, monkeypatch):
    monkeypatch.setattr("trettien.simulate.MAX_SECONDS_FOR_A_MOVE", 0.5)
    mine.write_text(f"{PLAY}__import__('time').sleep(600)")
    with pytest.raises(Problem) as raised:
        simulate(RuleSet.of_game(), [PlugIn(mine, "play"), "easy"], 1, seed=7, jobs=1)
    assert "endless loop in mine.py:play" in Words().say(raised.value)
