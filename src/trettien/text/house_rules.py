"""House rules in a family's words: the questions, their example hands, and what differs."""

from trettien.engine.cards import parse_cards
from trettien.engine.rules import Rules, Switch, Value
from trettien.engine.scoring import score_hand
from trettien.files.ruleset import RuleSet
from trettien.text.rulebook import value_word
from trettien.text.words import Words

FIRST_QUESTIONS = ("three_of_a_kind", "wild_aces", "ties", "lives", "after_knock", "who_loses")
"""The switches on which families differ most."""

# Every deck has these cards.
_HANDS = {
    "three_of_a_kind": parse_cards("7H 7D 7S"),
    "wild_aces": parse_cards("AS KH 7H"),
    "three_aces": parse_cards("AH AD AS"),
    "fire": parse_cards("AH AD AS"),
}
_EQUAL_HANDS = parse_cards("KD JD 7S"), parse_cards("QC JC 7H")
_TWO_LINES, _SIX_LINES = 120, 400


def question(switch: Switch, words: Words) -> str:
    """What the editor calls a switch."""
    if switch.name not in FIRST_QUESTIONS:
        return words(f"switch.{switch.name}.label")
    return words(f"question.{switch.name}", hand=words.cards(_HANDS.get(switch.name, ())))


def example(switch: Switch, value: Value, ruleset: RuleSet, words: Words) -> str:
    """What a hand that shows off `switch` would come to with `value`; empty if there is none."""
    if switch.group != "scoring":
        return ""
    rules = ruleset.changed({switch.name: value}).rules
    if not (hand := _HANDS.get(switch.name)):
        return _tie(rules, words)
    score = words.score(score_hand(hand, rules).halves)
    return words("example.worth", hand=words.cards(hand), score=score)


def origin(ruleset: RuleSet, words: Words) -> str:
    """The base game, and in how many switches `ruleset` differs from it."""
    game, changes = words(f"game.{ruleset.base}.title"), len(ruleset.differences)
    return words("house.origin", game=game, count=changes) if changes else game


def differences(ruleset: RuleSet, words: Words, *, at_length: bool = False) -> str:
    """How `ruleset` differs from its base game, in at most two lines, or six `at_length`."""
    changes = [_setting(switch, ruleset.rules, words) for switch in ruleset.differences]
    if not changes:
        return words("house.no_changes", game=words(f"game.{ruleset.base}.title"))
    shown = list(changes)
    while len(" ".join(shown)) > (_SIX_LINES if at_length else _TWO_LINES):
        shown.pop()
    if left_out := len(changes) - len(shown):
        shown.append(words("house.and_more", count=left_out))
    return " ".join(shown)


def _setting(switch: Switch, rules: Rules, words: Words) -> str:
    label = words(f"switch.{switch.name}.label")
    return f"{label}: {value_word(switch, switch.read(rules), words)}."


def _tie(rules: Rules, words: Words) -> str:
    scores = {words.cards(hand): score_hand(hand, rules) for hand in _EQUAL_HANDS}
    first, second = sorted(scores, key=lambda hand: scores[hand].strength, reverse=True)
    score = words.score(scores[first].halves)
    return words(f"example.{rules.ties}", first=first, second=second, score=score)
