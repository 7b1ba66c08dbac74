"""The `trettien` command. Each subcommand is imported only when it runs."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from trettien import collector

with collector.importing():
    from trettien.cli.arguments import parse, shell_for
    from trettien.problem import Problem

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    shell = shell_for(argv)
    try:
        try:
            args = parse(argv, shell.words)
            import_module(f"trettien.cli.{args.command or 'play'}").run(args, shell)
        except Problem as problem:
            shell.fail(problem)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        shell.warn(shell.words("cli.interrupted"))
        return INTERRUPTED
    except BrokenPipeError:
        # Python would otherwise fail again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except Exception as error:
        shell.crashed(error)
        return 1
    return BAD_INPUT if shell.failed else 0
