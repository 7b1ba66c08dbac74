"""What a game is waiting for."""

from enum import StrEnum


class Phase(StrEnum):
    DEAL = "deal"
    """Between rounds: a shuffle of the whole deck, `Leave`, `Join`, `Chairs` or `Finish`."""
    DEALER_CHOICE = "dealer_choice"
    TURN = "turn"
    DISCARD = "discard"
    RESTOCK = "restock"
    """A shuffle of the old discards."""
    OVER = "over"
