"""The manual's examples are true."""

import doctest
import json
import re
from pathlib import Path

import pytest

from trettien import engine
from trettien.engine.rules import SWITCHES
from trettien.text.words import Words

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"


def page(name):
    return (DOCS / name).read_text("utf-8")


def example(name, language):
    return re.search(rf"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_library_examples_run():
    failed, tried = doctest.testfile(str(DOCS / "library.md"), False, encoding="utf-8")
    assert tried and not failed


def test_the_example_player_runs_with_the_command_beside_it(trettien, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend("")  # Undoes what loading adds to the path.
    Path("mine.py").write_text(example("own-player.md", "python"))
    _, *arguments = example("own-player.md", "sh").split()
    status, report, _ = trettien(*arguments, "--games", 3, "--jobs", 1)
    assert status == 0
    assert "3 games" in report


def test_exactly_the_documented_names_are_public():
    first_cells = re.findall(r"(?m)^\| (`.*?) \|", page("library.md"))
    assert set(re.findall(r"`(\w+)", " ".join(first_cells))) == set(engine.__all__)
    assert all(getattr(engine, name) for name in engine.__all__)


@pytest.mark.parametrize("game", engine.GAMES)
def test_worked_hands(game):
    hands = re.findall(r"(?m)^\| ((?:\w+[♣♦♥♠] ){3})\| (\S+) \|", page(f"rules/{game}.md"))
    assert len(hands) >= 3
    for cards, score in hands:
        halves = engine.score_hand(engine.parse_cards(cards), engine.GAMES[game]).halves
        assert Words().score(halves) == score, cards


def switch_rows():
    """Each row of the manual's tables of switches, with the heading that it stands under."""
    for section in page("rules/house-rules.md").split("\n### "):
        for row in re.findall(r"(?m)^\| `(\w+)` \| (.*?) \| (.*) \|$", section):
            yield section.partition("\n")[0], *row


def test_every_switch_is_documented_in_order():
    assert [name for _, name, _, _ in switch_rows()] == list(SWITCHES)


@pytest.mark.parametrize(
    ("heading", "name", "label", "text"), list(switch_rows()), ids=lambda cell: cell[:16]
)
def test_a_switch_is_documented_with_its_group_label_and_values(heading, name, label, text):
    switch = SWITCHES[name]
    words = Words(ascii_only=True)
    assert (heading, label) == (words(f"group.{switch.group}"), words(f"switch.{name}.label"))
    values = [str(value).lower() for value in switch.values]
    named = set(re.findall(r"`([\w-]+)`", text)) - (set(SWITCHES) - set(values))
    assert named and named <= set(values)
    if isinstance(switch.values, range):
        assert {values[0], values[-1]} <= named
    elif values != ["false", "true"]:
        assert named == set(values)
    for value in re.findall(r"`([\w-]+)`†", text):
        assert {str(switch.read(game)).lower() for game in engine.GAMES.values()} == {value}


def test_the_most_players_for_each_deck():
    rows = re.findall(r"(?m)^\| (\d+) \| (\d+) \| (\d+) \|$", page("rules/house-rules.md"))
    assert {int(deck): [int(three), int(four)] for deck, three, four in rows} == {
        deck: [engine.Rules(deck=deck, hand_size=size).max_players for size in (3, 4)]
        for deck in SWITCHES["deck"].values
    }


def test_the_example_files_load(trettien, tmp_path):
    record = tmp_path / "game.json"
    rules = tmp_path / "cabin.toml"
    record.write_text(example("files.md", "json"))
    rules.write_text(example("rules/house-rules.md", "toml"))
    report = trettien("replay", "--json", record)[1]
    assert json.loads(report) == json.loads(example("commands.md", "json"))
    assert "Everyone has 2 lives" in trettien("rules", rules)[1]


def test_links_lead_somewhere():
    for path in [*ROOT.glob("*.md"), *DOCS.rglob("*.md")]:
        for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
            target = path.parent / file if file else path
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in ["", *(each.lower().replace(" ", "-") for each in headings)], target
