"""The score sheet: everyone's lives or points, round by round."""

from rich.cells import cell_len, set_cell_size

from trettien.engine.standing import RoundResult
from trettien.text.narrator import Narrator
from trettien.tui.canvas.canvas import Span, shorten
from trettien.tui.theme import ACCENT, BAD, FAINT, TEXT, player_ink

_WIDEST_NAME = 20


def sheet_lines(
    narrator: Narrator, results: tuple[RoundResult, ...], width: int
) -> list[list[Span]]:
    """A line of round numbers and one for each player, with as many last rounds as fit."""
    rules = narrator.rules
    words = narrator.words
    corner = words("end.points_after" if rules.for_points else "end.lives_after")
    labels = [(corner, FAINT), *zip(narrator.names, map(player_ink, narrator.colours), strict=True)]
    label_width = min(_WIDEST_NAME, max(cell_len(label) for label, _ in labels))
    room = width - label_width
    as_dots = len(results) * (max(narrator.first_lives) + 2) <= room
    rows = [[(str(result.number), FAINT) for result in results]]
    for seat in range(len(narrator.names)):
        rows.append([_cell(narrator, result, seat, as_dots=as_dots) for result in results])
    column = max(len(text) for row in rows for text, _ in row) + 1 + as_dots
    return [
        [
            (set_cell_size(shorten(label, label_width), label_width), label_ink),
            *((text.rjust(column), ink) for text, ink in row[-(room // column) :]),
        ]
        for (label, label_ink), row in zip(labels, rows, strict=True)
    ]


def _cell(narrator: Narrator, result: RoundResult, seat: int, *, as_dots: bool) -> Span:
    after = result.after[seat]
    rules = narrator.rules
    ink = BAD if result.pays(seat) else ACCENT if seat in result.wins else TEXT
    if not after.is_in:
        return "×" if result.hands[seat] else "", ink
    if rules.for_points:
        return narrator.words.score(after.halves), ink
    dots = ("●" * after.lives).ljust(narrator.first_lives[seat], "○")
    return dots if as_dots else str(after.lives), ink
