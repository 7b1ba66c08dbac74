"""The coach's screens do its work off their own thread, and only while they are in front."""

from typing import TypeVar

from trettien.pages.history.coached import Coached
from trettien.tui.screens.base import PageScreen
from trettien.tui.session import Session
from trettien.tui.thinker import Thinker

Shown = TypeVar("Shown", bound=Coached)


class CoachedScreen(PageScreen[Shown]):
    def __init__(self, page: Shown, session: Session) -> None:
        super().__init__(page, session)
        self._thinker = Thinker(self)

    def show_page(self) -> None:
        if not self.is_running:
            return  # It is called again when the screen is up.
        if not self._thinker.is_busy and (work := self.page.work()):
            self._thinker.start(work, self.session.run)
        self.repaint()

    def go_behind(self) -> None:
        self._thinker.cancel()
        super().go_behind()
