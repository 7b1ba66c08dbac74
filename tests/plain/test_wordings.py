"""Moves and keys in the players' own words, whichever language is in use."""

from itertools import product

import pytest

from tests.support import HIGH, LOW, game_after, quick_round, saved
from trettien.catalogue import entry, languages
from trettien.pages import keys
from trettien.plain.keys import Ask
from trettien.plain.wordings import move_typed
from trettien.players import Player
from trettien.problem import Problem
from trettien.text.words import Words

ALONE = [Player("Anne"), Player("Robo", "easy")]
PILES = f"shuffle {HIGH} {LOW} 2C 3C 4C"
POT = f"shuffle {HIGH} {LOW} AS KS JC"
"""Anne holds the king, the queen and the 9 of hearts."""


def view_after(*moves, **switches):
    game = game_after(*moves, **switches)
    return game.view(game.turn)


def pot_view(*moves):
    return view_after(POT, *moves, base="schwimmen", dealer_choice=False, first_lap_knock=True)


def meaning(line, view, language):
    typed = move_typed(line, view, Words(language).spoken())
    return ", ".join(map(str, typed)) if isinstance(typed, tuple) else typed


def assert_all_mean(expected, lines, view):
    for line, language in product(lines.split("|"), languages()):
        assert meaning(line, view, language) == expected, (line, language)


@pytest.mark.parametrize(
    ("move", "lines"),
    [
        ("draw", "trekk|Trekk et kort|trekk fra bunken|dra|jeg trekker|fra bunken|I draw a card"),
        ("draw", "pak een dichte kaart|ik trek een kaart|koop|ich ziehe eine Karte|ziehen"),
        ("knock", "knakk|knakke|jeg knakker|bank|ik pas|pas|klop|Ich klopfe!|I knock"),
        ("take", "ta kortet|plukk opp|trekk fra kastebunken|take it|draw from the discard pile"),
        ("take", "pak van de aflegstapel|ich nehme eine Karte vom Ablagestapel"),
        ("stand", "pass|jeg står"),
        ("take", "ta opp|ta det åpne|open|pak|nimm|pick up"),
        ("t", "ta kløver 2|ta det åpne kortet|pak de open kaart|nimm die Kreuz Zwei"),
        ("take, discard 9H", "Take 2 of clubs, throw 9 of hearts|ta kløver to og sak hjerter ni"),
        ("take, discard 2C", "Take 2 of clubs and put it back|pak klaveren 2 en leg die terug"),
    ],
)
def test_a_turn_with_two_piles(move, lines):
    assert_all_mean(move, lines, view_after(PILES))


@pytest.mark.parametrize(
    ("move", "lines"),
    [
        ("discard QH", "sak hjerter dame|kast hjerterdame|leg hartenvrouw af|wirf Herz-Dame ab"),
        ("discard QH", "2: Throw Queen of Hearts.|gooi de harten vrouw weg|kast V♥|sak qh"),
        ("discard 3C", "kast kloever 3, så har du 29.|klaver 3 afleggen, dan heb je 29"),
        ("discard 3C", "throw the new card|sak det nye kortet|leg die neue Karte ab"),
        ("discard KH", "herz koenig ablegen|kast HK|throw KH"),
        ("discard KH", "kast kongen|throw the king|gooi de heer weg|wirf den König ab"),
        (None, "kast 3|kast esset|throw nine"),
        ("3", "hjerter 9|nine of hearts"),
    ],
)
def test_a_throw(move, lines):
    assert_all_mean(move, lines, view_after(PILES, "draw"))


@pytest.mark.parametrize(
    ("move", "lines"),
    [
        ("swap 9H JC", "ruil harten 9 met klaverboer|ik ruil de klaverenboer tegen harten negen"),
        ("swap 9H AS", "bytt hjerter 9 mot spar ess|tausch Herz 9 gegen Pik Ass|swap as for 9h"),
        ("swap-all", "bytt alle|ta alle tre|alles ruilen|ich tausche alle drei|take the pot"),
        ("swap QH AS", "bytt dama mot esset|swap the queen for the ace"),
        (None, "swap the king for the ace"),
        ("push", "stå over|ik schuif door|ich schiebe|ich passe|pass"),
        ("4", "pak schoppenaas|ta spar ess fra bordet|take ace of spades from the pot"),
    ],
)
def test_a_turn_with_a_pot(move, lines):
    assert_all_mean(move, lines, pot_view())


def test_passen_knocks_in_dutch_and_pushes_in_german():
    assert meaning("passen", pot_view(), "nl") == "knock"
    assert meaning("passen", pot_view(), "de") == "push"
    assert_all_mean("stand", "passen|ik pas|jeg står", pot_view("knock"))


def test_dutch_h_is_a_king_and_german_d_a_queen():
    assert meaning("leg H♥ af", view_after(PILES, "draw"), "nl") == "discard KH"
    assert meaning("leg D♥ ab", view_after(PILES, "draw"), "de") == "discard QH"


@pytest.mark.parametrize(
    ("line", "language"),
    [("passen", "en"), ("passen", "nb"), ("kast H♥", "nb"), ("kast H♥", "de"), ("kast D♥", "nl")],
)
def test_elsewhere_they_are_ambiguous(line, language):
    with pytest.raises(Problem) as refusal:
        meaning(line, pot_view(), language)
    assert "ambiguous" in Words().say(refusal.value)


def test_an_ambiguous_word_makes_no_move_and_the_message_names_both(play):
    said, moves = play(game_after(PILES, players=ALONE), "passen")
    assert moves == [] and "“passen” is ambiguous: it could mean keep hand or knock." in said


def test_a_doubt_a_question_or_a_keys_label_is_no_move():
    lines = ["ikke bank", "ik pas niet", "nicht klopfen", "don't knock", "jeg", "kast", "kast 4"]
    others = (keys.TAKE_BACK, keys.HINT, keys.HIDE, keys.CANCEL, keys.SKIP, keys.MENU, keys.QUIT)
    for language in languages():
        lines += [entry(language, key.label) for key in others]
        lines += [word for ask in Ask for word in entry(language, f"plain.ask.{ask}").split()]
    assert_all_mean(None, "|".join(lines), view_after(PILES))


def test_a_hint_of_two_moves_makes_both(play):
    _, moves = play(game_after(PILES, players=ALONE), "take 2 of clubs, throw 9 of hearts")
    assert moves[:2] == ["take", "discard 9H"]


def test_questions_and_keys_are_understood_in_any_language(play):
    said, _ = play(game_after(PILES, players=ALONE), "levens", "regler", "zurück", "meny")
    lives, rules, _, menu = said.split("\n\n")[1:]
    assert "Anne: 3 lives." in lives and "Collect cards" in rules and "Table menu" in menu


def test_h_says_so_when_hints_are_off(play):
    said, _ = play(game_after(PILES, players=[Player("Anne", hints=False), ALONE[1]]), "h")
    assert "Hints are switched off for Anne." in said


def test_help_gives_no_wrong_number_of_lives_to_a_player_with_a_head_start(play):
    game = game_after(PILES, players=[Player("Anne", lives=5), ALONE[1]], lives=2)
    said, _ = play(game, "?")
    about_two = [line for line in said.splitlines() if "2 lives" in line and "Robo" not in line]
    assert about_two and all("unless they have been given their own" in line for line in about_two)


def test_a_replay_gives_each_hand_in_a_sentence(trettien):
    _, said, _ = trettien("replay", "--plain", saved(game_after(*quick_round(HIGH, LOW))))
    assert "Anne has king of hearts, queen of hearts, 9 of hearts: 29. Anne: 3 lives." in said
