"""Rules as files state them: a base game, the switches that differ, and perhaps a name."""

from collections.abc import Iterable, Mapping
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
        entries = _by_plain_key(table)
        name = _title(entries.pop("name", ""))
        base = game_named(entries.pop("base", DEFAULT_GAME))
        switches = {key: _value(SWITCHES[key], value) for key, value in entries.items()}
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


def game_named(value: object) -> str:
    game = str(value).strip().lower()
    if game not in GAMES:
        raise _bad_value("base", value, ", ".join(GAMES), GAMES)
    return game


def suggestion(word: str, choices: Iterable[str]) -> Phrase | str:
    """ "Did you mean …?", or nothing if no choice comes close."""
    from difflib import get_close_matches

    nearest = get_close_matches(quoted(word).lower(), list(choices), n=1, cutoff=0.5)
    return phrase("problem.suggestion", nearest=nearest[0]) if nearest else ""


def _by_plain_key(table: Mapping[str, object]) -> dict[str, object]:
    known = ["name", "base", *SWITCHES]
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


def _value(switch: Switch, value: object) -> Value:
    if switch.allows(value):
        assert isinstance(value, Value)
        return value
    spellings: dict[str, Value] = {str(allowed).lower(): allowed for allowed in switch.values}
    allowed = ", ".join(spellings)
    if isinstance(switch.values, range):
        allowed = f"{switch.values[0]}-{switch.values[-1]}"
    elif isinstance(switch.values[0], bool):
        spellings |= dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
    elif switch.values[0] in ("off", "none"):
        spellings |= dict.fromkeys(_NO, switch.values[0])
    word = "-".join(str(value).lower().replace("_", " ").split()).removesuffix(".0")
    if word.isdecimal():
        word = word.lstrip("0") or "0"
    if word not in spellings:
        words = [spelling for spelling in spellings if not spelling.isdecimal()]
        raise _bad_value(switch.name, value, allowed, words)
    return spellings[word]


def _bad_value(key: str, value: object, allowed: str, words: Iterable[str]) -> Problem:
    nearest = suggestion(str(value), words)
    return Problem(
        "bad_value", switch=key, value=quoted(value), suggestion=nearest, allowed=allowed
    )
