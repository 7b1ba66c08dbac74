"""The score sheet: everyone's lives or points, round by round."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from trettien.engine.standing import RoundResult, Standings, Status
from trettien.text.narrator import Narrator
from trettien.tui.drawing.canvas import Canvas, Span, shorten

_WIDEST_NAME = 18
_REMARK_WIDTH = 9


def sheet_height(narrator: Narrator) -> int:
    return 1 + len(narrator.names)


def draw_sheet(
    canvas: Canvas, top: int, results: Sequence[RoundResult], final: Standings, narrator: Narrator
) -> None:
    """One row for the round numbers and one a player, for as many of the last rounds as fit."""
    for_points = narrator.rules.for_points
    corner = canvas.words("end.points_after" if for_points else "end.lives_after")
    names = min(max(map(cell_len, [corner, *narrator.names])), _WIDEST_NAME) + 1
    cells = [
        [_cell(canvas, result, seat, for_points) for result in results]
        for seat in range(len(narrator.names))
    ]
    column = max(len(str(len(results))), 2, *(len(text) for row in cells for text, _ in row)) + 1
    shown = min(len(results), (canvas.width - names - 2 * _REMARK_WIDTH) // column)
    x = (canvas.width - names - shown * column) // 2

    numbers = [(str(result.number), "faint") for result in results]
    labels = [(corner, "faint"), *((shorten(name, names - 1), "strong") for name in narrator.names)]
    for y, ((label, ink), row) in enumerate(zip(labels, [numbers, *cells], strict=True), start=top):
        spans = [(text.rjust(column), ink) for text, ink in row[-shown:]]
        canvas.line(x, y, canvas.width - x, [(set_cell_size(label, names), ink), *spans])
    for y, standing in enumerate(final, start=top + 1):
        if standing.status is Status.LEFT:
            remark = narrator.standing(standing, brief=True)
            canvas.put(x + names + shown * column + 2, y, remark, "faint")


def _cell(canvas: Canvas, result: RoundResult, seat: int, for_points: bool) -> Span:
    after, ink = result.after[seat], "bad" if seat in result.losses else "text"
    if not after.is_in:
        return "✕" if seat in result.losses else "", ink
    return canvas.words.score(after.halves) if for_points else str(after.lives), ink
