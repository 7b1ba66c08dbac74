"""What happened. An event holds only what everyone at the table saw."""

from dataclasses import dataclass

from trettien.engine.cards import Card, Cards
from trettien.engine.standing import RoundResult


@dataclass(frozen=True)
class _BySeat:
    """Something that one seat did."""

    seat: int


@dataclass(frozen=True)
class _WithCard:
    """Something that one seat did with a card."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Dealt:
    """A round has begun."""

    dealer: int
    middle: Cards
    """The first discard or the pot; empty while the pot is face down."""


@dataclass(frozen=True)
class DealerChose:
    """The dealer kept their hand or `swapped` it for the unseen pot. `pot` is now face up."""

    seat: int
    swapped: bool
    pot: Cards


class Drew(_BySeat):
    """`seat` drew from the stock."""


class Took(_WithCard):
    """`seat` took `card` from the discard pile."""


class Discarded(_WithCard):
    """`seat` threw `card`."""


@dataclass(frozen=True)
class Swapped:
    """`seat` swapped one card or all three. Each card given lies where the card taken lay."""

    seat: int
    gave: Cards
    took: Cards


class Pushed(_BySeat):
    """`seat` let the turn go by."""


class Knocked(_BySeat):
    """`seat` knocked, or passed."""


class Stood(_BySeat):
    """`seat` kept their hand on a last turn."""


class Called(_BySeat):
    """`seat` has made 31 and says so (verbieden)."""


@dataclass(frozen=True)
class PotRenewed:
    """The pot was replaced by three cards from the stock."""

    old: Cards
    new: Cards
    all_pushed: bool
    """False when the cause was a 7, 8 and 9."""


@dataclass(frozen=True)
class Restocked:
    """The old discards were shuffled into a new stock."""

    cards: Cards
    """Listed in deck order, so that their real order stays hidden."""


@dataclass(frozen=True)
class StockRanOut:
    """The stock is empty, under rules by which that ends the round."""


@dataclass(frozen=True)
class RoundEnded:
    """The showdown, with every hand and the verdict."""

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
