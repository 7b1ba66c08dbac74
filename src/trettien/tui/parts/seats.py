"""The strip of seats: each player's name and lives, a remark, and the cards that all may see.

A seat is two, four or eight rows high. The tallest also has its lives or its score in large.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from trettien.engine.cards import Cards, by_suit
from trettien.engine.scoring import Score
from trettien.engine.standing import Standing
from trettien.pages.keys import seat_key
from trettien.text.narrator import Narrator
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, Span, first_fit, with_cards
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.lives import draw_lives
from trettien.tui.parts.names import SHORTEST, short_names
from trettien.tui.parts.panels import draw_outline
from trettien.tui.theme import ACCENT, BAD, CURSOR, FAINT, STRONG, Ink, player_ink

_TEXT_ROWS = 3
_PADDED_WIDTH = 17
"""A narrower seat has no margin to its right."""
_NAME_BEFORE_DOTS = 9
"""So much of a name is shown before the lives get a dot each."""
_NO_LIVES = "○"
CROWN = " ♛"


class Seat(NamedTuple):
    standing: Standing
    remarks: Sequence[Sequence[Span]] = ()
    """Ways to say one thing, the fullest first. The first that fits is drawn."""
    cards: Cards = ()
    """Those of its cards that everyone may see."""
    score: Score | None = None
    """The score of a hand that has been shown."""
    is_lit: bool = False
    has_knocked: bool = False
    has_lost: bool = False
    is_crowned: bool = False


def draw_seats(canvas: Canvas, narrator: Narrator, seats: Mapping[int, Seat]) -> dict[int, Region]:
    """Draw the strip, and return each seat's place."""
    places = _seat_places(canvas, list(seats))
    strip = _Strip(canvas, narrator, seats, narrowest=min(places.values(), key=lambda at: at.width))
    for number, place in places.items():
        strip.draw_seat(number, place)
    return places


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


class _Strip:
    """Lays all seats out like the narrowest, so that equal lives look equal."""

    def __init__(
        self, canvas: Canvas, narrator: Narrator, seats: Mapping[int, Seat], narrowest: Region
    ) -> None:
        self._canvas = canvas
        self._narrator = narrator
        self._seats = seats
        self._is_flat = narrowest.height < _TEXT_ROWS
        self._is_tall = narrowest.height > _TEXT_ROWS + lettering.ROWS
        is_padded = narrowest.width >= _PADDED_WIDTH
        has_right_margin = is_padded or (canvas.theme.is_outlined and not self._is_flat)
        self._indent = 2 if self._is_flat and is_padded else 1
        self._width = narrowest.width - self._indent - has_right_margin
        self._between_dots = self._widest_spacing()

    def draw_seat(self, number: int, place: Region) -> None:
        canvas = self._canvas
        seat = self._seats[number]
        self._draw_ground(number, place)
        row = Region(place.x + self._indent, place.y, self._width, 1)
        self._draw_name_and_lives(number, row)
        hands = list(self._ways_to_show_cards(seat))
        if self._is_flat:
            canvas.line(row.translate((0, 1)), first_fit(_in_one_row(seat, hands), row.width))
            return
        canvas.line(row.translate((0, 1)), first_fit(seat.remarks, row.width))
        canvas.line(row.translate((0, 2)), first_fit(hands or self._last_chance(number), row.width))
        if self._is_tall:
            self._draw_large(number, Region(row.x, row.y + _TEXT_ROWS, row.width, lettering.ROWS))

    def _draw_ground(self, number: int, place: Region) -> None:
        canvas = self._canvas
        seat = self._seats[number]
        colour = self._ink_of(number).colour
        ground = "bad" if seat.has_lost else colour if seat.is_lit else "panel"
        if self._is_flat:  # A stripe holds its two rows together.
            canvas.fill(place, ground)
            canvas.fill(place._replace(width=1), colour)
        elif ground == "panel" and canvas.theme.is_outlined:
            draw_outline(canvas, place)
        elif canvas.words.ascii_only:
            canvas.fill(place, ground)
        else:
            canvas.fill(place.shrink((0, 0, 1, 0)), ground)
            canvas.put(place.x, place.bottom - 1, "▀" * place.width, Ink(ground))

    def _draw_name_and_lives(self, number: int, row: Region) -> None:
        seat = self._seats[number]
        crown = CROWN if seat.is_crowned else ""
        lives, lives_ink = self._lives(number)
        taken = self._canvas.line(row, [(lives, lives_ink)], "right")
        room = row.width - cell_len(crown) - (taken.width + 1 if lives else 0)
        if room < SHORTEST:
            room += cell_len(crown)
            crown = ""
        name = self._narrator.names[number]
        if cell_len(name) > room:
            name = short_names(self._narrator.names, room)[number]
        ink = self._ink_of(number) if seat.standing.is_in or seat.has_lost else FAINT
        if self._canvas.cursor == seat_key(number).name:
            ink = CURSOR
        self._canvas.line(row, [(name, ink), (crown, ACCENT)])

    def _lives(self, number: int) -> Span:
        """The lives, the points or a word such as "out". A word gives way to the name."""
        narrator = self._narrator
        seat = self._seats[number]
        standing = seat.standing
        if self._has_dots(number):
            return self._dots(number, self._between_dots), ACCENT
        if self._is_tall and not seat.score and standing.is_in and standing.lives:
            return "", ACCENT  # They are drawn in large.
        if not standing.is_in:
            sign, ink = "×", FAINT
        elif narrator.rules.for_points:
            sign, ink = narrator.words.score(standing.halves), ACCENT
        else:
            sign, ink = (f"●{standing.lives}", ACCENT) if standing.lives else (_NO_LIVES, BAD)
        room = self._width - self._name_width(number) - 1
        texts = (narrator.standing(standing, number, brief) for brief in (False, True))
        return next((text for text in texts if cell_len(text) <= room), sign), ink

    def _last_chance(self, number: int) -> list[list[Span]]:
        """Ways to say that a seat plays on without lives, if that has no room beside the name."""
        standing = self._seats[number].standing
        if self._lives(number)[0] != _NO_LIVES:
            return []
        return [
            [(self._narrator.standing(standing, number, brief), BAD)] for brief in (False, True)
        ]

    def _has_dots(self, number: int) -> bool:
        seat = self._seats[number]
        is_in_large = self._is_tall and not seat.score
        return not is_in_large and self._narrator.standing(seat.standing, number).startswith("●")

    def _dots(self, number: int, between: str | None) -> str:
        """A seat's lives with `between` between the dots, or with None as one dot and a number."""
        standing = self._seats[number].standing
        if between is None:
            return f"●{standing.lives}"
        return between.join(self._narrator.standing(standing, number))

    def _widest_spacing(self) -> str | None:
        """What can stand between the dots in every seat, as `_dots` takes it."""
        dotted = [number for number in self._seats if self._has_dots(number)]
        for between, longest_name in ((" ", self._width), ("", _NAME_BEFORE_DOTS)):
            widths = (
                min(self._name_width(number), longest_name) + 1 + len(self._dots(number, between))
                for number in dotted
            )
            if max(widths, default=0) <= self._width:
                return between
        return None

    def _name_width(self, number: int) -> int:
        return cell_len(self._narrator.names[number] + CROWN * self._seats[number].is_crowned)

    def _ways_to_show_cards(self, seat: Seat) -> Iterator[list[Span]]:
        """The fullest first. A score that is not drawn in large stands after the cards."""
        if not seat.cards:
            return
        words = self._canvas.words
        cards = by_suit(seat.cards)
        spaced = with_cards(words.cards(cards), FAINT)
        packed = [span for span in spaced if span[0].strip()]
        if not seat.score:
            yield [(f"{words('picture.holds')} ", FAINT), *spaced]
            yield from (spaced, packed)
            return
        score = [] if self._is_tall else [(f" {words.score(seat.score.halves)}", STRONG)]
        counted = with_cards(words.cards(by_suit(seat.score.cards), ""), FAINT)
        yield from ([*shown, *score] for shown in (spaced, packed, counted, []))

    def _draw_large(self, number: int, place: Region) -> None:
        """Draw the score of a hand that has been shown, or else the lives or the points."""
        canvas = self._canvas
        narrator = self._narrator
        seat = self._seats[number]
        if seat.score:
            _draw_figures(canvas, place, seat.score.halves, STRONG)
        elif seat.standing.is_in and narrator.rules.for_points:
            _draw_figures(canvas, place, seat.standing.halves, ACCENT)
        elif seat.standing.is_in:
            most = max(seat.standing.lives, narrator.first_lives[number])
            room_for = max(narrator.first_lives)
            discs = place.shrink((1, 0, 0, 0))
            largest = 6 if layout_for(canvas.size).headline.height > lettering.ROWS else 5
            draw_lives(canvas, discs, seat.standing, most, room_for=room_for, largest=largest)

    def _ink_of(self, number: int) -> Ink:
        return player_ink(self._narrator.colours[number])


def _in_one_row(seat: Seat, hands: Sequence[Sequence[Span]]) -> Iterator[Sequence[Span]]:
    """Ways to show a seat's cards with its remark, which after a score would read as a sum."""
    if seat.has_knocked:
        for remark, hand in product(seat.remarks, hands):
            yield [*hand, (" ", FAINT), *remark]
    elif hands and not seat.score:
        yield from ([*remark, (", ", FAINT), *hands[0]] for remark in seat.remarks)
    yield from hands
    yield from seat.remarks


def _draw_figures(canvas: Canvas, place: Region, halves: int, ink: Ink) -> None:
    """Draw a score in block figures. Where there is no room for a large ½, it is small."""
    whole = canvas.words.score(halves)
    text = lettering.fitting_text(canvas, place, [whole, whole.removesuffix("½")])
    if text is None:
        canvas.line(place.translate((0, place.height // 2)), [(whole, ink)], "centre")
        return
    taken = lettering.draw_headline(canvas, place, [text], ink, "centre")
    if text != whole:
        canvas.put(taken.right, place.y + 1, "½", ink)
