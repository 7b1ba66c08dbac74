"""Brief motion. It is only ever drawn on top of a table that has already changed."""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from textual.geometry import Region

from trettien.engine.cards import SUITS, Card
from trettien.engine.events import Dealt, Discarded, Drew, Events, PotRenewed, Swapped, Took
from trettien.engine.view import View
from trettien.tui.drawing import cards
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.drawing.layout import Layout
from trettien.tui.drawing.seats import seat_place

FLIGHT_SECONDS = 0.2
PULSE_SECONDS = 1.0
CONFETTI_SECONDS = 2.5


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
            case Dealt():
                for index in range(view.rules.hand_size):
                    yield Flight(None, stock, Spot("hand", index))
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


def draw_flight(canvas: Canvas, layout: Layout, flight: Flight, seats: int, elapsed: float) -> None:
    def place(spot: Spot) -> Region:
        if spot.area == "seat":
            row = seat_place(layout.seats, spot.number, seats)
            return Region(row.x - layout.card.width, row.y, *layout.card)
        if spot.area == "stock":
            return layout.stock
        return layout.hand(spot.number) if spot.area == "hand" else layout.middle(spot.number)

    eased = 1 - (1 - elapsed / FLIGHT_SECONDS) ** 2
    x, y = place(flight.start).offset.blend(place(flight.end).offset, eased)
    if flight.card:
        cards.face(canvas, Region(x, y, *layout.card), flight.card)
    else:
        cards.back(canvas, Region(x, y, *layout.card))


def pulsing(elapsed: float) -> bool:
    """True in the bright halves of two slow flashes."""
    return elapsed < PULSE_SECONDS and int(4 * elapsed / PULSE_SECONDS) % 2 == 1


def confetti(canvas: Canvas, elapsed: float) -> None:
    """Suits that fall through the felt. Draw it last, so that it can keep clear of the rest."""
    if elapsed >= CONFETTI_SECONDS:
        return
    rng = Random(31)
    for _ in range(canvas.width * canvas.height // 25):
        x, delay, suit = rng.randrange(canvas.width), rng.random(), rng.choice(SUITS)
        y = int(canvas.height * (2 * elapsed / CONFETTI_SECONDS - delay))
        symbol = "*" if canvas.words.ascii_only else canvas.words.suit(Card(suit, 2))
        if canvas.is_bare(x - 2, y, 5):
            canvas.put(x, y, symbol, "bad" if suit in "DH" else "accent")
