"""The rules and the house rules in words. They are made from the switches, so they stay true."""

from collections.abc import Iterator

from trettien.engine.cards import ACE, by_suit, parse_cards
from trettien.engine.rules import KNOCK_NEEDS_TURNS, SWITCHES, Rules, Switch, Value
from trettien.engine.scoring import Combination, Score, score_hand
from trettien.files.ruleset import RuleSet
from trettien.text.words import Words

_FREE_RIDES = {"eenendertigen": "swimming", "schwimmen": "swimming", "scat": "county"}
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
# In characters.
_TWO_LINES = 120
_SIX_LINES = 400


def explain(ruleset: RuleSet, words: Words) -> list[tuple[str, list[str]]]:
    """Explain the rules in full, as headings that each have a list of sentences."""
    rules = ruleset.rules
    fields = {
        "hand_size": rules.hand_size,
        "most": rules.max_players,
        "count": rules.rounds or rules.lives,
        "needed": rules.knock_needs,
        "turns": KNOCK_NEEDS_TURNS,
        "state": words(f"state.{last_chance_term(ruleset)}"),
    }
    parts = {
        "cards": _cards(rules),
        "scoring": _scoring(rules),
        "turns": _turns(rules),
        "ending": _ending(rules),
        "winning": _winning(rules),
    }
    text = {
        group: [words(f"rule.{key}", **fields) for key in keys] for group, keys in parts.items()
    }
    text["scoring"] += [_worked_hand(hand, rules, words) for hand in _examples(rules)]
    return [(words(f"group.{group}"), sentences) for group, sentences in text.items()]


def in_brief(ruleset: RuleSet, words: Words) -> list[str]:
    """Sum up the rules in a few short lines that a child can follow."""
    rules = ruleset.rules

    def say(key: str) -> str:
        count = rules.rounds or rules.lives
        state = words(f"state.{last_chance_term(ruleset)}")
        return words(f"brief.{key}", needed=rules.knock_needs, count=count, state=state)

    knock = "enough" if rules.knock_needs and _matters("knock_needs", rules) else "happy"
    lines = [
        say("wild_aim" if rules.wild_aces else "aim"),
        say("values"),
        words("rule.best_three") if rules.hand_size > 3 else "",
        " ".join(_special_hands(rules, words)),
        say(_by_value("swap_all", rules) if rules.has_pot else "turn_piles"),
        f"{say(knock)} {say(_by_value('after_knock', rules))}",
        say("best_wins" if rules.for_wins else _by_value("who_loses", rules)),
        say(_by_value("points", rules) if rules.for_points else "lives"),
        words("rule.knocker_penalty") if rules.bad_knock_costs > 1 else "",
    ]
    if _matters("last_chance", rules) and rules.last_chance != "none":
        lines.append(say(_by_value("last_chance", rules)))
    return [line for line in lines if line]


def score_sum(score: Score, words: Words) -> str:
    """Write a score as a sum, with any rule that affects it: "A♦ + 7♣ = 18, the ace is wild"."""
    points = words.score(score.halves)
    if score.combination is not Combination.SUIT:
        return words(f"sum.{score.combination}", cards=words.cards(score.cards), score=points)
    key = "sum.suit"
    if 2 * sum(card.value for card in score.cards) > score.halves:
        key = "sum.capped"
    elif len({card.suit for card in score.cards}) > 1:
        key = "sum.wild"
    aces = sum(card.rank == ACE for card in score.cards)
    return words(key, cards=words.cards(score.cards, " + "), score=points, count=aces)


def short_sums(score: Score, words: Words) -> list[str]:
    """List ways to write a score's sum, the longest first, so that one can be picked to fit."""
    if score.combination is not Combination.SUIT:
        return [score_sum(score, words), f"{len(score.cards)} × {words.rank(score.cards[0])}"]
    values = " + ".join(str(card.value) for card in by_suit(score.cards))
    suits = {card.suit for card in score.cards}
    is_plain = len(suits) == 1 and 2 * sum(card.value for card in score.cards) == score.halves
    in_suit = words("sum.in_suit", values=values, suit=words(f"suit.{score.cards[0].suit}"))
    return [in_suit if is_plain else score_sum(score, words), values, values.replace(" ", "")]


def last_chance_term(ruleset: RuleSet) -> str:
    """The key under [state] of these rules' word for playing on without lives."""
    terms = {"first": "kip", "everyone": _FREE_RIDES.get(ruleset.base, "blakka")}
    return terms.get(ruleset.rules.last_chance, "last_chance")


def value_word(switch: Switch, value: Value, words: Words) -> str:
    """One value of a switch, as a set-up screen shows it."""
    if isinstance(value, bool):
        return words("common.yes" if value else "common.no")
    if isinstance(value, str) or value == 0:
        return words(f"switch.{switch.name}.{value}")
    return str(value)


def _matters(switch: str, rules: Rules) -> bool:
    return SWITCHES[switch].applies(rules)


def _by_value(switch: str, rules: Rules) -> str:
    """The key of the sentence for the value that a switch has."""
    return f"{switch}_{SWITCHES[switch].read(rules)}"


def _cards(rules: Rules) -> Iterator[str]:
    yield "aim"
    yield f"deck_{rules.deck}"
    yield f"deal_{rules.middle}"
    if rules.has_pot and rules.dealer_choice:
        yield "dealer_choice"


def _scoring(rules: Rules) -> Iterator[str]:
    yield "values"
    if rules.hand_size > 3:
        yield "best_three"
    if rules.wild_aces:
        yield "wild_aces"
    yield _by_value("three_of_a_kind", rules)
    if rules.fire:
        yield "fire"
    elif rules.three_aces != "plain":
        yield _by_value("three_aces", rules)
    if rules.ties != "shared":
        yield _by_value("ties", rules)


def _turns(rules: Rules) -> Iterator[str]:
    if rules.has_pot:
        yield _by_value("swap_all", rules)
        if rules.push:
            yield "push"
        if rules.renew_789:
            yield "renew_789"
    else:
        yield "turn_piles"
        yield "throw_back" if rules.throw_back else "no_throw_back"
        yield _by_value("empty_stock", rules)


def _ending(rules: Rules) -> Iterator[str]:
    yield _by_value("after_knock", rules)
    if rules.knock_and_move:
        yield f"knock_and_move_{rules.middle}"
    if not rules.first_lap_knock:
        yield "no_first_lap_knock"
    if rules.knock_needs and _matters("knock_needs", rules):
        yield "knock_needs"
    if _matters("who_loses", rules):
        yield _by_value("who_loses", rules)
    has_penalty = rules.bad_knock_costs > 1
    if has_penalty:
        yield "knocker_penalty"
    if _matters("knocker_tie", rules) and (has_penalty or rules.knocker_tie in ("safe", "alone")):
        yield _by_value("knocker_tie", rules)
    yield _by_value("thirty_one_ends", rules)
    if _matters("thirty_one_costs", rules):
        yield _by_value("thirty_one_costs", rules)


def _winning(rules: Rules) -> Iterator[str]:
    if not rules.for_points:
        yield "lives"
    for switch in ("points", "last_chance", "all_out", "next_dealer"):
        if _matters(switch, rules):
            yield _by_value(switch, rules)


def _special_hands(rules: Rules, words: Words) -> Iterator[str]:
    eights, aces = (score_hand(parse_cards(hand), rules) for hand in ("8H 8D 8S", "AH AD AS"))
    if eights.combination is Combination.THREE_OF_A_KIND:
        yield words("brief.alike", score=words.score(eights.halves))
    if aces.combination in (Combination.THREE_ACES, Combination.FIRE):
        yield words("brief.aces", score=words.score(aces.halves))


def _examples(rules: Rules) -> Iterator[str]:
    """The hands to work out as examples. Every deck has their cards."""
    fourth = " QC" if rules.hand_size > 3 else ""
    yield "KH 7H JS" + fourth
    if rules.wild_aces:
        yield "AS JD 7D" + fourth
    if rules.three_of_a_kind != "off":
        yield "7H 7D 7S"


def _worked_hand(text: str, rules: Rules, words: Words) -> str:
    hand = parse_cards(text)
    score = score_hand(hand, rules)
    key = "rule.example" if score.combination is Combination.SUIT else "rule.example_alike"
    return words(key, hand=words.cards(hand), sum=score_sum(score, words))


def question(switch: Switch, words: Words) -> str:
    """What the editor calls a switch."""
    if switch.name not in FIRST_QUESTIONS:
        return words(f"switch.{switch.name}.label")
    return words(f"question.{switch.name}", hand=words.cards(_HANDS.get(switch.name, ())))


def example(switch: Switch, value: Value, ruleset: RuleSet, words: Words) -> str:
    """Score an example hand with `switch` set to `value`. Empty unless it is about scoring."""
    if switch.group != "scoring":
        return ""
    rules = ruleset.changed({switch.name: value}).rules
    if not (hand := _HANDS.get(switch.name)):
        return _tie(rules, words)
    score = words.score(score_hand(hand, rules).halves)
    return words("example.worth", hand=words.cards(hand), score=score)


def origin(ruleset: RuleSet, words: Words) -> str:
    """Name the base game, and say in how many switches `ruleset` differs from it."""
    game = words(f"game.{ruleset.base}.title")
    changes = len(ruleset.differences)
    return words("house.origin", game=game, count=changes) if changes else game


def differences(ruleset: RuleSet, words: Words, *, at_length: bool = False) -> str:
    """List how `ruleset` differs from its base game, in two lines, or six if `at_length`."""
    changes = []
    for switch in ruleset.differences:
        value = value_word(switch, switch.read(ruleset.rules), words)
        changes.append(f"{words(f'switch.{switch.name}.label')}: {value}.")
    if not changes:
        return words("house.no_changes", game=words(f"game.{ruleset.base}.title"))
    shown = list(changes)
    while len(" ".join(shown)) > (_SIX_LINES if at_length else _TWO_LINES):
        shown.pop()
    if left_out := len(changes) - len(shown):
        shown.append(words("house.and_more", count=left_out))
    return " ".join(shown)


def _tie(rules: Rules, words: Words) -> str:
    scores = {words.cards(hand): score_hand(hand, rules) for hand in _EQUAL_HANDS}
    first, second = sorted(scores, key=lambda hand: scores[hand].strength, reverse=True)
    score = words.score(scores[first].halves)
    return words(f"example.{rules.ties}", first=first, second=second, score=score)
