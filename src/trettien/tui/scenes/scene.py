"""What the game screen expects of a scene."""

from typing import TYPE_CHECKING

from trettien.text.words import Words
from trettien.tui.drawing import chrome
from trettien.tui.drawing.canvas import Canvas

if TYPE_CHECKING:
    from trettien.tui.screens.game import GameScreen

STANDARD_KEYS = [("?", "rules"), ("m", "menu"), ("q", "quit")]


class Scene:
    """By itself, the bare felt before the first scene."""

    def __init__(self, screen: "GameScreen") -> None:
        self.screen = screen
        self.sitting = screen.sitting
        self.game = screen.game

    @property
    def words(self) -> Words:
        return self.screen.words

    def enter(self) -> None:
        """The scene has just gone up."""

    def pause(self) -> None:
        """The scene is about to be covered or replaced."""

    def carry_on(self) -> None:
        """The scene is in front again."""

    def press(self, key: str) -> None:
        """Any key but those that work in every scene."""

    def paint(self, canvas: Canvas) -> None:
        self.title_bar(canvas)

    def title_bar(self, canvas: Canvas, detail: str = "", ink: str = "rail_strong") -> None:
        if self.sitting.unsaved:
            detail = f"{self.words('saving.unsaved')}  {detail}"
        chrome.title_bar(canvas, self.words.title(self.game.ruleset), detail, ink)
