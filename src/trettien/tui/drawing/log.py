"""The round's public moves, and the evening's wins."""

from functools import lru_cache
from itertools import dropwhile

from rich.cells import cell_len
from textual.geometry import Region

from trettien.engine.events import Dealt, Events
from trettien.engine.rules import MAX_PLAYERS
from trettien.host.stages import Table
from trettien.text.commentary import tell, turn_log
from trettien.tui.canvas.canvas import Canvas, Span, shorten, with_cards, wrap
from trettien.tui.drawing import frame
from trettien.tui.parts.panels import plaque
from trettien.tui.scenes.context import SceneContext

BESIDE_THE_TABLE_FROM = 116
"""The narrowest window in which the moves are always shown."""

_MOST_EVENTS_A_TURN = 4
_MOST_IN_TALLY = 6
_NAME_WIDTH = 14


def latest(seen: Events, turns: int) -> Events:
    """At least the last `turns` turns, whole. A long round must not slow the picture down."""
    most = _MOST_EVENTS_A_TURN * (turns + 1)
    if len(seen) <= most:
        return seen
    first = getattr(seen[-most], "seat", None)
    return tuple(dropwhile(lambda event: getattr(event, "seat", None) == first, seen[-most:]))


def draw_beside(canvas: Canvas, table: Table, context: SceneContext) -> Region:
    """Draw the moves at the right of a window that is wide enough, and return what is left."""
    area = frame.whole(canvas)
    if canvas.width < BESIDE_THE_TABLE_FROM:
        return area
    width = max(30, canvas.width // 5)
    side = Region(area.right - width, area.y, width, area.height)
    leaders = [(name, wins) for name, wins in context.tally[:_MOST_IN_TALLY] if wins]
    if leaders:
        side, below = side.split_horizontal(-len(leaders) - 4)
        lines = [_tally_line(name, wins, width - 4) for name, wins in leaders]
        _panel(canvas, below, canvas.words("picture.tally"), lines)
    draw_log(canvas, side, table)
    return area._replace(width=area.width - width - 1)


def draw_log(canvas: Canvas, place: Region, table: Table) -> None:
    """As many of the latest moves as fit, a line for each turn."""
    narrator = frame.narrator_for(canvas, table, _NAME_WIDTH)
    seen = latest(table.seen, turns=MAX_PLAYERS)
    entries = [tell(narrator, event) for event in seen[:1] if isinstance(event, Dealt)]
    entries += [text for _, text in turn_log(narrator, seen)]
    paragraphs = [_paragraph(text, place.width - 4) for text in entries[-place.height :]]
    has_air = sum(len(rows) + 1 for rows in paragraphs) <= place.height - 4
    lines = [row for rows in paragraphs for row in ([*rows, []] if has_air else rows)]
    _panel(canvas, place, canvas.words("picture.log"), lines)


@lru_cache(maxsize=64)
def _paragraph(text: str, width: int) -> list[list[Span]]:
    first, *rest = wrap(text, width)
    rows = [first, *(f"  {row}" for row in wrap(" ".join(rest), width - 2))]
    return [with_cards(row, "panel") for row in rows]


def _panel(canvas: Canvas, place: Region, heading: str, lines: list[list[Span]]) -> None:
    plaque(canvas, place, "panel", "panel_edge")
    x, y, width, height = place.shrink((1, 2, 1, 2))
    canvas.line(x, y, width, [(heading, "panel_accent")])
    heading_rows = 2 if len(lines) < height - 1 else 1
    for row, spans in enumerate(lines[heading_rows - height :], start=y + heading_rows):
        if spans:
            canvas.line(x, row, width, spans)


def _tally_line(name: str, wins: int, width: int) -> list[Span]:
    count = f" {'★' * wins} {wins}" if wins <= _MOST_IN_TALLY else f" ★ {wins}"
    name = shorten(name, width - len(count))
    return [(name + " " * (width - cell_len(name + count)), "panel"), (count, "panel_accent")]
