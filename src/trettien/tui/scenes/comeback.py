"""After a comeback, each person who was out says whether to play on."""

from typing import TYPE_CHECKING

from textual.geometry import Region

from trettien.engine.moves import Leave
from trettien.tui.drawing import chrome
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.scenes.scene import STANDARD_KEYS, Scene

if TYPE_CHECKING:
    from trettien.tui.screens.game import GameScreen


class Comeback(Scene):
    def __init__(self, screen: "GameScreen", seats: list[int]) -> None:
        super().__init__(screen)
        self._seats = seats

    def press(self, key: str) -> None:
        if key in ("enter", "y", "j", "n") and self.screen.key_was_armed:
            self.sitting.request(Leave(self._seats[0]), wanted=key == "n")
            if len(self._seats) > 1:
                del self._seats[0]
                self.screen.cursor = None
            else:
                self.screen.deal()

    def paint(self, canvas: Canvas) -> None:
        words, armed = self.words, self.screen.armed
        self.title_bar(canvas)
        top = Region(1, canvas.height // 2 - 5, canvas.width - 2, 2)
        canvas.paragraph(top, words("showdown.comeback"))
        question = words("comeback.question", name=self.game.players[self._seats[0]].name)
        canvas.paragraph(top.translate((0, 3)), question, "accent")
        chrome.button(canvas, top.translate((0, 6)), "enter", words("comeback.yes"), ready=armed)
        chrome.button(canvas, top.translate((0, 8)), "n", words("comeback.no"), ready=armed)
        chrome.key_bar(canvas, STANDARD_KEYS)
