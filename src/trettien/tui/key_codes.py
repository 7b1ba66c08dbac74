"""Splits a terminal's input into whole keys and pasted text, however it was cut up on its way.

Textual gives up on a code after a tenth of a second, and takes the rest for keys. The left arrow
ends in D, which draws a card. So the start of a code is kept here for as long as it takes.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

ESC = "\x1b"
ESCAPE_SECONDS = 0.1
"""How long an ESC has to stand alone to be the Esc key."""
PASTE_SECONDS = 0.8
"""How long a paste has to stall before a key can end it."""

_PASTE_START = "\x1b[200~"
_PASTE_END = "\x1b[201~"
_CTRL_C = "\x03"
_BACKSPACE = "\x7f"

# Each kind of code after its ESC: what it may begin with, and what then ends it.
_CODES = (
    (r"\[M[^\x00-\x1f]{0,2}", r"[^\x00-\x1f]"),  # The mouse, in the old X10 form.
    (r"\[\[", r"[A-E]"),  # F1 to F5 on the Linux console.
    (r"\[\?[0-9;]{0,60}\$?", r"[@-~]"),  # The answer to a question about a mode.
    (r"\[[-0-9:;<=>]{0,60}", r"[$@-~]"),  # CSI: most keys, the mouse, focus and pastes.
    (r"O[0-9;]{0,4}", r"[@-~]"),  # SS3: F1 to F4, and arrows and the keypad in application mode.
    (r"\](?:[0-9]{1,4}(?:;[ -~]{0,200})?)?", r"\x07"),  # OSC: an answer about a colour.
    (r"P(?:[>!01](?:[|$+][ -~]{0,200})?)?", r"\x07"),  # DCS: an answer about the terminal.
    ("", r"[^\x00-\x1f]"),  # Alt with a key, and the ESC \ that may end the last two.
)
_START = re.compile(ESC + "(?:" + "|".join(start for start, _ in _CODES) + ")")
_WHOLE = re.compile(ESC + "(?:" + "|".join(start + end for start, end in _CODES) + ")")


class Text(NamedTuple):
    """Characters that a form may take, but that never count as keys."""

    text: str


class KeyCodeReader:
    """Yields each character or whole code as a string. Every call says what the time is."""

    def __init__(self) -> None:
        self._unfinished = ""
        """The start of a code whose end has not come."""
        self._was_escape = False
        """Whether the ESC of `_unfinished` stood alone for so long that it was given as Esc."""
        self._pasted: str | None = None
        """The text of a paste whose end has not come."""
        self._last_read = 0.0

    def feed(self, text: str, at: float) -> Iterator[str | Text]:
        """Take what one read has brought."""
        yield from self.tick(at)
        has_stalled = at - self._last_read >= PASTE_SECONDS
        self._last_read = at
        if self._was_escape and self._unfinished == ESC and text in ("P", "]"):
            self._forget_code()  # These begin only answers, and the game has asked nothing.
        # "Oda" after Esc cannot be told from a slow ESC O d, so it types but presses nothing.
        may_be_typed = self._was_escape and len(text) == 1 and self._continues(text)
        keys = list(self._split(text))
        if may_be_typed and self._pasted is None and keys != [_PASTE_START]:
            yield Text(text)
            return
        if len(keys) == 1 and (has_stalled or keys[0] == _CTRL_C) and not self._unfinished:
            yield from self._end_paste()  # Its end code is lost, and this is a person typing.
        for key in keys:
            if key == _PASTE_END:
                yield from self._end_paste()
            elif key == _PASTE_START:
                self._pasted = self._pasted or ""
            elif self._pasted is None:
                yield key
            elif len(key) == 1:
                self._pasted += key

    def tick(self, at: float) -> Iterator[str | Text]:
        """Give what has waited long enough: a stalled paste's text so far, and a lone Esc."""
        if at - self._last_read < (ESCAPE_SECONDS if self._pasted is None else PASTE_SECONDS):
            return
        if self._pasted:
            yield Text(self._pasted)
            self._pasted = ""
        if self._unfinished == ESC and not self._was_escape:
            self._was_escape = True
            yield ESC

    def _continues(self, character: str) -> bool:
        """Whether `character` belongs to the unfinished code. After Esc, a key is not Alt+key."""
        code = self._unfinished + character
        is_key_after_escape = self._was_escape and self._unfinished == ESC
        return bool(_START.fullmatch(code) or (_WHOLE.fullmatch(code) and not is_key_after_escape))

    def _split(self, text: str) -> Iterator[str]:
        for character in text.replace(ESC + "\b", ESC + _BACKSPACE):  # Alt+Backspace has two codes.
            if not self._continues(character):
                if self._unfinished == ESC and not self._was_escape:
                    yield ESC
                self._forget_code()
            self._unfinished += character
            if not _START.fullmatch(self._unfinished):
                yield self._unfinished
                self._forget_code()

    def _forget_code(self) -> None:
        self._unfinished = ""
        self._was_escape = False

    def _end_paste(self) -> Iterator[Text]:
        if self._pasted:
            yield Text(self._pasted)
        self._pasted = None
