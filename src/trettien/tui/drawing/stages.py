"""A picture for each stage. A painter gets only its stage, so it cannot show another hand."""

from trettien.engine.events import Events
from trettien.host.stages import Comeback, Ended, Gather, Showdown, Stage
from trettien.tui.drawing import motion
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.drawing.overlay import Overlay
from trettien.tui.drawing.pictures import (
    paint_comeback,
    paint_end,
    paint_gather,
    paint_round,
    paint_showdown,
)


def paint(canvas: Canvas, stage: Stage, overlay: Overlay) -> None:
    """Paint all but the bottom row, and register where each key on offer can be clicked."""
    match stage:
        case Gather():
            paint_gather(canvas, stage, overlay)
        case Showdown():
            paint_showdown(canvas, stage, overlay)
        case Comeback():
            paint_comeback(canvas, stage, overlay)
        case Ended():
            paint_end(canvas, stage, overlay)
        case _:
            paint_round(canvas, stage, overlay)


def motion_seconds(stage: Stage, events: Events) -> float:
    """How long the picture moves once `events` have led to `stage`; 0 if it stands still."""
    match stage:
        case Gather() | Comeback():
            return 0
        case Showdown():
            return motion.PULSE_SECONDS
        case Ended():
            return motion.CONFETTI_SECONDS
        case _:
            return motion.FLIGHT_SECONDS if any(motion.flights(events, stage.table.view)) else 0
