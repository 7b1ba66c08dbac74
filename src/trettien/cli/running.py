"""Run one command, and turn every way that it can end into a message and an exit status."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pkgutil import resolve_name

from trettien.cli.arguments import COMMANDS, parse, shell_for
from trettien.cli.shell import OutputFailed, Shell
from trettien.problem import Problem, cause_of

CRASHED = 1
BAD_INPUT = 2
PIPE_CLOSED = 141


def run_command(argv: Sequence[str] | None) -> int:
    """Run a command line and return its exit status. Ctrl+C prints a line and is raised again."""
    argv = sys.argv[1:] if argv is None else argv
    _suit_the_terminal()
    shell = shell_for(argv)
    try:
        _run(argv, shell)
    except OutputFailed as failure:
        # Python would otherwise fail again when it flushes on the way out.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if failure.pipe_closed:
            return PIPE_CLOSED
        shell.fail(Problem("output_failed", cause=cause_of(failure.error)))
    except BrokenPipeError:
        return PIPE_CLOSED
    except (Exception, KeyboardInterrupt) as error:
        if KeyboardInterrupt in (type(error), type(error.__cause__), type(error.__context__)):
            shell.warn(shell.words("cli.interrupted"))
            raise KeyboardInterrupt from None
        if not (isinstance(error, OSError) and error.filename):
            shell.crashed(error)
            return CRASHED
        shell.fail(Problem("unusable", cause=cause_of(error)).in_file(error.filename))
    return BAD_INPUT if shell.failed else 0


def _run(argv: Sequence[str], shell: Shell) -> None:
    settings = shell.settings.current
    try:
        args = parse(argv, shell)
        resolve_name("trettien.cli." + COMMANDS.get(args.command, "play:start"))(args, shell)
    except Problem as problem:
        shell.fail(problem)
    finally:
        shell.flush()
    if shell.settings.current != settings and (
        unsaved := shell.settings.unsaved or shell.settings.problem
    ):
        shell.warn(shell.words("cli.settings_unsaved", cause=unsaved.phrase))


def _suit_the_terminal() -> None:
    if sys.platform == "win32":
        # Ctrl+Break would end the program on the spot, with a hand still showing.
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    # GNU screen inherits the variable from the terminal around it, and garbles such colours.
    posing_as_screen = os.environ.get("TERM", "").startswith("screen")
    if "STY" in os.environ or (posing_as_screen and "TMUX" not in os.environ):
        os.environ.pop("COLORTERM", None)
