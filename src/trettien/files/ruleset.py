"""Rules as files state them: a base game, the switches that differ, and perhaps a name."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from trettien.engine.presets import DEFAULT_GAME, GAMES
from trettien.engine.rules import SWITCHES, Rules, RulesError, Switch, Value
from trettien.files.spelling import by_plain_key, game_named, value_among
from trettien.players import clean_name
from trettien.problem import Problem

MAX_TITLE_LENGTH = 60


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
        title, game = entries.pop("name", None), entries.pop("base", DEFAULT_GAME)
        name = "" if title is None or title is False else checked_title(title)
        is_word = isinstance(game, str | int)
        base = (is_word and game_named(str(game))) or str(value_among(list(GAMES), "base", game))
        switches = {
            key: value_among(SWITCHES[key].values, key, value) for key, value in entries.items()
        }
        return cls(base, GAMES[base], name).changed(switches)

    def to_table(self) -> dict[str, Value]:
        """Every switch, so that a file means the same whatever its base game comes to mean."""
        switches = {key: switch.read(self.rules) for key, switch in SWITCHES.items()}
        return ({"name": self.name} if self.name else {}) | {"base": self.base} | switches

    def changed(self, switches: Mapping[str, Any]) -> "RuleSet":
        """These rules with other `switches`. Raises `Problem` for a mix that cannot be played."""
        try:
            return self._replace(rules=replace(self.rules, **switches))
        except RulesError as error:
            assert error.clashes_with, "each value has been checked by itself"
            raise Problem("four_cards_need_piles", switch="hand_size") from None

    @property
    def differences(self) -> list[Switch]:
        """The switches that have an effect and differ from the base game."""
        return [
            switch
            for switch in SWITCHES.values()
            if switch.applies(self.rules)
            and switch.read(self.rules) != switch.read(GAMES[self.base])
        ]


def checked_title(value: object) -> str:
    """`value` as a name for house rules, perhaps empty. Raises `Problem` if it will not do."""
    if not isinstance(value, str | int) or len(str(value)) > MAX_TITLE_LENGTH:
        raise Problem("bad_title", switch="name", most=MAX_TITLE_LENGTH)
    return clean_name(str(value))
