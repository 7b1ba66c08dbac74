"""Keeps a doubled, held or typed-ahead key from opening the next player's hand."""

from textual.message import Message

QUIET_SECONDS = 0.7


def now() -> float:
    """The clock that stamps events, whichever that is on this system."""
    return Message().time


class Guard:
    """Armed once the keyboard has been quiet for a while since the screen went up."""

    def __init__(self) -> None:
        self._quiet_since = now()

    def restart(self, time: float) -> None:
        self._quiet_since = max(self._quiet_since, time)

    def armed_at(self, time: float) -> bool:
        return time - self._quiet_since >= QUIET_SECONDS
