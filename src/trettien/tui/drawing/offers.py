"""The keys of a turn, drawn where they act."""

from textual.geometry import Region

from trettien.engine.phase import Phase
from trettien.engine.scoring import score_hand
from trettien.engine.view import View
from trettien.pages.keys import key_name
from trettien.pages.page import Offer
from trettien.tui.canvas.canvas import Canvas, Span, span_width, wrap
from trettien.tui.theme import Ink

ARROW_WIDTH = 10
"""A key with its arrow, at the widest."""


class OfferPainter:
    def __init__(self, canvas: Canvas, view: View, offer: Offer) -> None:
        self._canvas = canvas
        self._offer = offer
        self._to_beat = 0
        if offer.outcomes and view.phase is not Phase.DISCARD:
            self._to_beat = score_hand(view.hand, view.rules).halves

    def has(self, key: str) -> bool:
        return key in self._offer.labels

    def is_marked(self, key: str) -> bool:
        return self.has(key) and key in (self._offer.chosen, self._canvas.cursor)

    def under_card(self, key: str, card: Region, row: int, width: int) -> None:
        """If `key` is on offer, make `card` its place, and draw the key in `row` within `width`."""
        if self.has(key):
            canvas, spans = self._canvas, self._spans(key)
            canvas.target(key, card)
            canvas.target(
                key,
                canvas.line(card.x + (card.width - width) // 2, row, width, spans, centred=True),
            )

    def in_column(self, keys: list[str], column: Region) -> None:
        """The buttons of those `keys` that are on offer, one under the other."""
        buttons = {key: self._lines(key, column.width) for key in keys if self.has(key)}
        rows = sum(map(len, buttons.values()))
        air = int(rows + len(buttons) - 1 <= column.height)
        y = column.y + (column.height - rows - air * (len(buttons) - 1)) // 2
        for key, lines in buttons.items():
            for row, spans in enumerate(lines, start=y):
                self._canvas.line(column.x, row, column.width, spans)
            self._canvas.target(key, Region(column.x, y, max(map(span_width, lines)), len(lines)))
            y += len(lines) + air

    def _lines(self, key: str, width: int) -> list[list[Span]]:
        cap, (label, ink), (arrow, arrow_ink) = spans = self._spans(key)
        if span_width(spans) <= width:
            return [spans]
        if span_width(spans[:2]) <= width:
            return [spans[:2], [(f"   {arrow}", arrow_ink)]]
        return [[cap, (arrow, arrow_ink)], *([(row, ink)] for row in wrap(label.strip(), width))]

    def _spans(self, key: str) -> list[Span]:
        """The key, its word, and the score that it can lead to: bright if as good as any."""
        canvas, offer = self._canvas, self._offer
        is_hinted, is_marked = key in offer.hinted, self.is_marked(key)
        sides = "★★" if is_hinted else "›‹" if is_marked else "  "
        label, outcome = offer.labels[key], offer.outcomes.get(key)
        label_ink: Ink = "cursor" if is_marked else "accent" if is_hinted else "strong"
        is_best = outcome == max(offer.outcomes.values(), default=0) > self._to_beat
        return [
            (key_name(key, canvas.words).join(sides), "cursor" if is_marked else "key"),
            (label and f" {label}", label_ink),
            (
                f" → {canvas.words.score(outcome)}" if outcome else "",
                "accent" if is_best else "faint",
            ),
        ]
