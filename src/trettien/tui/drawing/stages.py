"""A picture for each stage. A painter gets only its stage, so it cannot show another hand."""

from trettien.engine.events import Events
from trettien.host.stages import Comeback, Ended, Gather, HandOver, Showdown, Stage, Waiting
from trettien.tui.drawing import end, showdown, table_top
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.drawing.hand_over import paint_hand_over
from trettien.tui.drawing.notices import paint_comeback, paint_gather
from trettien.tui.drawing.open_hand import paint_open_hand
from trettien.tui.drawing.overlay import Overlay


def paint(canvas: Canvas, stage: Stage, overlay: Overlay) -> None:
    """Paint all but the bottom row, and register where each key on offer can be clicked."""
    match stage:
        case Gather():
            paint_gather(canvas, stage, overlay)
        case Showdown():
            showdown.paint_showdown(canvas, stage, overlay)
        case Comeback():
            paint_comeback(canvas, stage, overlay)
        case Ended():
            end.paint_end(canvas, stage, overlay)
        case HandOver():
            paint_hand_over(canvas, stage, overlay)
        case Waiting() if not stage.view.hand:
            paint_hand_over(canvas, stage, overlay)
        case _:
            paint_open_hand(canvas, stage.table, stage.view, overlay)


def motion_seconds(stage: Stage, events: Events) -> float:
    """How long the picture moves once `events` have led to `stage`; 0 if it stands still."""
    match stage:
        case Gather() | Comeback():
            return 0
        case Showdown():
            return showdown.motion_seconds(stage)
        case Ended():
            return end.CONFETTI_SECONDS
        case _:
            return table_top.motion_seconds(events, stage.table.view)
