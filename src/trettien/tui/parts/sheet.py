"""The score sheet: everyone's lives or points, round by round."""

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region, Size

from trettien.engine.standing import RoundResult
from trettien.host.stages import Table
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, Span, shorten
from trettien.tui.canvas.lettering import SMALLEST, lettered
from trettien.tui.drawing.frame import narrator_for
from trettien.tui.drawing.lives import counters
from trettien.tui.theme import Ink

_WIDEST_NAME = 24
_REMARK_WIDTH = 9
_LETTERED_ROWS = 4
_BETWEEN_LETTERED = 5


class Sheet:
    """A row for the round numbers and one a player, for as many of the last rounds as fit.

    With `rows` to spare there is a line under each row, and then block letters.
    """

    def __init__(self, canvas: Canvas, table: Table, rows: int) -> None:
        self._canvas = canvas
        self._table = table
        self._narrator = narrator = narrator_for(canvas, table)
        self._corner = canvas.words(
            "end.points_after" if narrator.rules.for_points else "end.lives_after"
        )
        players = len(narrator.names)
        self._lettered = self._lettered_widths() if 2 + _LETTERED_ROWS * players <= rows else None
        self._step = _LETTERED_ROWS if self._lettered else 2 if 2 + 2 * players <= rows else 1
        self.height = min(self._step, 2) + self._step * players

    def draw(self, top: int) -> None:
        first = top + min(self._step, 2)
        draw = self._draw_lettered if self._lettered else self._draw_text
        x, width = draw(top, first)
        if self._step > 1:
            for y in range(first - 1, top + self.height, self._step):
                self._canvas.put(x, y, "─" * width, "rim_edge")
        for seat, standing in enumerate(self._table.view.standings):
            if standing.is_away:
                remark = self._narrator.standing(standing, brief=True)
                y = first + seat * self._step + self._step // _LETTERED_ROWS
                self._canvas.put(x + width + 1, y, remark, "faint")

    def _draw_text(self, top: int, first: int) -> tuple[int, int]:
        """Returns the sheet's left edge and its width."""
        canvas, narrator, results = self._canvas, self._narrator, self._table.results
        names = min(max(map(cell_len, [self._corner, *narrator.names])), _WIDEST_NAME) + 1
        room = canvas.width - names - 2 * _REMARK_WIDTH
        as_counters = len(results) * (narrator.rules.lives + 2) <= room
        rows: list[list[Span]] = [[(str(result.number), "faint") for result in results]]
        for seat in range(len(narrator.names)):
            rows.append([self._cell(result, seat, as_counters=as_counters) for result in results])
        column = max(2, *(len(text) for row in rows for text, _ in row)) + 1
        column = max(column, min(column + 2 * self._step - 1, room // len(results)))
        shown = min(len(results), room // column)
        width = names + shown * column
        x = (canvas.width - width) // 2
        for index, (label, row) in enumerate(
            zip([self._corner, *narrator.names], rows, strict=True)
        ):
            label = set_cell_size(shorten(label, names - 1), names)
            spans: list[Span] = [(label, "strong" if index else "faint")]
            spans += [(text.center(column), ink) for text, ink in row[-shown:]]
            canvas.line(x, top + index * self._step, width, spans)
        return x, width

    def _lettered_widths(self) -> tuple[int, int] | None:
        """The widths of the names and of a round, if every round fits in block letters."""
        canvas, names, rules = self._canvas, self._narrator.names, self._narrator.rules
        if canvas.words.ascii_only or not lettering.common_height(names, Size(canvas.width, 3)):
            return None
        widest = max(len(self._corner), *(lettered(name, SMALLEST).width for name in names)) + 2
        room = (canvas.width - widest - 2 * _REMARK_WIDTH) // len(self._table.results)
        cells = [counters(0, rules.lives), lettered("0", SMALLEST)]
        if rules.for_points:
            cells = [lettered("000½", SMALLEST)]
        columns = (cell.width + _BETWEEN_LETTERED for cell in cells)
        return next(((widest, column) for column in columns if column <= room), None)

    def _draw_lettered(self, top: int, first: int) -> tuple[int, int]:
        assert self._lettered
        canvas, results, lives = self._canvas, self._table.results, self._narrator.rules.lives
        names, column = self._lettered
        width = names + len(results) * column
        x = (canvas.width - width) // 2
        canvas.put(x, top, self._corner, "faint")
        canvas.put(x + names, top, "".join(str(r.number).center(column) for r in results), "faint")
        as_counters = not self._narrator.rules.for_points and counters(0, lives).width < column - 4
        for seat, name in enumerate(self._narrator.names):
            y = first + seat * self._step
            canvas.block(x, y, lettered(name, SMALLEST).rows, "strong")
            for index, result in enumerate(results):
                text, ink = self._cell(result, seat, as_counters=False)
                if text:
                    is_lives = as_counters and text.isdigit()
                    cell = counters(int(text), lives) if is_lives else lettered(text, SMALLEST)
                    cell.draw(canvas, Region(x + names + index * column, y, column, 3), ink)
        return x, width

    def _cell(self, result: RoundResult, seat: int, *, as_counters: bool) -> Span:
        if not (result.hands[seat] or result.after[seat].is_in):
            return "", "text"
        after, rules = result.after[seat], self._narrator.rules
        ink: Ink = "bad" if result.pays(seat) else "accent" if seat in result.wins else "text"
        if not after.is_in:
            return "×", ink
        if rules.for_points:
            return self._canvas.words.score(after.halves), ink
        if as_counters:
            return ("●" * after.lives).ljust(rules.lives, "○"), ink
        return str(after.lives), ink
