"""The installed command in a real pseudo-terminal, with an emulator to read its screen."""

import os
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pexpect
import pyte

COMMAND = os.environ.get("TRETTIEN_COMMAND") or str(Path(sys.executable).with_name("trettien"))
"""CI points this at other installations."""
QUIET = 0.8
"""A little longer than the pause that the debouncer asks for."""


class Terminal:
    def __init__(self, *arguments, command=COMMAND, size=(80, 24), encoding="utf-8", **environment):
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._stream.use_utf8 = encoding == "utf-8"
        path = f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}"
        environment = os.environ | {"PATH": path} | environment
        arguments = list(map(str, arguments))
        self.child = pexpect.spawn(command, arguments, env=environment, dimensions=size[::-1])
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def scrollback(self):
        """Replayed when it is asked for, since an emulator that keeps one is many times slower."""
        screen = pyte.HistoryScreen(self.screen.columns, self.screen.lines)
        pyte.ByteStream(screen).feed(self.output)
        return screen.history.top

    @property
    def is_restored(self):
        """Whether it echoes, reads lines, shows its cursor and has left the game's screen."""
        flags = termios.tcgetattr(self.child.child_fd)[3]
        cooked = flags & termios.ECHO and flags & termios.ICANON
        on_off = [(b"?1049h", b"?1049l"), (b"?25l", b"?25h"), (b"?1003h", b"?1003l")]
        return cooked and all(self.output.rfind(on) < self.output.rfind(off) for on, off in on_off)

    def read(self, seconds):
        deadline = time.monotonic() + seconds
        with suppress(pexpect.EOF):
            while (left := deadline - time.monotonic()) > 0:
                with suppress(pexpect.TIMEOUT):
                    self._take(self.child.read_nonblocking(65536, left))

    def expect(self, *texts, timeout=30):
        """Wait until one of `texts` is on the screen, and return it."""
        deadline = time.monotonic() + timeout
        seen = None
        while time.monotonic() < deadline:
            self.read(0.02)
            if len(self.output) == seen:
                continue  # The emulator is slow to give its text.
            seen, screen = len(self.output), self.text
            if found := [text for text in texts if text in screen]:
                return found[0]
        raise AssertionError(f"none of {texts} in\n{self.text}")

    def send(self, keys):
        self.child.send(keys)

    def choose(self, label):
        """Click the last place where `label` stands."""
        self.expect(label)
        y, row = [each for each in enumerate(self.screen.display, 1) if label in each[1]][-1]
        x = row.index(label) + 1
        self.send(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")

    def answer(self, line):
        """Type a line of `--plain`, and return all that is printed up to the next prompt."""
        start = len(self.output)
        if line is not None:
            self.send(f"{line}\r")
        while not self.output[start:].endswith(b"\n? "):
            self._take(self.child.read_nonblocking(65536, 30))
        return self.output[start:].decode()

    def send_when_quiet(self, key, *then):
        """Press a debounced key until one of `then` shows: a busy machine may arm it late."""
        for _ in range(10):
            self.read(QUIET)
            self.send(key)
            with suppress(AssertionError):
                return self.expect(*then, timeout=2)
        return self.expect(*then, timeout=0.1)

    def quit(self, question="Press Q again", key="q"):
        """Leave a game by Q and Q again."""
        self.send(key)
        self.expect(question)
        self.read(0.2)
        self.send(key)
        assert self.finish() == 0

    def wait_until_stopped(self):
        """Go on reading meanwhile, since a program cannot stop while its output is blocked."""
        for _ in range(300):
            if os.waitpid(self.child.pid, os.WUNTRACED | os.WNOHANG)[0]:
                return
            self.read(0.1)
        raise AssertionError(f"it did not stop at\n{self.text}")

    def finish(self):
        """Wait for the program to end, and return its exit status."""
        with suppress(pexpect.EOF):
            while True:
                self._take(self.child.read_nonblocking(65536, 30))
        return self.child.wait()

    def _take(self, data):
        self.output += data
        self._stream.feed(data)
