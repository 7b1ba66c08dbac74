"""Understand keys and values however they are spelt: "Wild Aces", "ja", curly quotes."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache

from trettien.catalogue import folded, languages, read
from trettien.engine.rules import Value
from trettien.problem import Phrase, Problem, phrase, quoted

DASHES = "\\-\u2010-\u2015\u2212"
"""For a regular expression's character class."""

_QUOTE_FAMILIES = ('"“”„‟', "«»", "‹›", "'‘’‚`´")
QUOTES = "".join(_QUOTE_FAMILIES)


def with_plain_spaces(text: str) -> str:
    """Replace unusual spaces by ordinary ones, and drop those that have no width."""
    visible = re.sub("[\xad\u200b\u200e\u200f\u2060\ufeff]", "", text)
    return re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", visible)


def unquoted(text: str) -> str:
    """Remove a pair of quotes, of any kind, that encloses all of `text`."""
    for quotes in _QUOTE_FAMILIES:
        if len(text) > 1 and text[0] in quotes and text[-1] in quotes:
            inside = text[1:-1]
            # An apostrophe in a word closes nothing, but in «A» og «B» the first pair has ended.
            return text if re.search(rf"[{quotes}](?!\w)", inside) else inside
    return text


@lru_cache(maxsize=128)  # Every saved game has the same keys.
def plain_key(typed: str) -> str:
    """Spell a key as files do: "Wild Aces" becomes "wild_aces"."""
    return "_".join(re.sub(f"[{DASHES}]", " ", typed.lower()).split())


def flag_named(word: str) -> bool | None:
    """Whether `word` is a yes or a no, in any language. None if it is neither."""
    if word in ("true", "yes", "false", "no"):
        return word in ("true", "yes")
    # Folding would drop the sign of -1.
    wanted = folded(word) if re.search("[a-z]", word) else word
    for language in languages():
        typed = read(language, "typed")["typed"]
        if wanted in map(folded, [*typed["yes"], *typed["no"]]):
            return wanted in map(folded, typed["yes"])
    return None


def suggestion(word: str, choices: Iterable[str]) -> Phrase | str:
    """Ask "Did you mean …?" about the nearest choice. Empty if none comes close."""
    nearest = get_close_matches(quoted(word).lower(), list(choices), n=1, cutoff=0.5)
    return phrase("problem.suggestion", nearest=nearest[0]) if nearest else ""


def by_plain_key(table: Mapping[str, object], known: Sequence[str]) -> dict[str, object]:
    """Respell the keys of `table` as in `known`. Raises `Problem` for any other key."""
    entries: dict[str, object] = {}
    for typed, value in table.items():
        key = plain_key(typed)
        if key not in known:
            raise Problem(
                "unknown_switch",
                switch=quoted(typed),
                suggestion=suggestion(key, known),
                allowed=", ".join(known),
            )
        if key in entries:
            raise Problem("switch_repeated", switch=key)
        entries[key] = value
    return entries


def value_among(values: Sequence[Value], key: str, typed: object) -> Value:
    """Find the one of `values` that `typed` spells. Raises `Problem` with what is allowed."""
    if type(typed) is type(values[0]) and typed in values:
        return values[values.index(typed)]
    word = plain_value(typed)
    if isinstance(values[0], bool):
        if (flag := flag_named(word)) is None:
            allowed = phrase("list.either", first=phrase("common.yes"), last=phrase("common.no"))
            raise Problem(
                "bad_value", switch=key, value=quoted(typed), suggestion="", allowed=allowed
            )
        return flag
    proper = {str(value).lower(): value for value in values}
    if word in proper:
        return proper[word]
    is_words = isinstance(values[0], str)
    raise Problem(
        "bad_value",
        switch=key,
        value=quoted(typed),
        suggestion=suggestion(word, proper) if is_words else "",
        allowed=f"{values[0]}-{values[-1]}" if isinstance(values, range) else ", ".join(proper),
    )


def plain_value(typed: object) -> str:
    """Spell a value as files do: "High Card" becomes "high-card", and "02" becomes "2"."""
    text = unicodedata.normalize("NFC", str(typed)).lower().replace("_", " ")
    word = re.sub(f"[{DASHES}]", "-", "-".join(text.split())).removesuffix(".0")
    return word.lstrip("0") or "0" if word.isdecimal() else word
