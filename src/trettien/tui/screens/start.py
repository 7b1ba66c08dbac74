"""The start screen: its menu, under a banner where there is room for one."""

from textual.geometry import Region, Size

from trettien.controls.start import Start
from trettien.engine.cards import parse_cards
from trettien.tui.drawing import cards, chrome
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.screens.menu import MenuScreen

_THIRTY_ONE = parse_cards("AH KH 10H")


class StartScreen(MenuScreen[Start]):
    def list_room(self, size: Size) -> Region:
        card = self._banner_card(size)
        return super().list_room(size).shrink((card.height if card else 0, 0, 0, 0))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        chrome.title_bar(canvas, self.page.title(), canvas.words("language.name"))
        if card := self._banner_card(self.app.size):
            _paint_banner(canvas, super().list_room(self.app.size).translate((0, -1)), card)

    def _banner_card(self, size: Size) -> Size | None:
        """The size of the banner's cards; None when the list needs their room."""
        spare = super().list_room(size).height - self.rows.rows_needed
        return max((card for card in cards.SIZES[:3] if card.height <= spare), default=None)


def _paint_banner(canvas: Canvas, area: Region, size: Size) -> None:
    step = size.width + 1
    for index, card in enumerate(_THIRTY_ONE):
        cards.face(canvas, Region(area.x + 1 + index * step, area.y, *size), card)
    text = area.shrink((size.height // 2 - 1, 0, 0, len(_THIRTY_ONE) * step + 3))
    canvas.put(text.x, text.y, "T R E T T I E N", "accent")
    place = Region(text.x, text.y + 1, text.width, 3)
    canvas.paragraph(place, canvas.words("start.tagline"), centred=False)
