"""House rules and levels in the players' own words. Most words come from the catalogues."""

import re
import subprocess
import sys
import unicodedata
from itertools import product
from random import Random

import pytest

from tests.support import game_after, random_rules, saved
from trettien.catalogue import languages, read
from trettien.engine import GAMES
from trettien.engine.presets import VARIANTS
from trettien.engine.rules import SWITCHES
from trettien.files import house_rules, rule_words
from trettien.files.ruleset import RuleSet, from_line
from trettien.files.settings import SettingsFile
from trettien.files.storage import config_folder
from trettien.files.typed_toml import parse_typed
from trettien.players import LEVELS, TABLE_LEVELS, Player, parse_level, parse_players
from trettien.problem import Problem
from trettien.text.charset import with_stand_ins
from trettien.text.rulebook import question, share_line, value_word
from trettien.text.words import Words

in_each_language = pytest.mark.parametrize("language", languages())


def trettien_with(**switches):
    return RuleSet.of_game().changed(switches)


def message(line, language):
    with pytest.raises(Problem) as problem:
        house_rules.find(line)
    return Words(language).say(problem.value)


def rows(words):
    """Each label and question of the editor, with each answer and the rules that they give."""
    for name, switch in SWITCHES.items():
        labels = {words(f"switch.{name}.label"), question(switch, GAMES["trettien"], words)}
        for label, value in product(labels, switch.values[:5]):
            yield label, value_word(switch, value, words), trettien_with(**{name: value})


@in_each_language
@pytest.mark.parametrize("ascii_only", [False, True])
def test_every_row_of_the_editor_can_be_typed_and_means_one_thing(language, ascii_only):
    """If this fails after a rewording, the new words are already another rule's or value's."""
    for label, answer, expected in rows(Words(language, ascii_only)):
        for line in (f"{label} = {answer}", f"31, {label}: {answer}", f"{label} {answer}".upper()):
            assert from_line(line) == expected, line
        assert RuleSet.from_table(parse_typed(f"{label} = {answer}")) == expected, label


@in_each_language
def test_accents_and_a_phones_changes_make_no_difference(language):
    for label, answer, expected in rows(Words(language)):
        line = f"{label}={answer}"
        bare = with_stand_ins(line.replace("½", ",5").replace("ß", "ss"), "ascii")
        assert from_line(f"“{bare.title()}”.") == expected, bare
        loose = unicodedata.normalize("NFD", line).replace("’", "'")
        assert RuleSet.from_table(parse_typed(loose)) == expected, loose


@in_each_language
def test_no_listed_word_is_taken_by_something_else(language):
    typed = read(language, "typed")["typed"]
    for key, names in typed["rule"].items():
        assert all(key in rule_words.keys_named(name) for name in names), key
    for key, values in typed["value"].items():
        for value, names in values.items():
            for name in names:
                assert list(map(str, rule_words.values_named(SWITCHES[key], name))) == [value], name
    for flag in ("yes", "no"):
        for word in (*typed[flag], Words(language)(f"common.{flag}")):
            assert from_line(f"push={word}").rules.push == (flag == "yes"), word


@in_each_language
def test_a_variant_is_turned_on_by_its_name(language):
    for name, switches in VARIANTS.items():
        label = Words(language)(f"variant.{name}.label")
        assert house_rules.find(label) == trettien_with(**switches)
        assert from_line(f"scat, {label}=ja") == RuleSet.of_game("scat").changed(switches)
        assert from_line(f"{label}=nee") == trettien_with()


@pytest.mark.parametrize(
    ("line", "switches"),
    [
        *[(line, {"lives": 2}) for line in ("liv=2", "levens=2", "Leben: 2", "Liv 2", "2 liv")],
        ("fire=ja", {"fire": True}),
        ("fire ja", {"fire": True}),
        ("4 kort, levens=1", {"hand_size": 4, "lives": 1}),
        ("vuile was", {"renew_789": True}),
        ("best hand wins, runder=5", {"rounds": 5, "points": "wins"}),
        ("points=wins", {"points": "wins"}),
        ("fire: ja, uten liv: blakka", {"fire": True, "last_chance": "everyone"}),
        ("tre ess: 31", {"three_aces": "thirty-one"}),
        ("31, uten liv: blakka", {"last_chance": "everyone"}),
        ("tre like=nein, bytte alle=nee", {"three_of_a_kind": "off", "swap_all": "never"}),
    ],
)
def test_words_that_people_try(line, switches):
    assert house_rules.find(line) == trettien_with(**switches)


@pytest.mark.parametrize("line", ["Liv: lives=2", "Liv: trettien, lives=2", "Liv: 31, liv=2"])
def test_liv_is_still_a_name(line):
    assert from_line(line) == trettien_with(lives=2)._replace(name="Liv")


@pytest.mark.parametrize("line", ["runder=2,5", "liv=-2", "feuer=-1", "tre ess=3.1", "fire liv"])
def test_a_near_miss_is_refused(line):
    with pytest.raises(Problem, match="bad_value"):
        from_line(line)


@in_each_language
@pytest.mark.parametrize("ascii_only", [False, True])
def test_any_rules_come_back_from_their_line(language, ascii_only):
    rng = Random(31)
    words = Words(language, ascii_only)
    names = ["", "Liv", "Hytta: 2026", "Oma, Liv", "Tre ess", "Ohne Leben", "Vuile was"]
    names += ["Hytta, uten liv", "Oma, ohne Leben"]
    for _ in range(60):
        sent = RuleSet(rng.choice(list(GAMES)), random_rules(rng), rng.choice(names))
        line = share_line(sent, words)
        changes = {switch.name: switch.read(sent.rules) for switch in sent.differences}
        expected = RuleSet.of_game(sent.base).changed(changes)._replace(name=sent.name)
        assert from_line(line) == expected, line
        assert line.isascii() or not ascii_only


@in_each_language
def test_any_one_change_is_short_and_comes_back(language):
    for switch in SWITCHES.values():
        for game, value in product(("trettien", "schwimmen"), switch.values[:5]):
            if switch.name != "hand_size" or game == "trettien":
                sent = RuleSet.of_game(game).changed({switch.name: value})
                line = share_line(sent, Words(language))
                assert from_line(line) == sent or not sent.differences
                # A text message has 160 characters, and a window breaks a line at a space.
                assert len(line.removeprefix(game)) <= 50 and line.count(" ") <= 1, line


def test_the_line_is_in_the_senders_language():
    sent = RuleSet.of_game("blakka").changed({"lives": 2, "fire": True})
    assert {language: share_line(sent, Words(language)) for language in ("en", "nb", "nl")} == {
        "en": "blakka, fire=yes, lives=2",
        "nb": "blakka, Feuer=ja, liv=2",
        "nl": "blakka, vuur=ja, levens=2",
    }


@in_each_language
def test_messages_use_the_editors_words(language):
    words = Words(language)
    label = {name: words(f"switch.{name}.label") for name in SWITCHES}
    ambiguous = message("kort=4", language)
    assert label["deck"] in ambiguous and label["hand_size"] in ambiguous
    unknown = message("gleichstnd=2", language)
    assert label["ties"] in unknown and "_" not in unknown and len(unknown) < 300
    wrong = message("ties=xyz", language)
    assert all(words(f"switch.ties.{value}") in wrong for value in SWITCHES["ties"].values)
    assert words("common.yes") in message("push=xyz", language)
    clash = message("fixed rounds, best hand wins", language)
    assert words("variant.points.label") in clash


def test_a_value_with_two_meanings_is_refused(monkeypatch):
    monkeypatch.setattr(rule_words, "_values_by_word", lambda _: {"hoy": ["high-card", "suit"]})
    assert "could mean “highest card” or “highest suit”" in message("ties=høy", "en")


def test_a_norwegian_file_is_found_read_and_changed():
    path = config_folder() / "hytta.txt"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("Navn = Hytte #2\nSpill = blakka\n# Liv = 5\nLiv = 2  # kort kveld\n", "utf-8")
    cabin = RuleSet.of_game("blakka").changed({"lives": 2})._replace(name="Hytte #2")
    assert house_rules.saved() == ({path: cabin}, [])
    house_rules.save(cabin.changed({"lives": 4}), path)
    assert path.read_text("utf-8").splitlines()[2:] == ["# Liv = 5", "lives = 4  # kort kveld"]
    path.write_text("Spill = blakka\nLiv = 2\nLevens = 3", "utf-8")
    assert "Line 3: “Levens” is set twice" in message(str(path), "en")


@in_each_language
def test_levels_as_they_are_shown_and_listed(language):
    words = Words(language)
    for level in TABLE_LEVELS:
        shown = words(f"level.{level}")
        for typed in (shown, shown.split()[-1].upper()):
            assert parse_players(f"Robo:{typed},Anne") == [Player("Robo", level), Player("Anne")]
    for allowed in (LEVELS, TABLE_LEVELS):
        with pytest.raises(Problem) as problem:
            parse_level("genius", allowed)
        listed = re.findall(r"\w+", words.say(problem.value))
        assert [each for each in LEVELS if words(f"level.{each}").split()[-1] in listed] == [
            *allowed
        ]


def test_levels_in_the_settings_and_in_simulate(trettien):
    easy = Words("nb")("level.easy")
    config_folder().mkdir(parents=True, exist_ok=True)
    text = f'players = ["Anne", "Robo"]\nlevels = ["", "{easy.split()[-1]}"]'
    (config_folder() / "settings.toml").write_text(text, "utf-8")
    assert SettingsFile().current.players[1] == Player("Robo", "easy")
    players = f"{easy},{Words('de', ascii_only=True)('level.random')}"
    _, printed, _ = trettien("simulate", "--players", players, "--games", "1", "--jobs", "1")
    assert "computer, easy" in printed and "computer, random" in printed


def test_what_the_game_writes_is_read_without_a_catalogue():
    house_rules.save(trettien_with(ties="suit")._replace(name="Hytta"))
    SettingsFile().change(players=(Player("Anne"), Player("Robo", "easy")))
    program = """if True:
        import pathlib, sys
        from trettien import catalogue
        from trettien.files import house_rules, settings
        from trettien.host.saved_game import SavedGame
        settings.SettingsFile()
        house_rules.find("Byen: blakka, wild-aces=no, ties=high-card, lives=2")
        SavedGame.resume(pathlib.Path(sys.argv[1]))
        print(len(house_rules.saved()[0]), catalogue.read.cache_info().currsize)
    """
    command = [sys.executable, "-c", program, saved(game_after())]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "1 0\n"
