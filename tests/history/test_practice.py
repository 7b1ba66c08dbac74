from functools import partial
from unittest.mock import patch

import pytest

from tests.history.lines import in_plain_lines
from tests.support import HIGH, LOW, MIDDLING, game_after, quick_round, saved
from tests.tui.driver import running
from trettien import bots
from trettien.bots.advice import Grade
from trettien.engine import Knock
from trettien.files.ruleset import RuleSet
from trettien.history import practice
from trettien.history.practice import Finder, Skill
from trettien.pages.history.practice import PracticeScore, open_practice
from trettien.pages.setup.start import Start
from trettien.players import Player

TRETTIEN = RuleSet.of_game("trettien")
PRACTICE = partial(open_practice, ruleset=TRETTIEN, seed=1)
PLAYERS = [Player("Anne"), Player("Robo", "normal")]
RASH_KNOCK = quick_round("7H 5D 2C", MIDDLING)


def first(count, ruleset=TRETTIEN, name="Anne"):
    finder = Finder(ruleset, PLAYERS, name, seed=1)
    while len(finder.found) < count and not finder.is_done:
        finder.step()
    return finder.found


@pytest.fixture
def two_positions(monkeypatch):
    monkeypatch.setattr(practice, "POSITIONS", 2)
    saved(game_after(*RASH_KNOCK, players=PLAYERS))


@pytest.mark.parametrize("game", ["trettien", "eenendertigen"])
def test_fresh_positions_follow_the_rules_picked_and_test_each_skill(game):
    ruleset = RuleSet.of_game(game)
    found = first(len(Skill), ruleset)
    assert {exercise.skill for exercise in found} == set(Skill)
    for coach, decision, skill in found:
        judgements = coach.compare(decision, decision.move).judgements.values()
        assert decision.view.rules == ruleset.rules
        assert any(
            each.grade >= Grade.MISTAKE and each.fault.key in skill.value for each in judgements
        )


def test_own_mistakes_come_first_and_only_from_finished_rounds_under_the_same_rules():
    in_play = [f"shuffle {HIGH} 8H 4D 2S 3S 4S", "draw", "discard 4S", "knock"]
    saved(game_after(*RASH_KNOCK, *in_play, players=PLAYERS))
    saved(game_after(*RASH_KNOCK, players=PLAYERS, base="scat"))
    saved(game_after(*RASH_KNOCK, players=[Player("Bram"), Player("Anne", "easy")]))
    saved(game_after(f"shuffle {HIGH} {LOW}")).write_text("{")
    own, fresh = first(2)
    assert (own.skill, own.decision.move, own.decision.number) == (None, Knock(), 2)
    assert own.coach.replay.players[0].name == "Anne" and fresh.skill


async def test_practice_ends_with_a_score_in_which_only_first_tries_count(two_positions):
    async with running(players=(*PLAYERS, Player("Bram"))) as table:
        table.app.session.run(lambda: open_practice(table.navigator.preferences, TRETTIEN, seed=1))
        await table.settle()
        assert table.shows("Who is practising?")
        await table.choose("Anne")
        assert table.shows("Practice 1 of 10. From your own game")
        assert table.page.work_ahead() is None  # The next one was found in the meantime.
        await table.press("k")
        assert table.shows("Knocking is a blunder.")
        await table.press("d")
        assert table.shows("Draw from the stock. A knock with only 7 almost always loses.")
        await table.press("n")
        assert table.shows("Practice 2 of 10")
        page = table.page
        table.app.session.run(
            lambda: page.attempt(page.coach.compare(page.decision, Knock()).hint.move)
        )
        await table.settle()
        assert table.shows("Right! Press N")
        await table.press("n")
        assert isinstance(table.page, PracticeScore) and table.shows("You got 1 of 2 right")
        assert table.shows("the more you need for a knock")
        await table.press("enter")
        assert isinstance(table.page, Start)


def test_practice_in_plain_lines(two_positions):
    output = in_plain_lines(PRACTICE, "draw\nn\nh\nn\n")
    assert "Anne: 3 lives. Robo: 3 lives." in output
    assert "Right! Press N" in output and "Practice 2 of 10" in output
    assert "You got 1 of 2 right" in output and "try a move of your own" in output


def test_an_expert_that_cannot_be_loaded_is_named(two_positions):
    with patch.object(bots, "judge", side_effect=ImportError("No module named 'numpy'")):
        assert "No module named 'numpy'" in in_plain_lines(PRACTICE, "")
