"""Run one command, and turn every way that it can end into a message and an exit status."""

import os
import re
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name

from trettien.cli.arguments import COMMANDS, parse, shell_for
from trettien.cli.shell import OutputFailed, Shell
from trettien.problem import Problem, cause_of

CRASHED = 1
BAD_INPUT = 2
PIPE_CLOSED = 141

_TRUE_COLOUR_TERMINALS = r"\b(alacritty|contour|direct|foot|ghostty|kitty|rio|wezterm)\b"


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
        if "file" in args and args.file is None:
            args.file = _latest_game(args, shell)
        if "files" in args and not args.files:
            args.files = [_latest_game(args, shell)]
        resolve_name("trettien.cli." + COMMANDS.get(args.command, "play:start"))(args, shell)
    except Problem as problem:
        shell.fail(problem)
    finally:
        shell.flush()
    unsaved = shell.settings.unsaved or shell.settings.problem
    if unsaved and shell.settings.current != settings:
        shell.warn(shell.words("cli.settings_unsaved", cause=unsaved.phrase))


def _latest_game(args: Namespace, shell: Shell) -> Path:
    """Find the latest saved game that the command can use. Raises `Problem` if there is none."""
    from trettien.history import archive

    needs_a_turn = args.command in ("resume", "hint")
    if needs_a_turn:
        games, problems = archive.unfinished(most=1, thorough=True)
        game = next(iter(games), None)
    else:
        problems = []
        needs_a_round = args.command == "review" or not args.json
        results = archive.latest(problems)
        game = next((each for each in results if each.rounds or not needs_a_round), None)
    shell.warn_of(problems)
    if game is None:
        raise Problem("nothing_to_resume" if needs_a_turn else "no_finished_round")
    return game.path


def _suit_the_terminal() -> None:
    if sys.platform == "win32":
        # Ctrl+Break would end the program on the spot, with a hand still showing.
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    term = os.environ.get("TERM", "")
    if re.search(_TRUE_COLOUR_TERMINALS, term):  # ssh passes on TERM, but not COLORTERM.
        os.environ.setdefault("COLORTERM", "truecolor")
    # GNU screen inherits the variable from the terminal around it, and garbles such colours.
    if "STY" in os.environ or (term.startswith("screen") and "TMUX" not in os.environ):
        os.environ.pop("COLORTERM", None)
