import re
import tomllib
from pathlib import Path
from string import Formatter

import pytest

import trettien
from trettien.bots.reasons import Ground, Reason
from trettien.engine import parse_cards
from trettien.engine.legal import Refusal
from trettien.host.coach import Luck
from trettien.text import catalogue
from trettien.text.charset import spelt_in_ascii
from trettien.text.words import Words

LANGUAGES = ["de", "en", "nb", "nl"]
SOURCE = "".join(path.read_text("utf-8") for path in Path(trettien.__file__).parent.rglob("*.py"))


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


def test_every_key_that_the_source_names_exists():
    sections = "|".join({name for table in tables("en") for name in table})
    named = set(re.findall(rf'"((?:{sections})\.[\w.]+)"', SOURCE))
    named |= {f"problem.{key}" for key in re.findall(r'Problem\(\s*"(\w+)"', SOURCE)}
    named |= {f"refusal.{reason}" for reason in Refusal} | {f"hint.{reason}" for reason in Reason}
    named |= {f"because.{ground}" for ground in Ground} | {f"luck.{luck}" for luck in Luck}
    assert [key for key in named if catalogue.entry("en", key) is None] == []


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
        (Words("nl", ascii_only=True), "JH QH KH AH 30.5"),
    ],
)
def test_corner_letters_and_halves(words, expected):
    assert f"{words.cards(parse_cards('JH QH KH AH'))} {words.score(61)}" == expected


def test_plurals():
    assert Words()("showdown.out", names="Anne", count=1) == "Anne is out."
    assert Words("de")("showdown.out", names="A und B", count=2) == "A und B sind raus."
