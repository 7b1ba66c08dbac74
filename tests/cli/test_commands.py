import json
import subprocess
import sys

import pytest

from tests.support import CASES, HIGH, LOW, game_after, quick_round, saved
from trettien import __version__
from trettien.catalogue import languages
from trettien.host import saved_game
from trettien.players import Player


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("AH KH 8S", "21\nA♥ + K♥ = 21\n"),
        ("7♥,7♦,7♣", "30.5\n7♥ 7♦ 7♣ = 30½ (three of a kind)\n"),
        ("--rules BLAKKA as 9d ac", "31\nA♠ + 9♦ + A♣ = 31, aces are wild\n"),
        ("--rules blakka as td ac", "31\nA♠ + 10♦ + A♣ = 31 (the most)\n"),
        ("--ascii --lang nl AH KH 8S", "21\nAH + KH = 21\n"),
        ("--lang nl AH KH 8S", "21\nA♥ + H♥ = 21\n"),
    ],
)
def test_score(trettien, arguments, expected):
    assert trettien("score", *arguments.split()) == (0, expected, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("score AH KH ZZ", "“ZZ” is not a card"),
        ("score AH ah KH", "AH is given twice"),
        ("score AH KH", "3 cards, not 2"),
        ("score", "CARD"),
        ("score --rules schwimmen 2H KH AH", "2H is not in this game’s deck"),
        ("rules blaka", "Did you mean blakka?"),
        ("rules missing.toml", "missing.toml: There is no such file"),
        ("scroe", "Did you mean score?"),
        ("blakka", "Did you mean --rules blakka?"),
        ("--players Anne, Bram", "commas and no spaces"),
        ("hint", "no unfinished game"),
        ("review", "no saved game"),
        ("replay", "no saved game"),
        ("rules --rules scat", "--rules"),
        ("--colour", "--colour"),
        ("--seed x", "whole number"),
        ("--rules", "needs a value"),
        ("--lang fr", "de, en, nb, nl"),
        ("--lang nb --players Anne", "minst 2"),
        ("--players Anne", "at least 2"),
        ("--rules schwimmen --players a,b,c,d,e,f,g,h,i,j", "at most 9"),
        ("--players Anne,,Bram", "Player 2 has an empty name"),
        ("--players Anne,anne", "Two players are called anne"),
        ("--players Anne,Robo:genius", "easy, normal, strong and expert"),
        ("--players Anne,Bram", "needs a terminal"),
        ("resume", "no unfinished game"),
        ("replay .", "folder"),
        ("simulate --players normal,wizard", "wizard"),
        ("simulate --players normal", "at least 2"),
        ("simulate --players easy,easy --games 0", "--games has to be at least 1"),
        ("simulate --players easy,easy --jobs -1", "--jobs has to be at least 1"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(trettien, arguments, cause):
    status, output, errors = trettien(*arguments.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_replay_json_reports_every_worked_game_and_goes_on_past_a_bad_one(trettien, tmp_path):
    paths = [tmp_path / f"{number}.json" for number in range(len(CASES))]
    for path, case in zip(paths, CASES, strict=True):
        path.write_text(json.dumps(case["record"]))
    status, output, errors = trettien("replay", "--json", "lost.json", *paths)
    assert output.splitlines() == [json.dumps(case["expect"]) for case in CASES]
    assert status == 2 and "lost.json" in errors


def test_replay_never_shows_the_round_in_play(trettien):
    moves = [*quick_round(HIGH, LOW), "shuffle AS 2S 3D 4S 5S 6D JD", "take"]
    _, output, _ = trettien(
        "replay", saved(game_after(*moves, players=[Player("[/]"), Player("美咲")]))
    )
    assert (
        "[/]   K♥ Q♥ 9♥" in output and "美咲  7♥ 8♦ 9♣" in output and "美咲 loses a life." in output
    )
    assert not any(card in output for card in ("A♠", "4♠", "J♦"))


def test_replay_names_the_cards_drawn_in_a_finished_round(trettien):
    game = game_after(f"shuffle {HIGH} {LOW} 2C 3S", "knock", "draw", "discard 7H")
    assert "Bram drew 3♠." in trettien("replay", saved(game))[1]


def test_stats(trettien):
    assert "No round" in trettien("stats")[1]
    saved(game_after(*quick_round(HIGH, LOW), lives=1, players=[Player("[/]"), Player("Bram")]))
    report = json.loads(trettien("stats", "--json")[1])
    assert [(player["name"], player["wins"]) for player in report["players"]] == [
        ("[/]", 1),
        ("Bram", 0),
    ]
    first_row = trettien("stats")[1].splitlines()[1]
    assert first_row.split() == ["[/]", "1", "1", "1/1", "0", "1/1", "1"]


def test_hint(trettien):
    path = saved(game_after(f"shuffle AS KS 2D {HIGH} QS"))
    assert trettien("hint", "--seed", "1", path) == (0, "take\nTake Q♠: that makes 31!\n", "")
    status, _, errors = trettien("hint", saved(game_after()))
    assert status == 2 and "Nobody is to move" in errors


def test_without_a_file_a_command_takes_the_latest_game_that_it_can_use(trettien):
    finished = game_after(*quick_round(HIGH, LOW), lives=1)
    in_play = game_after(f"shuffle AS KS 2D {HIGH} QS")
    paths = [saved(game) for game in (in_play, finished, in_play)]
    for day, path in enumerate(paths, start=1):
        path.write_text(json.dumps(json.loads(path.read_text()) | {"date": f"2020-01-0{day}"}))
    assert trettien("replay") == trettien("replay", paths[1])
    assert trettien("review", "--json") == trettien("review", "--json", paths[1])
    assert trettien("replay", "--json") == trettien("replay", "--json", paths[2])
    paths[2].unlink()
    assert trettien("hint") == (0, "take\nTake Q♠: that makes 31!\n", "")


def test_simulate(trettien, tmp_path):
    command = [
        "simulate",
        "--players",
        "normal,random",
        "--games",
        "6",
        "--seed",
        "3",
        "--jobs",
        "1",
    ]
    totals = json.loads(trettien(*command, "--json", "--records", tmp_path / "games")[1])
    games = [saved_game.load(path).game for path in (tmp_path / "games").iterdir()]
    assert totals["games"] == len(games) == 6
    assert totals["wins"] == [
        sum(game.view().winners == (seat,) for game in games) for seat in (0, 1)
    ]
    before = {path: path.read_bytes() for path in (tmp_path / "games").iterdir()}
    status, output, errors = trettien(*command, "--games", 10, "--records", tmp_path / "games")
    assert (status, output) == (2, "") and "already holds games from an earlier run" in errors
    assert {path: path.read_bytes() for path in (tmp_path / "games").iterdir()} == before
    assert "95% interval" in trettien(*command, "--records", tmp_path / "new")[1]


def test_rules_lists_and_explains(trettien):
    assert trettien("rules")[1].split()[0] == "trettien"
    assert "Three aces are fire" in trettien("rules", "Schwimmen")[1]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "command",
    ["", "resume", "replay", "score", "rules", "stats", "hint", "review", "simulate", "files"],
)
def test_help_in_every_language(trettien, capsys, language, command):
    with pytest.raises(SystemExit) as exit:
        trettien(*command.split(), "--lang", language, "--ascii", "--help")
    output = capsys.readouterr().out
    assert exit.value.code == 0 and "--lang" in output and output.isascii()


@pytest.mark.parametrize(
    "arguments", ["--help", "--version", "score AH KH QH", "rules scat", "stats"]
)
def test_only_the_game_imports_textual_and_only_the_expert_numpy(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "trettien", *arguments.split()]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "textual" not in result.stderr and "numpy" not in result.stderr
    assert arguments != "--version" or result.stdout == f"trettien {__version__}\n"


def test_a_closed_pipe_prints_no_traceback():
    command = [sys.executable, "-m", "trettien", "rules"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("arguments", [("--plain", "replay"), ("replay", "--plain")])
def test_plain_commands_write_cards_in_words(trettien, arguments):
    saved(game_after(*quick_round(HIGH, LOW)))
    status, printed, _ = trettien(*arguments)
    assert status == 0 and " of " in printed and not set(printed) & set("♣♦♥♠")
