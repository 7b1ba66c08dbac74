"""Names, languages, locales, disks and consoles as people have them."""

import ctypes
import errno
import json
import os
import plistlib
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

import pytest
import rich.console

import trettien as package
from tests.support import HIGH, LOW, game_after, quick_round, saved
from trettien import catalogue
from trettien.cli import arguments, lookup, running
from trettien.files.saves import games_folder
from trettien.files.settings import SettingsFile
from trettien.files.storage import config_folder
from trettien.pages.house_rules.sharing import Receive
from trettien.pages.page import Preferences
from trettien.players import Player, checked_name, parse_players
from trettien.problem import Problem, cause_of
from trettien.text import charset
from trettien.text.charset import with_stand_ins
from trettien.text.words import Words

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's /dev and locales")


def parsed(*argv):
    return arguments.parse(argv, running._shell_for(argv))


def python(*argv, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([sys.executable, *argv], encoding="utf-8", **options)


@pytest.mark.parametrize(
    "character", ["a", "美", FAMILY, "🇳🇴", SCOTLAND, "👍🏽", "❤\ufe0f", "ที่"], ids=ascii
)
def test_a_name_is_measured_in_the_characters_that_people_see(character):
    assert checked_name(character * 24) == character * 24
    with pytest.raises(Problem, match="name_too_long"):
        checked_name(character * 25)


@pytest.mark.parametrize("name", ["A" + " " * 9000 + "B", "Z" + "\u0336" * 400], ids=len)
def test_an_endless_name_is_refused_and_not_cut(name):
    with pytest.raises(Problem, match="name_too_long"):
        checked_name(name)


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \uffa0", "\ufe0f", "\u034f\u200d"], ids=ascii)
def test_an_invisible_name_is_refused_but_a_saved_game_keeps_it(trettien, name):
    assert checked_name(name) == ""
    assert "Player 2 has an empty name" in trettien("--players", f"Anne,{name}")[2]
    assert trettien("replay", saved(game_after(players=[Player("Anne"), Player(name)])))[0] == 0


def test_a_blank_letter_does_not_make_a_second_player(trettien):
    assert "Two players are called Anne" in trettien("--players", "Anne,Anne\u3164")[2]


def test_a_name_in_another_encoding_than_the_locale_is_refused(trettien):
    argument = "Bjørn,Anne".encode("cp1252").decode("utf-8", "surrogateescape")
    status, _, errors = trettien("--players", argument)
    assert status == 2 and "“Bj?rn” is not in this terminal’s encoding" in errors


def test_the_screens_words_are_understood(trettien):
    players = parse_players(parsed("--players", "lett,A:Lett,B: makkelijk,C:profi,D:lett:").players)
    assert [player[:2] for player in players] == [
        ("lett", None),
        ("A", "easy"),
        ("B", "easy"),
        ("C", "expert"),
        ("D:lett", None),
    ]
    for name, code in {"norsk": "nb", "NEDERLANDS": "nl", "Deutsch": "de", "english": "en"}.items():
        assert trettien("rules", f"--lang={name}") == trettien("rules", "--lang", code)
    assert trettien("score", "--lang", "nl", "H♥", "v♥", "HA")[1].startswith("31\n")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--ascii=1 --lang nl", "Bij --ascii hoort geen waarde."),
        ("--lang nb --rules", "--rules trenger en verdi etter seg."),
        ("--lang nb stats --rename Ane", "--rename trenger to verdier etter seg."),
        ("--lang de simulate", "Dieser Befehl braucht --players."),
        ("--lang nb --ascii rules blaka", 'som heter "blaka"'),
    ],
)
def test_complaints_are_wholly_in_the_chosen_language(trettien, line, message):
    status, _, errors = trettien(*line.split())
    assert status == 2 and message in errors


def test_a_macs_own_language_is_used_where_the_terminal_names_none(monkeypatch, home):
    monkeypatch.setattr(catalogue, "sys", Namespace(platform="darwin"))
    monkeypatch.setattr(catalogue, "plistlib", plistlib, raising=False)
    monkeypatch.delenv("LANG")
    assert catalogue.system_language() == "en"
    file = home / "Library" / "Preferences" / ".GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(
        plistlib.dumps({"AppleLanguages": ["fy-NL", "nl-NL"]}, fmt=plistlib.FMT_BINARY)
    )
    assert catalogue.system_language() == "nl"
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    assert catalogue.system_language() == "de"


def test_output_that_is_not_utf8_gets_ascii():
    environment = os.environ | {"PYTHONIOENCODING": "latin-1"}
    assert "AH + KH" in python("-m", "trettien", "score", "AH KH 2S", env=environment).stdout


@pytest.mark.parametrize(
    ("variables", "kept"),
    [
        ({"TERM": "screen.xterm-256color"}, False),
        ({"STY": "1.pts-0"}, False),
        ({"TERM": "screen-256color", "TMUX": "on"}, True),
        ({}, True),
    ],
)
def test_gnu_screen_gets_no_true_colour(trettien, monkeypatch, variables, kept):
    monkeypatch.delenv("TMUX", raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    trettien("rules")
    assert ("COLORTERM" in os.environ) == kept


@pytest.mark.parametrize(("value", "is_kept"), [("", False), ("1", True)])
def test_an_empty_no_color_means_colour(trettien, monkeypatch, value, is_kept):
    monkeypatch.setenv("NO_COLOR", value)
    trettien("rules")
    assert ("NO_COLOR" in os.environ) == is_kept == rich.console.Console().no_color


@pytest.mark.parametrize("term", ["linux", "linux-16color", "screen.linux", "vt220"])
def test_a_text_console_gets_ascii_but_a_file_does_not(trettien, monkeypatch, term):
    monkeypatch.setenv("TERM", term)
    assert "A♥" in trettien("score", "AH KH 2S")[1]
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert trettien("score", "AH KH 2S")[1] == "21\nAH + KH = 21\n"


@pytest.mark.parametrize(
    ("window", "is_classic"), [("ConsoleWindowClass", True), ("PseudoConsoleWindow", False)]
)
def test_the_classic_console_is_known_by_its_window(monkeypatch, window, is_classic):
    user = Namespace(GetClassNameW=lambda _, name, __: setattr(name, "value", window))
    windows = Namespace(user32=user, kernel32=Namespace(GetConsoleWindow=int))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(charset, "ctypes", ctypes, raising=False)
    terminal = Namespace(isatty=lambda: True)
    monkeypatch.setattr(charset, "sys", Namespace(platform="win32", stdout=terminal))
    assert charset.lacks_symbols() == is_classic
    form = Receive(Preferences(Words(), SettingsFile()), then=print)
    assert ("right-click" in form.prompt()) == is_classic


@pytest.mark.parametrize(
    ("number", "cause"),
    [(errno.ENOSPC, "disken er full"), (errno.EROFS, "skrivebeskyttet"), (errno.EXDEV, "Odd")],
)
def test_the_systems_errors_are_put_in_the_players_words(number, cause):
    assert cause in Words("nb").say(cause_of(OSError(number, "Odd")))


@on_linux
@pytest.mark.parametrize("command", ["rules --toml", "--help"])
@pytest.mark.parametrize("buffering", ["-E", "-u"])
def test_output_to_a_full_disk(command, buffering):
    with Path("/dev/full").open("w") as full:
        result = python(buffering, "-m", "trettien", *command.split(), stdout=full)
    assert result.returncode == 2
    assert result.stderr == "trettien: The output could not be written (the disk is full).\n"


@on_linux
def test_errors_that_cannot_be_written_leave_the_status_as_it_is():
    with Path("/dev/full").open("w") as full:
        assert python("-m", "trettien", "score", "ZZ", stderr=full).returncode == 2


@on_linux
@pytest.mark.parametrize(
    ("command", "content"),
    [("rules", '"=".' * 24_000 + "a=1"), ("replay", "[" + "[[{}]]," * 700_000 + "1]")],
    ids=["TOML", "JSON"],
)
def test_a_greedy_file_is_refused_under_a_cap_on_memory(tmp_path, command, content):
    (tmp_path / "bad").write_text(content)
    capped = ["sh", "-c", 'ulimit -v 200000; exec "$@"', "sh", sys.executable, "-m", "trettien"]
    result = subprocess.run([*capped, command, tmp_path / "bad"], capture_output=True, text=True)
    assert result.returncode == 2 and result.stderr.endswith("nested too deeply.\n")


def test_quitting_with_unsaved_moves_gives_status_2():
    games_folder().parent.mkdir(parents=True)
    games_folder().touch()
    game = ("--plain", "--players", "Anne,Robo:easy", "--seed", "1")
    result = python("-m", "trettien", *game, input="")
    assert result.returncode == 2 and "could not be saved" in result.stderr


def test_two_runs_without_a_seed_get_different_deals():
    for _ in range(2):
        python("-m", "trettien", "--plain", "--players", "Anne,Robo:easy", input="")
    records = [json.loads(path.read_bytes()) for path in games_folder().rglob("*.json")]
    assert len({record["moves"][0] for record in records}) == 2


def test_a_folder_without_permission_is_no_crash(trettien, monkeypatch):
    def locked_out(*_):
        raise PermissionError(errno.EACCES, "Permission denied", "rules")

    monkeypatch.setattr(lookup, "score", locked_out)
    expected = "trettien: rules: This cannot be used (no permission).\n"
    assert trettien("score", "AH") == (2, "", expected)


def test_a_change_of_settings_that_is_lost_is_mentioned(trettien):
    saved(game_after())
    SettingsFile().change(players=(Player("Anne"), Player("Bram")))
    (config_folder() / ".settings.toml.tmp").mkdir()
    assert "settings were not saved" in trettien("stats", "--rename", "Anne", "Anna")[2]


def test_ctrl_c_while_the_program_loads_prints_no_traceback():
    result = python(
        "-c",
        "import signal, sys\n"
        "def interrupt(event, details):\n"
        "    if event == 'import' and details[0] == 'argparse':\n"
        "        signal.raise_signal(signal.SIGINT)\n"
        "sys.addaudithook(interrupt)\n"
        "from trettien.cli import main\n"
        "sys.exit(main())",
    )
    assert (result.returncode, result.stderr) == (130, "")


def test_patterns_and_the_home_folder_are_expanded_where_the_shell_does_not(trettien, home):
    folder = home / "old [2025]"
    folder.mkdir(parents=True)
    for name in "ab":
        saved(game_after()).rename(folder / f"{name}.json")
    assert trettien("replay", "--json", "~/old [2025]/*.json")[1].count("\n") == 2
    assert "*.txt: " in trettien("replay", folder / "*.txt")[2]


def test_files_names_the_real_folders(trettien):
    game = saved(game_after())
    assert Path(json.loads(trettien("files", "--json")[1])["games"]) == game.parent.resolve()
    assert str(config_folder().resolve()) in trettien("files")[1]


def test_a_legacy_console_gets_no_colour_codes(trettien, monkeypatch):
    saved(game_after(*quick_round(HIGH, LOW), lives=1))
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setattr(rich.console, "detect_legacy_windows", lambda: True)
    assert "\x1b" not in trettien("stats")[1]


def test_every_symbol_has_a_form_that_the_classic_console_can_show():
    root = Path(package.__file__).parent
    files = [file for shown in ("text", "tui") for file in (root / shown).rglob("*.*")]
    source = "".join(file.read_text("utf-8") for file in files if file.suffix in (".py", ".toml"))
    # Consolas has the characters of both code pages, and the pictures of DOS.
    pictures = set("♠♣♥♦●○►◄▲▼←↑→↓↔−☺•")
    lacking = {
        symbol
        for symbol in set(with_stand_ins(source, "utf-8")) - pictures
        if not (
            symbol.isalpha()
            or symbol.encode("cp437", "ignore")
            or symbol.encode("cp1252", "ignore")
        )
    }
    assert lacking == set(), "Add them to _STAND_INS in text/charset.py."


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", "English engelsk Engels Englisch"),
        ("nb", "Norwegian norsk Noors Norwegisch"),
        ("nl", "Dutch nederlandsk Nederlands Niederländisch"),
        ("de", "German tysk Duits Deutsch"),
    ],
)
def test_a_language_can_be_named_in_any_of_them(language, names):
    assert set(map(catalogue.language_for, names.split())) == {language}
