"""Thinking for computer players and hints: off the screen's thread, at a pace people follow."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar, cast

from textual.worker import Worker

from trettien.engine.moves import Move
from trettien.engine.phase import Phase

if TYPE_CHECKING:
    from trettien.tui.screens.game import GameScreen

Answer = TypeVar("Answer")

_PAUSE_SECONDS = {"slow": 1.8, "normal": 1.0, "fast": 0.4}


class Thinker:
    """Runs one thought at a time: a computer's move or a hint."""

    def __init__(self, screen: "GameScreen") -> None:
        self._screen = screen
        self._hurried = asyncio.Event()
        self._worker: Worker[None] | None = None

    def start_move(self, then: Callable[[Move], None]) -> None:
        screen = self._screen
        pause = 0 if screen.skipping else _PAUSE_SECONDS[screen.app.settings.pace]
        if screen.game.phase is Phase.DISCARD:
            pause *= 0.7
        else:
            self._hurried.clear()  # One key hurries a whole turn.
        if screen.game.take_back_seat is not None:
            pause *= 1.5  # Time to notice a slip, and take it back.
        self.start(screen.sitting.computer_move(), then, pause)

    def start(
        self, think: Callable[[], Answer], then: Callable[[Answer], None], pause: float = 0
    ) -> None:
        async def work() -> None:
            answer, _ = await asyncio.gather(asyncio.to_thread(think), self._wait(pause))
            self._worker = None
            then(answer)
            self._screen.repaint()

        self.cancel()
        self._worker = self._screen.run_worker(cast(Any, work))

    def hurry(self) -> None:
        self._hurried.set()

    def cancel(self) -> None:
        if self._worker:
            self._worker.cancel()

    async def _wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurried.wait(), seconds)
