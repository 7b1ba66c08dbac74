"""What menus, questions and texts share: one panel, in one style at every size."""

from typing import TypeVar

from textual.geometry import Region, Size

from trettien.pages.page import Page
from trettien.pages.table.table import TablePage
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.parts.keys import draw_title_bar
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.panels import draw_panel
from trettien.tui.screens.base import PageScreen

Shown = TypeVar("Shown", bound=Page)

BORDER_ROWS = 2
TEXT_WIDTH = 76
"""The width inside a full panel."""


class PanelScreen(PageScreen[Shown]):
    """A page of its own lies on the bare felt. A dialog lies over what it was opened from."""

    def room(self) -> Region:
        """Where the panel may lie. A dialog leaves the table's seats in view."""
        layout = layout_for(self.app.size)
        pages = self.session.navigator.pages
        if self.page.IS_DIALOG and isinstance(pages[0], TablePage):
            return layout.area.shrink((layout.seats.bottom - layout.area.y, 0, 1, 0))
        return self.app.size.region.shrink((1, 0, 1, 0))

    def inner_place(self, size: Size) -> Region:
        """Where the inside of a panel of that `size` lies: in the middle of its room."""
        room = self.room()
        spare = room.size - size
        return Region(room.x + spare.width // 2, room.y + spare.height // 2, *size)

    def paint_panel(self, canvas: Canvas, inner: Region) -> None:
        """Paint the backdrop, and an empty panel round `inner`."""
        if self.page.IS_DIALOG and self.beneath:
            self.beneath.paint_backdrop(canvas)
        else:
            draw_title_bar(canvas, "Trettien")
        draw_panel(canvas, inner.grow((1, 2, 1, 2)), self.panel_title())

    def paint_backdrop(self, canvas: Canvas) -> None:
        if self.page.IS_DIALOG and self.beneath:
            self.beneath.paint_backdrop(canvas)
        else:
            super().paint_backdrop(canvas)

    def panel_title(self) -> str:
        """The page's title, or else that of the panel from which it was opened."""
        if not self.page.title() and isinstance(self.beneath, PanelScreen):
            return self.beneath.panel_title()
        return self.page.title()
