"""Cards in flight. They are only ever drawn on top of a table that has already changed."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from textual.geometry import Region

from trettien.engine.cards import Card
from trettien.engine.events import Dealt, Discarded, Drew, Events, PotRenewed, Swapped, Took
from trettien.engine.view import View
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.parts import cards

FLIGHT_SECONDS = 0.2


class Spot(NamedTuple):
    area: Literal["stock", "middle", "hand", "seat"]
    number: int = 0


class Flight(NamedTuple):
    card: Card | None
    """None for a card that flies face down."""
    start: Spot
    end: Spot


def flights(events: Events, view: View) -> Iterator[Flight]:
    """The cards that `events` moved, as the owner of `view` sees them go."""
    stock, pile = Spot("stock"), Spot("middle")

    def holder(seat: int, card: Card | None) -> Spot:
        if seat != view.seat:
            return Spot("seat", seat)
        return Spot("hand", view.hand.index(card) if card in view.hand else 1)

    for event in events:
        match event:
            case Dealt() if view.hand:
                yield from (Flight(None, stock, Spot("hand", n)) for n in range(len(view.hand)))
            case Dealt():
                yield from (Flight(None, stock, Spot("seat", seat)) for seat in view.order)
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
                        slot = Spot("middle", view.middle.index(given))
                        yield Flight(given, holder(seat, taken), slot)
                        yield Flight(taken, slot, holder(seat, taken))
            case PotRenewed(_, new):
                for index, card in enumerate(new):
                    if card in view.middle:
                        yield Flight(card, stock, Spot("middle", index))


def draw_flight(
    canvas: Canvas, flight: Flight, place_of: Callable[[Spot], Region], elapsed: float
) -> None:
    """`place_of` says where a card would lie at each spot."""
    start, end = place_of(flight.start), place_of(flight.end)
    eased = 1 - (1 - elapsed / FLIGHT_SECONDS) ** 2
    place = end.at_offset(start.offset.blend(end.offset, eased))
    if flight.card:
        cards.face(canvas, place, flight.card)
    else:
        cards.back(canvas, place)
