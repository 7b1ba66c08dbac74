"""Rules as files state them: a base game, the switches that differ, and perhaps a name."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from trettien.engine.presets import DEFAULT_GAME, GAMES
from trettien.engine.rules import SWITCHES, Rules, RulesError, Switch, Value
from trettien.players import clean_name
from trettien.problem import Phrase, Problem, phrase, quoted

MAX_TITLE_LENGTH = 60

_YES = ("true", "yes", "y", "on", "1", "ja")
_NO = ("false", "no", "n", "off", "0", "nei", "nee", "nein")


class RuleSet(NamedTuple):
    base: str
    rules: Rules
    name: str = ""

    @classmethod
    def of_game(cls, game: str = DEFAULT_GAME) -> "RuleSet":
        return cls(game, GAMES[game])

    @classmethod
    def from_table(cls, table: Mapping[str, object]) -> "RuleSet":
        """Read a TOML or JSON table: lenient about spelling, but ignoring nothing."""
        entries = by_plain_key(table, ["name", "base", *SWITCHES])
        name = _title(entries.pop("name", None) or "")
        base = str(value_among(list(GAMES), "base", entries.pop("base", DEFAULT_GAME)))
        switches = {
            key: value_among(SWITCHES[key].values, key, value) for key, value in entries.items()
        }
        return cls(base, GAMES[base], name).changed(switches)

    def to_table(self) -> dict[str, Value]:
        switches = {key: switch.read(self.rules) for key, switch in SWITCHES.items()}
        return ({"name": self.name} if self.name else {}) | {"base": self.base} | switches

    def changed(self, switches: Mapping[str, Any]) -> "RuleSet":
        try:
            return self._replace(rules=replace(self.rules, **switches))
        except RulesError as error:
            assert error.clashes_with, "each value has been checked by itself"
            raise Problem("four_cards_need_piles") from None

    @property
    def differences(self) -> list[Switch]:
        """The switches that have an effect and differ from the base game."""
        return [
            switch
            for switch in SWITCHES.values()
            if switch.applies(self.rules)
            and switch.read(self.rules) != switch.read(GAMES[self.base])
        ]


def suggestion(word: str, choices: Iterable[str]) -> Phrase | str:
    """A question that names the nearest choice, or nothing if none comes close."""
    from difflib import get_close_matches

    nearest = get_close_matches(quoted(word).lower(), list(choices), n=1, cutoff=0.5)
    return phrase("problem.suggestion", nearest=nearest[0]) if nearest else ""


def by_plain_key(table: Mapping[str, object], known: Sequence[str]) -> dict[str, object]:
    """`table` with each key spelt as in `known`."""
    entries: dict[str, object] = {}
    for typed, value in table.items():
        key = "_".join(typed.lower().replace("-", " ").split())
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


def _title(value: object) -> str:
    if not isinstance(value, str | int) or len(str(value)) > MAX_TITLE_LENGTH:
        raise Problem("bad_title", most=MAX_TITLE_LENGTH)
    return clean_name(str(value))


def value_among(values: Sequence[Value], key: str, typed: object) -> Value:
    """The one of `values` that `typed` spells."""
    if type(typed) is type(values[0]) and typed in values:
        return values[values.index(typed)]
    spellings: dict[str, Value] = {str(value).lower(): value for value in values}
    allowed = f"{values[0]}-{values[-1]}" if isinstance(values, range) else ", ".join(spellings)
    if isinstance(values[0], bool):
        spellings |= dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
    elif values[0] in ("off", "none"):
        spellings |= dict.fromkeys(_NO, values[0])
    word = "-".join(str(typed).lower().replace("_", " ").split()).removesuffix(".0")
    if word.isdecimal():
        word = word.lstrip("0") or "0"
    if word in spellings:
        return spellings[word]
    nearest = suggestion(word, [spelling for spelling in spellings if not spelling.isdecimal()])
    raise Problem("bad_value", switch=key, value=quoted(typed), suggestion=nearest, allowed=allowed)
