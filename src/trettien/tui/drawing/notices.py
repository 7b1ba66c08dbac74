"""The two stages that only say something: turn the screen, and the question after a comeback."""

from rich.cells import cell_len

from trettien.host.stages import Comeback, Gather
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, wrap
from trettien.tui.drawing import frame
from trettien.tui.drawing.buttons import draw_buttons
from trettien.tui.parts.panels import narrowed, sign
from trettien.tui.scenes.context import SceneContext


def paint_gather(canvas: Canvas, stage: Gather, context: SceneContext) -> None:
    frame.draw_title(canvas, stage.table, context, stage.table.view.rounds_played + 1)
    _notice(canvas, context, canvas.words("picture.round_over"), context.prompt)


def paint_comeback(canvas: Canvas, stage: Comeback, context: SceneContext) -> None:
    frame.draw_title(canvas, stage.table, context, stage.table.view.rounds_played)
    name = stage.table.players[stage.seat].name
    _notice(canvas, context, canvas.words("showdown.comeback"), name)


def _notice(canvas: Canvas, context: SceneContext, reason: str, large: str) -> None:
    area = frame.whole(canvas)
    body = frame.above_buttons(canvas, area)
    room = body.size - (2, 3 + body.height // 6)
    letters = lettering.largest(canvas, large, room, lines=3)
    above, middle, below = frame.spread(
        body, [len(wrap(reason, body.width)), letters.height if letters else 5, 2]
    )
    canvas.paragraph(above, reason)
    if letters:
        letters.draw(canvas, middle, "accent")
    else:
        sign(canvas, narrowed(middle, cell_len(large) + 16), large)
    if letters or context.prompt != large:
        canvas.paragraph(below, context.prompt, "strong")
    draw_buttons(canvas, frame.button_rows(canvas, area), context)
    frame.draw_note(canvas, area, context)
