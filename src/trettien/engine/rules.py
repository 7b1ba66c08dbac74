"""The switches that make one game of 31 differ from another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

MIN_PLAYERS = 2
MAX_PLAYERS = 12
POT_SIZE = 3

Value = bool | int | str


class RulesError(ValueError):
    """`switch` cannot be `value`: at all, or beside the switch that it `clashes_with`."""

    def __init__(self, switch: str, value: object, clashes_with: str | None = None) -> None:
        super().__init__(switch, value, clashes_with)
        self.switch = switch
        self.value = value
        self.clashes_with = clashes_with


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One complete game. The defaults are the Norwegian classic."""

    deck: int = 52
    middle: Literal["piles", "pot"] = "piles"
    hand_size: int = 3
    lives: int = 3
    rounds: int = 0
    wild_aces: bool = False
    three_of_a_kind: Literal["off", "equal", "ranked"] = "equal"
    fire: bool = False
    thirty_one_ends: Literal["always", "when-dealt"] = "always"
    thirty_one_costs: Literal["others", "lowest"] = "others"
    first_lap_knock: bool = True
    knocker_penalty: bool = True
    knocker_tie: Literal["lowest", "one-life", "safe"] = "lowest"
    last_chance: Literal["none", "everyone", "first", "one-round"] = "none"
    all_out: Literal["replay", "comeback"] = "replay"
    next_dealer: Literal["left", "loser"] = "left"
    throw_back: bool = True
    dealer_choice: bool = False
    push: bool = False
    renew_789: bool = False

    def __post_init__(self) -> None:
        for switch in SWITCHES.values():
            if not switch.allows(switch.read(self)):
                raise RulesError(switch.name, switch.read(self))
        if self.has_pot and self.hand_size != POT_SIZE:
            raise RulesError("hand_size", self.hand_size, clashes_with="middle")

    @property
    def has_pot(self) -> bool:
        return self.middle == "pot"

    @property
    def for_points(self) -> bool:
        return self.rounds > 0

    @property
    def max_players(self) -> int:
        return min(MAX_PLAYERS, (self.deck - POT_SIZE) // self.hand_size)


class Switch(NamedTuple):
    """One field of `Rules`: what it may be, and in which games it has any effect."""

    name: str
    group: str
    values: Sequence[Value]
    applies: Callable[[Rules], bool] = lambda _: True

    def read(self, rules: Rules) -> Value:
        value: Value = getattr(rules, self.name)
        return value

    def allows(self, value: object) -> bool:
        # The type matters because True == 1.
        return type(value) is type(self.values[0]) and value in self.values


def _with_pot(rules: Rules) -> bool:
    return rules.has_pot


def _with_piles(rules: Rules) -> bool:
    return not rules.has_pot


def _with_lives(rules: Rules) -> bool:
    return not rules.for_points


_FLAG = (False, True)

SWITCHES = {
    switch.name: switch
    for switch in (
        Switch("deck", "cards", (52, 32)),
        Switch("middle", "cards", ("piles", "pot")),
        Switch("hand_size", "cards", (3, 4), _with_piles),
        Switch("wild_aces", "scoring", _FLAG),
        Switch("three_of_a_kind", "scoring", ("off", "equal", "ranked")),
        Switch("fire", "scoring", _FLAG),
        Switch("throw_back", "turns", _FLAG, _with_piles),
        Switch("dealer_choice", "turns", _FLAG, _with_pot),
        Switch("push", "turns", _FLAG, _with_pot),
        Switch("renew_789", "turns", _FLAG, _with_pot),
        Switch("first_lap_knock", "ending", _FLAG),
        Switch("knocker_penalty", "ending", _FLAG, _with_lives),
        Switch("knocker_tie", "ending", ("lowest", "one-life", "safe")),
        Switch("thirty_one_ends", "ending", ("always", "when-dealt")),
        Switch("thirty_one_costs", "ending", ("others", "lowest")),
        Switch("rounds", "winning", range(100)),
        Switch("lives", "winning", range(1, 10), _with_lives),
        Switch("last_chance", "winning", ("none", "everyone", "first", "one-round"), _with_lives),
        Switch("all_out", "winning", ("replay", "comeback"), _with_lives),
        Switch("next_dealer", "winning", ("left", "loser")),
    )
}
