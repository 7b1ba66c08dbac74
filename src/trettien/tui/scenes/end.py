"""The end of a game: the winner under falling suits, every place, and the game's story."""

from collections.abc import Sequence
from random import Random

from rich.cells import cell_len
from textual.geometry import Region

from trettien.host.stages import Ended, Table
from trettien.pages.table.epilogue import Placing
from trettien.text.narrator import Narrator
from trettien.tui.canvas.canvas import Canvas, aligned, shorten, wrap
from trettien.tui.canvas.lettering import draw_headline
from trettien.tui.parts.keys import draw_buttons, note_ink
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.seats import CROWN
from trettien.tui.scenes.context import SHORT_NAME, SceneContext, draw_title, narrator_for
from trettien.tui.theme import ACCENT, BAD, FAINT, STRONG, TEXT, player_ink

CONFETTI_SECONDS = 2.5
_CELLS_A_PIECE = 10
_WIDEST_TABLE = 100
_LONGEST_NAME = 24
_NUMBER_WIDTH = len(" 12. ")
_GAP = 2


def paint_end(canvas: Canvas, stage: Ended, context: SceneContext) -> None:
    table = stage.table
    winners = table.view.winners
    narrator = narrator_for(canvas, table)
    layout = layout_for(canvas.size)
    draw_end_title(canvas, table, context)

    buttons = layout.keys if layout.keys.height > 1 else layout.note
    top = layout.area.y + 1
    room = Region(layout.foot.x, top, layout.foot.width, buttons.y - top)
    placings = context.epilogue.placings
    story = [line for text in context.epilogue.story for line in wrap(text, room.width)]
    headline, places, below = _share_out(room, layout.headline.height, len(placings), len(story))

    if context.elapsed < CONFETTI_SECONDS:
        sky = Region(0, top, canvas.size.width, places.y - top)
        _draw_confetti(canvas, sky, context.elapsed / CONFETTI_SECONDS)
    if len(winners) > 1:
        draw_headline(canvas, headline, [canvas.words("headline.shared_win")], ACCENT, "centre")
    else:
        texts = [narrator.winners(winners), narrator.names[winners[0]]]
        draw_headline(canvas, headline, texts, player_ink(narrator.colours[winners[0]]), "centre")
    if placings:
        _draw_placings(canvas, aligned(places, _WIDEST_TABLE, "centre"), placings, narrator)
    if context.note.text:
        canvas.paragraph(below, context.note.text, note_ink(context.note), "centre")
    else:
        canvas.paragraph(below, "\n".join(story[: below.height]), TEXT, "centre")
    draw_buttons(canvas, buttons, context.buttons, is_ready=context.is_ready)


def draw_end_title(canvas: Canvas, table: Table, context: SceneContext) -> None:
    winners = narrator_for(canvas, table, SHORT_NAME).winners(table.view.winners)
    draw_title(canvas, table, context, winners)


def _share_out(room: Region, headline: int, players: int, story: int) -> list[Region]:
    """The places of the headline, the placings and the story, with as much air as there is."""
    story = max(story, 2)  # A note takes the story's place.
    has_air = headline + 2 * players + story + 4 <= room.height
    heights = [headline, 2 * players if has_air else players + 1, story]
    spare = max(0, room.height - sum(heights))
    parts = []
    y = room.y
    for index, height in enumerate(heights):
        # The gaps differ by a row at most, and the one above the buttons is never the larger.
        y += (spare + len(heights) - index) // (len(heights) + 1)
        parts.append(Region(room.x, y, room.width, height).intersection(room))
        y += height
    return parts


def _draw_placings(
    canvas: Canvas, place: Region, placings: Sequence[Placing], narrator: Narrator
) -> None:
    """A row of headings, and for each player a row with a bar that is longer for a better place."""
    words = canvas.words
    tonight = words("end.wins_tonight")
    in_all = words("end.wins_in_all")
    heading = place._replace(height=1).shrink((0, 1, 0, _NUMBER_WIDTH))
    rest, all_column = heading.split_vertical(-cell_len(in_all))
    rest, tonight_column = rest.shrink((0, _GAP, 0, 0)).split_vertical(-cell_len(tonight))
    rest, fates = rest.split_vertical(-max(cell_len(each.fate) for each in placings) - _GAP)
    longest = min(_LONGEST_NAME, max(cell_len(narrator.names[each.seat]) for each in placings))
    names, bars = rest.split_vertical(min(longest + len(CROWN) + _GAP, rest.width - 1))
    canvas.line(tonight_column, [(tonight, FAINT)])
    canvas.line(all_column, [(in_all, FAINT)])

    step = 2 if place.height >= 2 * len(placings) > 2 else 1
    for index, placing in enumerate(placings):
        down = (0, 1 + step * index)
        row = place.translate(down)._replace(height=1)
        ink = player_ink(narrator.colours[placing.seat])
        crown = CROWN if placing.place == 1 else ""
        name = shorten(narrator.names[placing.seat], names.width - len(CROWN) - 1)
        share = (len(placings) + 1 - placing.place) / len(placings)
        bar = ("█" if step > 1 else "━") * round(share * (bars.width - 1))
        canvas.fill(row, "panel")
        canvas.line(row, [(f"{placing.place:3}.", STRONG)])
        canvas.line(names.translate(down), [(name, ink), (crown, ACCENT)])
        canvas.line(bars.translate(down), [(bar, ink)])
        canvas.line(fates.translate(down), [(placing.fate, TEXT)])
        canvas.line(tonight_column.translate(down), [(str(placing.wins_tonight), STRONG)], "centre")
        canvas.line(all_column.translate(down), [(str(placing.wins_in_all), STRONG)], "centre")


def _draw_confetti(canvas: Canvas, sky: Region, fallen: float) -> None:
    """Draw suits that have `fallen` from 0, above the `sky`, to 1, below it."""
    rng = Random(31)
    for _ in range(sky.area // _CELLS_A_PIECE):
        x = rng.randrange(sky.width)
        depth = 2 * fallen - rng.random()
        suit = rng.choice("♣♠♦♥")
        if 0 <= depth < 1:
            piece = "*" if canvas.words.ascii_only else suit
            canvas.put(x, sky.y + int(depth * sky.height), piece, BAD if suit in "♦♥" else ACCENT)
