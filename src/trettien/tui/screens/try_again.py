"""An old position, painted as the table was."""

from trettien.pages.history.coach import TryAgain
from trettien.tui.drawing import chrome, stages
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.drawing.overlay import Overlay
from trettien.tui.screens.coached import CoachedScreen


class TryAgainScreen(CoachedScreen[TryAgain]):
    HAS_CURSOR = True

    def paint(self, canvas: Canvas) -> None:
        page, settings = self.page, self.page.preferences.settings
        overlay = Overlay(
            prompt=page.prompt(),
            note=page.note,
            offer=page.offer(),
            large_print=settings.large_print,
            counts=settings.arrows,
        )
        stages.paint(canvas, page.turn, overlay)
        chrome.title_bar(canvas, page.title(), page.words("coach.practice_title"))
