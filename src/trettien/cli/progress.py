"""The progress bar of the long commands. It is apart so that no other loads `rich.progress`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from trettien.cli.shell import Shell


@contextmanager
def progress_bar(total: int, shell: Shell) -> Iterator[Callable[[int], None]]:
    """Show a bar on a terminal during the block. Yields a function that sets how much is done."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda done: None
        return
    bar = [] if shell.words.ascii_only else [BarColumn()]
    columns = (*bar, MofNCompleteColumn(), TimeRemainingColumn())
    # Lines for the same terminal go above the bar; those for a file or a pipe must still get there.
    above = bool(sys.stdout and sys.stdout.isatty())
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=above) as progress:
        task = progress.add_task("", total=total)
        yield lambda done: progress.update(task, completed=done)
