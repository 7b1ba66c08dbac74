"""The switches that make one game of 31 differ from another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

MIN_PLAYERS = 2
MAX_PLAYERS = 12
POT_SIZE = 3
KNOCK_NEEDS_TURNS = 10
"""`knock_needs` is dropped after this many of a player's turns, so that every round can end."""

Value = bool | int | str


class RulesError(ValueError):
    """`value` is invalid for `switch`, by itself or together with the switch `clashes_with`.

    `allowed` says what it may be instead.
    """

    def __init__(
        self, switch: str, value: object, clashes_with: str | None = None, allowed: str = ""
    ) -> None:
        super().__init__(switch, value, clashes_with, allowed)
        self.allowed = allowed
        self.switch = switch
        self.value = value
        self.clashes_with = clashes_with

    def __str__(self) -> str:
        beside = f" with this {self.clashes_with}" if self.clashes_with else ""
        instead = f"; it takes {self.allowed}" if self.allowed else ""
        return f"{self.switch} cannot be {self.value!r}{beside}{instead}"


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One complete game. The defaults are the Norwegian classic.

    Raises `RulesError` for a value that a switch cannot have, and for four cards with a pot.

    >>> Rules(deck=32, three_of_a_kind="thirty").max_players
    9
    """

    deck: int = 52
    middle: Literal["piles", "pot"] = "piles"
    hand_size: int = 3
    lives: int = 3
    rounds: int = 0
    wild_aces: bool = False
    three_of_a_kind: Literal["off", "equal", "ranked", "thirty"] = "equal"
    fire: bool = False
    thirty_one_ends: Literal["always", "when-dealt", "last-turn"] = "always"
    thirty_one_costs: Literal["others", "lowest"] = "others"
    first_lap_knock: bool = True
    knocker_penalty: bool = True
    knocker_tie: Literal["lowest", "one-life", "safe", "alone"] = "lowest"
    last_chance: Literal["none", "everyone", "first", "one-round"] = "none"
    all_out: Literal["replay", "comeback", "share"] = "replay"
    next_dealer: Literal["left", "loser"] = "left"
    throw_back: bool = True
    dealer_choice: bool = False
    push: bool = False
    renew_789: bool = False
    three_aces: Literal["plain", "thirty-one", "thirty-two"] = "plain"
    ties: Literal["shared", "high-card", "suit"] = "shared"
    swap_all: Literal["free", "knocks", "never"] = "free"
    empty_stock: Literal["reshuffle", "show", "void"] = "reshuffle"
    knock_needs: int = 0
    knock_and_move: bool = False
    after_knock: Literal["one-turn", "play-on", "show"] = "one-turn"
    who_loses: Literal["lowest", "lowest-and-knocker", "all-but-best"] = "lowest"
    points: Literal["hand", "wins"] = "hand"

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
    def for_wins(self) -> bool:
        """Whether the points are rounds won, and not penalties."""
        return self.for_points and self.points == "wins"

    @property
    def bad_knock_costs(self) -> int:
        """The lives that a knocker with the lowest hand loses."""
        return 2 if self.knocker_penalty and not self.for_points else 1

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


def _without_fire(rules: Rules) -> bool:
    return not rules.fire


def _losing_matters(rules: Rules) -> bool:
    return not rules.for_wins or rules.next_dealer == "loser"


def _lowest_matters(rules: Rules) -> bool:
    return _losing_matters(rules) and rules.who_loses != "all-but-best"


def _all_can_go_out(rules: Rules) -> bool:
    return _with_lives(rules) and _lowest_matters(rules)


_FLAG = (False, True)

SWITCHES = {
    switch.name: switch
    for switch in (
        Switch("deck", "cards", (52, 32, 36, 40)),
        Switch("middle", "cards", ("piles", "pot")),
        Switch("hand_size", "cards", (3, 4), _with_piles),
        Switch("wild_aces", "scoring", _FLAG),
        Switch("three_of_a_kind", "scoring", ("off", "thirty", "equal", "ranked")),
        Switch("fire", "scoring", _FLAG),
        Switch("three_aces", "scoring", ("plain", "thirty-one", "thirty-two"), _without_fire),
        Switch("ties", "scoring", ("shared", "high-card", "suit")),
        Switch("throw_back", "turns", _FLAG, _with_piles),
        Switch("empty_stock", "turns", ("reshuffle", "show", "void"), _with_piles),
        Switch("swap_all", "turns", ("free", "knocks", "never"), _with_pot),
        Switch("dealer_choice", "turns", _FLAG, _with_pot),
        Switch("push", "turns", _FLAG, _with_pot),
        Switch("renew_789", "turns", _FLAG, _with_pot),
        Switch("first_lap_knock", "ending", _FLAG),
        Switch("knock_needs", "ending", range(22), _with_piles),
        Switch("knock_and_move", "ending", _FLAG),
        Switch("after_knock", "ending", ("one-turn", "play-on", "show")),
        Switch(
            "who_loses", "ending", ("lowest", "lowest-and-knocker", "all-but-best"), _losing_matters
        ),
        Switch("knocker_penalty", "ending", _FLAG, _with_lives),
        Switch("knocker_tie", "ending", ("lowest", "one-life", "safe", "alone"), _lowest_matters),
        Switch("thirty_one_ends", "ending", ("always", "when-dealt", "last-turn")),
        Switch("thirty_one_costs", "ending", ("others", "lowest"), _losing_matters),
        Switch("rounds", "winning", range(100)),
        Switch("points", "winning", ("hand", "wins"), lambda rules: rules.for_points),
        Switch("lives", "winning", range(1, 10), _with_lives),
        Switch("last_chance", "winning", ("none", "everyone", "first", "one-round"), _with_lives),
        Switch("all_out", "winning", ("replay", "comeback", "share"), _all_can_go_out),
        Switch("next_dealer", "winning", ("left", "loser")),
    )
}
