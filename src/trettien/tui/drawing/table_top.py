"""What all may see of a round: the players round the middle, and the news."""

from rich.cells import cell_len
from textual.geometry import Region

from trettien.engine.events import Called, Events, Knocked
from trettien.engine.view import View
from trettien.host.stages import Table
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.drawing import frame, log
from trettien.tui.drawing.middle import Middle
from trettien.tui.drawing.offers import OfferPainter
from trettien.tui.drawing.ring import Ring
from trettien.tui.parts.flights import FLIGHT_SECONDS, Spot, draw_flight, flights
from trettien.tui.parts.panels import narrowed, sign
from trettien.tui.parts.seats import Seating, seated
from trettien.tui.scenes.context import SceneContext

_FLASH_SECONDS = 1.0
_SEATS_GROW_FROM = 28
_NAME_WIDTHS = (24, 12, 6, 3)


def motion_seconds(events: Events, view: View) -> float:
    if _raises_alarm(events):
        return _FLASH_SECONDS
    return FLIGHT_SECONDS if any(flights(events, view)) else 0


class TableTop:
    """It is drawn from one view, so it cannot show another's hand."""

    def __init__(self, canvas: Canvas, table: Table, view: View, context: SceneContext) -> None:
        self._canvas = canvas
        self._table = table
        self._view = view
        self._overlay = context
        is_flying = context.elapsed < FLIGHT_SECONDS
        self._flights = list(flights(context.events, view)) if is_flying else []
        self._places: dict[Spot, Region] = {}
        self.awaited = [flight.end for flight in self._flights]
        """The spots that a card is still flying to."""
        self.offers = OfferPainter(canvas, view, context.offer)

    def draw(self, zone: Region, middle: Middle) -> None:
        """The middle, with the players round it or, if they are asked for, the moves beside it."""
        canvas, table = self._canvas, self._table
        if self._overlay.shows_log and canvas.width < log.BESIDE_THE_TABLE_FROM:
            beside, moves = zone.split_vertical(middle.size.width + 2)
            area = frame.spread(beside.shrink((0, 1, 0, 1)), [middle.size.height])[0]
            log.draw_log(canvas, moves, table)
            seats = dict.fromkeys(seated(table), moves)
        else:
            ring = Ring(zone, middle.size, seated(table))
            may_grow = self._overlay.large_print or canvas.height >= _SEATS_GROW_FROM
            seating = Seating(canvas, table, ring, may_grow=may_grow)
            seating.draw()
            area, seats = ring.middle(seating.size), seating.places
        middle.draw(canvas, area, self._view, self.offers, self.awaited)
        for spot in {spot for flight in self._flights for spot in (flight.start, flight.end)}:
            if spot.area == "seat":
                seat, card = seats[spot.number], middle.card
                x, y = (
                    seat.x + (seat.width - card.width) // 2,
                    seat.y + (seat.height - card.height) // 2,
                )
                self._places[spot] = Region(x, max(y, zone.y), *card)
            elif spot.area != "hand":
                self._places[spot] = middle.place(area, spot)

    def draw_flights(self, hand: dict[Spot, Region]) -> None:
        """Last of all, once the places in the `hand` are known."""
        for flight in self._flights:
            draw_flight(
                self._canvas, flight, (self._places | hand).__getitem__, self._overlay.elapsed
            )

    @property
    def is_alarming(self) -> bool:
        return bool(self._view.passed or self._view.called)

    def news(self, width: int) -> str:
        """Who has knocked or called, or what a knock needs, with names as long as fit."""
        for longest in _NAME_WIDTHS:
            news = frame.narrator_for(self._canvas, self._table, longest).round_news(self._view)
            if cell_len(news) <= width:
                break
        return news

    def draw_news(self, place: Region, addition: str = "") -> None:
        """A banner in `place`, which is one row high or three. The `addition` needs room."""
        canvas, context = self._canvas, self._overlay
        news = self.news(place.width - 4)
        if not self.is_alarming:
            canvas.paragraph(place.translate((0, place.height // 2)), news, "faint")
            return
        if cell_len(f"{news} {addition}") <= place.width - 4:
            news = f"{news} {addition}".strip()
        beat = context.elapsed / _FLASH_SECONDS
        flashes = _raises_alarm(context.events) and beat < 1 and int(4 * beat) % 2 == 1
        banner = narrowed(place, max(cell_len(news) + 8, place.width // 2))
        sign(canvas, banner, news, "key" if flashes else "alarm")


def _raises_alarm(events: Events) -> bool:
    return any(isinstance(event, Knocked | Called) for event in events)
