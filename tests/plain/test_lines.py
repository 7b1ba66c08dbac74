"""`--plain` through a pipe, where one person plays against computers."""

import io
import subprocess
import sys

import pytest

from tests.support import HIGH, LOW, game_after, saved
from trettien.files.settings import SettingsFile
from trettien.history import archive
from trettien.host import saved_game
from trettien.players import Player
from trettien.text.catalogue import languages
from trettien.text.words import Words

ALONE = [Player("Anne"), Player("Robo", "easy")]
DEAL = f"shuffle {HIGH} {LOW} 2C 3C"
CANNOT_HIDE = "only one person can play here"


@pytest.fixture
def typing(trettien, monkeypatch):
    """Run a command line with `lines` as its input."""

    def run(lines, *arguments):
        typed = "".join(f"{line}\n" for line in lines).encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        monkeypatch.setattr("trettien.plain.dialogue.leave_tidily_on_signals", lambda: None)
        return trettien(*arguments)

    return run


@pytest.fixture
def play(typing):
    """Continue a game by `lines`, and return what was said and the moves that were added."""

    def run(game, *lines, language="en"):
        path = saved(game)
        status, said, errors = typing(lines, "resume", path, "--plain", "--lang", language)
        assert (status, errors) == (0, "")
        path = path if path.exists() else archive.everything().games[0].path
        return said, list(saved_game.load(path).record.moves[game.moves_made :])

    return run


def test_cards_are_words_and_nothing_is_drawn(play):
    said, _ = play(game_after(DEAL, players=ALONE))
    assert "Your cards: king of hearts, queen of hearts, 9 of hearts." in said
    assert "The open card: 2 of clubs." in said and said.isascii() and "\x1b" not in said
    assert "7 of hearts" not in said


@pytest.mark.parametrize("lines", [["d", "4"], [" D ", "4\r"], ["draw", "discard 3c"]])
def test_a_move_is_a_key_or_as_a_record_writes_it(play, lines):
    assert play(game_after(DEAL, players=ALONE), *lines)[1][:2] == ["draw", "discard 3C"]


@pytest.mark.parametrize("lines", [["3", "4"], ["34"], ["3 4"], ["swap 9H AS"]])
def test_a_swap(play, lines):
    game = game_after(f"shuffle {HIGH} {LOW} AS KS QS", base="eenendertigen", players=ALONE)
    assert play(game, *lines)[1][0] == "swap 9H AS"


def test_only_a_knock_typed_in_full_needs_no_confirming(play):
    assert play(game_after(DEAL, players=ALONE), "k", "")[1] == []
    assert play(game_after(DEAL, players=ALONE), "k", "k")[1][0] == "knock"
    assert play(game_after(DEAL, players=ALONE), "knock")[1][0] == "knock"


@pytest.mark.parametrize("line", ["", "dance", "[/]", "shuffle", "leave 1", "finish", "\0"])
def test_a_line_that_is_no_move_gets_the_list(play, line):
    said, moves = play(game_after(DEAL, players=ALONE), line)
    assert moves == [] and "d: draw from the stock" in said.split("Type one of these")[1]


def test_a_refusal_says_why_and_tells_nothing_of_another_hand(play):
    answers = [
        play(game_after(DEAL, players=ALONE), "d", f"discard {card}")[0].replace(words, "")
        for card, words in (("7H", "7 of hearts"), ("5S", "5 of spades"))
    ]
    refusals = [answer.split("\n\n")[-1].split("\n")[0] for answer in answers]
    assert refusals[0] == refusals[1] and "hand" in refusals[0]


def test_a_hint_and_a_take_back(play):
    said, moves = play(game_after(DEAL, players=ALONE), "h", "t", "u")
    assert "Knock: " in said and "The move was taken back" in said and moves == []


@pytest.mark.parametrize("language", languages())
def test_a_showdown_and_a_rematch_in_every_language(play, language):
    words = Words(language)
    game = game_after(DEAL, players=ALONE, lives=1)
    said, _ = play(game, "knock", "", "", language=language)
    assert words("end.wins", names="Anne", count=1) in said and "= 29" in said
    assert words("plain.heading", rules="", game=2, round="")[:-3] in said
    assert not set(said) & set("♣♦♥♠│─")


def test_a_game_is_set_up_and_the_end_of_input_saves_it(typing):
    status, said, _ = typing(["2", "Bjørn", ""], "--plain", "--seed", 2)
    assert status == 0 and said.endswith("To continue: trettien resume --plain\n")
    assert archive.everything().games[0].players == (Player("Bjørn"), Player("Robo", "easy"))


def test_a_second_person_is_refused_by_every_way_in(typing):
    for arguments in (["--players", "Anne,Bram"], ["resume", saved(game_after(DEAL))]):
        status, said, errors = typing(["s"], *arguments, "--plain")
        assert status == 2 and CANNOT_HIDE in errors and "hearts" not in said
    for lines in (["m", "2", "1", "Bram", ""], ["m", "7", "1"]):
        path = saved(game_after(DEAL, players=ALONE))
        assert CANNOT_HIDE in typing(lines, "resume", path, "--plain")[1]
        assert saved_game.load(path).record.players == tuple(ALONE)


def test_two_names_are_refused_when_the_cards_are_to_be_dealt(typing):
    assert CANNOT_HIDE in typing(["1", "Anne", "Bram", ""], "--plain")[1]
    assert not archive.everything().games


def test_the_setting_and_a_dumb_terminal_choose_it(typing, monkeypatch):
    assert typing([])[0] == 2
    with monkeypatch.context() as patch:
        patch.setenv("TERM", "dumb")
        assert "1: Play with friends" in typing([])[1]
    SettingsFile().change(plain=True)
    assert "1: Play with friends" in typing([])[1]


def test_the_goodbye_names_a_command_that_finds_the_game(typing, tmp_path):
    elsewhere = saved(game_after(DEAL, players=ALONE)).rename(tmp_path / "our game.json")
    said = typing([], "resume", elsewhere, "--plain")[1]
    assert str(elsewhere) in said.splitlines()[-1]


def test_it_loads_no_textual():
    program = (
        "import sys; from trettien.cli import main;"
        "main(['--plain', '--players', 'Anne,Robo:easy']); sys.exit('textual' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], input=b"?\n\nm\n", capture_output=True)
    assert done.returncode == 0 and b"Table menu" in done.stdout
