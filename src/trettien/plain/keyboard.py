"""The terminal's keys, one character at a time and without an echo."""

import codecs
import os
import sys

if sys.platform == "win32":
    import msvcrt
    import time
    from ctypes import byref, windll, wintypes

    _KEYS_AS_CODES = 0x200
    """ENABLE_VIRTUAL_TERMINAL_INPUT. Without it, an arrow key starts like the letter à."""

    class Keyboard:
        def __init__(self) -> None:
            self._decoder = codecs.getincrementaldecoder("utf-16-le")("replace")
            self._console = wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdin.fileno()))
            self._usual_mode = wintypes.DWORD()
            windll.kernel32.GetConsoleMode(self._console, byref(self._usual_mode))
            os.system("")  # This makes the classic console obey the codes that it is sent.

        def take_over(self) -> None:
            windll.kernel32.SetConsoleMode(self._console, self._usual_mode.value | _KEYS_AS_CODES)

        def give_back(self) -> None:
            windll.kernel32.SetConsoleMode(self._console, self._usual_mode)

        def has_key(self, within: float) -> bool:
            """Whether a key is waiting, or comes `within` so many seconds."""
            if not msvcrt.kbhit():
                time.sleep(within)
            return msvcrt.kbhit()

        def read(self) -> str:
            """The waiting character, or nothing if only a part of it has come."""
            return self._decoder.decode(msvcrt.getwch().encode("utf-16-le", "surrogatepass"))

        def drop_typed_ahead(self) -> None:
            while msvcrt.kbhit():
                msvcrt.getwch()

else:
    import select
    import termios
    import tty
    from contextlib import suppress
    from copy import deepcopy

    class Keyboard:
        def __init__(self) -> None:
            self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("replace")
            self._usual_mode = termios.tcgetattr(sys.stdin)

        def take_over(self) -> None:
            """Turn off the terminal's echo and editing. Ctrl+Z and Ctrl+S become mere keys."""
            with suppress(termios.error):
                mode = deepcopy(self._usual_mode)
                mode[tty.IFLAG] &= ~termios.IXON
                mode[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
                mode[tty.CC][termios.VSUSP] = os.fpathconf(sys.stdin.fileno(), "PC_VDISABLE")
                mode[tty.CC][termios.VMIN] = 1
                mode[tty.CC][termios.VTIME] = 0
                termios.tcsetattr(sys.stdin, termios.TCSANOW, mode)

        def give_back(self) -> None:
            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSANOW, self._usual_mode)

        def has_key(self, within: float) -> bool:
            """Whether a key is waiting, or comes `within` so many seconds."""
            ready, _, _ = select.select([sys.stdin], [], [], within)
            return bool(ready)

        def read(self) -> str:
            """The waiting character, or nothing if only a part of it has come.

            Raises `EOFError` if the window has been closed.
            """
            with suppress(OSError):
                if byte := os.read(sys.stdin.fileno(), 1):
                    return self._decoder.decode(byte)
            raise EOFError

        def drop_typed_ahead(self) -> None:
            with suppress(termios.error):
                termios.tcflush(sys.stdin, termios.TCIFLUSH)
