"""Thinking for computer players and hints: off the screen's thread, at a pace people follow."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from textual.dom import DOMNode
from textual.worker import Worker

Answer = TypeVar("Answer")


class Thinker:
    """Runs one thought at a time."""

    def __init__(self, owner: DOMNode) -> None:
        self._owner = owner
        self._hurried = asyncio.Event()
        self._worker: Worker[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._worker is not None

    def start(
        self, think: Callable[[], Answer], then: Callable[[Answer], None], pause: float = 0
    ) -> None:
        """Hand the answer to `then`, but no sooner than after `pause` seconds unless hurried."""

        async def work() -> None:
            answer, _ = await asyncio.gather(asyncio.to_thread(think), self._wait(pause))
            self._worker = None
            then(answer)

        self.cancel()
        self._worker = self._owner.run_worker(cast(Any, work))

    def hurry(self) -> None:
        """Cut pauses short, until `slow_down`."""
        self._hurried.set()

    def slow_down(self) -> None:
        self._hurried.clear()

    def cancel(self) -> None:
        if self._worker:
            self._worker.cancel()
            self._worker = None

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurried.wait(), seconds)
