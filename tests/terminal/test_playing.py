import re

import pytest

from tests.support import HIGH, LOW, game_after, saved
from tests.terminal.pseudo_terminal import Terminal
from trettien.catalogue import languages
from trettien.files.settings import SettingsFile
from trettien.history import archive
from trettien.host import saved_game
from trettien.players import Player
from trettien.text.words import Words
from trettien.tui.key_codes import PASTE_SECONDS

DEAL = f"shuffle {HIGH} {LOW} 2C 3C"


def test_keys_typed_ahead_and_held_never_draw_the_next_hand():
    with Terminal("resume", saved(game_after(DEAL))) as terminal:
        terminal.expect("Pass to Anne")
        terminal.send_when_quiet(" ", "K♥")
        terminal.send("d4 d1 \r \r")
        for _ in range(30):
            terminal.send(" ")
            terminal.read(0.03)
        terminal.expect("Pass to Bram")
        assert not any(card.encode() in terminal.output for card in ("7♥", "8♦", "9♣"))


def test_a_code_in_two_parts_makes_no_move_and_keys_work_after_it():
    path = saved(game_after(DEAL, players=[Player("Anne"), Player("Robo", "easy")]))
    with Terminal("resume", path) as terminal:
        terminal.expect("K♥")
        for part in ("\x1b[", "D", "\x1b[<35;", "40;12M", "\x1b[97:65;2u", "\x1b[200~d"):
            terminal.send(part)
            terminal.read(0.25)
        terminal.read(PASTE_SECONDS)
        terminal.send("t")
        terminal.expect("throw one card away")
    assert saved_game.load(path).record.moves[1:] == ["take"]


def test_resizing_whatever_size_the_environment_names():
    path = saved(game_after(DEAL))
    with Terminal("resume", path, size=(70, 20), COLUMNS="70", LINES="20") as terminal:
        terminal.expect("needs 80×24")
        terminal.screen.resize(40, 130)
        terminal.child.setwinsize(40, 130)
        terminal.expect("Pass to Anne")
        assert "K♥".encode() not in terminal.output


def test_ctrl_l_draws_the_screen_anew():
    with Terminal("resume", saved(game_after(DEAL))) as terminal:
        terminal.expect("Pass to Anne")
        terminal.read(1)
        picture = terminal.text
        terminal.screen.reset()
        terminal.send("\x0c")
        assert terminal.expect(picture)


def play_the_last_turn(terminal, words):
    terminal.expect(words("table.show_cards", name="Bram"))
    terminal.send_when_quiet(" ", words("action.stand"))
    terminal.send("d1")
    terminal.expect(words("table.start_showdown"))
    terminal.send_when_quiet(" ", words("showdown.to_result"))
    terminal.send_when_quiet("\r", words("end.rematch"))
    terminal.send("?")
    terminal.expect(f"{words('keys.escape')} {words('keys.back')}")
    terminal.send("q")
    assert terminal.finish() == 0


@pytest.fixture
def last_turn():
    SettingsFile().change(motion=False)
    return saved(game_after(DEAL, "knock", lives=1))


@pytest.mark.parametrize("language", languages())
def test_the_installed_command_plays_in_every_language(last_turn, language, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Terminal("resume", last_turn, "--lang", language) as terminal:
        play_the_last_turn(terminal, Words(language))
    assert archive.everything().games[0].winners == (0,)


def test_players_from_the_command_line_are_remembered():
    with Terminal("--rules", "scat", "--players", "Anne,Robo:easy", "--seed", 1) as terminal:
        terminal.expect("Round 1")
    settings = SettingsFile().current
    assert (settings.rules.base, settings.players) == (
        "scat",
        (Player("Anne", colour=0), Player("Robo", "easy")),
    )


@pytest.mark.parametrize(
    ("flags", "environment"), [(["--ascii"], {}), ([], {"PYTHONIOENCODING": "ascii"})]
)
def test_ascii(last_turn, flags, environment):
    with Terminal("resume", last_turn, "--lang", "de", *flags, **environment) as terminal:
        play_the_last_turn(terminal, Words("de", ascii_only=True))
    assert terminal.output.isascii() and b"\\u" not in terminal.output and b"9C" in terminal.output


@pytest.mark.parametrize(
    ("environment", "has_colour"), [({"NO_COLOR": "1"}, False), ({"TERM": "xterm"}, True)]
)
def test_no_colour_and_sixteen_colours(last_turn, environment, has_colour):
    with Terminal("resume", last_turn, COLORTERM="", **environment) as terminal:
        play_the_last_turn(terminal, Words())
    styles = re.findall(rb"\x1b\[([\d;]+)m", terminal.output)
    codes = {int(code) for style in styles for code in style.split(b";")}
    assert not codes & {38, 48}
    assert bool(codes & {*range(30, 38), *range(40, 48), *range(90, 108)}) == has_colour


@pytest.mark.parametrize(("encoding", "shown"), [("utf-8", "K\ufffdre"), ("latin-1", "Kåre")])
def test_a_key_that_is_not_utf_8(encoding, shown):
    with Terminal("--rules", "scat", encoding=encoding, PYTHONIOENCODING=encoding) as terminal:
        terminal.expect("Who is playing?")
        terminal.send("Kåre\r".encode("latin-1"))
        assert terminal.expect(shown)
