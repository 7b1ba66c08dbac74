"""A stage's own keys, such as Space to show a hand."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region

from trettien.pages.keys import key_name
from trettien.pages.page import KeyLabel
from trettien.tui.canvas.canvas import Canvas, shorten
from trettien.tui.parts import keys as chrome
from trettien.tui.parts.panels import plaque
from trettien.tui.scenes.context import SceneContext
from trettien.tui.theme import Ink

_BETWEEN_BUTTONS = 3


def buttons_width(canvas: Canvas, buttons: Sequence[KeyLabel], rows: int = 1) -> int:
    widths = [_button_width(canvas, button, rows) for button in buttons]
    return sum(widths) + _BETWEEN_BUTTONS * (len(buttons) - 1)


def draw_buttons(canvas: Canvas, place: Region, context: SceneContext) -> None:
    """Side by side in the middle of `place`: three rows high if they fit, and else one.

    If they are too wide even so, the likeliest has the first row, and the others share the last.
    """
    if place.height >= 3 and buttons_width(canvas, context.buttons, 3) <= place.width:
        _draw_row(canvas, place._replace(height=3), context.buttons, is_ready=context.armed)
        return
    top = place._replace(height=1)
    if place.height == 1 or buttons_width(canvas, context.buttons) <= place.width:
        _draw_row(canvas, top, context.buttons, is_ready=context.armed)
        return
    _draw_row(canvas, top, context.buttons[:1], is_ready=context.armed)
    _draw_row(canvas, top._replace(y=place.bottom - 1), context.buttons[1:], is_ready=context.armed)


def _draw_row(canvas: Canvas, place: Region, keys: Sequence[KeyLabel], *, is_ready: bool) -> None:
    buttons = list(keys)
    if buttons and (excess := buttons_width(canvas, buttons, place.height) - place.width) > 0:
        # A label that long lists players.
        longest = max(buttons, key=lambda button: len(button.text))
        short = shorten(longest.text, cell_len(longest.text) - excess)
        buttons[buttons.index(longest)] = longest._replace(text=short)
    x = place.x + (place.width - buttons_width(canvas, buttons, place.height)) // 2
    for button in buttons:
        own = Region(x, place.y, _button_width(canvas, button, place.height), place.height)
        if own.height == 1:
            chrome.button(canvas, own, button, ready=is_ready)
        else:
            _tall_button(canvas, own, button, is_ready=is_ready)
        x = own.right + _BETWEEN_BUTTONS


def _button_width(canvas: Canvas, button: KeyLabel, rows: int) -> int:
    padding = 3 if rows == 1 else 9
    return cell_len(key_name(button.key, canvas.words) + button.text) + padding


def _tall_button(canvas: Canvas, place: Region, button: KeyLabel, *, is_ready: bool) -> None:
    is_pointed_at = is_ready and button.key == canvas.cursor
    name = key_name(button.key, canvas.words)
    cap = place._replace(width=cell_len(name) + 8)
    ink: Ink = "key" if is_ready else "panel_faint"
    plaque(canvas, cap, ink, "key_edge" if is_ready else "panel_edge")
    canvas.line(
        cap.x, cap.y + 1, cap.width, [(f"› {name} ‹" if is_pointed_at else name, ink)], centred=True
    )
    label_ink: Ink = "cursor" if is_pointed_at else "strong" if is_ready else "faint"
    canvas.put(cap.right + 1, cap.y + 1, button.text, label_ink)
    canvas.target(button.key, place)
