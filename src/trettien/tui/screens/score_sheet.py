"""The score sheet of a game in play."""

from trettien.host.game import Game
from trettien.text.narrator import Narrator
from trettien.tui.drawing import chrome
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.drawing.sheet import draw_sheet, sheet_height
from trettien.tui.screens.page import Page


class ScoreSheet(Page):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game

    def show_help(self) -> None:
        self.app.open_help(self._game.ruleset)

    def press(self, key: str) -> bool:
        return super().press("escape" if key == "enter" else key)

    def paint(self, canvas: Canvas) -> None:
        game = self._game
        narrator = Narrator(self.words, game.ruleset, game.players)
        chrome.title_bar(canvas, self.words("menu.sheet"))
        top = (canvas.height - sheet_height(narrator)) // 2
        draw_sheet(canvas, top, game.results, game.view().standings, narrator)
        chrome.key_bar(canvas, [("escape", "back"), ("?", "rules"), ("q", "quit")])
