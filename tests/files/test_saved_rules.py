"""Keeping house rules in the config folder, finding them, and passing them on."""

import os
from random import Random

import pytest

from tests.support import random_rules
from trettien.catalogue import languages
from trettien.engine import GAMES
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet, from_line, to_line
from trettien.files.storage import config_folder
from trettien.problem import Problem
from trettien.text.rulebook import explain
from trettien.text.words import Words

CABIN = RuleSet.of_game("blakka").changed({"lives": 2, "ties": "high-card", "fire": True})
CABIN = CABIN._replace(name="Hytta")
LINE = "Hytta: blakka, fire=yes, ties=high-card, lives=2"


def put(name, text):
    config_folder().mkdir(parents=True, exist_ok=True)
    (config_folder() / name).write_text(text, "utf-8")
    return config_folder() / name


def names():
    return sorted(ruleset.name for ruleset in house_rules.saved()[0].values())


def test_what_editors_save_is_read_or_named():
    put("hytta.toml.txt", "lives = 2")
    put("oma.txt", "Wild aces = ja")
    put("shopping.txt", "milk = 2")
    put("._hytta.toml", "\0\5\26\7")
    put("opa.rtf", r"{\rtf1 lives = 2}")
    assert names() == ["hytta", "oma"]
    message = Words().say(*house_rules.saved()[1])
    assert "opa.rtf" in message and "plain text" in message
    assert house_rules.find(str(config_folder() / "hytta.toml")).rules.lives == 2


def test_a_txt_file_takes_no_name_from_a_toml_file():
    put("a.toml.txt", "name = Ours\nlives = 2")
    put("b.toml", "name = Ours\nlives = 5")
    assert house_rules.find("ours").rules.lives == 5


def test_a_folder_that_cannot_be_read_is_named(monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied", path)

    monkeypatch.setattr(os, "scandir", refuse)
    found, (problem,) = house_rules.saved()
    assert not found and "folder cannot be read" in Words().say(problem)


def test_copy_edit_and_delete():
    first = house_rules.save(CABIN)
    second = house_rules.copy(first, "Byen")
    house_rules.save(CABIN.changed({"lives": 5})._replace(name="Sjøen"), second)
    assert house_rules.saved()[0][first] == CABIN
    house_rules.delete(first)
    house_rules.delete(first)
    assert (names(), house_rules.find("sjøen").rules.lives) == (["Sjøen"], 5)


@pytest.mark.parametrize("naming", ["", "Name = Old\n", 'name = """\nOld"""\n'])
def test_rename(naming):
    path = put("old.toml", f"{naming}lives = 2  # as grandmother did\n")
    house_rules.rename(path, "New #1")
    assert house_rules.load(path) == RuleSet.of_game().changed({"lives": 2})._replace(name="New #1")
    assert "grandmother" in path.read_text("utf-8")


@pytest.mark.parametrize("name", ["Hytte #2", '"Hytte # to"', "«Hytte # to»"])
def test_renaming_keeps_the_comment_after_the_name(name):
    path = put("old.toml", f"name = {name} # from Oma\n")
    house_rules.rename(path, "New")
    assert path.read_text("utf-8") == 'name = "New"  # from Oma\n'


def test_editing_a_typed_file_keeps_its_comments():
    path = put(
        "old.toml", "# As grandmother did\nBase = Blakka\nLives = 2 # or 3\nfire = ja  # Opa\n"
    )
    house_rules.save(CABIN.changed({"lives": 4}), path)
    assert path.read_text("utf-8").splitlines() == [
        *("# As grandmother did", "Base = Blakka", "lives = 4  # or 3", "fire = ja  # Opa"),
        *('name = "Hytta"', 'ties = "high-card"'),
    ]


@pytest.mark.parametrize("change", [house_rules.rename, house_rules.copy])
@pytest.mark.parametrize(
    ("name", "key"), [("HYTTA", "name_taken"), (" \u3164", "need_a_name"), ("x" * 61, "bad_title")]
)
def test_a_name_that_will_not_do_changes_nothing(change, name, key):
    house_rules.save(CABIN)
    path = house_rules.save(CABIN._replace(name="Byen"))
    with pytest.raises(Problem, match=key):
        change(path, name)
    assert names() == ["Byen", "Hytta"]


def test_games_are_found_by_number_and_by_their_titles():
    titles = {Words(code)(f"game.{game}.title"): game for code in languages() for game in GAMES}
    numbers = {"31": "trettien", "31-en": "eenendertigen", "31EN": "eenendertigen"}
    for text, game in (titles | numbers).items():
        assert house_rules.find(text) == RuleSet.of_game(game), text


@pytest.mark.parametrize("name", ["31", "Noors 31", "scat, lives=2"])
def test_a_new_name_takes_over_no_file_and_no_saved_rules(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    house_rules.save(CABIN._replace(name=name))
    assert house_rules.find(name).rules == CABIN.rules
    (tmp_path / name).write_text("lives = 9")
    assert house_rules.find(name).rules.lives == 9


def test_the_line_is_printed(trettien):
    house_rules.save(CABIN)
    assert trettien("rules", "hytta")[1].endswith(f"\n{LINE}\n")
    assert f"\n  {LINE}\n" in trettien("rules")[1]


@pytest.mark.parametrize(
    "line",
    [
        LINE,
        f"“{LINE}”.",
        f"\x1b[1m{LINE}\x1b[0m",
        f"trettien —rules «{LINE}»",
        "Hytta: Blakka, Fire=Yes, Ties=High–card, Lives=2.",
        "Hytta:blakka,fire=ja,ties=high_card,lives=2,",
        "Hytta:\u00a0blakka, fire = yes,\nties: “high card”; lives 2\n",
    ],
)
def test_a_line_survives_a_phone(line):
    assert house_rules.find(line) == CABIN


@pytest.mark.parametrize("name", ["🎄", "?!", "31 med", "★ ★"])
def test_a_name_without_letters_is_kept(name):
    assert house_rules.find(f"{name}: blakka") == RuleSet.of_game("blakka")._replace(name=name)


def test_a_value_of_31_is_not_taken_for_the_game():
    expected = RuleSet.of_game("scat").changed({"lives": 2, "three_aces": "thirty-one"})
    assert house_rules.find("scat, three-aces: 31, lives: 2") == expected


def test_any_rules_come_back_from_their_line():
    rng = Random(7)
    odd = ["", "Scat: blakka, lives=2", "«Solbu»", "a/b", "Lars’", "lives", "31", "Regler: 31"]
    for name in odd * 8:
        ruleset = RuleSet(rng.choice(list(GAMES)), random_rules(rng), name)
        back = house_rules.find(to_line(ruleset))
        assert (back.name, back.base) == (name, ruleset.base)
        assert explain(back, Words()) == explain(ruleset, Words())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("blakka, livs=2", "Did you mean “Lives”?"),
        ("Hytta: blaka, lives=2", "Did you mean blakka?"),
        ("blakka, lives=12", "1-9"),
        ("blakka, lives=2,5", "1-9"),
        ("blakka, fire", "“fire” needs a value"),
        ("blakka, lives=2, Lives=3", "twice"),
        ("blakka, lives=2, ties=high-c", "Did you mean high-card"),
        ("schwimmen, hand-size=4", "need two piles"),
        (", ,", "not a line of rules"),
        ("blakka" + ", lives=2" * 500, "not a line of rules"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_refused_with_the_cause(line, expected):
    with pytest.raises(Problem) as problem:
        from_line(line)
    assert expected in Words().say(problem.value)
