"""The end of a game: the winner, the game round by round, and the evening's tally."""

from functools import cache

from rich.cells import cell_len
from textual.geometry import Region, Size

from trettien.host.stages import Ended
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, shorten, wrap
from trettien.tui.canvas.lettering import Lettering
from trettien.tui.canvas.pixels import enlarged
from trettien.tui.drawing import frame, shapes
from trettien.tui.drawing.buttons import buttons_width, draw_buttons
from trettien.tui.parts.confetti import draw_confetti
from trettien.tui.parts.panels import narrowed
from trettien.tui.parts.sheet import Sheet
from trettien.tui.scenes.context import SceneContext

CONFETTI_SECONDS = 2.5

_MOST_IN_TALLY = 6
_BESIDE_THE_CUP = 4


def paint_end(canvas: Canvas, stage: Ended, context: SceneContext) -> None:
    table, winners = stage.table, stage.table.view.winners
    narrator = frame.narrator_for(canvas, table)
    frame.draw_title(canvas, table, context, None)
    area = frame.whole(canvas)
    foot = frame.button_rows(canvas, area, max(1, frame.note_rows(area, context)))
    if foot.height == 1 and buttons_width(canvas, context.buttons) > foot.width:
        foot = foot.grow((1, 0, 0, 0))
    body = area._replace(height=foot.y - area.y)

    banner = wrap(narrator.winners(winners), body.width - 12)
    tally = wrap(_tally(canvas, context), body.width)
    sheet = Sheet(canvas, table, body.height // 2) if table.results else None
    sheet_rows = sheet.height if sheet else 0
    spare = body.height - len(banner) - sheet_rows - len(tally)
    names = canvas.words.listed([narrator.names[seat] for seat in winners])
    room = Size(body.width - 4, max(0, spare - min(4, spare // 3)))
    crown = _crown(canvas, names, room)
    crown_rows = max((part.height for part in crown), default=0)

    heights = [crown_rows, len(banner), sheet_rows, len(tally)]
    top, words, middle, evening = frame.spread(body, heights)
    x = narrowed(top, sum(part.width + _BESIDE_THE_CUP for part in crown) - _BESIDE_THE_CUP).x
    for part in crown:
        part.draw(canvas, Region(x, top.y, part.width, top.height), "accent")
        x += part.width + _BESIDE_THE_CUP
    _draw_banner(canvas, words, banner)
    if sheet:
        sheet.draw(middle.y)
    canvas.paragraph(evening, " ".join(tally))
    draw_buttons(canvas, foot, context)
    frame.draw_note(canvas, area, context)
    draw_confetti(canvas, context.elapsed / CONFETTI_SECONDS)


def _crown(canvas: Canvas, names: str, room: Size) -> list[Lettering]:
    """The winners' names in block letters, between two cups or beside one if they fit."""
    cups = [cup for cup in (_cup(2), _cup(1)) if cup.height <= room.height]
    cups = [] if canvas.words.ascii_only else cups
    for cup in cups:
        beside = Size(room.width - cup.width - _BESIDE_THE_CUP, cup.height)
        if letters := lettering.largest(canvas, names, beside, lines=2):
            has_two = letters.width + cup.width + _BESIDE_THE_CUP <= beside.width
            return [cup, letters, cup] if has_two else [cup, letters]
    letters = lettering.largest(canvas, names, room, lines=2)
    return [letters] if letters else cups[:1]


@cache
def _cup(times: int) -> Lettering:
    return Lettering.of(enlarged(shapes.CUP, times))


def _draw_banner(canvas: Canvas, place: Region, lines: list[str]) -> None:
    canvas.fill(narrowed(place, max(map(cell_len, lines)) + 12), "key")
    for y, line in enumerate(lines, start=place.y):
        canvas.line(place.x, y, place.width, [(f"★  {line}  ★", "key")], centred=True)


def _tally(canvas: Canvas, context: SceneContext) -> str:
    leaders = [
        f"{shorten(name, 12)} ({wins})" for name, wins in context.tally[:_MOST_IN_TALLY] if wins
    ]
    return canvas.words("end.tally", tally=" · ".join(leaders)) if leaders else ""
