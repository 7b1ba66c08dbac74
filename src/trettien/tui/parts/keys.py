"""The title bar, the key bar, and the keys and notes that stand on the table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from trettien.pages.keys import key_name
from trettien.pages.page import KeyLabel, Note, Offer, Tone
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Align, Canvas, Span, aligned, shorten, span_width
from trettien.tui.theme import ACCENT, ALARM, BAD, CURSOR, FAINT, KEY, STRONG, TEXT, Ink

_BAR_TEXT = Ink("bar_text", "bar", bold=True)
_BAR_FAINT = Ink("bar_faint", "bar")
_BAR_KEY = Ink("gold", "bar", bold=True)
_NOT_READY = Ink("faint", "panel")
_GAP = 3

LARGE_ROWS = lettering.ROWS + 1
"""The height of a key in block letters."""


class Button(NamedTuple):
    key: str
    label: str = ""
    arrow: str = ""
    sides: str = ""
    """Two characters that mark the key, one on each side."""
    is_ready: bool = True
    letter: str = ""
    """What to show in place of the key's own name."""


def note_ink(note: Note) -> Ink:
    return {Tone.PLAIN: TEXT, Tone.REFUSAL: BAD}.get(note.tone, ACCENT)


def draw_title_bar(canvas: Canvas, title: str, detail: str = "", *, alarm: bool = False) -> Region:
    """Draw the top row, and return the place of the `detail` at its right end."""
    bar = canvas.size.region._replace(height=1)
    row = bar.shrink((0, 1, 0, 1))
    canvas.fill(bar, "bad" if alarm else "bar")
    detail = shorten(detail, row.width)
    title = shorten(title, row.width - cell_len(detail) - 2)
    canvas.line(row, [(title, ALARM if alarm else _BAR_TEXT)])
    return canvas.line(row, [(detail, ALARM if alarm else _BAR_FAINT)], "right")


def draw_key_bar(canvas: Canvas, keys: Sequence[KeyLabel]) -> None:
    """Draw the bottom row: each key, with a word or two for what it does."""
    bar = Region(0, canvas.size.height - 1, canvas.size.width, 1)
    canvas.fill(bar, "bar")
    items = {}
    for key, label in keys:
        key_ink, label_ink = (CURSOR, CURSOR) if key == canvas.cursor else (_BAR_KEY, _BAR_FAINT)
        items[key] = [(key_name(key, canvas.words), key_ink), (f" {label}", label_ink)]
    if keys_width(items, gap=2) > bar.width:  # These two go without saying.
        items |= {key: items[key][:1] for key in ("left", "right") if key in items}
    draw_keys(canvas, bar, items)


def draw_buttons(
    canvas: Canvas, place: Region, labels: Sequence[KeyLabel], *, is_ready: bool = True
) -> None:
    """Draw a stage's own keys in the middle of `place`. Until they are ready, they are dim."""
    draw_row(canvas, place, [Button(key, text, is_ready=is_ready) for key, text in labels])


def offered(canvas: Canvas, offer: Offer, key: str) -> Button:
    """A key of a turn, with an arrow to the score that it can lead to."""
    outcome = offer.outcomes.get(key)
    arrow = f"→ {canvas.words.score(outcome)}" if outcome else ""
    sides = "[]" if key == offer.chosen else "★★" if key in offer.hinted else ""
    return Button(key, offer.labels[key], arrow, sides, letter=offer.shown(key))


def draw_row(
    canvas: Canvas, place: Region, buttons: Sequence[Button], align: Align = "centre"
) -> None:
    """Draw `buttons` side by side: in block letters if `place` has room, and else in one row."""
    widths = [_large_width(canvas, button) for button in buttons]
    total = sum(widths) + _GAP * (len(buttons) - 1)
    if not has_room_for_large(canvas, place) or total > place.width:
        draw_keys(canvas, place, {each.key: _spans(canvas, each) for each in buttons}, align)
        return
    x = aligned(place, total, align).x
    for button, width in zip(buttons, widths, strict=True):
        draw_large(canvas, Region(x, place.y, width, LARGE_ROWS), button)
        x += width + _GAP


def row_width(canvas: Canvas, buttons: Sequence[Button], gap: int = _GAP) -> int:
    """How wide `buttons` are in one row of text."""
    return keys_width({button.key: _spans(canvas, button) for button in buttons}, gap)


def has_room_for_large(canvas: Canvas, place: Region) -> bool:
    return place.height >= LARGE_ROWS and not canvas.words.ascii_only


def draw_large(canvas: Canvas, place: Region, button: Button) -> None:
    """Draw a key's name in block letters on a slab, and its words in the rest of `place`."""
    name = _name_of(canvas, button)
    ink = _chip_ink(canvas, button)
    slab = Region(place.x, place.y, _slab_width(name), lettering.ROWS)
    canvas.fill(slab, ink.ground)
    canvas.put(slab.x, slab.bottom, "▀" * slab.width, Ink(ink.ground))
    lettering.draw_headline(canvas, slab, [name], ink, "centre")
    for x, side in zip((slab.x, slab.right - 1), _sides(canvas, button), strict=True):
        canvas.block(x, slab.y + 1, [side] * 2, ink)
    canvas.target(button.key, slab)
    beside = Region(slab.right + 1, place.y + 1, place.right - slab.right - 1, LARGE_ROWS - 1)
    rows = canvas.paragraph(beside, button.label, STRONG if button.is_ready else FAINT)
    canvas.paragraph(beside.shrink((rows, 0, 0, 0)), button.arrow)


def draw_keys(
    canvas: Canvas, row: Region, items: Mapping[str, Sequence[Span]], align: Align = "centre"
) -> None:
    """Draw keys side by side, and make each of them clickable."""
    gap = 3 if keys_width(items, gap=3) <= row.width else 2
    x = aligned(row, keys_width(items, gap), align).x
    for key, spans in items.items():
        place = canvas.line(Region(x, row.y, row.right - x, 1), spans)
        canvas.target(key, place)
        x = place.right + gap


def keys_width(items: Mapping[str, Sequence[Span]], gap: int = 3) -> int:
    return sum(span_width(spans) + gap for spans in items.values()) - gap if items else 0


def _name_of(canvas: Canvas, button: Button) -> str:
    return key_name(button.letter or button.key, canvas.words)


def _large_width(canvas: Canvas, button: Button) -> int:
    words_width = max(cell_len(button.label), cell_len(button.arrow))
    return _slab_width(_name_of(canvas, button)) + (words_width and words_width + 1)


def _slab_width(name: str) -> int:
    """All single letters and digits get slabs of one width."""
    letters = lettering.width_of(name) if lettering.can_letter(name) else cell_len(name)
    return max(letters, lettering.width_of("0")) + 4


def _spans(canvas: Canvas, button: Button) -> list[Span]:
    chip = _name_of(canvas, button).join(_sides(canvas, button))
    return [
        (chip, _chip_ink(canvas, button)),
        (button.label and f" {button.label}", STRONG if button.is_ready else FAINT),
        (button.arrow and f" {button.arrow}", TEXT),
    ]


def _sides(canvas: Canvas, button: Button) -> str:
    return button.sides or ("›‹" if button.key == canvas.cursor else "  ")


def _chip_ink(canvas: Canvas, button: Button) -> Ink:
    if not button.is_ready:
        return _NOT_READY
    return CURSOR if button.key == canvas.cursor else KEY
