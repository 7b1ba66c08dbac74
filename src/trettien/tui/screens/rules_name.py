"""Asks what to call a set of house rules."""

from collections.abc import Callable

from textual.geometry import Region, Size

from trettien.files.ruleset import MAX_TITLE_LENGTH
from trettien.players import clean_name
from trettien.tui.drawing import chrome
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.screens.name_field import NameField
from trettien.tui.screens.page import Page


class RulesName(Page):
    def __init__(self, suggested: str, then: Callable[[str], None]) -> None:
        self._field = NameField(MAX_TITLE_LENGTH, self.handle)
        super().__init__(self._field)
        self._suggested = suggested
        self._then = then
        self._was_empty = False

    def on_mount(self) -> None:
        self._field.value = self._suggested or self.words("house.default_name")
        self._field.select_all()

    def body_place(self, size: Size) -> Region:
        return Region(
            (size.width - MAX_TITLE_LENGTH) // 2, size.height // 2 - 1, MAX_TITLE_LENGTH + 1, 1
        )

    def paint(self, canvas: Canvas) -> None:
        field = self.body_place(self.app.size)
        chrome.title_bar(canvas, self.words("start.house_rules"))
        canvas.paragraph(field.translate((0, -2)), self.words("house.ask_name"), "accent", False)
        if self._was_empty:
            canvas.paragraph(field.translate((0, 2)), self.words("house.needs_name"), "bad", False)
        chrome.key_bar(canvas, [("enter", "save"), ("escape", "back")])

    def press(self, key: str) -> bool:
        if key != "enter":
            return key in ("escape", "?") and super().press(key)
        name = clean_name(self._field.value)[:MAX_TITLE_LENGTH]
        self._was_empty = not name
        if name:
            self.app.back()
            self._then(name)
        return True
