"""Make lines fit to be heard: a screen reader pauses at a full stop, and not at a line's end."""

import re
from collections.abc import Iterable

_CHARACTERS_A_SECOND = 10
"""A little slower than a screen reader at its default speed."""
_LONGEST_SECONDS = 60


class Verbatim(str):
    """A line that is there to be copied, and so gets no full stop."""


def as_sentence(line: str) -> str:
    """`line` with a full stop at its end, and commas for the dots between its parts."""
    if isinstance(line, Verbatim):
        return line
    line = joined(*line.strip().split(" · "))
    return line if re.search(r"[.?!]\W?$", line) else f"{line.rstrip(' :…')}."


def joined(*parts: str) -> str:
    """Put a comma between the parts, unless one ends in a mark of its own."""
    *first, last = [part for part in parts if part] or [""]
    return " ".join([*(part if part[-1] in ".?!:" else f"{part}," for part in first), last])


def seconds_to_hear(lines: Iterable[str]) -> float:
    """How long `lines` take to speak. It has a limit, since a hand stays open for that long."""
    return min(sum(map(len, lines)) / _CHARACTERS_A_SECOND, _LONGEST_SECONDS)
