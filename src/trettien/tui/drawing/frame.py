"""What every picture of the game has: a title at the top, and buttons and a note at the foot."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from trettien.host.stages import Table
from trettien.pages.page import Tone
from trettien.text.narrator import Narrator
from trettien.tui.canvas.canvas import Canvas, shorten, wrap
from trettien.tui.parts import keys as chrome
from trettien.tui.scenes.context import SceneContext
from trettien.tui.theme import Ink

NOTE_ROWS = 2

_TALL_BUTTONS_FROM = 34
_SHORT_NAME = 12


def narrator_for(canvas: Canvas, table: Table, longest_name: int | None = None) -> Narrator:
    players = [
        player._replace(name=shorten(player.name, longest_name)) if longest_name else player
        for player in table.players
    ]
    return Narrator(canvas.words, table.ruleset, players)


def draw_title(
    canvas: Canvas, table: Table, context: SceneContext, round_number: int | None, alarm: str = ""
) -> None:
    """An `alarm` takes the place of the rules' title."""
    words = canvas.words
    details = [words("saving.unsaved")] if table.unsaved else []
    if context.game_number > 1:
        details.append(words("picture.game", number=context.game_number))
    if round_number:
        details.append(narrator_for(canvas, table).round_title(round_number))
    ink: Ink = "alarm" if alarm or table.unsaved else "rail_strong"
    chrome.title_bar(canvas, alarm or words.title(table.ruleset), " · ".join(details), ink)


def whole(canvas: Canvas) -> Region:
    """All between the title bar and the key bar, less a margin at each side."""
    return Region(1, 1, canvas.width - 2, canvas.height - 2)


def button_rows(canvas: Canvas, area: Region, note_rows: int = NOTE_ROWS) -> Region:
    """Where a stage's buttons stand. No move is made there, so a second click cannot make one."""
    rows = 3 if canvas.height >= _TALL_BUTTONS_FROM else 1
    return Region(area.x, area.bottom - note_rows - rows, area.width, rows)


def above_buttons(canvas: Canvas, area: Region) -> Region:
    return area._replace(height=button_rows(canvas, area).y - area.y)


def spread(area: Region, heights: Sequence[int], most_air: int = 3) -> list[Region]:
    """Rows of those heights down the middle of `area`, with equal air between those not empty."""
    parts, spare = sum(map(bool, heights)), max(0, area.height - sum(heights))
    air = min(most_air, spare // max(1, parts))
    y = area.y + (spare - air * (parts - 1) + 1) // 2
    places = []
    for height in heights:
        places.append(Region(area.x, y, area.width, height))
        y += height + air if height else 0
    return places


def draw_prompt(canvas: Canvas, row: Region, table: Table, prompt: str, ink: Ink) -> None:
    """If the prompt is too long for its row, the name in it gives way."""
    for name in sorted((player.name for player in table.players), key=len, reverse=True):
        if cell_len(prompt) > row.width:
            prompt = prompt.replace(name, shorten(name, _SHORT_NAME))
    canvas.paragraph(row, prompt, ink)


def note_rows(area: Region, context: SceneContext) -> int:
    return min(NOTE_ROWS, len(wrap(_note_text(context), area.width)))


def draw_note(canvas: Canvas, area: Region, context: SceneContext) -> None:
    """In the last rows of `area`. A short note leaves the first of them free."""
    rows = note_rows(area, context)
    place = Region(area.x, area.bottom - rows, area.width, rows)
    canvas.paragraph(place, _note_text(context), chrome.ink_of(context.note))


def _note_text(context: SceneContext) -> str:
    text, tone = context.note
    return f"★ {text}" if tone is Tone.HINT else text
