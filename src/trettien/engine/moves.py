"""Everything that can change a game. `str(move)` and `parse_move` are each other's inverse.

Moves are immutable. Each copies its arguments, and raises `TypeError` for a bad card or seat.
"""

from dataclasses import dataclass
from operator import index
from typing import ClassVar

from trettien.engine.cards import Card, Cards, NotationError, as_cards, parse_cards


def _keep(move: object, **fields: object) -> None:
    """Set fields of a frozen dataclass, from its `__post_init__`."""
    vars(move).update(fields)


@dataclass(frozen=True)
class _Word:
    """A move that is one word, and has no details."""

    WORD: ClassVar[str]

    def __str__(self) -> str:
        return self.WORD


@dataclass(frozen=True)
class _OfSeat:
    """A move that is one word and a seat."""

    WORD: ClassVar[str]
    seat: int

    def __post_init__(self) -> None:
        _keep(self, seat=index(self.seat))

    def __str__(self) -> str:
        return f"{self.WORD} {self.seat}"


class Draw(_Word):
    """Pick up the top card of the stock."""

    WORD = "draw"


class Take(_Word):
    """Pick up the top discard."""

    WORD = "take"


@dataclass(frozen=True)
class Discard:
    """Throw a card, after drawing or taking one."""

    card: Card

    def __post_init__(self) -> None:
        _keep(self, card=as_cards([self.card])[0])

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True)
class Swap:
    """Change one card of the hand for one in the pot."""

    hand_card: Card
    pot_card: Card

    def __post_init__(self) -> None:
        hand_card, pot_card = as_cards([self.hand_card, self.pot_card])
        _keep(self, hand_card=hand_card, pot_card=pot_card)

    def __str__(self) -> str:
        return f"swap {self.hand_card} {self.pot_card}"


class SwapAll(_Word):
    """Change the whole hand for the pot."""

    WORD = "swap-all"


class Push(_Word):
    """Let the turn go by."""

    WORD = "push"


class Knock(_Word):
    """Bring the round to its end."""

    WORD = "knock"


class Stand(_Word):
    """Keep the hand: on a last turn, or as the dealer who may choose."""

    WORD = "stand"


class Leave(_OfSeat):
    """Between rounds: a seat goes from the table."""

    WORD = "leave"


class Join(_OfSeat):
    """Between rounds: a seat that is late, out or has left comes in."""

    WORD = "join"


@dataclass(frozen=True)
class Chairs:
    """Between rounds: every seat once, in the new clockwise order."""

    seats: tuple[int, ...]

    def __post_init__(self) -> None:
        _keep(self, seats=tuple(map(index, self.seats)))

    def __str__(self) -> str:
        return " ".join(["chairs", *map(str, self.seats)])


class Finish(_Word):
    """Between rounds: end the game as it stands."""

    WORD = "finish"


@dataclass(frozen=True)
class Shuffle:
    """The result of a shuffle, top card first. Cards that are left out follow in deck order."""

    cards: Cards = ()

    def __post_init__(self) -> None:
        _keep(self, cards=as_cards(self.cards))

    def __str__(self) -> str:
        return " ".join(["shuffle", *map(str, self.cards)])


PlayerMove = Draw | Take | Discard | Swap | SwapAll | Push | Knock | Stand
TableMove = Leave | Join | Chairs | Finish
Move = PlayerMove | TableMove | Shuffle

_WORDS: tuple[Move, ...] = (Draw(), Take(), SwapAll(), Push(), Knock(), Stand(), Finish())
_BY_WORD = {str(move): move for move in _WORDS}


def parse_move(text: str) -> Move:
    """Read a move as a game record writes it, in any letter case. Raises `NotationError`.

    >>> parse_move("Swap 7h A♠")
    Swap(hand_card=7H, pot_card=AS)
    """
    first_word, *rest = text.split(maxsplit=1) or [""]
    verb = first_word.lower().replace("_", "-")
    detail = "".join(rest).strip()
    if verb in _BY_WORD and not detail:
        return _BY_WORD[verb]
    if verb == "leave" and len(seats := _seats(detail)) == 1:
        return Leave(*seats)
    if verb == "join" and len(seats := _seats(detail)) == 1:
        return Join(*seats)
    if verb == "chairs" and (seats := _seats(detail)):
        return Chairs(seats)
    if verb == "shuffle":
        return Shuffle(parse_cards(detail))
    if verb == "discard" and len(cards := parse_cards(detail)) == 1:
        return Discard(*cards)
    if verb == "swap" and len(cards := parse_cards(detail)) == 2:
        return Swap(*cards)
    raise NotationError("move", text)


def _seats(text: str) -> tuple[int, ...]:
    """The seat numbers in `text`; none if it holds anything else."""
    words = text.replace(",", " ").split()
    are_seats = all(word.isdecimal() and len(word) <= 2 for word in words)
    return tuple(map(int, words)) if are_seats else ()
