"""The middle of the table: a stock and a discard pile, or the pot."""

from collections.abc import Collection

from textual.geometry import Region, Size

from trettien.engine.rules import POT_SIZE, Rules
from trettien.engine.view import View
from trettien.pages.keys import DRAW, TAKE, pot_key
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.drawing.offers import ARROW_WIDTH, OfferPainter
from trettien.tui.parts import cards
from trettien.tui.parts.flights import Spot

_CAPTION_WIDTH = 14
_PILE_KEY_WIDTH = 17


class Middle:
    def __init__(
        self, rules: Rules, card: Size, *, has_keys: bool, is_squeezed: bool = False
    ) -> None:
        """Where it `is_squeezed`, the keys lie on the cards' lower edge, and not in a row below."""
        self.card = card
        self._has_pot = rules.has_pot
        self._is_squeezed = is_squeezed
        if rules.has_pot:
            self._step = max(card.width + 1 + card.width // 12, ARROW_WIDTH if has_keys else 0)
        else:
            self._step = max(card.width + 4, _PILE_KEY_WIDTH if has_keys else _CAPTION_WIDTH)
        slots = POT_SIZE if rules.has_pot else 2
        self.size = Size(slots * self._step, card.height + (not is_squeezed))

    def place(self, area: Region, spot: Spot) -> Region:
        """Where the stock or a card of the middle lies, when the middle takes `area`."""
        slot = spot.number if self._has_pot else int(spot.area == "middle")
        x = area.x + slot * self._step + (self._step - self.card.width + 1) // 2
        return Region(x, area.y, *self.card)

    def draw(
        self,
        canvas: Canvas,
        area: Region,
        view: View,
        offers: OfferPainter,
        awaited: Collection[Spot],
    ) -> None:
        """`awaited` are the spots that a card is still flying to."""
        words = canvas.words
        if self._has_pot:
            places = {pot_key(n): self.place(area, Spot("middle", n)) for n in range(POT_SIZE)}
            captions = {pot_key(1): words("table.pot")}
            for index, (key, place) in enumerate(places.items()):
                if not view.middle:
                    cards.back(canvas, place)
                elif Spot("middle", index) not in awaited:
                    cards.face(canvas, place, view.middle[index], marked=offers.is_marked(key))
        else:
            draw, take = DRAW.name, TAKE.name
            places = {draw: self.place(area, Spot("stock")), take: self.place(area, Spot("middle"))}
            captions = {draw: words("table.stock"), take: words("table.discards")}
            discards = view.middle[:-1] if Spot("middle") in awaited else view.middle
            if view.stock_size:
                cards.back(
                    canvas, places[draw], str(view.stock_size), marked=offers.is_marked(draw)
                )
            else:
                cards.empty(canvas, places[draw])
            if discards:
                cards.face(canvas, places[take], discards[-1], marked=offers.is_marked(take))
            else:
                cards.empty(canvas, places[take])

        row = area.bottom - 1
        for key, place in places.items():
            offers.under_card(key, place, row, self._step + (not self._has_pot))
            if key in captions and not (offers.has(key) or self._is_squeezed):
                caption = f" {captions[key]} "
                canvas.put(place.x + (place.width - len(caption) + 1) // 2, row, caption, "faint")
