"""Cards in flight. They are only ever drawn on top of a table that has already changed."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from textual.geometry import Region

from trettien.engine.cards import Card
from trettien.engine.events import Dealt, Discarded, Drew, Events, PotRenewed, Swapped, Took
from trettien.engine.view import View
from trettien.tui.canvas.canvas import Canvas, aligned
from trettien.tui.parts import cards
from trettien.tui.parts.layout import CardRow

FLIGHT_SECONDS = 0.2


class Flight(NamedTuple):
    card: Card | None
    """None for a card that flies face down."""
    start: Region
    end: Region


def flights(
    events: Events, view: View, row: CardRow, seats: Mapping[int, Region]
) -> Iterator[Flight]:
    """The cards that `events` moved, as the owner of `view` sees them go."""
    stock, pile = row.middle[:2]

    def holder(seat: int, card: Card | None) -> Region:
        if seat == view.seat:
            return row.hand[view.hand.index(card) if card in view.hand else 1]
        return aligned(seats[seat], stock.width, "centre")._replace(height=stock.height)

    for event in events:
        match event:
            case Dealt():
                yield from (Flight(None, stock, end) for end in row.hand[: view.rules.hand_size])
            case Drew(seat):
                drawn = view.hand[-1] if seat == view.seat else None
                yield Flight(drawn, stock, holder(seat, drawn))
            case Took(seat, card):
                yield Flight(card, pile, holder(seat, card))
            case Discarded(seat, card):
                yield Flight(card, holder(seat, card), pile)
            case Swapped(seat, gave, took):
                for given, taken in zip(gave, took, strict=True):
                    if given in view.middle:
                        slot = row.middle[view.middle.index(given)]
                        yield Flight(given, holder(seat, taken), slot)
                        yield Flight(taken, slot, holder(seat, taken))
            case PotRenewed():
                pot = zip(view.middle, row.middle, strict=True)
                yield from (Flight(card, row.middle[-1], end) for card, end in pot)


def draw_flight(canvas: Canvas, flight: Flight, elapsed: float) -> None:
    eased = 1 - (1 - elapsed / FLIGHT_SECONDS) ** 2
    size = max(flight.start.size, flight.end.size)
    place = Region.from_offset(flight.start.offset.blend(flight.end.offset, eased), size)
    if flight.card:
        cards.draw_face(canvas, place, flight.card)
    else:
        cards.draw_back(canvas, place)
