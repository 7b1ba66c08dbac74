"""`--plain` through a pipe, where one person plays against computers."""

import re
import subprocess
import sys

import pytest

from tests.support import HIGH, LOW, game_after, saved
from trettien.catalogue import languages
from trettien.engine import parse_cards
from trettien.files.settings import SettingsFile
from trettien.history import archive
from trettien.host import saved_game
from trettien.players import Player
from trettien.text.words import Words

ALONE = [Player("Anne"), Player("Robo", "easy")]
DEAL = f"shuffle {HIGH} {LOW} 2C 3C 4C"
LAP = ["draw", "discard 3C", "draw", "discard 4C"]
CANNOT_HIDE = "only one person can play here"


def test_cards_are_words_and_nothing_is_drawn(play):
    said, _ = play(game_after(DEAL, players=ALONE))
    assert "Your cards: king of hearts, queen of hearts, 9 of hearts." in said
    assert "t: take 2 of clubs" in said and said.isascii() and "\x1b" not in said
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


@pytest.mark.parametrize(
    "line",
    [
        "dance",
        "[/]",
        "_",
        "throw _",
        "draw, or no",
        "take 5 of spades",
        "shuffle",
        "leave 1",
        "finish",
        "\0",
    ],
)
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


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("switches", "before"),
    [
        ({}, []),
        ({}, ["d"]),
        ({"base": "schwimmen", "dealer_choice": False, "first_lap_knock": True}, []),
    ],
)
def test_every_listed_move_can_be_typed_in_its_own_words(play, language, switches, before):
    def game():
        return game_after(f"shuffle {HIGH} {LOW} AS KS QS", players=ALONE, **switches)

    said = play(game(), *before, language=language)[0]
    listed = re.findall(r"^([1-6abdfkoptz]): (.*)", said.split("\n\n")[-1], re.MULTILINE)
    assert len(listed) >= 3
    for key, label in listed:
        is_half = bool(switches) and key.isdecimal()
        then = [("4" if key < "4" else "1")] if is_half else []
        by_key = play(
            game(),
            *before,
            key,
            *then,
            *[key] * (key == listed[-1][0] and not before),
            language=language,
        )[1]
        assert by_key and play(game(), *before, label, *then, language=language)[1] == by_key


def answers(said):
    """What followed each line that was typed."""
    return said.split("\n\n")[1:]


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["hand", "table", "lives", "last", "help"]),
        ("nb", ["hånd", "bord", "liv", "sist", "hjelp"]),
        ("nl", ["hand", "tafel", "levens", "laatste", "hulp"]),
        ("de", ["Hand", "TISCH", "leben", "zuletzt", "Hilfe"]),
        ("de", ["", "table", "lives", "last", "help"]),
    ],
)
def test_the_questions(play, language, lines):
    words, game = Words(language).spoken(), game_after(DEAL, *LAP, players=ALONE)
    said, moves = play(game, *lines, language=language)
    hand, table, lives, last, choices = answers(said)
    assert moves == [] and hand.startswith(
        words("plain.hand", cards=words.cards(parse_cards(HIGH)))
    )
    assert words("plain.piles", card=parse_cards("4C")[0], count=43) in table
    assert lives.startswith(f"Anne: {words('spoken.lives', count=3)}. Robo: ")
    assert words.cards(parse_cards("3C")) in last.splitlines()[0] and "Robo" in last.splitlines()[1]
    assert all(
        f"{key}: " in choices
        for key in {"nb": "ftb", "nl": "dop", "de": "ztk"}.get(language, "dtk") + "hrmq"
    )


def test_a_throw_and_a_showdown_name_each_card_once_with_the_news_first(play):
    said, _ = play(game_after(DEAL, *LAP, players=ALONE), "d", "4", "knock")
    throw, turn, showdown = answers(said)
    showdown = showdown[showdown.index("Robo loses") :]
    assert throw.startswith("Your new card: ") and turn.startswith("Anne threw ")
    for answer, count in ((throw, 4), (showdown, 6)):
        named = re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", answer)
        assert len(named) == len(set(named)) == count


def test_a_hint_and_the_keys_are_not_said_again(play):
    said, _ = play(game_after(DEAL, players=ALONE), "h", "k", "esc")
    assert said.count("Knock: ") == said.count("m: menu") == 1


def test_of_a_changed_menu_only_the_change_is_said(typing):
    editor = re.search(r"(\d+): House rules", typing([], "--plain")[1])[1]
    *_, change, again = answers(typing([editor, "5", "2", "help"], "--plain")[1])
    assert change.startswith("5: How many lives do you have? 2, changed.\n") and "6: " not in change
    assert "6: " in again


@pytest.mark.parametrize("flags", [[], ["--ascii"]])
def test_the_rules_page_has_words_for_suits_and_what_is_typed_for_keys(typing, flags):
    said = typing(["?"], "--plain", *flags)[1]
    assert "(spades, hearts, diamonds or clubs)" in said and not set(said) & set("♣♦♥♠")
    assert "\ns: " in said and "\nhand: " in said and "Space" not in said


def test_in_a_form_a_question_is_a_name_and_a_key_code_is_nothing(typing):
    said = typing(["1", "Help", "Ann\x1b[15~e"], "--plain")[1]
    assert "1: Help, person." in said and "2: Anne, person." in said


def test_a_hint_and_a_take_back(play):
    said, moves = play(game_after(DEAL, players=ALONE), "h", "t", "u")
    assert "Knock: " in said and "The move was taken back" in said and moves == []


@pytest.mark.parametrize("language", languages())
def test_a_showdown_and_a_rematch_in_every_language(play, language):
    words = Words(language)
    game = game_after(DEAL, players=ALONE, lives=1)
    said, _ = play(game, "knock", "", "", language=language)
    assert (
        words("end.wins", names="Anne", count=1) in said
        and words("plain.in_suit", score=29, suit=words("suit.H")) in said
    )
    assert words("plain.heading", rules="", game=2, round="")[:-3] in said
    assert not set(said) & set("♣♦♥♠│─")


def test_the_end_tells_the_games_story(play):
    game = game_after(DEAL, players=ALONE, lives=1)
    end = answers(play(game, "knock", "")[0])[-1].splitlines()
    assert end[0] == "Anne wins!" and "29" in " ".join(end[1:4])


def test_a_game_is_set_up_and_the_end_of_input_saves_it(typing):
    status, said, _ = typing(["2", "Bjørn", ""], "--plain", "--seed", 2)
    assert status == 0 and said.endswith("To continue, start Trettien again.\n")
    assert archive.everything().games[0].players == (
        Player("Bjørn", colour=0),
        Player("Robo", "easy"),
    )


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
        "main(['--plain', '--players', 'Anne,Robo:easy', '--seed', '1']);"
        "sys.exit('textual' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], input=b"?\n\nm\n", capture_output=True)
    assert done.returncode == 0 and b"Table menu" in done.stdout
