import re
from dataclasses import replace
from random import Random

import pytest

from tests.support import random_rules
from trettien.catalogue import languages
from trettien.engine import GAMES, Rules, parse_cards, score_hand
from trettien.engine.cards import DECKS
from trettien.engine.rules import SWITCHES
from trettien.files.ruleset import RuleSet
from trettien.text.rulebook import example, explain, in_brief, question, score_sum, value_word
from trettien.text.words import Words


def one_switch_away(rules):
    """Each game that differs in one switch, and whether that changes how it plays."""
    for name, switch in SWITCHES.items():
        for value in {*switch.values[:4], switch.values[-1]} - {switch.read(rules)}:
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
    words = Words(language)
    rng = Random(5)
    for rules in [*GAMES.values(), *(random_rules(rng) for _ in range(15))]:
        text = explain(RuleSet("trettien", rules), words)
        for other, matters in one_switch_away(rules):
            assert (explain(RuleSet("trettien", other), words) != text) == matters, other


@pytest.mark.parametrize("deck", DECKS)
def test_examples_show_only_cards_of_the_deck(deck):
    words = Words()
    ruleset = RuleSet.of_game().changed({"deck": deck, "wild_aces": True, "hand_size": 4})
    texts = [example(each, ruleset.rules, words) for each in SWITCHES.values()]
    texts += [question(each, ruleset.rules, words) for each in SWITCHES.values()]
    shown = re.findall(r"\w+[♣♦♥♠]", str([texts, explain(ruleset, words)]))
    assert shown and set(parse_cards(" ".join(shown))) <= set(DECKS[deck])


def test_the_worked_hands_follow_the_rules():
    assert "A♠ + J♦ + 7♦ = 28" in str(explain(RuleSet.of_game("blakka"), Words()))
    assert "Example: 7♥ 7♦ 7♠ = 30½" in str(explain(RuleSet.of_game("trettien"), Words()))


@pytest.mark.parametrize(
    ("hand", "switches", "expected"),
    [
        ("AD 7C 4D", {"wild_aces": True}, "A♦ + 7♣ = 18, the ace is wild"),
        ("AD 7D 4C", {"wild_aces": True}, "A♦ + 7♦ = 18"),
        ("AD AC KH", {"wild_aces": True}, "A♦ + A♣ + K♥ = 31 (the most)"),
        ("8D 8C 8H", {"three_of_a_kind": "thirty"}, "8♦ 8♣ 8♥ = 30 (three of a kind)"),
        ("AD AC AH", {"three_aces": "thirty-one"}, "A♦ A♣ A♥ = 31 (three aces)"),
    ],
)
def test_a_score_explains_itself(hand, switches, expected):
    assert score_sum(score_hand(parse_cards(hand), Rules(**switches)), Words()) == expected


@pytest.mark.parametrize("language", languages())
def test_any_rules_in_brief_fit_a_small_screen(language):
    words = Words(language)
    rng = Random(6)
    for _ in range(100):
        lines = in_brief(RuleSet("trettien", random_rules(rng)), words)
        assert 5 <= len(lines) <= 10 and max(map(len, lines)) <= 74, lines


def test_the_brief_rules_of_blakka_name_it_and_do_not_contradict_the_wild_aces():
    first, *others = in_brief(RuleSet.of_game("blakka"), Words())
    assert "Aces count with every suit" in first and "on blakka" in others[-1]


def test_the_brief_rules_follow_the_switches():
    brief = " ".join(in_brief(RuleSet.of_game("schwimmen").changed({"rounds": 5}), Words()))
    assert all(part in brief for part in ("Three aces are 32", "swap one card", "5 rounds"))


@pytest.mark.parametrize("language", languages())
def test_every_switch_and_value_has_a_short_word_of_its_own(language):
    words = Words(language, ascii_only=True)
    labels = {words(f"switch.{name}.label").casefold() for name in SWITCHES}
    assert len(labels) == len(SWITCHES) and max(map(len, labels)) <= 36
    for switch in SWITCHES.values():
        said = {value_word(switch, value, words).casefold() for value in switch.values}
        assert len(said) == len(switch.values) and max(map(len, said)) <= 22, said
