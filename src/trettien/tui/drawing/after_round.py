"""The pictures from the end of a round until the next deal, or the end of the game."""

from trettien.host.stages import Comeback, Ended, Gather, Showdown, Stage
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.drawing.notices import paint_comeback, paint_gather
from trettien.tui.scenes import end, showdown
from trettien.tui.scenes.context import SceneContext


def paint(canvas: Canvas, stage: Stage, context: SceneContext) -> None:
    match stage:
        case Gather():
            paint_gather(canvas, stage, context)
        case Showdown():
            showdown.paint_showdown(canvas, stage, context)
        case Comeback():
            paint_comeback(canvas, stage, context)
        case Ended():
            end.paint_end(canvas, stage, context)


def motion_seconds(stage: Stage) -> float:
    if isinstance(stage, Showdown):
        return showdown.motion_seconds(stage)
    return end.CONFETTI_SECONDS if isinstance(stage, Ended) else 0
