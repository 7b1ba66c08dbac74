"""Understand house rules in the words of any catalogue: "Liv", "høyeste kort", "vuile was".

The names that files use are tried first. They keep their meaning whatever a catalogue says, and
they need no catalogue to be read.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache, reduce
from itertools import product

from trettien.catalogue import FALLBACK, entry, folded, languages, read
from trettien.engine.presets import GAMES, VARIANTS
from trettien.engine.rules import SWITCHES, Switch, Value
from trettien.files.spelling import DASHES, flag_named, plain_key, plain_value, value_among
from trettien.problem import Phrase, Problem, phrase, quoted

KEYS = ("name", "base", *SWITCHES)
"""What a file can set. A word means one of these, or a variant's key such as "variant.points"."""

_FOLDED_KEYS = {folded(key): key for key in KEYS}
_VARIANT_KEYS = {f"variant.{name}": name for name in VARIANTS}
_EXAMPLES = ("lives", "rounds", "deck", "three_of_a_kind", "wild_aces")
_LONGEST_KEY = 80
_HAND = re.compile(r"\{hand\}|\b\d[♣♦♥♠CDHScdhs](?!\w)")


def keys_named(typed: str) -> list[str]:
    """The keys that `typed` can mean: none, one, or more if it is ambiguous.

    >>> keys_named("Hvor mange liv har dere?"), keys_named("kort")
    (['lives'], ['deck', 'hand_size'])
    """
    if plain_key(typed) in KEYS:
        return [plain_key(typed)]
    word = _folded_key(typed)
    return [_FOLDED_KEYS[word]] if word in _FOLDED_KEYS else _keys_by_word().get(word, [])


def is_variant(typed: str) -> bool:
    return any(key in _VARIANT_KEYS for key in keys_named(typed))


def values_named(switch: Switch, typed: object) -> list[Value]:
    """The values of `switch` that `typed` can mean: none, one, or more if it is ambiguous."""
    if switch.allows(typed):
        return [switch.values[switch.values.index(typed)]]
    word = _folded_value(typed)
    if isinstance(switch.values[0], bool):
        flag = flag_named(word)
        return [] if flag is None else [flag]
    proper = [value for value in switch.values if _folded_value(value) == word]
    return proper or _values_by_word(switch.name).get(word, [])


def game_named(text: str) -> str | None:
    """The game that goes by this name, number or title, in any language."""
    word = folded(text)
    for game in GAMES:
        if folded(game) == word:
            return game
    for language, game in product(languages(), GAMES):
        others = read(language, "typed")["typed"]["game"].get(game, [])
        if word in map(folded, [entry(language, f"game.{game}.title"), *others]):
            return game
    return None


def in_english(table: Mapping[str, object]) -> dict[str, object]:
    """Respell a table of rules as a file has it. Raises `Problem` for a bad key or value.

    A variant gives its switches, except those that the table sets itself.
    """
    entries: dict[str, object] = {}
    for typed_key, typed in table.items():
        key = _the_key(typed_key)
        if key in entries:
            raise Problem("switch_repeated", switch=quoted(typed_key, _LONGEST_KEY))
        entries[key] = _the_value(key, typed_key, typed)
    variants = [key for key in _VARIANT_KEYS if entries.pop(key, False)]
    return {**_switches_of(variants), **entries}


def missing_value(typed: str) -> Problem:
    """The problem with a part of a line that gives no value. It lists those of a rule it names."""
    match [SWITCHES.get(key) for key in keys_named(typed)]:
        case [Switch() as switch] if isinstance(switch.values[0], str):
            return Problem("needs_a_value", switch=quoted(typed), allowed=_allowed(switch))
    return Problem("not_a_setting", text=quoted(typed))


def continues_after_comma(before: str, after: str) -> bool:
    """Whether a comma between these is part of a rule's words, as in "loses, no penalty"."""
    if plain_key(after.partition("=")[0]) in KEYS:
        return False
    return any(
        folded(before).endswith(head) and folded(after).startswith(tail)
        for head, tail in _around_commas()
    )


def short_name(switch: Switch, language: str) -> str:
    """What a share line in `language` calls `switch`."""
    names: list[str] = read(language, "typed")["typed"]["rule"].get(switch.name, [])
    return names[0] if names else entry(language, f"switch.{switch.name}.label")


def _the_key(typed: str) -> str:
    keys = keys_named(typed)
    if len(keys) == 1:
        return keys[0]
    shown = quoted(typed, _LONGEST_KEY)
    if keys:
        raise Problem("ambiguous_rule", switch=shown, meanings=_either(map(_label, keys)))
    suggestion: Phrase | str = ""
    if word := _nearest(_folded_key(typed), _keys_by_word()):
        key = _keys_by_word()[word][0]
        suggestion = _suggestion(_label(key), key, word)
    examples = _listed(map(_label, _EXAMPLES))
    raise Problem("unknown_rule", switch=shown, suggestion=suggestion, examples=examples)


def _the_value(key: str, typed_key: str, typed: object) -> object:
    shown_key = quoted(typed_key, _LONGEST_KEY)
    if key == "name":
        return typed
    if key == "base":
        game = isinstance(typed, str | int) and game_named(str(typed))
        return game or value_among(list(GAMES), shown_key, typed)
    if key in _VARIANT_KEYS or isinstance(SWITCHES[key].values[0], bool):
        return value_among((False, True), shown_key, typed)
    switch = SWITCHES[key]
    values = values_named(switch, typed)
    if len(values) == 1:
        return values[0]
    if values:
        meanings = _either(_value_label(switch, value) for value in values)
        raise Problem("ambiguous_value", switch=shown_key, value=quoted(typed), meanings=meanings)
    if isinstance(switch.values[0], int):
        return value_among(switch.values, shown_key, typed)
    suggestion: Phrase | str = ""
    # The nearest match for a mistyped yes could be no.
    words = [word for word in _values_by_word(key) if flag_named(word) is None]
    if word := _nearest(_folded_value(typed), words):
        value = _values_by_word(key)[word][0]
        suggestion = _suggestion(_value_label(switch, value), str(value), word)
    allowed = _allowed(switch)
    raise Problem(
        "bad_value", switch=shown_key, value=quoted(typed), suggestion=suggestion, allowed=allowed
    )


def _allowed(switch: Switch) -> Phrase:
    return _listed(_value_label(switch, value) for value in switch.values)


def _switches_of(variants: list[str]) -> dict[str, Value]:
    switches: dict[str, Value] = {}
    for key in variants:
        for name, value in VARIANTS[_VARIANT_KEYS[key]].items():
            if switches.setdefault(name, value) != value:
                rivals = [each for each in variants if name in VARIANTS[_VARIANT_KEYS[each]]]
                raise Problem("variants_clash", variants=_either(map(_label, rivals)))
    return switches


@cache
def _keys_by_word() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for key in (*KEYS, *_VARIANT_KEYS):
        for word in dict.fromkeys(map(_folded_key, _words_for_key(key))):
            found.setdefault(word, []).append(key)
    return found


@cache
def _values_by_word(name: str) -> dict[str, list[Value]]:
    found: dict[str, list[Value]] = {}
    for value in SWITCHES[name].values:
        for word in dict.fromkeys(map(_folded_value, _words_for_value(name, value))):
            found.setdefault(word, []).append(value)
    return found


@cache
def _around_commas() -> set[tuple[str, str]]:
    """For each comma in a rule's words: all that is before it, and the piece after it."""
    texts = [text for key in (*KEYS, *_VARIANT_KEYS) for text in _words_for_key(key)]
    for switch in SWITCHES.values():
        texts += [text for each in switch.values for text in _words_for_value(switch.name, each)]
    pieces = (text.split(", ") for text in texts)
    return {
        (folded("".join(each[:place])), _folded_key(each[place]))
        for each in pieces
        for place in range(1, len(each))
    }


def _words_for_key(key: str) -> Iterator[str]:
    variant = _VARIANT_KEYS.get(key)
    if variant not in SWITCHES:  # The variant "points" has a switch's name.
        yield variant or key
    for language in languages():
        rules = read(language, "rules")
        typed = read(language, "typed")["typed"]
        shown = rules["variant"][variant] if variant else rules["switch"].get(key, {})
        for kind in ("label", "question"):
            yield from _with_and_without_brackets(shown.get(kind, ""))
        yield from typed["variant"].get(variant, []) if variant else typed["rule"].get(key, [])


def _words_for_value(name: str, value: Value) -> Iterator[str]:
    yield str(value)
    english = read(FALLBACK, "typed")["typed"]["value"].get(name, {}).get(str(value), [])
    for language in languages():
        typed = read(language, "typed")["typed"]
        shown = read(language, "rules")["switch"][name].get(str(value), "")
        yield from _with_and_without_brackets(shown)
        yield from typed["value"].get(name, {}).get(str(value), [])
        for flag in {"yes", "no"}.intersection(english):
            yield from typed[flag]


def _with_and_without_brackets(text: str) -> list[str]:
    """List "play on (blakka)" with "play on" and "blakka"."""
    return [piece for piece in (text, *re.split(r"[()]", text)) if folded(piece)]


def _folded_key(typed: str) -> str:
    """Fold a rule's words, without the example hand that a question may show."""
    return folded(_HAND.sub("", typed))


def _folded_value(typed: object) -> str:
    """Fold a value's words. A bare number keeps its sign and its decimal mark."""
    word = plain_value(typed).replace("½", ".5").replace(",", ".").replace("-.", ".")
    return word if re.fullmatch(rf"[\d.{DASHES}]*", word) else folded(word)


def _nearest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word[:_LONGEST_KEY], list(known), n=1, cutoff=0.6)), None)


def _suggestion(label: Phrase, name_in_files: str, nearest: str) -> Phrase:
    """Suggest `label`, and add the name in files if that was nearest and is something else."""
    if folded(name_in_files) == nearest != folded(entry(FALLBACK, label.key)):
        return phrase("problem.suggestion_with_name", label=label, name=name_in_files)
    return phrase("problem.suggestion", nearest=_in_quotes(label))


def _label(key: str) -> Phrase:
    if key in SWITCHES:
        return phrase(f"switch.{key}.label")
    if key in _VARIANT_KEYS:
        return phrase(f"{key}.label")
    return phrase("key_label.name" if key == "name" else "key_label.base")


def _value_label(switch: Switch, value: Value) -> Phrase:
    return phrase(f"switch.{switch.name}.{value}")


def _in_quotes(label: Phrase) -> Phrase:
    return phrase("list.item", text=label)


def _listed(labels: Iterable[Phrase]) -> Phrase:
    items = map(_in_quotes, labels)
    return reduce(lambda first, last: phrase("list.comma", first=first, last=last), items)


def _either(labels: Iterable[Phrase]) -> Phrase:
    *first, last = labels
    return phrase("list.either", first=_listed(first), last=_in_quotes(last))
