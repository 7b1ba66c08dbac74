"""Cards, decks and the way cards are written."""

from collections.abc import Iterable
from typing import NamedTuple

SUITS = "CDHS"
JACK = 11
QUEEN = 12
KING = 13
ACE = 14
_FACES = {JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}
RANK_NAMES = {rank: str(rank) for rank in range(2, 11)} | _FACES
VALUES = {rank: min(rank, 10) for rank in RANK_NAMES} | {ACE: 11}


class Card(NamedTuple):
    """A playing card. Cards sort in deck order."""

    suit: str
    rank: int

    @property
    def value(self) -> int:
        return VALUES[self.rank]

    def __str__(self) -> str:
        return RANK_NAMES[self.rank] + self.suit

    def __repr__(self) -> str:
        return str(self)


Cards = tuple[Card, ...]

_DECK_RANKS = {
    52: range(2, ACE + 1),
    24: range(9, ACE + 1),
    32: range(7, ACE + 1),
    36: range(6, ACE + 1),
    40: (*range(2, 8), JACK, QUEEN, KING, ACE),
}
DECKS: dict[int, Cards] = {
    size: tuple(Card(suit, rank) for suit in SUITS for rank in ranks)
    for size, ranks in _DECK_RANKS.items()
}
_EVERY_CARD = {card: card for card in DECKS[52]}


def as_cards(cards: Iterable[Card]) -> Cards:
    """Copy `cards` into a tuple. Raises `TypeError` for anything but cards."""
    try:
        return tuple(map(_EVERY_CARD.__getitem__, cards))
    except KeyError as error:
        (stranger,) = error.args
        shown = tuple(stranger) if isinstance(stranger, Card) else stranger
        raise TypeError(f"{shown!r} is not a Card; parse_cards reads them from text") from None


class NotationError(ValueError):
    """`text` cannot be read as the `expected` thing: "card" or "move"."""

    def __init__(self, expected: str, text: str) -> None:
        super().__init__(expected, text)
        self.expected = expected
        self.text = text

    def __str__(self) -> str:
        return f"{self.text!r} is not a {self.expected}"


_SPELLINGS = {
    spelling: card
    for card in DECKS[52]
    for rank in (("10", "T") if card.rank == 10 else (RANK_NAMES[card.rank],))
    for spelling in (rank + card.suit, card.suit + rank)
}
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")


def parse_cards(text: str) -> Cards:
    """Read cards, in the order given. Raises `NotationError` for a word that is no card.

    >>> parse_cards("10H as, ♦T")
    (10H, AS, 10D)
    """
    cards = []
    for word in text.replace(",", " ").split():
        card = _SPELLINGS.get(word) or _SPELLINGS.get(word.translate(_PLAIN).upper())
        if card is None:
            raise NotationError("card", word)
        cards.append(card)
    return tuple(cards)


def first_repeated(cards: Cards) -> Card | None:
    return next((card for at, card in enumerate(cards) if card in cards[:at]), None)


def by_suit(cards: Cards) -> Cards:
    """Sort cards as a hand is held: the highest first, with black and red suits taking turns."""
    return tuple(sorted(cards, key=lambda card: ("SHCD".index(card.suit), -card.rank)))
