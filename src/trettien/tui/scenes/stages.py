"""Chooses the scene for each stage of a game."""

from trettien.engine.events import Called, Events, Knocked
from trettien.host.stages import (
    Comeback,
    Ended,
    Gather,
    HandOver,
    Peek,
    Showdown,
    Stage,
    Turn,
    Waiting,
)
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.parts.flights import FLIGHT_SECONDS
from trettien.tui.parts.layout import layout_for
from trettien.tui.scenes.context import SceneContext
from trettien.tui.scenes.end import CONFETTI_SECONDS, draw_end_title, paint_end
from trettien.tui.scenes.headline import NEWS_SECONDS
from trettien.tui.scenes.round import paint_round
from trettien.tui.scenes.showdown import (
    paint_comeback,
    paint_gather,
    paint_showdown,
    showdown_seconds,
)


def paint_stage(canvas: Canvas, stage: Stage, context: SceneContext) -> None:
    """Paint all but the key bar, and register where each key on offer can be clicked."""
    match stage:
        case Gather():
            paint_gather(canvas, stage, context)
        case Showdown():
            paint_showdown(canvas, stage, context)
        case Comeback():
            paint_comeback(canvas, stage, context)
        case Ended():
            paint_end(canvas, stage, context)
        case _:
            paint_round(canvas, stage, context)


def paint_behind_dialog(canvas: Canvas, stage: Stage, context: SceneContext) -> None:
    """Paint the stage dim, with every hand face down, also that of a lone player."""
    layout = layout_for(canvas.size)
    # The large letters are wiped, since the dialog would leave pieces of them.
    match stage:
        case HandOver() | Turn() | Peek() | Waiting():
            paint_round(canvas, Waiting(stage.table, stage.table.view), context)
            canvas.fill(layout.headline.grow((0, 0, 1, 0)), "felt")
        case Ended():
            draw_end_title(canvas, stage.table, context)
        case _:
            paint_stage(canvas, stage, context)
            canvas.fill(layout.headline, "felt")
    canvas.dim(layout.seats)


def motion_seconds(stage: Stage, events: Events, *, wants_motion: bool = True) -> float:
    """How long the picture changes once `events` have led to `stage`; 0 if it stands still."""
    match stage:
        case Showdown():
            return showdown_seconds(stage) * wants_motion
        case Ended():
            return CONFETTI_SECONDS * wants_motion
    if any(isinstance(event, Knocked | Called) for event in events):
        return NEWS_SECONDS
    return FLIGHT_SECONDS * wants_motion if events else 0
