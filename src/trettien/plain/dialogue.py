"""The loop of `--plain`: say what has changed, read a line, do what it says."""

import signal
import sys
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from trettien.pages.menu import Menu
from trettien.pages.navigator import Navigator
from trettien.pages.page import Kind, Note, Page, Reply, Tone
from trettien.plain.keys import NotUnderstood
from trettien.plain.pages import MenuTeller, Teller
from trettien.plain.terminal import Suspended, Terminal


class Dialogue:
    def __init__(self, navigator: Navigator, terminal: Terminal) -> None:
        self._navigator = navigator
        self._terminal = terminal
        self._tellers: dict[Page, Teller[Any]] = {}
        """One for each open page that has been in front."""
        self._told: Page | None = None

    def run(self) -> None:
        """Play until the players quit, the input ends or a signal comes. No secret stays behind."""
        try:
            with suppress(EOFError, KeyboardInterrupt):
                while not self._navigator.has_quit:
                    self._take_turn()
        finally:
            self._clear_secrets(leaving=True)

    def _take_turn(self) -> None:
        navigator, page = self._navigator, self._navigator.top
        self._clear_secrets()
        self._tellers = {key: each for key, each in self._tellers.items() if key in navigator.pages}
        teller = self._tellers[page] = self._tellers.get(page) or self._new_teller(page)
        for text in filter(None, teller.tell(afresh=page is not self._told)):
            self._terminal.say(text)
        self._told, teller.wants_choices = page, False
        try:
            line = self._terminal.read(teller.patience)
        except TimeoutError:
            navigator.run(page.step_away)
        except Suspended:
            navigator.run(page.step_away)
            self._clear_secrets()
            self._terminal.suspend()
            self._told = None
        else:
            self._terminal.say("")
            navigator.run(partial(_reply, teller, line))

    def _new_teller(self, page: Page) -> Teller[Any]:
        if isinstance(page, Menu):
            return MenuTeller(page, self._navigator, self._terminal)
        # Imported late: the start screen needs nothing of what plays a game.
        from trettien.plain.reading import ReadingTeller
        from trettien.plain.table import TableTeller

        teller: type[Teller[Any]] = TableTeller if page.KIND is Kind.TABLE else ReadingTeller
        return teller(page, self._navigator, self._terminal)

    def _clear_secrets(self, *, leaving: bool = False) -> None:
        for teller in self._tellers.values():
            teller.clear_secrets(leaving=leaving)


def _reply(teller: Teller[Any], line: str) -> Reply:
    try:
        return teller.understand(line)
    except NotUnderstood:
        teller.wants_choices = True
        return Note(teller.page.words("plain.not_understood"), Tone.REFUSAL)


def leave_tidily_on_signals() -> None:
    """Make being stopped or hung up on the same as the end of input."""

    def end(*_: object) -> NoReturn:
        raise EOFError

    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            signal.signal(number, end)
