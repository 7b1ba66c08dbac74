"""The loop of `--plain`: say what has changed, read a line, do what it says."""

import signal
import sys
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from typing import Any

from trettien.pages.menu import Menu
from trettien.pages.navigator import Navigator
from trettien.pages.page import Note, Page, Reply, Tone
from trettien.pages.table.table import TablePage
from trettien.plain.keys import NotUnderstood
from trettien.plain.pages import MenuTeller, Teller
from trettien.plain.reading import ReadingTeller
from trettien.plain.speech import as_sentence, seconds_to_hear
from trettien.plain.table import TableTeller
from trettien.plain.terminal import Interrupted, Patience, Terminal, open_terminal


def play_by_lines(navigator: Navigator, print_line: Callable[[str], None]) -> None:
    """Play until the players quit, the input ends or a signal comes. No secret stays behind."""
    with closing(open_terminal(print_line)) as terminal:
        Dialogue(navigator, terminal).run()


class Dialogue:
    def __init__(self, navigator: Navigator, terminal: Terminal) -> None:
        self._navigator = navigator
        self._terminal = terminal
        self._tellers: dict[Page, Teller[Any]] = {}
        """One for each open page that has been in front."""
        self._page_told: Page | None = None
        self._is_leaving = False

    def run(self) -> None:
        try:
            with suppress(EOFError, KeyboardInterrupt):
                _call_when_told_to_end(self._leave)
                while not self._navigator.has_quit:
                    self._tell_and_listen()
        finally:
            self._is_leaving = True
            self._clear_secrets()

    def _leave(self, *_: object) -> None:
        """Take a signal as the end of input. A second one must not cut the wipe short."""
        if not self._is_leaving:
            self._is_leaving = True
            raise EOFError

    def _tell_and_listen(self) -> None:
        page = self._navigator.top
        self._clear_secrets()
        teller = self._teller_for(page)
        lines = _sentences(teller.tell(afresh=page is not self._page_told))
        if page is not self._navigator.top:  # It was only waiting for the page that is there now.
            self._terminal.say(*lines)
            return
        self._page_told = page
        teller.wants_choices = False
        try:
            line = self._ask(teller, lines)
        except TimeoutError:
            self._navigator.run(page.step_away)
            page.note = page.news("plain.hidden_when_idle")
        except Interrupted:
            self._navigator.run(page.step_away)
            self._clear_secrets()
            self._terminal.sit_out()
            self._page_told = None
        else:
            self._navigator.run(partial(_reply, teller, line))

    def _ask(self, teller: Teller[Any], lines: list[str]) -> str:
        """Say `lines` and read a line. Long text waits, as a reader misses what scrolls by."""
        while True:
            count = self._terminal.lines_that_fit(lines)
            screenful = lines[:count]
            lines = lines[count:]
            if lines:
                screenful += _sentences(teller.offer_more())
            patience = teller.patience and Patience(seconds_to_hear(screenful), teller.patience)
            line = self._terminal.ask(screenful, patience or None)
            if line or not lines:
                return line

    def _teller_for(self, page: Page) -> Teller[Any]:
        """Find or make the page's teller, and forget those of pages that have closed."""
        for closed in self._tellers.keys() - self._navigator.pages:
            del self._tellers[closed]
        if page not in self._tellers:
            self._tellers[page] = self._new_teller(page)
        return self._tellers[page]

    def _new_teller(self, page: Page) -> Teller[Any]:
        match page:
            case Menu():
                return MenuTeller(page, self._navigator, self._terminal)
            case TablePage():
                return TableTeller(page, self._navigator, self._terminal)
        return ReadingTeller(page, self._navigator, self._terminal)

    def _clear_secrets(self) -> None:
        for teller in self._tellers.values():
            teller.clear_secrets(leaving=self._is_leaving)


def _sentences(lines: Iterable[str]) -> list[str]:
    return [as_sentence(line) for line in lines if line.strip()]


def _reply(teller: Teller[Any], line: str) -> Reply:
    try:
        return teller.understand(line)
    except NotUnderstood:
        teller.wants_choices = True
        return Note(teller.page.words("plain.not_understood"), Tone.REFUSAL)


def _call_when_told_to_end(handler: Callable[..., None]) -> None:
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
            signal.signal(number, handler)
