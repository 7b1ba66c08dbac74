"""The score sheet: everyone's lives or points, round by round."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from trettien.engine.standing import RoundResult, Standings
from trettien.text.narrator import Narrator
from trettien.tui.drawing.canvas import Canvas, Span, shorten
from trettien.tui.look import Ink

_WIDEST_NAME = 24
_REMARK_WIDTH = 9


def sheet_height(narrator: Narrator) -> int:
    return 1 + len(narrator.names)


def draw_sheet(
    canvas: Canvas,
    top: int,
    results: Sequence[RoundResult],
    final: Standings,
    narrator: Narrator,
    *,
    roomy: bool = False,
) -> None:
    """One row for the round numbers and one a player, for as many of the last rounds as fit.

    A `roomy` sheet is twice as high, with a line under each row.
    """
    corner = canvas.words("end.points_after" if narrator.rules.for_points else "end.lives_after")
    names = min(max(map(cell_len, [corner, *narrator.names])), _WIDEST_NAME) + 1
    room = canvas.width - names - 2 * _REMARK_WIDTH
    as_counters = len(results) * (narrator.rules.lives + 2) <= room
    cells = [
        [_cell(narrator, result, seat, as_counters=as_counters) for result in results]
        for seat in range(len(narrator.names))
    ]
    column = max(len(str(len(results))), 2, *(len(text) for row in cells for text, _ in row)) + 1
    if results:
        column = max(column, min(column + (3 if roomy else 1), room // len(results)))
    shown = min(len(results), room // column)
    width = names + shown * column
    x, step = (canvas.width - width) // 2, 2 if roomy else 1

    numbers: list[Span] = [(str(result.number), "faint") for result in results]
    for index, (label, row) in enumerate(
        zip([corner, *narrator.names], [numbers, *cells], strict=True)
    ):
        heading: Span = (
            set_cell_size(shorten(label, names - 1), names),
            "strong" if index else "faint",
        )
        spans: list[Span] = [(text.center(column), ink) for text, ink in row[-shown:]]
        canvas.line(x, top + index * step, width, [heading, *spans])
        if roomy:
            canvas.put(x, top + index * step + 1, "─" * width, "rim_edge")
    for index, standing in enumerate(final, start=1):
        if standing.is_away:
            remark = narrator.standing(standing, brief=True)
            canvas.put(x + width + 1, top + index * step, remark, "faint")


def _cell(narrator: Narrator, result: RoundResult, seat: int, *, as_counters: bool) -> Span:
    if not (result.hands[seat] or result.after[seat].is_in):
        return "", "text"
    after, rules = result.after[seat], narrator.rules
    ink: Ink = "bad" if result.pays(seat) else "accent" if seat in result.wins else "text"
    if not after.is_in:
        return "×", ink
    if rules.for_points:
        return narrator.words.score(after.halves), ink
    if as_counters:
        return "●" * after.lives + "○" * (rules.lives - after.lives), ink
    return str(after.lives), ink
