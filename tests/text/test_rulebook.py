from dataclasses import replace
from random import Random

import pytest

from tests.support import random_rules
from trettien.engine import GAMES
from trettien.engine.rules import SWITCHES
from trettien.files.ruleset import RuleSet
from trettien.text.catalogue import languages
from trettien.text.rulebook import explain
from trettien.text.words import Words


def one_switch_away(rules):
    """Each game that differs in one switch, and whether that changes how it plays."""
    for name, switch in SWITCHES.items():
        for value in set(switch.values[:4]) - {switch.read(rules)}:
            if {name: value} == {"middle": "pot"} and rules.hand_size == 4:
                continue
            if name == "hand_size" and rules.has_pot:
                continue
            no_penalty = rules.for_points or not rules.knocker_penalty
            same_tie = (
                name == "knocker_tie"
                and no_penalty
                and {value, rules.knocker_tie} == {"lowest", "one-life"}
            )
            yield replace(rules, **{name: value}), switch.applies(rules) and not same_tie


@pytest.mark.parametrize("language", languages())
def test_the_text_changes_with_exactly_the_switches_that_matter(language):
    words, rng = Words(language), Random(5)
    for rules in [*GAMES.values(), *(random_rules(rng) for _ in range(15))]:
        text = explain(RuleSet("trettien", rules), words)
        for other, matters in one_switch_away(rules):
            assert (explain(RuleSet("trettien", other), words) != text) == matters, other


def test_the_worked_hands_follow_the_rules():
    assert "A♠ + J♦ + 7♦ = 28" in str(explain(RuleSet.of_game("blakka"), Words()))
    assert "Example: 7♥ 7♦ 7♠ = 30½" in str(explain(RuleSet.of_game("trettien"), Words()))
