"""The loop of `--plain`: say what has changed, read a line, do what it says."""

import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from trettien.pages.navigator import Navigator
from trettien.pages.page import Kind, Note, Page, Reply, Tone
from trettien.plain import pages
from trettien.plain.keys import NotUnderstood
from trettien.plain.terminal import Terminal

if TYPE_CHECKING:
    from trettien.plain.table import TableTeller


class Dialogue:
    def __init__(self, navigator: Navigator, terminal: Terminal) -> None:
        self._navigator = navigator
        self._terminal = terminal
        self._teller: TableTeller | None = None
        self._described: Page | None = None

    def run(self) -> None:
        """Play until the players quit, the input ends or a signal comes. No secret stays behind."""
        try:
            with suppress(EOFError, KeyboardInterrupt):
                while not self._navigator.has_quit:
                    self._take_turn()
        finally:
            if self._teller:
                self._teller.clear_secrets(leaving=True)

    def _take_turn(self) -> None:
        page = self._navigator.top
        if self._teller:
            self._teller.clear_secrets()
        if page.KIND is Kind.TABLE:
            self._at_the_table(page)
        else:
            self._on_a_page(page)

    def _on_a_page(self, page: Page) -> None:
        self._terminal.say("")
        if page.KIND in pages.COACHED:
            from trettien.plain.coaching import do_the_work

            do_the_work(page, self._navigator, self._terminal.say)
        was_refused = page is self._described and page.note.tone is Tone.REFUSAL
        if not was_refused:
            title = page.title() if page is not self._described else ""
            self._say([title, *pages.describe(page)])
        self._say([self._take_note(page), *pages.options(page)])
        self._described = page
        self._do(partial(pages.understand, page, self._terminal.read()))

    def _at_the_table(self, page: Any) -> None:
        # Imported late: the start screen needs nothing of what plays a game.
        from trettien.pages.table.table import IDLE_SECONDS
        from trettien.plain.table import TableTeller

        if self._teller is None or self._teller.page is not page:
            self._teller = TableTeller(page, self._terminal)
        teller, afresh, self._described = self._teller, page is not self._described, page
        self._say([*teller.describe(afresh=afresh), self._take_note(page)])
        if job := page.job():
            self._navigator.run(partial(page.do, job()))
            return
        self._say(teller.options())
        try:
            line = self._terminal.read(IDLE_SECONDS if page.shows_a_secret else None)
        except TimeoutError:
            self._navigator.run(page.step_away)
        else:
            self._terminal.say("")
            self._do(partial(teller.understand, line))

    def _do(self, understand: Callable[[], Reply]) -> None:
        page = self._navigator.top

        def reply() -> Reply:
            try:
                return understand()
            except NotUnderstood:
                return Note(page.words("plain.not_understood"))

        self._navigator.run(reply)

    def _take_note(self, page: Page) -> str:
        """A note is said once, since what has been said stays on the screen."""
        text, page.note = page.note.text, Note()
        return text

    def _say(self, lines: Iterable[str]) -> None:
        for line in filter(None, lines):
            self._terminal.say(line)


def leave_tidily_on_signals() -> None:
    """Make being stopped or hung up on the same as the end of input."""

    def end(*_: object) -> NoReturn:
        raise EOFError

    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            signal.signal(number, end)
