import tomllib
from random import Random
from string import Formatter

import pytest

from tests.support import game_after, hosted, next_action
from trettien import catalogue
from trettien.engine import GAMES, parse_cards
from trettien.files.settings import SettingsFile
from trettien.host.stages import Ended
from trettien.pages.page import Preferences
from trettien.pages.table.table import TablePage
from trettien.text.charset import spelt_in_ascii
from trettien.text.words import Words

LANGUAGES = ["de", "en", "nb", "nl"]


def tables(language):
    files = sorted((catalogue.FOLDER / language).iterdir())
    return [tomllib.loads(path.read_text("utf-8")) for path in files]


def whole(language):
    return [pair for table in tables(language) for pair in sentences(table)]


def sentences(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from sentences(value, f"{prefix}{key}.")
        elif isinstance(value, str):
            yield prefix + key, value


def fields(language):
    parse = Formatter().parse
    return {key: {part[1] for part in parse(text)} - {None} for key, text in whole(language)}


def test_the_four_languages_are_there():
    assert set(LANGUAGES) <= set(catalogue.languages())


@pytest.mark.parametrize("language", catalogue.languages())
def test_every_catalogue_has_every_sentence_with_the_same_fields(language):
    assert fields(language) == fields("en")


@pytest.mark.parametrize("language", catalogue.languages())
def test_every_sentence_is_found_and_stands_in_one_file_only(language):
    for key, text in whole(language):
        assert catalogue.entry(language, key) == text, key


@pytest.mark.parametrize("language", catalogue.languages())
def test_ascii_loses_no_letter(language):
    for key, text in whole(language):
        spelt = spelt_in_ascii(text)
        assert spelt.isascii() and spelt.count("?") == text.count("?"), key


@pytest.mark.parametrize("language", catalogue.languages())
@pytest.mark.parametrize("game", GAMES)
def test_no_moves_label_begins_with_the_key_of_another_move(language, game):
    """A Norwegian who reads "trekk" presses T, and that must not take the discard."""
    page = TablePage(Preferences(Words(language), SettingsFile()), hosted(game_after(base=game)))
    labels = {}
    rng = Random(1)
    for _ in range(60):
        if isinstance(page.game.stage, Ended):
            break
        labels |= {label: key for key, label in page.offer().labels.items() if label}
        page.do(next_action(page.game.stage, rng))
    assert set(labels.values()) >= set("ka" if GAMES[game].has_pot else "kdt")
    for label, key in labels.items():
        assert label[0].lower() not in set(labels.values()) - {key}, label


@pytest.mark.parametrize(
    ("tag", "language"),
    [
        ("nb_NO.UTF-8", "nb"),
        ("no_NO", "nb"),
        ("nn_NO", "nb"),
        ("nl_BE", "nl"),
        ("de_AT@euro", "de"),
        ("fr_FR", "en"),
        ("C", "en"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, tag, language):
    monkeypatch.setenv("LANG", tag)
    assert catalogue.system_language() == language


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (Words("nb"), "J♥ Q♥ K♥ A♥ 30½"),
        (Words("nl"), "B♥ V♥ H♥ A♥ 30½"),
        (Words("de"), "B♥ D♥ K♥ A♥ 30½"),
        (Words("nl", ascii_only=True), "JH QH KH AH 30,5"),
        (Words("en", ascii_only=True), "JH QH KH AH 30.5"),
    ],
)
def test_corner_letters_and_halves(words, expected):
    assert f"{words.cards(parse_cards('JH QH KH AH'))} {words.score(61)}" == expected


def test_plurals():
    assert Words()("showdown.out", names="Anne", count=1) == "Anne is out."
    assert Words("de")("showdown.out", names="A und B", count=2) == "A und B sind raus."
