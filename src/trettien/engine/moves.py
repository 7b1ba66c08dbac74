"""Everything that can change a game. `str(move)` and `parse_move` are each other's inverse."""

from dataclasses import dataclass

from trettien.engine.cards import Card, Cards, NotationError, parse_cards


@dataclass(frozen=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True)
class Take:
    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True)
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True)
class Swap:
    hand_card: Card
    pot_card: Card

    def __str__(self) -> str:
        return f"swap {self.hand_card} {self.pot_card}"


@dataclass(frozen=True)
class SwapAll:
    def __str__(self) -> str:
        return "swap-all"


@dataclass(frozen=True)
class Push:
    def __str__(self) -> str:
        return "push"


@dataclass(frozen=True)
class Knock:
    def __str__(self) -> str:
        return "knock"


@dataclass(frozen=True)
class Stand:
    def __str__(self) -> str:
        return "stand"


@dataclass(frozen=True)
class Leave:
    seat: int

    def __str__(self) -> str:
        return f"leave {self.seat}"


@dataclass(frozen=True)
class Finish:
    def __str__(self) -> str:
        return "finish"


@dataclass(frozen=True)
class Shuffle:
    """Chance's move: the cards from the top. Those left out follow in deck order."""

    cards: Cards = ()

    def __str__(self) -> str:
        return " ".join(["shuffle", *map(str, self.cards)])


Move = Draw | Take | Discard | Swap | SwapAll | Push | Knock | Stand | Leave | Finish | Shuffle

_WORDS: tuple[Move, ...] = (Draw(), Take(), SwapAll(), Push(), Knock(), Stand(), Finish())
_BY_WORD = {str(move): move for move in _WORDS}


def parse_move(text: str) -> Move:
    """Read a move as a game record writes it, in any letter case."""
    verb, *rest = text.split(maxsplit=1) or [""]
    verb, detail = verb.lower().replace("_", "-"), "".join(rest).strip()
    if verb in _BY_WORD and not detail:
        return _BY_WORD[verb]
    if verb == "leave" and detail.isdecimal() and len(detail) <= 2:
        return Leave(int(detail))
    if verb == "shuffle":
        return Shuffle(parse_cards(detail))
    if verb == "discard" and len(cards := parse_cards(detail)) == 1:
        return Discard(*cards)
    if verb == "swap" and len(cards := parse_cards(detail)) == 2:
        return Swap(*cards)
    raise NotationError("move", text)
