"""Several hands face up, as large as the room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region, Size

from trettien.engine.cards import Card, Cards
from trettien.engine.scoring import Score
from trettien.tui.drawing import cards
from trettien.tui.drawing.canvas import Canvas, Span, shorten, span_width

_NARROWEST_CELL = 26
_BETWEEN_HANDS = 4
_CHIP_WIDTH = 6


class OpenHand(NamedTuple):
    name: str
    cards: Cards
    score: Score | None
    """None for cards that are nobody's hand."""
    ink: str = "strong"
    remark: Sequence[Span] = ()

    def is_idle(self, card: Card) -> bool:
        return self.score is not None and card not in self.score.cards


class HandGrid:
    """Whole cards in a grid if they fit within `room`, else one line a hand."""

    def __init__(self, hands: Sequence[OpenHand], slots: int, room: Size) -> None:
        self._hands = hands
        self._slots = slots
        self._remarks_width = max(span_width(hand.remark) for hand in hands)
        self._card: Size | None = None
        # Without a row between them, the cards of two hands run together.
        self._spacing = 2 if 2 * len(hands) <= room.height else 1
        self.height = len(hands) * self._spacing
        for card in cards.SIZES:
            width = slots * (card.width + 1) + card.width // 2 - 1
            cell = Size(max(width, _NARROWEST_CELL, self._remarks_width + 1), card.height + 3)
            columns = max(1, min(room.width // cell.width, len(hands)))
            rows = -(-len(hands) // columns)
            if rows * cell.height <= room.height and cell.width <= room.width:
                self._columns = -(-len(hands) // rows)
                roomier = min(room.width // self._columns, cell.width + card.width)
                self._card, self._cell = card, cell.with_width(roomier)
                self.height = rows * cell.height

    @property
    def has_whole_cards(self) -> bool:
        return self._card is not None

    def draw(self, canvas: Canvas, top: int) -> None:
        for index, hand in enumerate(self._hands):
            if self._card is None:
                self._line(canvas, top + index * self._spacing, hand)
                continue
            row, column = divmod(index, self._columns)
            in_row = min(self._columns, len(self._hands) - row * self._columns)
            x = (canvas.width - in_row * self._cell.width) // 2 + column * self._cell.width
            cell = Region(x, top + row * self._cell.height, *self._cell)
            self._whole(canvas, cell, self._card, hand)

    def _whole(self, canvas: Canvas, cell: Region, size: Size, hand: OpenHand) -> None:
        heading: list[Span] = [(shorten(hand.name, cell.width - 9), hand.ink)]
        if hand.score:
            score = f" {canvas.words.score(hand.score.halves)} "
            heading += [(" ", "text"), (score, "alarm" if hand.ink == "bad" else "key")]
        canvas.line(cell.x, cell.y, cell.width, heading, centred=True)
        canvas.line(cell.x, cell.y + 1, cell.width, hand.remark, centred=True)
        # In a tight grid the cards of one hand close up, to stand apart from the next hand's.
        gap = int(cell.width - self._slots * (size.width + 1) >= _BETWEEN_HANDS)
        step = size.width + gap
        left = cell.x + (cell.width - len(hand.cards) * step + gap) // 2
        for index, card in enumerate(hand.cards):
            idle = hand.is_idle(card)
            lowered = idle and canvas.look.outlined  # There is no grey to tell it by.
            place = Region(left + index * step, cell.y + 2 + lowered, *size)
            cards.face(canvas, place, card, idle=idle)

    def _line(self, canvas: Canvas, y: int, hand: OpenHand) -> None:
        rest = self._slots * _CHIP_WIDTH + 8 + self._remarks_width
        width = min(max(cell_len(other.name) for other in self._hands), canvas.width - 2 - rest)
        spans: list[Span] = [(set_cell_size(shorten(hand.name, width), width + 1), hand.ink)]
        for card in sorted(hand.cards, key=hand.is_idle):
            ink = "faint" if hand.is_idle(card) else f"face_{card.suit}"
            spans += [(f" {canvas.words.card(card):>3} ", ink), (" ", "text")]
        score = canvas.words.score(hand.score.halves) if hand.score else ""
        gap = " " * _CHIP_WIDTH * (self._slots - len(hand.cards))
        spans += [(f"{gap}{score:>5}  ", hand.ink), *hand.remark]
        x = (canvas.width - width - rest) // 2
        canvas.line(x, y, canvas.width - x, spans)
