"""The title bar, the key bar, and the keys and notes that stand on the table."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from textual.geometry import Region

from trettien.pages.keys import key_name
from trettien.pages.page import KeyLabel, Note, Offer, Tone
from trettien.tui.canvas.canvas import Align, Canvas, Span, aligned, shorten, span_width
from trettien.tui.theme import ACCENT, ALARM, BAD, CURSOR, FAINT, KEY, STRONG, TEXT, Ink

_BAR_TEXT = Ink("bar_text", "bar", bold=True)
_BAR_FAINT = Ink("bar_faint", "bar")
_BAR_KEY = Ink("gold", "bar", bold=True)
_NOT_READY = Ink("faint", "panel")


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
    canvas: Canvas, row: Region, buttons: Sequence[KeyLabel], *, is_ready: bool = True
) -> None:
    """Draw a stage's own keys in the middle of `row`. Until they are ready, they are dim."""
    items = {}
    for key, label in buttons:
        chip = _chip(canvas, key) if is_ready else (_chip(canvas, key)[0], _NOT_READY)
        items[key] = [chip, (f" {label}", STRONG if is_ready else FAINT)]
    draw_keys(canvas, row, items)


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


def offered_key(canvas: Canvas, offer: Offer, key: str) -> list[Span]:
    """A key of a turn: its chip, its word, and an arrow to the score that it can lead to."""
    label = offer.labels[key]
    outcome = offer.outcomes.get(key)
    sides = "[]" if key == offer.chosen else "★★" if key in offer.hinted else ""
    return [
        _chip(canvas, key, sides),
        (label and f" {label}", STRONG),
        (f" → {canvas.words.score(outcome)}" if outcome else "", TEXT),
    ]


def _chip(canvas: Canvas, key: str, sides: str = "") -> Span:
    is_pointed_at = key == canvas.cursor
    sides = sides or ("›‹" if is_pointed_at else "  ")
    return key_name(key, canvas.words).join(sides), CURSOR if is_pointed_at else KEY
