"""The coach's comparison of moves: a bar for each, as long as its share of lost rounds."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from trettien.bots.advice import Grade
from trettien.text.advice import ComparedMove
from trettien.tui.canvas.canvas import Canvas, with_cards
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.panels import draw_panel
from trettien.tui.theme import ACCENT, BAD, FAINT, STRONG, TEXT

_BAR_WIDTH = 16
_FIGURE_WIDTH = len("100 x2")


def draw_comparison(
    canvas: Canvas, heading: str, rows: Sequence[ComparedMove], footnote: str
) -> None:
    """Draw it in place of the headline, and over as little of the seats as it can."""
    headline = layout_for(canvas.size).headline
    needed = len(rows) + bool(footnote) + 2
    has_to_cover_seats = needed > headline.height
    place = layout_for(canvas.size).seats.union(headline) if has_to_cover_seats else headline
    draw_panel(canvas, place, heading)

    top = place.y + (place.height - needed) // 2 + 1
    line = Region(place.x + 2, top, place.width - 4, 1)
    move_width = max(cell_len(row.move) for row in rows)
    for row in rows:
        _draw_row(canvas, line, row, move_width)
        line = line.translate((0, 1))
    canvas.paragraph(line, footnote, FAINT)


def _draw_row(canvas: Canvas, line: Region, row: ComparedMove, move_width: int) -> None:
    ink = BAD if row.grade >= Grade.SLIP else ACCENT
    block, dot, times = "#.x" if canvas.words.ascii_only else "■·×"
    filled = round(_BAR_WIDTH * min(row.odds.weight, 100) / 100)
    figure = f"{row.odds.lost:3} {times}2" if row.odds.counts_twice else f"{row.odds.lost:3}"
    spans = [
        *with_cards(set_cell_size(row.move, move_width + 2), STRONG),
        (block * filled, ink),
        (dot * (_BAR_WIDTH - filled), FAINT),
        (f" {figure:{_FIGURE_WIDTH}} ", STRONG),
        (row.remark, TEXT),
    ]
    canvas.line(line, spans)
