"""Waiting for what a program does, however long a busy machine takes over it."""

import time


def wait_until(terminal, is_so, timeout=30):
    """Read the terminal's output until `is_so()`."""
    deadline = time.monotonic() + timeout
    while not is_so():
        assert time.monotonic() < deadline, f"it never came, and the screen is\n{terminal.text}"
        terminal.read(0.02)


def close_the_window(terminal, timeout=30):
    """Close the terminal under the program, and return the program's exit status."""
    terminal.child.ptyproc.fileobj.close()
    deadline = time.monotonic() + timeout
    while terminal.child.isalive():
        assert time.monotonic() < deadline, "it runs on without a window"
        time.sleep(0.02)
    return terminal.child.exitstatus
