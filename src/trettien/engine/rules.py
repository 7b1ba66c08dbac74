"""The switches that make one game of 31 differ from another."""

from collections.abc import Callable, Sequence
from dataclasses import Field, dataclass, field, fields
from typing import Any, Literal, NamedTuple, get_args

from trettien.engine.cards import DECKS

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


class Switch(NamedTuple):
    """One field of `Rules`: what it may be, and in which games it has any effect."""

    name: str
    group: str
    values: Sequence[Value]
    applies: "Condition"

    def read(self, rules: "Rules") -> Value:
        value: Value = getattr(rules, self.name)
        return value

    def allows(self, value: object) -> bool:
        # The type matters because True == 1.
        return type(value) is type(self.values[0]) and value in self.values

    @property
    def allowed(self) -> str:
        if isinstance(self.values, range):
            return f"{self.values[0]} to {self.values[-1]}"
        return " or ".join(map(repr, self.values))


Condition = Callable[["Rules"], bool]


def _switch(
    default: Value, group: str, applies: Condition = lambda _: True, numbers: Sequence[int] = ()
) -> Any:
    """Declare a field of `Rules`. Its values are the `numbers`, or else those of its type."""
    return field(default=default, metadata={"group": group, "applies": applies, "numbers": numbers})


def _with_pot(rules: "Rules") -> bool:
    return rules.has_pot


def _with_piles(rules: "Rules") -> bool:
    return not rules.has_pot


def _with_pushing(rules: "Rules") -> bool:
    return rules.has_pot and rules.push


def _with_lives(rules: "Rules") -> bool:
    return not rules.for_points


def _with_points(rules: "Rules") -> bool:
    return rules.for_points


def _without_fire(rules: "Rules") -> bool:
    return not rules.fire


def _pot_can_be_789(rules: "Rules") -> bool:
    return rules.has_pot and {7, 8, 9} <= {card.rank for card in DECKS[rules.deck]}


def _losing_matters(rules: "Rules") -> bool:
    return not rules.for_wins or rules.next_dealer == "loser"


def _lowest_matters(rules: "Rules") -> bool:
    return _losing_matters(rules) and rules.who_loses != "all-but-best"


def _all_can_go_out(rules: "Rules") -> bool:
    return _with_lives(rules) and _lowest_matters(rules)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One complete game. The defaults are the Norwegian classic.

    Raises `RulesError` for a value that a switch cannot have, and for four cards with a pot.

    >>> Rules(deck=32, three_of_a_kind="thirty").max_players
    9
    """

    # The editor, the rule book and the files all list the switches in this order.
    deck: int = _switch(52, "cards", numbers=tuple(sorted(DECKS)))
    middle: Literal["piles", "pot"] = _switch("piles", "cards")
    hand_size: int = _switch(3, "cards", _with_piles, numbers=(3, 4))
    dealer_choice: bool = _switch(False, "cards", _with_pot)

    wild_aces: bool = _switch(False, "scoring")
    three_of_a_kind: Literal["off", "thirty", "equal", "ranked"] = _switch("equal", "scoring")
    fire: bool = _switch(False, "scoring")
    three_aces: Literal["plain", "thirty-one", "thirty-two"] = _switch(
        "plain", "scoring", _without_fire
    )
    ties: Literal["shared", "high-card", "suit"] = _switch("shared", "scoring")

    throw_back: bool = _switch(True, "turns", _with_piles)
    empty_stock: Literal["reshuffle", "show", "void"] = _switch("reshuffle", "turns", _with_piles)
    swap_all: Literal["free", "knocks", "never"] = _switch("free", "turns", _with_pot)
    push: bool = _switch(False, "turns", _with_pot)
    pushes: Literal["any", "one"] = _switch("any", "turns", _with_pushing)
    renew_789: bool = _switch(False, "turns", _pot_can_be_789)

    first_lap_knock: bool = _switch(True, "ending")
    knock_needs: int = _switch(0, "ending", _with_piles, numbers=range(31))
    knock_and_move: bool = _switch(False, "ending")
    after_knock: Literal["one-turn", "play-on", "show"] = _switch("one-turn", "ending")
    who_loses: Literal["lowest", "lowest-and-knocker", "all-but-best"] = _switch(
        "lowest", "ending", _losing_matters
    )
    knocker_penalty: bool = _switch(True, "ending", _with_lives)
    knocker_tie: Literal["lowest", "one-life", "safe", "alone"] = _switch(
        "lowest", "ending", _lowest_matters
    )
    thirty_one_ends: Literal["always", "when-dealt", "last-turn"] = _switch("always", "ending")
    thirty_one_costs: Literal["others", "lowest"] = _switch("others", "ending", _losing_matters)

    rounds: int = _switch(0, "winning", numbers=range(100))
    points: Literal["hand", "wins"] = _switch("hand", "winning", _with_points)
    lives: int = _switch(3, "winning", _with_lives, numbers=range(1, 10))
    last_chance: Literal["none", "everyone", "first", "one-round"] = _switch(
        "none", "winning", _with_lives
    )
    game_ends: Literal["last-in", "first-out"] = _switch("last-in", "winning", _with_lives)
    all_out: Literal["replay", "comeback", "share"] = _switch("replay", "winning", _all_can_go_out)
    next_dealer: Literal["left", "loser"] = _switch("left", "winning")

    def __post_init__(self) -> None:
        for switch in SWITCHES.values():
            if not switch.allows(switch.read(self)):
                raise RulesError(switch.name, switch.read(self), allowed=switch.allowed)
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


def _as_switch(declared: Field[Any]) -> Switch:
    about = declared.metadata
    of_type = (False, True) if declared.type is bool else get_args(declared.type)
    return Switch(declared.name, about["group"], about["numbers"] or of_type, about["applies"])


SWITCHES = {declared.name: _as_switch(declared) for declared in fields(Rules)}
