"""What a screen reader needs of `--plain`, as far as it can be checked without one."""

import re
import sys
from unittest.mock import Mock

import pytest

from tests.support import HIGH, LOW, game_after
from trettien.catalogue import languages
from trettien.engine import parse_cards
from trettien.plain.screen import Screen, SecretScreen
from trettien.plain.speech import seconds_to_hear
from trettien.players import Player
from trettien.text.words import Words

ALONE = [Player("Anne"), Player("Robo", "easy")]
SENTENCE = re.compile(r"\w[\w ,.:;!?()'’“”«»„%+=-]*[.?!][”»“)]?")
"""It has no symbol but those that are spoken as what they mean."""


def assert_fit_to_hear(said):
    for line in filter(None, said.splitlines()):
        assert SENTENCE.fullmatch(line) and not re.search(r"½|\d-\d(?!\d)|[ ,]\?", line), line


@pytest.mark.parametrize("language", languages())
def test_a_game_and_its_pages_are_sentences(play, language):
    game = game_after(f"shuffle 7C 7D 7S {HIGH} 2C 3C 4C", players=ALONE, lives=1)
    turn = ["help", "table", "?", "", "m", "esc", "q", "esc", "k", "k"]
    said, _ = play(game, *turn, "", "s", "", "l", "", "esc", "c", language=language)
    assert_fit_to_hear(said)
    assert ("30.5" if language == "en" else "30,5") in said


@pytest.mark.parametrize("language", languages())
def test_every_page_behind_the_start_screen_is_sentences(typing, language):
    for number in range(1, 12):
        assert_fit_to_hear(typing([number, "help"], "--plain", "--lang", language)[1])


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", [[], ["trettien"], ["schwimmen"]])
def test_the_rules_command_is_sentences(trettien, language, game):
    said = trettien("--plain", "rules", *game, "--lang", language)[1]
    assert_fit_to_hear(said if game else said.partition("\n\n")[0])


def test_the_help_has_the_games_own_terms_and_the_languages_keys(typing):
    arguments = ("--plain", "--rules", "blakka", "--players", "Anne,Robo:easy", "--lang", "nb")
    rules = typing(["regler"], *arguments)[1].split("\n\n")[-1]
    assert "\nf: " in rules and "\nk: Knakk" in rules and "kast" not in rules.lower()


def test_a_sentence_that_opens_with_a_card_has_its_capital():
    (card,) = parse_cards("KH")
    assert Words().spoken()("refusal.not_in_pot", card=card).startswith("King of hearts ")


def test_dutch_picture_cards_are_one_word():
    said = Words("nl").spoken().cards(parse_cards("QH AS JC 9C"))
    assert said == "hartenvrouw, schoppenaas, klaverboer, klaveren 9"


@pytest.mark.parametrize(("flags", "clubs"), [([], "kløver"), (["--ascii"], "kloever")])
def test_the_linux_console_gets_its_letters(trettien, monkeypatch, flags, clubs):
    monkeypatch.setenv("TERM", "linux")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    said = trettien("--plain", "rules", "trettien", "--lang", "nb", *flags)[1]
    assert clubs in said and all(each.isascii() or each.isalpha() for each in said)


@pytest.mark.parametrize("kind", [Screen, SecretScreen])
def test_a_reply_and_its_prompt_are_written_in_one_piece(monkeypatch, kind):
    terminal = Mock(encoding="utf-8")
    monkeypatch.setattr(sys, "stdout", terminal)
    screen = kind(print)
    screen.say(["Your cards.", "Your score."])
    screen.show_typed("")
    (written,) = [call.args[0] for call in terminal.write.call_args_list if call.args[0]]
    assert written.endswith("Your cards.\nYour score.\n? ")


def test_the_first_turn_with_a_pot_is_short_and_no_text_keeps_a_hand_open_for_long(play):
    game = game_after(f"shuffle {HIGH} {LOW} AS KS QS", base="eenendertigen", players=ALONE)
    said, _ = play(game)
    assert seconds_to_hear(said[said.index("Your score") :].splitlines()[:-1]) < 45
    assert seconds_to_hear(["word " * 10_000]) == 60
