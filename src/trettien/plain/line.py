"""A line while it is being typed.

The terminal's own editing would echo without limit, and so scroll a hand off the screen. Python's
`readline` does that too, and where it is built on libedit, it also swallows signals.
"""

import re
import unicodedata

KEY_CODE = re.compile(r"\x1b(\[\[?[ -?]*|O)[@-~]")
"""What a key such as F5 or an arrow sends."""

_UNFINISHED_CODE = re.compile(r"\x1b(\[\[?[ -?]*|O)?")
_ESC = "\x1b"
_ENTER = ("\r", "\n")
_BACKSPACE = ("\x7f", "\b")
_CTRL_U = "\x15"
_CTRL_W = "\x17"


class Line:
    def __init__(self) -> None:
        self.text = ""
        self.is_entered = False
        self._code = ""
        """As much of a key's code as has come."""

    def press(self, character: str) -> None:
        """Type or erase. A key that has no use here types nothing."""
        code = self._code
        self._code = ""
        if character in _ENTER:
            self.is_entered = True
            if code == _ESC:
                self.text = "esc"
        elif character == _ESC:
            self._code = _ESC
        elif character in _BACKSPACE:
            self.text = self.text[:-1]
        elif character == _CTRL_U:
            self.text = ""
        elif character == _CTRL_W:
            last_word_starts = self.text.rstrip().rfind(" ") + 1
            self.text = self.text[:last_word_starts]
        elif _UNFINISHED_CODE.fullmatch(code + character):
            self._code = code + character
        elif not code and unicodedata.category(character) != "Cc":
            self.text += character
