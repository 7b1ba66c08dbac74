"""The rules and the house rules in words. They are made from the switches, so they stay true."""

import re
from collections.abc import Iterator
from functools import partial

from trettien.catalogue import FALLBACK, entry
from trettien.engine.cards import ACE, DECKS, Cards, by_suit, parse_cards
from trettien.engine.rules import KNOCK_NEEDS_TURNS, SWITCHES, Rules, Switch, Value
from trettien.engine.scoring import Combination, Score, score_hand
from trettien.files.rule_words import short_name
from trettien.files.ruleset import RuleSet, to_line
from trettien.text.charset import spelt_in_ascii
from trettien.text.words import Words

_FREE_RIDES = {"eenendertigen": "swimming", "schwimmen": "swimming", "scat": "county"}
_HANDS = {
    "three_of_a_kind": "7H 7D 7S",
    "wild_aces": "AS KH 7H",
    "three_aces": "AH AD AS",
    "fire": "AH AD AS",
}
_EQUAL_HANDS = ("KD JD 7S", "QC JC 7H")
# In characters.
_TWO_LINES = 120
_SIX_LINES = 400


def explain(ruleset: RuleSet, words: Words) -> list[tuple[str, list[str]]]:
    """Explain the rules in full, as headings that each have a list of sentences."""
    rules = ruleset.rules
    say = partial(_sentence, ruleset, words)
    text = {
        "cards": [say("rule.aim")],
        "scoring": [say("rule.values")],
        "turns": [] if rules.has_pot else [say("rule.turn_piles")],
        "ending": [say(f"rule.knock_{rules.middle}")],
        "winning": [],
    }
    for switch in SWITCHES.values():
        if sentence := rule_on(switch, ruleset, words):
            text[switch.group].append(sentence)
    text["scoring"] += [_worked_hand(hand, rules, words) for hand in _examples(rules)]
    return [(words(f"group.{group}"), sentences) for group, sentences in text.items()]


def in_brief(ruleset: RuleSet, words: Words) -> list[str]:
    """Sum up the rules in a few short lines that a child can follow."""
    rules = ruleset.rules
    say = partial(_sentence, ruleset, words)

    def on(name: str, kind: str = "brief") -> str:
        return rule_on(SWITCHES[name], ruleset, words, kind)

    lines = [
        on("wild_aces") or say("brief.aim"),
        say("brief.values"),
        on("hand_size", "rule"),
        " ".join(_special_hands(rules, words)),
        on("swap_all") or say("brief.turn_piles"),
        f"{on('knock_needs') or say('brief.happy')} {on('after_knock')}",
        say("brief.best_wins") if rules.for_wins else on("who_loses"),
        on("points") or on("game_ends"),
        on("knocker_penalty", "rule"),
        on("last_chance"),
    ]
    return [line for line in lines if line]


def rule_on(switch: Switch, ruleset: RuleSet, words: Words, kind: str = "rule") -> str:
    """Say what the value of `switch` means, with the catalogue's sentence of that `kind`.

    `kind` is "rule" or "brief". It is empty if the switch has no effect, or needs no words.

    >>> rule_on(SWITCHES["next_dealer"], RuleSet.of_game("blakka"), Words())
    'The loser of a round deals the next.'
    """
    rules = ruleset.rules
    if not switch.applies(rules) or _goes_without_saying(switch, rules):
        return ""
    value = switch.read(rules)
    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif value and isinstance(switch.values, range):
        value = "number"
    key = f"switch.{switch.name}.{kind}.{value}"
    for each in (f"{key}_{rules.middle}", key):
        if entry(FALLBACK, each):
            return _sentence(ruleset, words, each)
    return ""


def _goes_without_saying(switch: Switch, rules: Rules) -> bool:
    """Without a penalty, a knocker who ties for lowest simply loses as the others do."""
    loses_as_usual = rules.bad_knock_costs == 1 and rules.knocker_tie in ("lowest", "one-life")
    return switch.name == "knocker_tie" and loses_as_usual


def _sentence(ruleset: RuleSet, words: Words, key: str) -> str:
    rules = ruleset.rules
    return words(
        key,
        hand_size=rules.hand_size,
        most=rules.max_players,
        count=rules.rounds or rules.lives,
        needed=rules.knock_needs,
        turns=KNOCK_NEEDS_TURNS,
        state=words(f"state.{last_chance_term(ruleset)}"),
    )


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


def _special_hands(rules: Rules, words: Words) -> Iterator[str]:
    eights, aces = (score_hand(parse_cards(hand), rules) for hand in ("8H 8D 8S", "AH AD AS"))
    if eights.combination is Combination.THREE_OF_A_KIND:
        yield words("brief.alike", score=words.score(eights.halves))
    if aces.combination in (Combination.THREE_ACES, Combination.FIRE):
        yield words("brief.aces", score=words.score(aces.halves))


def _examples(rules: Rules) -> Iterator[Cards]:
    """The hands to work out as examples."""
    fourth = " QC" if rules.hand_size > 3 else ""
    yield _from_deck("KH 7H JS" + fourth, rules)
    if rules.wild_aces:
        yield _from_deck("AS JD 7D" + fourth, rules)
    if rules.three_of_a_kind != "off":
        yield _from_deck("7H 7D 7S", rules)


def _from_deck(text: str, rules: Rules) -> Cards:
    """Read an example hand. A card that is too low for the deck gets the deck's lowest rank."""
    lowest = DECKS[rules.deck][0].rank
    return tuple(card._replace(rank=max(card.rank, lowest)) for card in parse_cards(text))


def _worked_hand(hand: Cards, rules: Rules, words: Words) -> str:
    score = score_hand(hand, rules)
    key = "rule.example" if score.combination is Combination.SUIT else "rule.example_alike"
    return words(key, hand=words.cards(hand), sum=score_sum(score, words))


def question(switch: Switch, rules: Rules, words: Words) -> str:
    """Ask about a switch in everyday words, or give its label if the catalogue has no question."""
    key = f"switch.{switch.name}.question"
    if not entry(FALLBACK, key):
        return words(f"switch.{switch.name}.label")
    return words(key, hand=words.cards(_from_deck(_HANDS.get(switch.name, ""), rules)))


def example(switch: Switch, rules: Rules, words: Words) -> str:
    """Score a hand that shows what `switch` does under `rules`. Empty if there is no such hand."""
    if switch.name == "ties":
        return _tie(rules, words)
    if switch.name not in _HANDS:
        return ""
    hand = _from_deck(_HANDS[switch.name], rules)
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


def share_line(ruleset: RuleSet, words: Words) -> str:
    """Write the share line in the language of `words`.

    >>> share_line(RuleSet.of_game("scat").changed({"lives": 4, "ties": "suit"}), Words("nb"))
    'scat, lik-sum=høyeste-farge, liv=4'
    """
    if words.language == FALLBACK:
        return to_line(ruleset)
    return to_line(ruleset, partial(_setting, words.for_game("")))


def _setting(words: Words, switch: Switch, value: Value) -> str:
    """Write one change without a space, so that a long line is only ever broken between two."""
    name = short_name(switch, words.language)
    shown = re.sub(r" \(.*\)|,(?= )", "", value_word(switch, value, words))
    setting = f"{name}={shown}".replace(" ", "-")
    return spelt_in_ascii(setting) if words.ascii_only else setting


def _tie(rules: Rules, words: Words) -> str:
    hands = (_from_deck(text, rules) for text in _EQUAL_HANDS)
    scores = {words.cards(hand): score_hand(hand, rules) for hand in hands}
    first, second = sorted(scores, key=lambda hand: scores[hand].strength, reverse=True)
    score = words.score(scores[first].halves)
    return words(f"example.{rules.ties}", first=first, second=second, score=score)
