"""The players round the table: whose turn it is, who deals, their lives and their last moves."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from trettien.host.stages import Table
from trettien.text.commentary import last_moves
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, Span, shorten, span_width, unfilled, with_cards
from trettien.tui.drawing.frame import narrator_for
from trettien.tui.drawing.lives import is_in_danger, large_standing
from trettien.tui.drawing.log import latest
from trettien.tui.drawing.ring import PLAQUE_ROWS, Ring
from trettien.tui.parts.panels import outline, plaque
from trettien.tui.theme import Ink

_USUAL_WIDTH = 27
_SHORTEST_NAME = 7
_STANDING_ROWS = 3
_MOST_NAME_ROWS = 4


class _Inks(NamedTuple):
    name: Ink
    text: Ink
    faint: Ink
    bad: Ink


_ON_FELT = _Inks("strong", "text", "faint", "bad")
_ON_PANEL = _Inks("panel_strong", "panel", "panel_faint", "panel_bad")
_TO_MOVE = _Inks("key", "key", "key", "key")
_OUT = _Inks("faint", "faint", "faint", "faint")


def seated(table: Table) -> list[int]:
    """Who is at the table, clockwise. Those who are out still watch."""
    return [seat for seat in table.view.chairs if not table.view.standings[seat].is_away]


class Seating:
    """All seats are of one size: a line, two lines, or a plaque on which names and lives grow."""

    def __init__(self, canvas: Canvas, table: Table, ring: Ring, *, may_grow: bool) -> None:
        self._canvas = canvas
        self._table = table
        self._ring = ring
        self._narrator = narrator_for(canvas, table)
        self._seen = latest(table.seen, turns=len(table.players))
        self._moves = last_moves(self._narrator, self._seen)
        self._names: dict[int, lettering.Lettering] = {}
        self._has_large_lives = False
        self.size = self._grow(may_grow=may_grow)
        self.places = ring.places(self.size)

    def draw(self) -> None:
        self._ring.draw_rim(self._canvas, self.size)
        for seat, place in self.places.items():
            if place.height >= PLAQUE_ROWS:
                self._on_plaque(seat, place)
            else:
                self._on_felt(seat, place)

    def _grow(self, *, may_grow: bool) -> Size:
        """Enlarge first the names and then the lives, as far as there is room."""
        room, seats, names = self._ring.room, seated(self._table), self._narrator.names
        longest = max(cell_len(names[seat]) for seat in seats)
        width = min(room.width, max(_USUAL_WIDTH, longest + 17, room.width * 2 // 3))
        if room.height < PLAQUE_ROWS:
            return Size(width, min(room.height, 2))
        if not may_grow:
            return Size(width, PLAQUE_ROWS)
        rows = PLAQUE_ROWS
        for_names = Size(room.width - 4, min(room.height - rows, _MOST_NAME_ROWS))
        height = lettering.common_height([names[seat] for seat in seats], for_names)
        if height and not self._canvas.words.ascii_only:
            self._names = {seat: lettering.lettered(names[seat], height) for seat in seats}
            width = max(width, *(name.width + 4 for name in self._names.values()))
            rows += max(name.height for name in self._names.values())
        # Under a name in block letters, large lives take the place of a line of text.
        more = _STANDING_ROWS - bool(self._names)
        self._has_large_lives = room.height >= rows + more and any(
            large_standing(self._narrator, self._table.view.standings[seat], width - 2)
            for seat in seats
        )
        return Size(width, rows + more if self._has_large_lives else rows)

    def _on_plaque(self, seat: int, place: Region) -> None:
        canvas, view = self._canvas, self._table.view
        if seat == view.turn:
            inks = _TO_MOVE
            plaque(canvas, place, "key", "key_edge")
        elif view.standings[seat].is_in:
            inks = _ON_PANEL
            plaque(canvas, place, "panel", "panel_edge")
        else:
            inks = _OUT
            canvas.fill(place, "text")
            outline(canvas, place, "rim_edge")
        inner, last = place.shrink((1, 1, 1, 1)).split_horizontal(-1)
        doing = self._doing(seat, last.width, inks)
        lives = large_standing(self._narrator, view.standings[seat], inner.width)
        name, below = inner.split_horizontal(-_STANDING_ROWS if self._has_large_lives else -1)
        if self._names:
            self._names[seat].draw(canvas, name, inks.name)
        if lives and self._has_large_lives:
            lives.draw(canvas, below, inks.text)
        if lives and self._has_large_lives and self._names:
            doing = self._with_role(seat, last.width, inks)
        else:
            y = below.y + below.height // 2 if self._names else inner.y
            canvas.line(last.x, y, last.width, self._heading(seat, last.width, inks), centred=True)
        canvas.line(last.x, last.y, last.width, doing, centred=True)

    def _on_felt(self, seat: int, place: Region) -> None:
        canvas, view = self._canvas, self._table.view
        inks = _ON_FELT if view.standings[seat].is_in else _OUT
        if seat == view.turn:
            inks = inks._replace(name="accent")
            canvas.put(place.x, place.y, "▶", "accent")
        x, y, width = place.x + 2, place.y, place.width - 2
        if place.height > 1:
            canvas.line(x, y, width, self._heading(seat, width, inks))
            canvas.line(x, y + 1, width, self._doing(seat, width, inks))
            return
        lives = self._narrator.standing(view.standings[seat], brief=True)
        doing = self._doing(seat, width - _SHORTEST_NAME - cell_len(lives) - 2, inks)
        heading = self._heading(seat, width - span_width(doing) - bool(doing), inks)
        canvas.line(x, y, width, heading)
        canvas.line(x + width - span_width(doing), y, width, unfilled(doing))

    def _heading(self, seat: int, width: int, inks: _Inks) -> list[Span]:
        """The name, the lives and the roles, each as fully as fits."""
        narrator = self._narrator
        name, standing = narrator.names[seat], self._table.view.standings[seat]
        lives = narrator.standing(standing)
        if cell_len(f"{name} {lives}") > width:
            lives = narrator.standing(standing, brief=True)
        role = self._role(seat, width - cell_len(f"{name} {lives} "))
        role = role and f" {role}"
        return [
            (shorten(name, width - cell_len(lives + role) - 1), inks.name),
            (f" {lives}", inks.bad if is_in_danger(narrator, standing) else inks.text),
            (role, inks.faint),
        ]

    def _role(self, seat: int, width: int) -> str:
        """Computer and dealer, as fully as fits. A dealer is always marked."""
        words = self._canvas.words
        is_marked = self._table.players[seat].computer and not self._shows_level(seat)
        roles = [words("table.computer_brief")] if is_marked else []
        options = [", ".join(roles), ""]
        if seat == self._table.view.dealer:
            options = [", ".join([*roles, words("table.dealer")]), words("table.dealer")]
            options.append(words("table.dealer_brief"))
        return next((option for option in options if cell_len(option) <= width), options[-1])

    def _with_role(self, seat: int, width: int, inks: _Inks) -> list[Span]:
        """The roles and the last move in one line."""
        role = self._role(seat, width // 3)
        doing = self._doing(seat, width - cell_len(role and f"{role} · "), inks)
        return [(f"{role} · " if role and doing else role, inks.faint), *doing]

    def _doing(self, seat: int, width: int, inks: _Inks) -> list[Span]:
        """The last move, as fully as fits. A knock or a call stands out, for the whole round."""
        view, words = self._table.view, self._canvas.words
        if seat in view.called or seat in view.passed:
            brief = words("brief_move.called" if seat in view.called else "brief_move.knocked")
            fitting = (text for text in (f" {brief} ", brief, "!") if cell_len(text) <= width)
            return [(next(fitting, ""), "alarm")]
        move, level = self._moves.get(seat, ""), self._table.players[seat].computer
        if cell_len(move) > width:
            move = last_moves(self._narrator, self._seen, brief=True)[seat]
        if self._shows_level(seat):
            move = words(f"level.{level}")
        return with_cards(move, inks.faint) if 0 < cell_len(move) <= width else []

    def _shows_level(self, seat: int) -> bool:
        """A computer's level stands where its first move will."""
        level, standing = self._table.players[seat].computer, self._table.view.standings[seat]
        if not (level and standing.is_in) or seat in self._moves or self.size.height == 1:
            return False
        return cell_len(self._canvas.words(f"level.{level}")) <= self.size.width - 2
