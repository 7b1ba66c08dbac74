"""The start screen: its menu, under a banner where there is room for one."""

from textual.geometry import Region, Size

from trettien.engine.cards import parse_cards
from trettien.pages.setup.start import Start
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, wrap
from trettien.tui.drawing import backdrop
from trettien.tui.parts import cards
from trettien.tui.parts import keys as chrome
from trettien.tui.screens.menu import MenuScreen

_THIRTY_ONE = parse_cards("AH KH 10H")
_NAME = "TRETTIEN"
_BESIDE_THE_CARDS = 3
_NARROWEST_TITLE = 38
_ROWS_FOR_THE_REST = 17


class StartScreen(MenuScreen[Start]):
    def list_room(self, size: Size) -> Region:
        room = super().list_room(size)
        if not (banner := self._banner(size)):
            return room
        return room._replace(y=banner.bottom + 1, height=self.rows.rows_needed)

    def room_for_air(self, size: Size) -> int:
        return size.height - _ROWS_FOR_THE_REST

    def paint_backdrop(self, canvas: Canvas) -> None:
        chrome.title_bar(canvas, self.page.title(), canvas.words("language.name"))
        if banner := self._banner(self.app.size):
            _paint_banner(canvas, banner)
            backdrop.draw_suits(canvas, self.list_room(self.app.size))

    def _banner(self, size: Size) -> Region | None:
        """As high as the largest cards that the list leaves room for; None if it leaves none."""
        room, whole = super().list_room(size), backdrop.page_area(size)
        spare = size.height - 3 - self.rows.rows_needed - (whole.bottom - room.bottom)
        fitting = [
            card
            for card in cards.SIZES
            if card.height <= spare and _banner_width(card) <= size.width - 2
        ]
        if not fitting:
            return None
        card = fitting[-1]
        width = max(_banner_width(card), room.width - 2)
        return Region(
            (size.width - width) // 2, 1 + (spare - card.height + 1) // 2, width, card.height
        )


def _banner_width(card: Size) -> int:
    return (
        len(_THIRTY_ONE) * (card.width + 1)
        + _BESIDE_THE_CARDS
        + max(_NARROWEST_TITLE, 4 * card.width + 2)
    )


def _paint_banner(canvas: Canvas, area: Region) -> None:
    size = next(card for card in cards.SIZES if card.height == area.height)
    step = size.width + 1
    for index, card in enumerate(_THIRTY_ONE):
        cards.face(canvas, Region(area.x + index * step, area.y, *size), card)
    beside = area.shrink((0, 0, 0, len(_THIRTY_ONE) * step + _BESIDE_THE_CARDS))
    tagline = canvas.words("start.tagline")
    rows = len(wrap(tagline, beside.width))
    letters = lettering.largest(canvas, _NAME, beside.size - (0, rows + 1))
    height = letters.height if letters else 1
    air = int(height + rows < beside.height - 1)
    top = beside.y + (beside.height - height - air - rows + 1) // 2
    if letters:
        letters.draw(canvas, Region(beside.x, top, letters.width, height), "accent")
    else:
        canvas.put(beside.x, top, " ".join(_NAME), "accent")
    canvas.paragraph(
        Region(beside.x, top + height + air, beside.width, rows), tagline, centred=False
    )
