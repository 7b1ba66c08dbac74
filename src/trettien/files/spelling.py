"""Understand keys and values however they are spelt: "Wild Aces", "ja", curly quotes."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches

from trettien.engine.presets import GAMES
from trettien.engine.rules import Value
from trettien.problem import Phrase, Problem, phrase, quoted

DASHES = "\\-\u2010-\u2015\u2212"
"""For a regular expression's character class."""

_QUOTE_FAMILIES = ('"“”„‟', "«»", "‹›", "'‘’‚`´")
QUOTES = "".join(_QUOTE_FAMILIES)

_YES = (
    "true", "yes", "y", "on", "1", "ja", "j", "sann", "sant", "på",
    "waar", "aan", "wahr", "an", "ein",
)  # fmt: skip
_NO = (
    "false", "no", "n", "off", "0", "nei", "usann", "usant", "av",
    "nee", "onwaar", "uit", "nein", "falsch", "aus",
)  # fmt: skip
_NONE = (*_NO, "none", "ingen", "geen", "keine")

_OTHER_SPELLINGS: Mapping[str, Mapping[str, Value]] = {
    "three_of_a_kind": {
        "30": "thirty",
        **dict.fromkeys(("30.5", "30,5", "30½"), "equal"),
        **dict.fromkeys(_NONE, "off"),
    },
    "three_aces": {"31": "thirty-one", "32": "thirty-two", **dict.fromkeys(_NONE, "plain")},
    "swap_all": {**dict.fromkeys(_YES, "free"), **dict.fromkeys(_NO, "never")},
    "last_chance": dict.fromkeys(_NONE, "none"),
    "knock_needs": dict.fromkeys(_NONE, 0),
}

# With the titles that the screen shows in any language; a test holds these to the catalogues.
_OTHER_GAME_NAMES = {
    **dict.fromkeys(("31", "norwegian31", "noors31", "norwegisches31"), "trettien"),
    **dict.fromkeys(("31medblakka", "31metblakka", "31mitblakka"), "blakka"),
    "31en": "eenendertigen",
    "amerikanisches31": "scat",
}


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


def plain_key(typed: str) -> str:
    """Spell a key as files do: "Wild Aces" becomes "wild_aces"."""
    return "_".join(re.sub(f"[{DASHES}]", " ", typed.lower()).split())


def game_named(text: str) -> str | None:
    """The game that goes by this name, number or title, in any language."""
    word = re.sub(r"[\W_]", "", text.casefold())
    return word if word in GAMES else _OTHER_GAME_NAMES.get(word)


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
    proper = {str(value).lower(): value for value in values}
    is_flag = isinstance(values[0], bool)
    flags = dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
    spellings = {**(flags if is_flag else _OTHER_SPELLINGS.get(key, {})), **proper}
    word = _plain_value(typed)
    if word in spellings:
        return spellings[word]
    # Only words get a suggestion: the nearest match for a mistyped yes could be no.
    is_words = isinstance(values[0], str)
    raise Problem(
        "bad_value",
        switch=key,
        value=quoted(typed),
        suggestion=suggestion(word, proper) if is_words else "",
        allowed=f"{values[0]}-{values[-1]}" if isinstance(values, range) else ", ".join(proper),
    )


def _plain_value(typed: object) -> str:
    text = unicodedata.normalize("NFC", str(typed)).lower().replace("_", " ")
    word = re.sub(f"[{DASHES}]", "-", "-".join(text.split())).removesuffix(".0")
    return word.lstrip("0") or "0" if word.isdecimal() else word
