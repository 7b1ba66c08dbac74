"""A player's own lives, help and colour, as both a record and the settings spell them."""

from collections.abc import Mapping, Sequence
from typing import Any

from trettien.engine.rules import MAX_PLAYERS, SWITCHES
from trettien.files.spelling import value_among
from trettien.players import Player
from trettien.problem import Problem, quoted

OWN_SETTINGS: dict[str, Sequence[Any]] = {
    "lives": SWITCHES["lives"].values,
    "hints": (False, True),
    "counts": (False, True),
    "colour": range(MAX_PLAYERS),
}


def own_settings(player: Player) -> dict[str, object]:
    """Those that the player has been given."""
    values = player._asdict()
    return {key: values[key] for key in OWN_SETTINGS if values[key] is not None}


def with_own_settings(player: Player, entry: Mapping[str, object]) -> Player:
    """Give `player` the settings in a file's `entry`. Raises a `Problem` that names the player."""
    try:
        own: dict[str, Any] = {
            key: value_among(values, key, entry[key])
            for key, values in OWN_SETTINGS.items()
            if entry.get(key) is not None
        }
    except Problem as problem:
        raise Problem("of_player", name=quoted(player.name), cause=problem.phrase) from None
    return player._replace(**own)
