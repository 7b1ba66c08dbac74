"""What every screen has: the title bar, the key bar, buttons and a note."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Region, Size

from trettien.pages.keys import key_name
from trettien.pages.page import KeyLabel, Note, Tone
from trettien.tui.canvas.canvas import Canvas, Span, shorten, span_width
from trettien.tui.theme import Ink

SMALLEST = Size(80, 24)

_NOTE_INKS: dict[Tone, Ink] = {
    Tone.PLAIN: "text",
    Tone.NEWS: "accent",
    Tone.HINT: "accent",
    Tone.REFUSAL: "bad",
}


def ink_of(note: Note) -> Ink:
    return _NOTE_INKS[note.tone]


def title_bar(canvas: Canvas, title: str, detail: str = "", ink: Ink = "rail_strong") -> None:
    canvas.fill(Region(0, 0, canvas.width, 1), ink)
    room = canvas.width - cell_len(detail) - 4
    canvas.put(1, 0, shorten(title, room), ink)
    canvas.put(room + 3, 0, detail, ink)


def key_bar(canvas: Canvas, keys: Sequence[KeyLabel]) -> None:
    """The bottom row: each key, with a word or two for what it does."""
    y = canvas.height - 1
    canvas.fill(Region(0, y, canvas.width, 1), "rail")
    items: list[list[Span]] = []
    for key, label in keys:
        inks: tuple[Ink, Ink] = ("rail_accent", "rail")
        if key == canvas.cursor:
            inks = ("cursor", "cursor")
        items.append([(key_name(key, canvas.words), inks[0]), (f" {label}", inks[1])])
    length = sum(map(span_width, items))
    gap = 3 if length + 3 * len(items) <= canvas.width else 2
    x = max(0, (canvas.width - length - gap * (len(items) - 1)) // 2)
    for (key, _), spans in zip(keys, items, strict=True):
        place = canvas.line(x, y, canvas.width - x, spans)
        canvas.target(key, place)
        x = place.right + gap


def button(canvas: Canvas, place: Region, key: KeyLabel, *, ready: bool = True) -> None:
    """A key that is on offer, in the middle of one row. Until it is `ready`, it is dimmed."""
    is_pointed_at = key.key == canvas.cursor
    cap = key_name(key.key, canvas.words).join("›‹" if is_pointed_at else "  ")
    inks: tuple[Ink, Ink] = ("cursor", "cursor") if is_pointed_at else ("key", "strong")
    if not ready:
        inks = ("panel_faint", "faint")
    spans: list[Span] = [(cap, inks[0]), (key.text and f" {key.text}", inks[1])]
    canvas.target(key.key, canvas.line(place.x, place.y, place.width, spans, centred=True))


def too_small(canvas: Canvas) -> None:
    text = canvas.words(
        "common.too_small",
        needed=f"{SMALLEST.width}×{SMALLEST.height}",
        size=f"{canvas.width}×{canvas.height}",
    )
    top = canvas.height // 3
    canvas.paragraph(
        Region(0, top, max(2, canvas.width), max(1, canvas.height - top)), text, "strong"
    )
