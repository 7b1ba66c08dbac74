"""Tells a press of a key from one that is doubled, held down or typed ahead.

A terminal reports no key going up, so a held key looks like many presses: one, a pause of up to
two seconds, and then a quick run. Only waiting shows whether a second press begins such a run.
A finger that taps is slower than that run.
"""

from collections.abc import Callable
from enum import Enum, auto
from math import inf
from typing import NamedTuple, Protocol

QUIET_SECONDS = 0.7
_DOUBLED_SECONDS = 0.12
_LATEST_FIRST_REPEAT = 2.5

_QUICKEST_TAP = 0.22
_SLOWEST_TAP = 1.5
_TAPPING_SECONDS = 1.8
"""How long someone has to tap a key before that counts as much as a pause."""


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
    """The press counts unless the key soon comes again."""
    TOO_SOON = auto()


class Timer(Protocol):
    def stop(self) -> None: ...


class _Doubt(NamedTuple):
    """A press that is acted on when its timer runs out."""

    act: Callable[[], None]
    debounce: Debounce
    timer: Timer


class Debouncer:
    """Judges key presses by their timing. It has no clock: each call gives the time, in seconds."""

    def __init__(self, set_timer: Callable[[float, Callable[[], None]], Timer]) -> None:
        self._set_timer = set_timer
        self._doubt: _Doubt | None = None
        self._doubt_ends = -inf
        self._quiet_since = -inf
        self._tapping_since = inf
        """When the taps of the last key began; never, if that was before this stage."""
        self._last_key = ""
        self._last_time = -inf
        self._is_held = False

    def begin_stage(self, at: float) -> None:
        """Count the pause from now, and let no press that came before leave the new stage."""
        self.restart(at)
        self._tapping_since = inf
        if self._doubt and self._doubt.debounce is Debounce.QUIET:
            self.drop_doubt()

    def pass_turn(self) -> None:
        """Take the last key for held, so that a double press makes no move for the next player."""
        self._is_held = True

    def restart(self, at: float) -> None:
        """Start counting the pause again."""
        self._quiet_since = max(self._quiet_since, at)

    def is_armed(self, at: float) -> bool:
        """Whether the keyboard has been quiet for long enough."""
        return at - self._quiet_since >= QUIET_SECONDS

    def end_doubt(self, key: str) -> None:
        """Settle a doubtful press, now that `key` has come. Call it before `press` or `point`.

        Another key shows that the doubtful one was let go, but it also breaks the quiet.
        """
        if self._doubt and self._doubt.debounce is Debounce.ONCE and key != self._last_key:
            self._act_on_doubt()
        self.drop_doubt()

    def drop_doubt(self) -> None:
        if self._doubt:
            self._doubt.timer.stop()
            self._doubt = None

    def point(self, at: float) -> None:
        """Record an arrow key. It only selects a button, so a pause that is over stays over."""
        self._last_key = ""
        if not self.is_armed(at):
            self.restart(at)

    def press(self, key: str, at: float, debounce: Debounce, act: Callable[[], None]) -> bool:
        """Call `act` now, or once it is clear that `key` is not held. False if it came too soon.

        Call it for every key, also those that do nothing.
        """
        press = self.judge(key, at, debounce)
        if press is Press.MEANT:
            act()
        elif press is Press.DOUBTFUL:
            timer = self._set_timer(_WAIT_FOR_REPEATS[debounce], self._act_on_doubt)
            self._doubt = _Doubt(act, debounce, timer)
        return press is not Press.TOO_SOON

    def judge(self, key: str, at: float, debounce: Debounce) -> Press:
        """Record a press, and decide whether it counts."""
        gap = at - self._last_time if key == self._last_key else inf
        was_armed = self.is_armed(at)
        self._record(key, at, gap)
        has_tapped_on = gap < QUIET_SECONDS and at - self._tapping_since >= _TAPPING_SECONDS

        if debounce is Debounce.NONE or (debounce is Debounce.QUIET and has_tapped_on):
            return Press.MEANT
        if self._is_held or (debounce is Debounce.QUIET and not was_armed):
            return Press.TOO_SOON
        if gap < _LATEST_FIRST_REPEAT:
            self._doubt_ends = at + _WAIT_FOR_REPEATS[debounce]
            return Press.DOUBTFUL
        return Press.MEANT

    def _record(self, key: str, at: float, gap: float) -> None:
        """`gap` is the time since the same key was pressed, with no other in between."""
        repeats_in_doubt = gap < inf and at < self._doubt_ends
        runs_on = self._is_held and gap < _WAIT_FOR_REPEATS[Debounce.QUIET]
        self._is_held = gap < _DOUBLED_SECONDS or repeats_in_doubt or runs_on
        if gap > _SLOWEST_TAP:
            self._tapping_since = at
        elif gap < _QUICKEST_TAP:
            self._tapping_since = max(self._tapping_since, at)
        self._last_key = key
        self._last_time = at
        self._doubt_ends = -inf
        self.restart(at)

    def _act_on_doubt(self) -> None:
        if doubt := self._doubt:
            self.drop_doubt()
            doubt.act()
