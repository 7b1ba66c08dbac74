from dataclasses import replace
from random import Random

import pytest

from tests.support import FIXTURES, random_rules
from trettien.engine import GAMES
from trettien.files import house_rules
from trettien.files.decode import decode
from trettien.files.ruleset import RuleSet
from trettien.files.storage import config_folder
from trettien.problem import Problem
from trettien.text.words import Words

PLAIN = 'name = "Hytte på fjellet"\nbase = "blakka"\nlives = 2\nknocker_penalty = true\n'
CABIN = RuleSet(
    "blakka", replace(GAMES["blakka"], lives=2, knocker_penalty=True), "Hytte på fjellet"
)


def load(tmp_path, content):
    path = tmp_path / "cabin.toml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return house_rules.load(path)


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        *[PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")],
        ("\ufeff" + PLAIN).encode("utf-16-be"),
        "# " + "Oma said so. " * 500 + "\n" + PLAIN,
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("knocker_penalty", "Knocker-Penalty").replace("blakka", " BLAKKA "),
        PLAIN.replace("2", '" 2 "').replace("true", '"Yes"'),
        PLAIN.replace("true", "True  # as grandmother did").replace('"blakka"', "blakka"),
        PLAIN.replace('"blakka"', "“blakka”").replace("knocker_penalty", "knocker penalty"),
        PLAIN.replace(" = ", "\t=\t").replace('"blakka"', "blakka\t# wild"),
        PLAIN.replace(" = ", "\u202f=\xa0").replace("lives", "\u200b  lives"),
        PLAIN.replace("knocker_penalty", "knocker–penalty").replace('"blakka"', '"blakka”'),
        *[PLAIN.replace("true", word) for word in ("sann", "Waar", "WAHR", "på", "aan")],
    ],
)
def test_files_as_people_type_them(tmp_path, content):
    assert load(tmp_path, content) == CABIN


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("livs = 2", ["livs", "Did you mean “Lives”?", "Wild aces"]),
        ('last_chance = "evryone"', ["last_chance", "Did you mean everyone", "you are out"]),
        ('base = "blaka"', ["Did you mean blakka?", "schwimmen"]),
        ("# ours\n\nLives = 10", ["Line 3", "Lives", "1-9"]),
        ("fire = no\nwild aces = kanskje", ["Line 2", "kanskje", "yes or no"]),
        ("fire = no\nlivs = 2", ["Line 2", "livs"]),
        ("lives = 2\nblå = 2", ["Line 2", "blå"]),
        ('name = "Hytte', ["Line 1"]),
        (rb"{\rtf1\ansi lives = 2\par}", ["Line 1", "plain text"]),
        (b"PK\3\4\0\0word/document.xml", ["plain text"]),
        ("lives = true", ["lives", "1-9"]),
        ("lives = 2.5", ["lives", "2.5"]),
        ("fire = [1]", ["fire", "yes or no"]),
        ('base = "schwimmen"\nhand_size = 4', ["Line 2", "hand_size", "piles"]),
        ("lives = 2\nLIVES = 3", ["Line 2", "LIVES", "twice"]),
        ("lives = 2\nlives = 3", ["Line 2", "second time"]),
        ("livs: 2", ["Line 1", "livs: 2"]),
        ("fire: no\nlives: 12", ["Line 2", "1-9"]),
        ("blakka, siste sjanse", ["needs a value", "“you are out”", "“one last chance”"]),
        ("", ["empty"]),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ["not a text file"]),
        ("a = " + "[" * 50_000, ["nested too deeply"]),
        ("a." * 40_000 + "b = 1", ["nested too deeply"]),
        ("[" + "a." * 40_000 + "b]", ["nested too deeply"]),
        ('"=".' * 24_000 + "a=1", ["nested too deeply"]),
        ("'#'." * 24_000 + "a=1", ["nested too deeply"]),
        ('a = ["""\n#""", {' + "a." * 40_000 + "b = 1}]", ["nested too deeply"]),
        ("lives = " + ("{" + "a." * 40 + "a = [\n") * 100 + "]}" * 100, ["nested too deeply"]),
        ("fire = [0x" + "F" * 9_000 + "]", ["number that is too long"]),
        ("#" * 100_001, ["too large", "100 kB"]),
        (f'name = "{"x" * 61}"', ["name", "60"]),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_mistake_is_named(tmp_path, content, expected):
    with pytest.raises(Problem) as problem:
        load(tmp_path, content)
    message = Words().say(problem.value)
    assert [part for part in ["cabin.toml", *expected] if part not in message] == []


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("“Hytte #2”", "Hytte #2"),
        ("«Hytte #2»  # by the lake", "Hytte #2"),
        ("Hytte #2", "Hytte #2"),
        ("Hytte # 2", "Hytte # 2"),
        ("Hytte  # by the lake", "Hytte"),
        ("Hytta «Solbu»", "Hytta «Solbu»"),
        ("«Solbu» og «Fjell»", "«Solbu» og «Fjell»"),
        ("“Hytta «Solbu»”", "Hytta «Solbu»"),
        ("‘Oma’s regels’", "Oma’s regels"),
        ("Lars’", "Lars’"),
        ("„Unsere Regeln“", "Unsere Regeln"),
        ("[Hytta]", "[Hytta]"),
        ("true", "true"),
        ("0", "0"),
        ("A = B", "A = B"),
        ('"""\nA = b"""', "A = b"),
    ],
)
def test_a_name_is_never_garbled(tmp_path, typed, name):
    assert load(tmp_path, f"name = {typed}\nlives = 2").name == name


@pytest.mark.parametrize(
    ("line", "switches"),
    [
        *[
            (f"knocker_penalty = {no}", {"knocker_penalty": False})
            for no in ("usann", "onwaar", "falsch")
        ],
        ("three of a kind = 30", {"three_of_a_kind": "thirty"}),
        ("three of a kind = 30½", {"three_of_a_kind": "equal"}),
        ("three_aces = 32", {"three_aces": "thirty-two"}),
        ("ties = High Card", {"ties": "high-card"}),
        ("after_knock = play–on", {"after_knock": "play-on"}),
        ("swap_all = nee", {"swap_all": "never"}),
        ("base = 31", {}),
    ],
)
def test_values_in_peoples_words(tmp_path, line, switches):
    assert load(tmp_path, line) == RuleSet.of_game().changed(switches)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_no_name_is_read_in_the_wrong_encoding(encoding):
    rng = Random(5)
    letters = "abcd AB" + ("æøåÅØëüß’" if encoding == "cp1252" else "æøØλЖ美ที่°×♥🎄")
    for _ in range(200):
        text = f'name = "Bjørn {"".join(rng.choices(letters, k=rng.randint(1, 9)))}"'
        assert decode(text.encode(encoding)) == text


def test_a_mistyped_yes_is_not_taken_for_no(tmp_path):
    with pytest.raises(Problem) as problem:
        load(tmp_path, "fire = sannn")
    assert "Did you mean" not in Words().say(problem.value)


def test_a_real_file_of_format_2():
    expected = RuleSet.of_game("eenendertigen").changed(
        {"after_knock": "play-on", "swap_all": "knocks", "thirty_one_ends": "last-turn"}
        | {"deck": 36, "three_of_a_kind": "thirty", "ties": "high-card"}
    )
    loaded = house_rules.load(FIXTURES / "format-2" / "house-rules.toml")
    assert loaded == expected._replace(name="Oma’s regels")


def test_printed_rules_load_back_equal(tmp_path, trettien):
    rng = Random(3)
    for _ in range(40):
        name = rng.choice(["", 'Oma\'s "31" #1 \\ = 美', "a." * 25])
        ruleset = RuleSet(rng.choice(list(GAMES)), random_rules(rng), name)
        _, printed, _ = trettien("rules", house_rules.save(ruleset), "--toml")
        assert load(tmp_path, printed) == ruleset


def test_a_broken_file_hides_no_other():
    path = house_rules.save(CABIN)
    (path.parent / "broken.toml").write_text("lives = [")
    found, problems = house_rules.saved()
    assert found == {path: CABIN}
    assert "broken.toml" in Words().say(*problems)


def test_no_name_escapes_the_folder_or_replaces_other_rules():
    names = ["../../evil", "evil", "美咲", "咲", "con"]
    paths = {house_rules.save(CABIN._replace(name=name)) for name in names}
    assert len(paths) == len(names)
    assert {path.parent for path in paths} == {config_folder() / "rules"}


def test_games_and_saved_rules_are_found_in_any_case():
    house_rules.save(CABIN)
    assert house_rules.find(" Schwimmen ").rules == GAMES["schwimmen"]
    assert house_rules.find("HYTTE PÅ FJELLET") == CABIN


@pytest.mark.parametrize(
    "content",
    [
        "Hytta: blakka, liv=2\r\n",
        "# from Grandma\n\nHytta: blakka, lives=2",
        'name = "Hytta"\n[Rules]\nbase: blakka\nlives: 2 # default = 3',
        "Naam: Hytta\nSpel: blakka\nLevens: 2  # kort",
        '[rules]\nname = "Hytta"\nbase = "blakka"\nlives = 2',
    ],
)
def test_a_file_may_hold_a_share_line_colons_or_a_heading(tmp_path, content):
    wanted = RuleSet.of_game("blakka").changed({"lives": 2})._replace(name="Hytta")
    assert load(tmp_path, content) == wanted
    config_folder().mkdir(parents=True)
    (config_folder() / "notes.txt").write_bytes(content.encode())
    assert house_rules.find("hytta") == wanted
    changed = wanted.changed({"lives": 4})
    assert house_rules.save(changed) == config_folder() / "notes.txt"
    assert house_rules.find("hytta") == changed


@pytest.mark.parametrize(
    ("content", "name", "base"),
    [
        ('name = "Hytta: blakka"', "Hytta: blakka", "trettien"),
        ("base: blakka", "", "blakka"),
        ("#1 family: blakka", "#1 family", "blakka"),
        ("# blakka", "", "trettien"),
    ],
)
def test_a_share_line_is_told_from_a_setting_and_a_comment(tmp_path, content, name, base):
    assert load(tmp_path, content) == RuleSet.of_game(base)._replace(name=name)


def test_editing_a_share_line_in_a_file_keeps_its_comments_and_nothing_else_of_it(tmp_path):
    ruleset = load(tmp_path, "# from Grandma\nHytte #2: blakka, lives=2").changed({"lives": 4})
    text = house_rules.save(ruleset, tmp_path / "cabin.toml").read_text()
    assert text.startswith('# from Grandma\nname = "Hytte #2"\n') and "lives=2" not in text
