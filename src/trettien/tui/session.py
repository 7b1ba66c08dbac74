"""What all screens share: the open pages, the colours, the clock and background jobs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, cast

from textual.dom import DOMNode
from textual.message import Message
from textual.worker import Worker

from trettien.pages.debounce import Debouncer
from trettien.pages.navigator import Navigator
from trettien.pages.page import Reply
from trettien.tui.theme import Theme

# The same choices give the same object, which is how a screen knows to repaint only some rows.
_theme = cache(Theme)
Answer = TypeVar("Answer")


def now() -> float:
    """The clock that stamps events, whichever that is on this system."""
    return Message().time


class Session:
    def __init__(
        self, navigator: Navigator, debouncer: Debouncer, show_top_page: Callable[[], None]
    ) -> None:
        self.navigator = navigator
        self.debouncer = debouncer
        self.colours = 2**24
        """How many colours the terminal can show."""
        self._show_top_page = show_top_page

    @property
    def theme(self) -> Theme:
        preferences = self.navigator.preferences
        return _theme(
            preferences.settings.look,
            self.colours,
            four_colours=preferences.settings.four_colours,
            ascii_only=preferences.words.ascii_only,
        )

    def run(self, run: Callable[[], Reply]) -> None:
        """Go where `run` leads, and show it."""
        self.navigator.run(run)
        self._show_top_page()


class JobRunner:
    """Runs one job at a time, such as a computer's move, off the screen's thread."""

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
