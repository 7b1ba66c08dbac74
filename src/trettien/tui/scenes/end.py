"""The end of a game: the winner, the game's story and its score sheet, under falling suits."""

from random import Random

from textual.geometry import Region

from trettien.host.stages import Ended
from trettien.players import same_name
from trettien.text.words import Words
from trettien.tui.canvas.canvas import Canvas, Span, wrap
from trettien.tui.canvas.lettering import draw_headline
from trettien.tui.parts.keys import draw_buttons, note_ink
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.seats import Seat, draw_seats
from trettien.tui.parts.sheet import sheet_lines
from trettien.tui.scenes.context import SHORT_NAME, SceneContext, draw_title, narrator_for
from trettien.tui.theme import ACCENT, BAD, FAINT, TEXT, player_ink

CONFETTI_SECONDS = 2.5
_CELLS_A_PIECE = 10


def paint_end(canvas: Canvas, stage: Ended, context: SceneContext) -> None:
    table = stage.table
    winners = stage.table.view.winners
    narrator = narrator_for(canvas, table)
    layout = layout_for(canvas.size)
    draw_title(canvas, table, context, narrator_for(canvas, table, SHORT_NAME).winners(winners))
    seats = {
        seat: Seat(
            table.view.standings[seat],
            _tally(canvas.words, narrator.names[seat], context),
            is_lit=seat in winners,
        )
        for seat in table.view.chairs
        if seat in table.seated or seat in winners
    }
    draw_seats(canvas, narrator, seats)

    is_shared = len(winners) > 1
    brief = canvas.words("headline.shared_win") if is_shared else narrator.names[winners[0]]
    texts = [brief] if is_shared else [narrator.winners(winners), brief]
    lines = [
        [(line, TEXT)] for text in context.epilogue.story for line in wrap(text, layout.foot.width)
    ]
    room = layout.note.y - layout.headline.bottom - 1
    if table.results and len(lines) + len(table.players) + 2 < room:
        lines += [[], *sheet_lines(narrator, table.results, layout.foot.width)]
    headline = layout.headline.translate((0, (room - len(lines)) // 2))
    ink = ACCENT if is_shared else player_ink(winners[0])
    if context.elapsed < CONFETTI_SECONDS:
        sky = Region(
            0, layout.seats.bottom, canvas.size.width, headline.bottom - layout.seats.bottom
        )
        _draw_confetti(canvas, sky, context.elapsed / CONFETTI_SECONDS)
    draw_headline(canvas, headline, texts, ink, "centre")
    for y, spans in enumerate(lines, start=headline.bottom + 1):
        canvas.line(headline._replace(y=y), spans, "centre")
    note = layout.note.grow((1, 0, 0, 0))
    canvas.paragraph(note, context.note.text, note_ink(context.note), "centre")
    draw_buttons(canvas, layout.prompt, context.buttons, is_ready=context.is_ready)


def _tally(words: Words, name: str, context: SceneContext) -> list[list[Span]]:
    """Ways to say how many games that player has won this evening, from the second game on."""
    wins = sum(
        count for other, count in context.epilogue.wins_tonight.items() if same_name(name, other)
    )
    if not wins or context.game_number < 2:
        return []
    return [[(words(key, count=wins), FAINT)] for key in ("picture.wins_tonight", "state.wins")]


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
