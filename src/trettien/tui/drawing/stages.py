"""A picture for each stage. A painter gets only its stage, so it cannot show another hand.

The painters of a round's end are imported late, so that the table is up sooner.
"""

from trettien.engine.events import Events
from trettien.host.stages import HandOver, Peek, Stage, Turn, Waiting
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.drawing import table_top
from trettien.tui.drawing.hand_over import paint_hand_over
from trettien.tui.scenes.context import SceneContext
from trettien.tui.scenes.round import paint_open_hand


def paint(canvas: Canvas, stage: Stage, context: SceneContext) -> None:
    """Paint all but the bottom row, and register where each key on offer can be clicked."""
    match stage:
        case Turn() | Peek() | Waiting() if stage.view.hand:
            paint_open_hand(canvas, stage.table, stage.view, context)
        case HandOver() | Waiting():
            paint_hand_over(canvas, stage, context)
        case _:
            from trettien.tui.drawing import after_round

            after_round.paint(canvas, stage, context)


def motion_seconds(stage: Stage, events: Events) -> float:
    """How long the picture moves once `events` have led to `stage`; 0 if it stands still."""
    if isinstance(stage, HandOver | Turn | Peek | Waiting):
        return table_top.motion_seconds(events, stage.table.view)
    from trettien.tui.drawing import after_round

    return after_round.motion_seconds(stage)
