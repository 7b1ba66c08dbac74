"""A progress bar on standard error, where that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from trettien.cli.shell import Shell


@contextmanager
def progress_bar(total: int, shell: Shell) -> Iterator[Callable[[int], None]]:
    """Call the value with how much is done. The bar is gone after the block."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    bar = [] if shell.words.ascii_only else [BarColumn()]
    columns = (*bar, MofNCompleteColumn(), TimeRemainingColumn())
    # Lines for the same terminal go above the bar; those for a file or a pipe must still get there.
    above = bool(sys.stdout and sys.stdout.isatty())
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=above) as progress:
        task = progress.add_task("", total=total)
        yield lambda done: progress.update(task, completed=done)
