"""A screen of text to scroll through."""

from collections.abc import Iterable

from rich.console import Group, RenderableType
from textual.containers import VerticalScroll
from textual.widgets import Static

from trettien.tui.drawing import chrome
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.screens.page import Page


class Reading(Page):
    def __init__(self, heading: str, parts: Iterable[RenderableType]) -> None:
        self._scroller = VerticalScroll(Static(Group(*parts)))
        super().__init__(self._scroller)
        self._heading = heading

    def paint(self, canvas: Canvas) -> None:
        chrome.title_bar(canvas, self._heading)
        chrome.key_bar(
            canvas, [("down", "more"), ("up", "earlier"), ("escape", "back"), ("q", "quit")]
        )

    def press(self, key: str) -> bool:
        page = self._scroller.size.height - 1
        rows = {"down": 3, "up": -3, "pagedown": page, "pageup": -page}
        if key in rows:
            self._scroller.scroll_relative(y=rows[key], animate=False)
            return True
        return super().press("escape" if key == "enter" else key)
