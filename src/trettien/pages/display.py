"""What the controls add to a stage for a front end to show. All text is in the players' words."""

from collections.abc import Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple


class Tone(Enum):
    PLAIN = auto()
    NEWS = auto()
    HINT = auto()
    REFUSAL = auto()


class Note(NamedTuple):
    """A sentence or two under the table: a tip, a hint, news, or why a key did nothing."""

    text: str = ""
    tone: Tone = Tone.PLAIN


class KeyLabel(NamedTuple):
    key: str
    """Its plain name, such as "d", "4" or "space"."""
    text: str = ""


class Offer(NamedTuple):
    """The keys that make a move, or half of one, in an open hand."""

    labels: Mapping[str, str] = {}
    """Each key, with its word. A card's digit has none."""
    outcomes: Mapping[str, int] = {}
    """The best score, in half-points, that a key can lead to. Empty when the arrows are off."""
    chosen: str | None = None
    """Half of a swap, or a knock that waits to be confirmed."""
    hinted: Collection[str] = ()
