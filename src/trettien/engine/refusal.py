"""Why a move cannot be made."""

from enum import StrEnum, auto

from trettien.engine.cards import Card
from trettien.engine.moves import Move


class Refusal(StrEnum):
    GAME_OVER = auto()
    SHUFFLE_DUE = auto()
    NO_SHUFFLE_DUE = auto()
    CARD_REPEATED = auto()
    NOT_IN_SHUFFLE = auto()
    ROUND_IN_PLAY = auto()
    NO_SUCH_SEAT = auto()
    ALREADY_LEFT = auto()
    ALREADY_IN = auto()
    NOT_EVERY_SEAT = auto()
    NO_PILES = auto()
    NO_POT = auto()
    DEALER_CHOOSES = auto()
    DRAW_FIRST = auto()
    DISCARD_FIRST = auto()
    NOT_IN_HAND = auto()
    NOT_IN_POT = auto()
    NO_THROW_BACK = auto()
    NO_SWAP_ALL = auto()
    NO_PUSHING = auto()
    NO_PUSH_AFTER_KNOCK = auto()
    ALREADY_PUSHED = auto()
    ALREADY_KNOCKED = auto()
    FINISH_YOUR_TURN = auto()
    FIRST_LAP = auto()
    TOO_LOW_TO_KNOCK = auto()
    LAST_TURN = auto()
    NOT_LAST_TURN = auto()


class IllegalMove(ValueError):
    """`move` is refused for `reason`.

    `card` is the card at fault, if there is one, and `needed` the score that a knock needs.
    """

    def __init__(
        self, move: Move, reason: Refusal, card: Card | None = None, needed: int = 0
    ) -> None:
        super().__init__(move, reason, card, needed)
        self.move = move
        self.reason = reason
        self.card = card
        self.needed = needed

    def __str__(self) -> str:
        return f"{self.move}: {self.reason}"
