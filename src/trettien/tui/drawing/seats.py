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
from trettien.text.words import Words
from trettien.tui.drawing.canvas import Canvas, Span, shorten, with_cards

_BRIEF_MOVE_WIDTH = 11


def seat_place(panel: Region, seat: int, seats: int) -> Region:
    """From one to four rows a player, as room allows, in the middle of the panel."""
    rows = max(1, min(4, (panel.height - 1) // seats))
    spare = panel.height - 1 - (seats - 1) * rows - min(rows, 2)
    return Region(panel.x, panel.y + 1 + spare // 2 + seat * rows, panel.width, rows)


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
    roles = [
        _role(seat == view.dealer, player, brief, words) for seat, player in enumerate(players)
    ]
    role_width = max(cell_len(_role(True, player, brief, words)) for player in players)
    taken = 4 + standing_width + role_width + (_BRIEF_MOVE_WIDTH + 1) * brief
    name_width = min(panel.width - taken, max(cell_len(player.name) for player in players) + 1)

    for seat, player in enumerate(players):
        place, standing = seat_place(panel, seat, len(players)), view.standings[seat]
        ink = "accent" if seat == view.turn else "strong" if standing.is_in else "faint"
        name = set_cell_size(shorten(player.name, name_width), name_width)
        lives = set_cell_size(standings[seat], standing_width + 1)
        heading: list[Span] = [
            (f"{'▶' if seat == view.turn else ' '} {name} ", ink),
            (lives, standing_ink(standing, view.rules.for_points)),
            (set_cell_size(roles[seat], role_width), "faint"),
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


def _role(deals: bool, player: Player, brief: bool, words: Words) -> str:
    if brief:
        return words("table.dealer_brief") if deals else ""
    roles = {"table.computer_brief": bool(player.computer), "table.dealer": deals}
    return ",".join(f" {words(key)}" for key, applies in roles.items() if applies)


def standing_ink(standing: Standing, for_points: bool) -> str:
    if not standing.is_in:
        return "faint"
    return "text" if standing.lives or for_points else "bad"
