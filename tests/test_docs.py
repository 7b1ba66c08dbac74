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


def test_every_switch_is_documented():
    assert re.findall(r"(?m)^\| `(\w+)` \|", page("rules/house-rules.md")) == list(SWITCHES)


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
