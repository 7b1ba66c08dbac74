"""The list of players: whose turn, who deals, their lives and their last moves."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from trettien.engine.events import Event
from trettien.engine.standing import Standing
from trettien.engine.view import View
from trettien.players import Player
from trettien.text.commentary import last_moves
from trettien.text.narrator import Narrator
from trettien.tui.drawing.canvas import Canvas, Span, shorten, with_cards

_BRIEF_MOVE_WIDTH = 11


def seat_place(panel: Region, seat: int, seats: int) -> Region:
    """Three rows a player if there is room, else two, else one."""
    rows = max(1, min(3, (panel.height - 1) // seats))
    return Region(panel.x, panel.y + 1 + seat * rows, panel.width, rows)


def draw_seats(
    canvas: Canvas,
    panel: Region,
    view: View,
    players: Sequence[Player],
    seen: Sequence[Event],
    narrator: Narrator,
) -> None:
    words = canvas.words
    for y in panel.line_range[1:]:
        canvas.put(panel.x - 1, y, "│", "faint")
    brief = seat_place(panel, 0, len(players)).height == 1
    moves = last_moves(narrator, seen, brief)
    standings = [narrator.standing(standing, brief) for standing in view.standings]
    standing_width = max(map(cell_len, standings))
    dealer = words("table.dealer_brief" if brief else "table.dealer")
    taken = 4 + standing_width + cell_len(dealer) + (_BRIEF_MOVE_WIDTH + 1) * brief
    name_width = min(panel.width - taken, max(cell_len(player.name) for player in players) + 1)

    for seat, player in enumerate(players):
        place, standing = seat_place(panel, seat, len(players)), view.standings[seat]
        ink = "accent" if seat == view.turn else "strong" if standing.is_in else "faint"
        name = set_cell_size(shorten(player.name, name_width), name_width)
        heading: list[Span] = [
            (f"{'▶' if seat == view.turn else ' '} {name} ", ink),
            (
                set_cell_size(standings[seat], standing_width + 1),
                standing_ink(standing, view.rules.for_points),
            ),
            (dealer if seat == view.dealer else " " * cell_len(dealer), "faint"),
        ]
        level = words(f"level.{player.computer}") if player.computer and standing.is_in else ""
        move = with_cards(moves.get(seat, "" if brief else level), "faint")
        if seat == view.knocker:
            move = [(moves[seat] if brief else f" {moves[seat]} ", "alarm")]
        if brief:
            canvas.line(place.x, place.y, place.width, [*heading, (" ", "text"), *move])
        else:
            canvas.line(place.x, place.y, place.width, heading)
            canvas.line(place.x + 4, place.y + 1, place.width - 4, move)


def standing_ink(standing: Standing, for_points: bool) -> str:
    if not standing.is_in:
        return "faint"
    return "text" if standing.lives or for_points else "bad"
