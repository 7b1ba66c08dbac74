"""The strip of seats: each player's name and lives, and a line on what they did last."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile, pairwise
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from trettien.engine.events import Event, Events
from trettien.engine.standing import Standing
from trettien.host.stages import Table
from trettien.pages.keys import seat_key
from trettien.text.commentary import last_turns, turn_in_brief
from trettien.text.narrator import Narrator
from trettien.tui.canvas.canvas import Canvas, Span, first_fit, shorten, with_cards
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.panels import draw_slab
from trettien.tui.theme import ACCENT, ALARM, BAD, CURSOR, FAINT, player_ink

# Widths of a seat.
_ROOMY = 17
_FITS_NAME_AND_LIVES = 14

_MOST_EVENTS_A_TURN = 4


class Seat(NamedTuple):
    standing: Standing
    remarks: Sequence[Sequence[Span]] = ()
    """Ways to say one thing, the fullest first. The first that fits is drawn."""
    is_lit: bool = False


def _seat_places(canvas: Canvas, seats: Sequence[int]) -> dict[int, Region]:
    """Where each of `seats` lies: in one row, or in two if they are many."""
    layout = layout_for(canvas.size)
    strip = layout.seats
    rows = 1 if len(seats) <= layout.most_seats_in_a_row else 2
    columns = -(-len(seats) // rows)
    span = min(strip.width + 1, columns * (layout.widest_seat + 1))
    left = strip.x + (strip.width + 1 - span) // 2
    height = strip.height // rows
    edges = [left + span * column // columns for column in range(columns + 1)]
    cells = [
        Region(start, strip.y + row * height, end - start - 1, height)
        for row in range(rows)
        for start, end in pairwise(edges)
    ]
    return dict(zip(seats, cells, strict=False))


def draw_seats(canvas: Canvas, narrator: Narrator, seats: Mapping[int, Seat]) -> dict[int, Region]:
    """Draw the strip, and return each seat's place."""
    places = _seat_places(canvas, list(seats))
    width = min(place.width for place in places.values())
    for number, place in places.items():
        _draw_seat(canvas, narrator, place, number, seats[number], width)
    return places


def _draw_seat(
    canvas: Canvas, narrator: Narrator, place: Region, number: int, seat: Seat, width: int
) -> None:
    """Draw one seat. All are laid out like the narrowest, which has that `width`."""
    name = narrator.names[number]
    first, second, last = _draw_ground(canvas, place, number, seat, width)
    room = second.width - (cell_len(name) + 1 if first == second else 0)
    lives = _lives(narrator, seat.standing, room, is_roomy=width >= _ROOMY)
    taken = canvas.line(second, [lives], "right")
    name = shorten(name, first.width - (taken.width + 1 if first == second else 0))
    remark = first_fit(seat.remarks, last.width)
    ink = player_ink(number) if seat.standing.is_in or remark else FAINT
    canvas.line(first, [(name, CURSOR if canvas.cursor == seat_key(number).name else ink)])
    canvas.line(last, remark)


def seats_in_play(narrator: Narrator, table: Table, lit: int | None) -> dict[int, Seat]:
    """The seats during a round, each with its last move."""
    turns = last_turns(recent_events(table.seen, len(table.players)))
    return {
        seat: Seat(
            table.view.standings[seat],
            list(_remarks(narrator, table, seat, turns.get(seat, []))),
            seat == lit,
        )
        for seat in table.seated
    }


def recent_events(seen: Events, turns: int) -> Events:
    """At least the last `turns` turns, whole. A long round must not slow the picture down."""
    most = _MOST_EVENTS_A_TURN * (turns + 1)
    if len(seen) <= most:
        return seen
    first = getattr(seen[-most], "seat", None)
    return tuple(dropwhile(lambda event: getattr(event, "seat", None) == first, seen[-most:]))


def _remarks(
    narrator: Narrator, table: Table, seat: int, turn: list[Event]
) -> Iterator[list[Span]]:
    """A knock stands for the whole round. Before a seat's first move, it says who plays there."""
    view = table.view
    words = narrator.words
    level = table.players[seat].computer
    if seat in view.called or seat in view.passed:
        word = words("brief_move.called" if seat in view.called else "brief_move.knocked").upper()
        yield from ([(f" {word} ", ALARM)], [(word, ALARM)], [(" ! ", ALARM)])
    elif seat == view.turn and view.last_turn:
        yield [(words("picture.last_turn"), FAINT)]
    elif turn:
        yield from _turn_told(narrator, tuple(turn))
    elif view.standings[seat].is_in:
        dealer = [words("table.dealer")] if seat == view.dealer else []
        computer = [words(f"level.{level}"), words("table.computer_brief")] if level else []
        texts = [", ".join([each, *dealer]) for each in computer] + dealer
        yield from ([(text, FAINT)] for text in texts)


def _turn_told(narrator: Narrator, turn: Events) -> list[list[Span]]:
    """A turn in full, in brief, and as only the card that was given away."""
    full, brief = turn_in_brief(narrator, turn)
    return [with_cards(text, FAINT) for text in (full, brief, brief.split()[-1])]


def _draw_ground(
    canvas: Canvas, place: Region, number: int, seat: Seat, width: int
) -> tuple[Region, Region, Region]:
    """Fill a seat. Return the rows of its name, lives and remark; the first two may be one."""
    ground = player_ink(number).colour if seat.is_lit else "panel"
    if place.height == 2:
        canvas.fill(place, ground)
        row = place if width < _ROOMY else place.shrink((0, 1, 0, 1))
        return row, row, row.translate((0, 1))
    draw_slab(canvas, place, ground)
    row = place.shrink((1, 1, 0, 1))
    if width >= _FITS_NAME_AND_LIVES:
        return row, row, row.translate((0, 1))
    canvas.fill(place._replace(height=1), ground)
    return row.translate((0, -1)), row, row.translate((0, 1))


def _lives(narrator: Narrator, standing: Standing, width: int, *, is_roomy: bool) -> Span:
    """The lives or the points, as fully as fits in `width`, or else in brief."""
    text = narrator.standing(standing)
    if is_roomy and set(text) <= set("●○") and 2 * len(text) - 1 <= width:
        text = " ".join(text)
    elif cell_len(text) > width:
        text = narrator.standing(standing, brief=True)
    if not standing.is_in:
        return text, FAINT
    return text, ACCENT if standing.lives or narrator.rules.for_points else BAD
