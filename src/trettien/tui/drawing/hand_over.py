"""The table as everyone sees it between turns, with a name that can be read from afar."""

from rich.cells import cell_len
from textual.geometry import Region, Size

from trettien.host.stages import HandOver, Table, Waiting
from trettien.pages.keys import SHOW_CARDS
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.drawing import frame, log
from trettien.tui.drawing.buttons import buttons_width, draw_buttons
from trettien.tui.drawing.middle import Middle
from trettien.tui.drawing.ring import NARROWEST_SEAT
from trettien.tui.drawing.table_top import TableTop
from trettien.tui.parts import cards
from trettien.tui.parts.panels import sign
from trettien.tui.scenes.context import SceneContext

_BESIDE_THE_HAND = 4


def paint_hand_over(canvas: Canvas, stage: HandOver | Waiting, context: SceneContext) -> None:
    table, view = stage.table, stage.table.view
    area = log.draw_beside(canvas, table, context)
    foot = frame.button_rows(canvas, area, max(1, frame.note_rows(area, context)))
    top = TableTop(canvas, table, view, context)
    frame.draw_title(canvas, table, context, view.rounds_played + 1)

    is_tall = foot.height > 1
    rest, prompt = area._replace(height=foot.y - area.y).split_horizontal(-1)
    rest = rest.shrink((0, 0, int(is_tall), 0))
    rest, name = rest.split_horizontal(-((canvas.height - 4) // 4))
    rest = rest.shrink((0, 0, 1, 0))
    zone, news = rest.split_horizontal(-3 if canvas.height >= 44 else -1)
    if table.peeked:
        zone, row = zone.split_horizontal(-1)
        peeked = frame.narrator_for(canvas, table, 9).about("picture.looked", table.peeked)
        canvas.paragraph(row, peeked, "text")
    zone = zone.shrink((int(canvas.height >= 44), 0, int(canvas.height >= 44), 0))

    frame.draw_note(canvas, area, context)
    _draw_prompt_and_buttons(canvas, prompt, foot, table, context)
    top.draw(zone, _largest_middle(table, zone, large_print=context.large_print))
    is_last = view.last_turn and not (isinstance(stage, HandOver) and stage.out_of_turn)
    top.draw_news(news, canvas.words("picture.last_turn") if is_last else "")
    seat = stage.seat if isinstance(stage, HandOver) else view.turn
    if seat is not None:
        hand = _draw_name(canvas, name, table.players[seat].name, view.rules.hand_size)
        if isinstance(stage, HandOver):
            canvas.target(SHOW_CARDS.name, hand)
    top.draw_flights({})


def _largest_middle(table: Table, zone: Region, *, large_print: bool) -> Middle:
    rim_rows = 1 if large_print else 2 + zone.height // 4
    seat = NARROWEST_SEAT if large_print else zone.width * 3 // 10
    smallest, *others = [Middle(table.view.rules, card, has_keys=False) for card in cards.SIZES]
    fitting = [
        middle
        for middle in others
        if middle.card.height + rim_rows <= zone.height
        and middle.size.width + 2 * seat <= zone.width
    ]
    return [smallest, *fitting][-1]


def _draw_prompt_and_buttons(
    canvas: Canvas, row: Region, foot: Region, table: Table, context: SceneContext
) -> None:
    """In a low window they share a row if they can, which leaves air under the name."""
    prompt, buttons = cell_len(context.prompt), buttons_width(canvas, context.buttons)
    if foot.height == 1 and not context.buttons:
        row = foot
    elif foot.height == 1 and (spare := foot.width - prompt - 3 - buttons) >= 0:
        row = Region(foot.x + spare // 2, foot.y, prompt, 1)
        foot = Region(row.right + 3, foot.y, buttons, 1)
    frame.draw_prompt(canvas, row, table, context.prompt, "strong")
    draw_buttons(canvas, foot, context)


def _draw_name(canvas: Canvas, place: Region, name: str, hand_size: int) -> Region:
    """A face-down hand and its owner's name, side by side. Returns the place of the hand."""
    card = max(
        size
        for size in cards.SIZES
        if size.height <= max(5, min(place.height - 1, place.width // 11))
    )
    step = card.width // 2
    hand_width = card.width + (hand_size - 1) * step
    room = Size(place.width - hand_width - _BESIDE_THE_HAND, place.height)
    letters = lettering.shortened(canvas, name, room)
    width = letters.width if letters else min(room.width, cell_len(name) + place.width // 3)

    x = place.x + (room.width - width) // 2
    hand = Region(x, place.y + (place.height - card.height) // 2, hand_width, card.height)
    for index in range(hand_size):
        cards.back(canvas, Region(hand.x + index * step, hand.y, *card))
    beside = Region(hand.right + _BESIDE_THE_HAND, place.y, width, place.height)
    if letters:
        letters.draw(canvas, beside, "accent")
    else:
        sign(canvas, Region(beside.x, hand.y, width, hand.height), name)
    return hand
