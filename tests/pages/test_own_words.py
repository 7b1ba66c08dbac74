"""The keys and the terms of each language."""

import pytest

from tests.support import HIGH, LOW, game_after, hosted, open_table, press
from trettien.catalogue import languages
from trettien.engine import GAMES
from trettien.pages import keys
from trettien.players import Player
from trettien.text.words import Words

DEAL = f"shuffle {HIGH} {LOW}"
ALONE = [Player("Anne"), Player("Robo", "easy")]


def table(language, base="trettien", **options):
    return open_table(hosted(game_after(DEAL, base=base, players=ALONE, **options)), language)


@pytest.mark.parametrize(
    ("language", "base", "shown"),
    [
        ("en", "trettien", "dtk"),
        ("nb", "trettien", "ftb"),
        ("nb", "blakka", "ftk"),
        ("nb", "eenendertigen", "tb"),
        ("nl", "trettien", "dop"),
        ("nl", "eenendertigen", "ap"),
        ("de", "trettien", "ztk"),
    ],
)
def test_a_button_shows_the_letter_of_its_word_where_that_is_free(language, base, shown):
    offer = table(language, base).top.offer()
    assert {offer.shown(key) for key in offer.labels if key.isalpha()} == set(shown)


def test_on_a_last_turn_the_dutch_still_pass_with_p():
    page = open_table(hosted(game_after(DEAL, "knock", base="eenendertigen")), "nl")
    assert press(page, "space").top.offer().shown("k") == "p"


@pytest.mark.parametrize(("language", "letter"), [("nb", "b"), ("nl", "p")])
@pytest.mark.parametrize("pressed", ["own", "k"])
def test_a_knock_asks_again_for_the_letter_that_is_shown(language, letter, pressed):
    key = letter if pressed == "own" else "k"
    navigator = press(table(language), key)
    assert f" {letter.upper()} " in navigator.top.prompt()
    assert press(navigator, key).top.game.table.view.passed == (0,)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("game", GAMES)
def test_no_letter_does_two_things(language, game):
    words = Words(language).for_game(game)
    rules = GAMES[game]
    explained = [keys.in_language(key, words, rules) for key in keys.keys_explained(rules)]
    letters = [letter for key in explained for letter in (key.name, *key.also)]
    assert len(letters) == len(set(letters))


def test_blakka_is_played_in_its_own_terms_and_names_stay_as_they_are():
    words = Words("nb").for_game("blakka")
    assert words("prompt.discard", name="Kast Bank") == "Kast Bank, sak ett kort."
    assert words("table.discards") == "Sakehaug"
    assert Words("nb").for_game("trettien")("table.discards") == "Kastebunke"
