"""The score sheet of a game in play."""

from trettien.controls.table_menu import ScoreSheet
from trettien.text.narrator import Narrator
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.drawing.sheet import draw_sheet, sheet_height
from trettien.tui.screens.base import PageScreen


class ScoreSheetScreen(PageScreen[ScoreSheet]):
    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        table = self.page.table
        narrator = Narrator(canvas.words, table.ruleset, table.players)
        is_roomy = 2 * sheet_height(narrator) <= canvas.height - 4
        top = (canvas.height - sheet_height(narrator) * (2 if is_roomy else 1)) // 2
        draw_sheet(canvas, top, table.results, table.view.standings, narrator, roomy=is_roomy)
