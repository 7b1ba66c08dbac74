"""From a command line to an exit status, with every error in the user's language."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from pkgutil import resolve_name

from trettien.cli.arguments import COMMANDS, parse
from trettien.cli.shell import OutputFailed, Shell
from trettien.history import archive
from trettien.problem import Problem, cause_of

CRASHED = 1
BAD_INPUT = 2
PIPE_CLOSED = 141


def run_command(argv: Sequence[str] | None) -> int:
    """Run a command line and return its exit status. Ctrl+C prints a line and is raised again."""
    argv = sys.argv[1:] if argv is None else argv
    _suit_the_terminal()
    shell = _shell_for(argv)
    try:
        _run(argv, shell)
    except OutputFailed as failure:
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
    finally:
        _drop_unwritable_output()
    return BAD_INPUT if shell.failed else 0


def _drop_unwritable_output() -> None:
    """Give up on output to a closed window or a full disk. Python would exit with 120 over it."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run(argv: Sequence[str], shell: Shell) -> None:
    settings = shell.settings.current
    try:
        args = parse(argv, shell)
        if args.plain or settings.plain:
            shell.words = shell.words.spoken()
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
    needs_a_turn = args.command in ("resume", "hint")
    if needs_a_turn:
        games, problems = archive.unfinished(most=1)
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
    # rich and Textual take an empty NO_COLOR to mean no colour, against the convention.
    if os.environ.get("NO_COLOR") == "":
        del os.environ["NO_COLOR"]
    term = os.environ.get("TERM", "")
    # GNU screen inherits the variable from the terminal around it, and garbles such colours.
    if "STY" in os.environ or (term.startswith("screen") and "TMUX" not in os.environ):
        os.environ.pop("COLORTERM", None)


def _shell_for(argv: Sequence[str]) -> Shell:
    """Make a shell in the language that `argv` asks for, so that parsing errors can use it."""
    pieces = [piece for argument in argv for piece in argument.split("=", 1)]
    given = [value for flag, value in pairwise(pieces) if flag == "--lang"]
    return Shell(given[-1] if given else "", ascii_only="--ascii" in argv)
