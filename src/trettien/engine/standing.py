"""Where each seat stands, and how a round turned out. All of it is open to everyone."""

from enum import StrEnum
from typing import NamedTuple

from trettien.engine.cards import Cards
from trettien.engine.scoring import Score


class Status(StrEnum):
    PLAYING = "playing"
    LAST_CHANCE = "last_chance"
    CAME_BACK = "came_back"
    OUT = "out"
    LEFT = "left"
    LATE = "late"
    """Has never been dealt in."""


_AWAY = (Status.LEFT, Status.LATE)
_GONE = (Status.OUT, *_AWAY)


class Standing(NamedTuple):
    lives: int
    halves: int = 0
    """The total of a points game, in half-points."""
    status: Status = Status.PLAYING
    had_last_chance: bool = False
    """Has run out of lives before, which spends any chance that is given only once."""

    @property
    def is_in(self) -> bool:
        return self.status not in _GONE

    @property
    def is_away(self) -> bool:
        """Not at the table: has left, or has not come yet."""
        return self.status in _AWAY


Standings = tuple[Standing, ...]


def seats_after(seat: int, standings: Standings, chairs: tuple[int, ...]) -> list[int]:
    """The seats that are still in, clockwise from the left of `seat`, which itself comes last."""
    left = chairs.index(seat) + 1
    return [other for other in chairs[left:] + chairs[:left] if standings[other].is_in]


class Ending(StrEnum):
    KNOCK = "knock"
    THIRTY_ONE = "thirty_one"
    FIRE = "fire"


class RoundResult(NamedTuple):
    """A showdown. A seat that was not dealt in has no cards and no score."""

    number: int
    dealer: int
    ending: Ending
    knocker: int | None
    hands: tuple[Cards, ...]
    middle: Cards
    scores: tuple[Score | None, ...]
    losses: dict[int, int]
    """For each loser's seat, the lives that the loss costs."""
    spared: int | None
    """A knocker who tied for lowest and is safe."""
    before: Standings
    after: Standings
    all_out: str | None
    """The `all_out` rule that was used, if the round would have put everyone out."""

    @property
    def best_first(self) -> list[tuple[int, Score]]:
        """The seats that played, with their scores."""
        played = [(seat, score) for seat, score in enumerate(self.scores) if score]
        return sorted(played, key=lambda entry: entry[1].strength, reverse=True)

    @property
    def returned(self) -> list[int]:
        """The seats that were out and are back in."""
        pairs = enumerate(zip(self.before, self.after, strict=True))
        return [seat for seat, (before, after) in pairs if after.is_in and not before.is_in]
