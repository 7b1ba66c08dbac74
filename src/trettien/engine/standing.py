"""Where each seat stands, and how a round turned out. All of it is open to everyone."""

from enum import StrEnum
from typing import NamedTuple

from trettien.engine.cards import Card, Cards
from trettien.engine.rules import Rules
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
    """The total of a points game, in half-points. A round won is two."""
    status: Status = Status.PLAYING
    had_last_chance: bool = False
    """Has run out of lives before, and so cannot get a last chance that is given only once."""

    @property
    def is_in(self) -> bool:
        return self.status not in _GONE

    @property
    def is_away(self) -> bool:
        """Not at the table: has left, or has not come yet."""
        return self.status in _AWAY


Standings = tuple[Standing, ...]


def merit(standing: Standing, rules: Rules) -> int:
    """How well a seat is doing; higher is better."""
    if not rules.for_points:
        return standing.lives
    return standing.halves if rules.for_wins else -standing.halves


def joining(own: Standing, standings: Standings, rules: Rules) -> Standing:
    """How a seat stands on joining: level with whoever is doing worst, with at least one life."""
    worst = min((each for each in standings if each.is_in), key=lambda each: merit(each, rules))
    lives = 0 if rules.for_points else max(1, worst.lives)
    return own._replace(lives=lives, halves=worst.halves, status=Status.PLAYING)


def seats_after(seat: int, standings: Standings, chairs: tuple[int, ...]) -> list[int]:
    """The seats that are still in, clockwise from the left of `seat`, which itself comes last."""
    left = chairs.index(seat) + 1
    return [other for other in chairs[left:] + chairs[:left] if standings[other].is_in]


class Ending(StrEnum):
    KNOCK = "knock"
    THIRTY_ONE = "thirty_one"
    FIRE = "fire"
    EMPTY_STOCK = "empty_stock"
    """The stock ran out, and the hands lose as after a knock."""
    VOID = "void"
    """The stock ran out, and nobody loses."""

    @property
    def by_top_hand(self) -> bool:
        """Whether a 31 or fire ended the round, so that it does not matter who knocked."""
        return self in (Ending.THIRTY_ONE, Ending.FIRE)


class SplitByCard(NamedTuple):
    """Two seats had the same score, and the `higher` one's card beat the other's."""

    higher: int
    lower: int
    high_card: Card
    low_card: Card


class SplitBySuit(NamedTuple):
    """Two seats had the same score, and the `higher` one made it in a higher suit."""

    higher: int
    lower: int
    high_suit: str
    low_suit: str | None
    """None for a score that is made in no suit."""


TieBreak = SplitByCard | SplitBySuit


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
    wins: tuple[int, ...] = ()
    """The seats that score a point, in a game for wins."""
    tie_breaks: tuple[TieBreak, ...] = ()
    """What told equal scores apart, where that decided something."""

    def pays(self, seat: int) -> bool:
        """Whether `seat` lost, and that cost them lives or points."""
        return seat in self.losses and self.all_out != "replay" and not self.wins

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
