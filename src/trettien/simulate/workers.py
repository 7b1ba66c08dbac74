"""Playing a series in other processes. They take the games in turn, and each has its own pipe.

A `multiprocessing.Pool` would wait for ever on a killed worker, and neither it nor an executor
can tell which game was lost, or wait on more than 61 workers on Windows.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from typing import cast

from trettien.problem import Problem, cause_of
from trettien.simulate.series import Played, Series

# On Windows, Ctrl+C cannot break into a wait that has no time-out.
_WAIT_SECONDS = 0.1


def played_by_workers(series: Series, games: int, jobs: int) -> Generator[Played, None, None]:
    """The games in order. Closing the generator, also by Ctrl+C, stops every worker at once."""
    with ExitStack() as running:
        workers = []
        for first in range(jobs):
            try:
                with _ctrl_c_ignored():
                    workers.append(_Worker(series, range(first, games, jobs)))
                    running.callback(workers[-1].stop)
            except OSError as error:
                raise Problem("workers_unstartable", jobs=jobs, cause=cause_of(error)) from None
        for number in range(games):
            yield workers[number % jobs].result(number)


class _Worker:
    def __init__(self, series: Series, numbers: range) -> None:
        self._series = series
        # Forking is unsafe beside threads, such as a progress bar's.
        context = multiprocessing.get_context("spawn")
        self._results, far_end = context.Pipe(duplex=False)
        self._process = context.Process(target=_work, args=(series, numbers, far_end))
        with far_end:
            self._process.start()

    def result(self, number: int) -> Played:
        """Wait for this worker's next game, which is `number`. Raises what the game raised."""
        try:
            while not self._results.poll(_WAIT_SECONDS):
                if not self._process.is_alive() and not self._results.poll():
                    raise EOFError
            result = self._results.recv()
        except (EOFError, OSError):
            raise self._series.in_game(number, self._cause_of_death()) from None
        if isinstance(result, Exception):
            raise result
        return cast(Played, result)

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._results.close()

    def _cause_of_death(self) -> Problem:
        self._process.join(timeout=1)
        status = self._process.exitcode
        if plug_ins := dict.fromkeys(map(str, self._series.plug_ins)):
            return Problem("plug_in_died", players=", ".join(plug_ins), status=status)
        return Problem("worker_died", status=status)


def _work(series: Series, numbers: range, results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a plug-in prints must not get among the totals.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with suppress(OSError):  # The parent is gone, so nobody is left to tell.
        try:
            for played in series.play(numbers):
                results.send(played)
        except Exception as error:
            error.add_note(traceback.format_exc())
            results.send(error)


@contextmanager
def _ctrl_c_ignored() -> Iterator[None]:
    """Workers inherit this, and so stay silent even if Ctrl+C comes while they start up."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
