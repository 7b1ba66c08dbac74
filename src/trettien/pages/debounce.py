"""Tells a press of a key from one that is doubled, held down or typed ahead.

A terminal reports no key going up, so a held key looks like many presses: one, a pause of up to
two seconds, and then a quick run. Only waiting shows whether a second press begins such a run.
"""

from enum import Enum, auto
from math import inf

QUIET_SECONDS = 0.7
_DOUBLED_SECONDS = 0.12
_LATEST_FIRST_REPEAT = 2.5


class Debounce(Enum):
    """How strictly a key is protected against presses that were not meant."""

    NONE = auto()
    """The key may repeat, as an arrow does."""
    ONCE = auto()
    """A doubled or held key counts once. Moves are of this kind."""
    QUIET = auto()
    """As `ONCE`, and the key needs a pause before it, since it opens a hand or leaves a result."""


_WAIT_FOR_REPEATS = {Debounce.ONCE: 0.25, Debounce.QUIET: 0.6}


class Press(Enum):
    MEANT = auto()
    DOUBTFUL = auto()
    """The press counts unless the key comes again before `Debouncer.doubt_ends`."""
    TOO_SOON = auto()


class Debouncer:
    """Judges key presses by their timing. It has no clock: each call gives the time, in seconds."""

    def __init__(self) -> None:
        self.doubt_ends = inf
        self._quiet_since = -inf
        self._last_key = ""
        self._last_time = -inf
        self._is_held = False

    def restart(self, at: float) -> None:
        """Start counting the pause again, as when a new stage is shown."""
        self._quiet_since = max(self._quiet_since, at)

    def is_armed(self, at: float) -> bool:
        """Whether the keyboard has been quiet for long enough."""
        return at - self._quiet_since >= QUIET_SECONDS

    def is_last_key(self, key: str) -> bool:
        """Whether `key` was the last to be judged. If not, the last one has been let go."""
        return key == self._last_key

    def point(self, at: float) -> None:
        """Record an arrow key. It only selects a button, so a pause that is over stays over."""
        self._last_key, self._is_held, self.doubt_ends = "", False, inf
        if not self.is_armed(at):
            self.restart(at)

    def judge(self, key: str, at: float, debounce: Debounce) -> Press:
        """Decide whether a press counts. Call it for every key, also those that do nothing."""
        gap = at - self._last_time if key == self._last_key else inf
        in_doubt = gap < inf and at < self.doubt_ends < inf
        runs_on = self._is_held and gap < _WAIT_FOR_REPEATS[Debounce.QUIET]
        self._is_held = gap < _DOUBLED_SECONDS or in_doubt or runs_on
        was_armed = self.is_armed(at)
        self._last_key, self._last_time, self.doubt_ends = key, at, inf
        self.restart(at)

        if debounce is Debounce.NONE:
            return Press.MEANT
        if self._is_held or (debounce is Debounce.QUIET and not was_armed):
            return Press.TOO_SOON
        if gap < _LATEST_FIRST_REPEAT:
            self.doubt_ends = at + _WAIT_FOR_REPEATS[debounce]
            return Press.DOUBTFUL
        return Press.MEANT
