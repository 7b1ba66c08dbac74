"""The rules in play, put into words from the switches, so that the two cannot disagree."""

from collections.abc import Iterator

from trettien.engine.cards import parse_cards
from trettien.engine.rules import Rules, Switch, Value
from trettien.engine.scoring import Combination, Score, score_hand
from trettien.files.ruleset import RuleSet
from trettien.text.words import Words

_FREE_RIDES = {"eenendertigen": "swimming", "schwimmen": "swimming", "scat": "county"}


def explain(ruleset: RuleSet, words: Words) -> list[tuple[str, list[str]]]:
    """Headings, each with its sentences."""
    rules = ruleset.rules
    fields = {
        "hand_size": rules.hand_size,
        "most": rules.max_players,
        "count": rules.rounds or rules.lives,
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


def score_sum(score: Score, words: Words) -> str:
    """How a score is made up: "K♥ + 9♥ = 19"."""
    cards = words.cards(score.cards, " + " if score.combination is Combination.SUIT else " ")
    capped = 2 * sum(card.value for card in score.cards) > score.halves
    kind = "capped" if score.combination is Combination.SUIT and capped else score.combination
    return words(f"sum.{kind}", cards=cards, score=words.score(score.halves))


def last_chance_term(ruleset: RuleSet) -> str:
    """What this table calls playing on without lives, as a key under [state]."""
    terms = {"first": "kip", "everyone": _FREE_RIDES.get(ruleset.base, "blakka")}
    return terms.get(ruleset.rules.last_chance, "last_chance")


def value_word(switch: Switch, value: Value, words: Words) -> str:
    if isinstance(value, bool):
        return words("common.yes" if value else "common.no")
    if isinstance(value, str) or (switch.name, value) == ("rounds", 0):
        return words(f"switch.{switch.name}.{value}")
    return str(value)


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
    yield f"three_of_a_kind_{rules.three_of_a_kind}"
    if rules.fire:
        yield "fire"


def _turns(rules: Rules) -> Iterator[str]:
    yield f"turn_{rules.middle}"
    if rules.has_pot:
        if rules.push:
            yield "push"
        if rules.renew_789:
            yield "renew_789"
    else:
        yield "throw_back" if rules.throw_back else "no_throw_back"
        yield "restock"


def _ending(rules: Rules) -> Iterator[str]:
    yield "knock"
    if not rules.first_lap_knock:
        yield "no_first_lap_knock"
    yield "lowest_loses"
    penalty = rules.knocker_penalty and not rules.for_points
    if penalty:
        yield "knocker_penalty"
    if penalty or rules.knocker_tie == "safe":
        yield f"knocker_tie_{rules.knocker_tie}"
    yield f"thirty_one_ends_{rules.thirty_one_ends}"
    yield f"thirty_one_costs_{rules.thirty_one_costs}"


def _winning(rules: Rules) -> Iterator[str]:
    if rules.for_points:
        yield "points"
    else:
        yield "lives"
        yield f"last_chance_{rules.last_chance}"
        yield f"all_out_{rules.all_out}"
    yield f"next_dealer_{rules.next_dealer}"


def _examples(rules: Rules) -> Iterator[str]:
    fourth = " 7C" * (rules.hand_size - 3)
    yield "KH 9H 8S" + fourth
    if rules.wild_aces:
        yield "AS 9D 7D" + fourth
    if rules.three_of_a_kind != "off":
        yield "8H 8D 8S" + fourth


def _worked_hand(text: str, rules: Rules, words: Words) -> str:
    hand = parse_cards(text)
    return words(
        "rule.example", hand=words.cards(hand), sum=score_sum(score_hand(hand, rules), words)
    )
