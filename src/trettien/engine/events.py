"""What happened. An event holds only what everyone at the table saw."""

from dataclasses import dataclass

from trettien.engine.cards import Card, Cards
from trettien.engine.standing import RoundResult


@dataclass(frozen=True)
class Dealt:
    dealer: int
    middle: Cards
    """The first discard or the pot; empty while the pot is face down."""


@dataclass(frozen=True)
class DealerChose:
    """The blind choice. If the dealer `swapped`, `pot` is the hand that they gave up."""

    seat: int
    swapped: bool
    pot: Cards


@dataclass(frozen=True)
class Drew:
    seat: int


@dataclass(frozen=True)
class Took:
    seat: int
    card: Card


@dataclass(frozen=True)
class Discarded:
    seat: int
    card: Card


@dataclass(frozen=True)
class Swapped:
    """One card or all three. Each card given now lies where the card taken lay."""

    seat: int
    gave: Cards
    took: Cards


@dataclass(frozen=True)
class Pushed:
    seat: int


@dataclass(frozen=True)
class Knocked:
    seat: int


@dataclass(frozen=True)
class Stood:
    seat: int


@dataclass(frozen=True)
class Called:
    """The seat has made 31 and says so (verbieden)."""

    seat: int


@dataclass(frozen=True)
class PotRenewed:
    old: Cards
    new: Cards
    all_pushed: bool
    """False when the cause was a 7, 8 and 9."""


@dataclass(frozen=True)
class Restocked:
    cards: Cards
    """The new stock's cards in deck order, which is not the order that they lie in."""


@dataclass(frozen=True)
class StockRanOut:
    """The stock is empty, under rules by which that ends the round."""


@dataclass(frozen=True)
class RoundEnded:
    result: RoundResult


Event = (
    Dealt
    | DealerChose
    | Drew
    | Took
    | Discarded
    | Swapped
    | Pushed
    | Knocked
    | Stood
    | Called
    | PotRenewed
    | Restocked
    | StockRanOut
    | RoundEnded
)
Events = tuple[Event, ...]
