"""The pictures of the stages."""

from rich.cells import cell_len
from textual.geometry import Region, Size

from trettien.host.stages import (
    Comeback,
    Ended,
    Gather,
    HandOver,
    Look,
    Showdown,
    Table,
    Turn,
    Waiting,
)
from trettien.text.narrator import Narrator
from trettien.tui.drawing import chrome, motion
from trettien.tui.drawing.canvas import Canvas, shorten
from trettien.tui.drawing.hands import HandGrid, OpenHand
from trettien.tui.drawing.layout import Layout
from trettien.tui.drawing.overlay import Overlay
from trettien.tui.drawing.seats import draw_seats
from trettien.tui.drawing.sheet import draw_sheet, sheet_height
from trettien.tui.drawing.table import Offer, TablePainter


def paint_round(canvas: Canvas, stage: HandOver | Turn | Look | Waiting, overlay: Overlay) -> None:
    table = stage.table
    view = table.view if isinstance(stage, HandOver) else stage.view
    narrator, rules = _titled(canvas, table, overlay, view.rounds_played + 1), view.rules
    slots = rules.hand_size + (bool(view.hand) and not rules.has_pot)
    size = Size(canvas.width, canvas.height)
    layout = Layout(size, rules.has_pot, slots, max(map(cell_len, narrator.names)))
    flying = overlay.elapsed < motion.FLIGHT_SECONDS
    flights = list(motion.flights(overlay.events, view)) if flying else []
    painter = TablePainter(canvas, layout, view, Offer(*overlay.offer), [f.end for f in flights])
    draw_seats(canvas, layout.seats, view, table.players, table.seen, narrator)
    painter.middle()
    if view.hand:
        painter.open_hand()
    else:
        painter.closed_hand()
        _buttons(canvas, overlay, layout.total)
    if isinstance(stage, HandOver):
        canvas.target("space", layout.hand(0).union(layout.hand(rules.hand_size - 1)))
    if view.knocker is not None:
        text = canvas.words("table.knocked", name=narrator.names[view.knocker])
        canvas.paragraph(layout.banner, text, "alarm")
    canvas.paragraph(layout.prompt, overlay.prompt, "strong")
    canvas.paragraph(layout.note(2), overlay.note.text, chrome.ink_of(overlay.note))
    for flight in flights:
        motion.draw_flight(canvas, layout, flight, len(view.standings), overlay.elapsed)


def paint_gather(canvas: Canvas, stage: Gather, overlay: Overlay) -> None:
    _titled(canvas, stage.table, overlay, stage.table.view.rounds_played + 1)
    _question(canvas, overlay, canvas.words("picture.gather"))


def paint_comeback(canvas: Canvas, stage: Comeback, overlay: Overlay) -> None:
    _titled(canvas, stage.table, overlay, stage.table.view.rounds_played)
    _question(canvas, overlay, canvas.words("showdown.comeback"))


def paint_showdown(canvas: Canvas, stage: Showdown, overlay: Overlay) -> None:
    result = stage.result
    narrator = _titled(canvas, stage.table, overlay, result.number)
    hands = [
        OpenHand(
            narrator.names[seat],
            result.hands[seat],
            score,
            "bad" if seat in result.losses else "strong",
            [(narrator.standing(result.after[seat]), "text")],
        )
        for seat, score in result.best_first
    ]
    grid = HandGrid(hands, narrator.rules.hand_size, Size(canvas.width - 2, canvas.height - 9))
    grid.draw(canvas, 2)
    verdict = " ".join(narrator.showdown(result))
    canvas.paragraph(Region(1, canvas.height - 7, canvas.width - 2, 3), verdict, "strong")
    _foot(canvas, overlay)


def paint_end(canvas: Canvas, stage: Ended, overlay: Overlay) -> None:
    table = stage.table
    narrator = _titled(canvas, table, overlay, table.view.rounds_played)
    banner = f"★ {narrator.winners(table.view.winners)} ★"
    canvas.paragraph(Region(1, 2, canvas.width - 2, 2), banner, "accent")
    if table.results:
        draw_sheet(canvas, 4, table.results, table.view.standings, narrator)
    tally = " · ".join(f"{shorten(name, 14)} {wins}" for name, wins in overlay.tally[:6])
    place = Region(1, 5 + sheet_height(narrator), canvas.width - 2, 2)
    canvas.paragraph(place, tally and canvas.words("end.tally", tally=tally))
    _foot(canvas, overlay)
    motion.confetti(canvas, overlay.elapsed)


def _titled(canvas: Canvas, table: Table, overlay: Overlay, round_number: int) -> Narrator:
    words = canvas.words
    narrator = Narrator(words, table.ruleset, table.players)
    details = [words("saving.unsaved")] if table.unsaved else []
    if overlay.game_number > 1:
        details.append(words("picture.game", number=overlay.game_number))
    details.append(narrator.round_title(round_number))
    chrome.title_bar(canvas, words.title(table.ruleset), " · ".join(details))
    return narrator


def _question(canvas: Canvas, overlay: Overlay, heading: str) -> None:
    place = Region(1, canvas.height // 2 - 3, canvas.width - 2, 2)
    canvas.paragraph(place, heading, "accent")
    if overlay.prompt.rstrip(".") != heading:
        canvas.paragraph(place.translate((0, 3)), overlay.prompt, "strong")
    _foot(canvas, overlay)


def _foot(canvas: Canvas, overlay: Overlay) -> None:
    place = Region(1, canvas.height - 4, canvas.width - 2, 2)
    canvas.paragraph(place, overlay.note.text, chrome.ink_of(overlay.note))
    _buttons(canvas, overlay, place.translate((0, 2)))


def _buttons(canvas: Canvas, overlay: Overlay, row: Region) -> None:
    width = row.width // max(1, len(overlay.buttons))
    for index, (key, label) in enumerate(overlay.buttons):
        place = Region(row.x + index * width, row.y, width, 1)
        chrome.button(canvas, place, key, label, ready=overlay.armed)
