"""The score sheet of a game in play."""

from trettien.pages.table.menu import ScoreSheet
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.drawing.sheet import Sheet
from trettien.tui.screens.base import PageScreen


class ScoreSheetScreen(PageScreen[ScoreSheet]):
    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.page.table.results:
            sheet = Sheet(canvas, self.page.table, canvas.height - 4)
            sheet.draw((canvas.height - sheet.height) // 2)
