"""Several hands side by side, as large as the room allows, each with its sum written out."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region, Size

from trettien.engine.cards import Card, Cards
from trettien.engine.scoring import Score
from trettien.text.rulebook import score_sum
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, Span, shorten, span_width, unfilled, with_cards
from trettien.tui.parts import cards
from trettien.tui.parts.panels import narrowed
from trettien.tui.theme import FACE_INKS, Ink

_NARROWEST_CELL = 26
_LONGEST_SUM = 39
_SHORT_NAME = 8
_SHORT_REMARK = 12
_LINE_SCORE_WIDTH = 6


class OpenHand(NamedTuple):
    name: str
    cards: Cards
    score: Score | None
    """None for cards that are nobody's hand."""
    ink: Ink = "strong"
    remark: Sequence[Span] = ()
    """Where there is little room, the last spans are left off."""
    turned: float = 1
    """From 0, face down, to 1. Until then nothing of the score is shown."""

    def is_idle(self, card: Card) -> bool:
        return self.turned >= 1 and self.score is not None and card not in self.score.cards


class _Grid(NamedTuple):
    card: Size
    columns: int
    cell: Size
    letter_rows: int
    """For the name and the score in block letters; 0 for plain text."""
    sum_rows: int


class HandGrid:
    """Whole cards in a grid if they fit within `room`, else one line a hand.

    Where each hand lies depends on no card, so it gives away nothing of those still face down.
    """

    def __init__(self, hands: Sequence[OpenHand], slots: int, room: Size) -> None:
        self._hands = hands
        self._slots = slots
        self._grid = max(self._grids(room), key=_preference, default=None)
        self._spacing = 2 if 2 * len(hands) <= room.height else 1
        if self._grid:
            card, columns, cell, letter_rows, sum_rows = self._grid
            last_row = letter_rows + 1 + card.height + sum_rows
            self.height = (len(hands) - 1) // columns * cell.height + last_row
        else:
            self.height = len(hands) * self._spacing

    @property
    def has_whole_cards(self) -> bool:
        return self._grid is not None

    @property
    def is_roomy(self) -> bool:
        """Whether there is room for remarks in full."""
        return self._grid is not None and self._grid.cell.width >= _LONGEST_SUM

    def draw(self, canvas: Canvas, top: int) -> None:
        for index, hand in enumerate(self._hands):
            if self._grid is None:
                self._line(canvas, top + index * self._spacing, hand)
                continue
            columns, cell = self._grid.columns, self._grid.cell
            row, column = divmod(index, columns)
            in_row = min(columns, len(self._hands) - row * columns)
            x = (canvas.width - in_row * cell.width) // 2 + column * cell.width
            self._whole(canvas, Region(x, top + row * cell.height, *cell), self._grid, hand)

    def _grids(self, room: Size) -> list[_Grid]:
        count, grids = len(self._hands), []
        for columns, card in product({-(-count // n) for n in range(1, count + 1)}, cards.SIZES):
            most = Size(room.width // columns, room.height // -(-count // columns))
            narrowest = max(self._slots * (card.width + 1) + 1, _NARROWEST_CELL)
            width = min(most.width, max(narrowest + card.width, _LONGEST_SUM + 2))
            sum_rows = 1 if width >= _LONGEST_SUM + 2 else 2
            # Every cell has a row for the name, and two for the sum or for air.
            spare = most.height - card.height - 3
            if narrowest <= most.width and spare >= 0:
                letter_rows = min(spare, max(3, card.height // 3)) if spare >= 3 else 0
                height = min(most.height, letter_rows + card.height + sum_rows + 2)
                grids.append(_Grid(card, columns, Size(width, height), letter_rows, sum_rows))
        return grids

    def _whole(self, canvas: Canvas, cell: Region, grid: _Grid, hand: OpenHand) -> None:
        y = cell.y + grid.letter_rows
        self._heading(
            canvas, Region(cell.x + 1, cell.y, cell.width - 2, grid.letter_rows + 1), hand
        )
        size = grid.card
        step = size.width + 1
        left = cell.x + (cell.width - len(hand.cards) * step + 1) // 2
        for index, card in enumerate(hand.cards):
            place = Region(left + index * step, y + 1, *size)
            # Each card starts to turn a little after the one before it.
            turned = min(1, max(0, 2 * hand.turned - index / max(1, len(hand.cards) - 1)))
            cards.turning(canvas, place, card, turned, idle=hand.is_idle(card))
        if hand.score and hand.turned >= 1:
            below = Region(cell.x + 1, y + 1 + size.height, cell.width - 2, grid.sum_rows)
            canvas.paragraph(below, score_sum(hand.score, canvas.words), hand.ink)

    def _heading(self, canvas: Canvas, place: Region, hand: OpenHand) -> None:
        """A line of text, under the name and the score in block letters if there is room."""
        above, row = place.split_horizontal(-1)
        score, score_ink = _score(canvas, hand)
        is_lettered = above.height > 0 and self._letter(canvas, above, hand)
        spans: list[Span] = (
            [] if is_lettered or not hand.score else [(" ", "text"), (score, score_ink)]
        )
        room = row.width - span_width(spans) - 1
        remark = _fitting(hand.remark, room - min(cell_len(hand.name), _SHORT_NAME))
        name = shorten(hand.name, room - span_width(remark))
        spans = [(name, hand.ink), *spans, (" " if remark else "", "text"), *remark]
        canvas.line(row.x, row.y, row.width, spans, centred=True)

    def _letter(self, canvas: Canvas, place: Region, hand: OpenHand) -> bool:
        """The name, if all names fit, and the score. Says whether block letters can be used."""
        if canvas.words.ascii_only:
            return False
        widest = [f"{other.name}  30½" for other in self._hands]
        name_height = lettering.common_height(widest, place.size)
        height = name_height or next(each for each in lettering.HEIGHTS if each <= 2 * place.height)
        name = f"{hand.name}  " if name_height else ""
        score = (
            "?" if hand.turned < 1 else canvas.words.score(hand.score.halves) if hand.score else ""
        )
        if not name + score:
            return True
        letters = lettering.lettered(name + score, height)
        # Placed as for two figures, so that the name stays where it is when the hand turns over.
        x = narrowed(
            place, lettering.lettered(name + ("30" if name and score else score), height).width
        ).x
        top = place.bottom - letters.height
        ink: Ink = "faint" if hand.turned < 1 else "bad" if hand.ink == "bad" else "accent"
        canvas.block(x, top, letters.rows, ink)
        if name:
            canvas.block(x, top, lettering.lettered(name, height).rows, hand.ink)
        return True

    def _line(self, canvas: Canvas, y: int, hand: OpenHand) -> None:
        words = canvas.words
        cards_width = _LONGEST_SUM + 4 * (self._slots - 3)
        spare = canvas.width - 2 - _LINE_SCORE_WIDTH - cards_width - 3
        names = min(max(cell_len(other.name) for other in self._hands), spare - _SHORT_REMARK)
        remarks = min(spare - names, _SHORT_REMARK + 4) if hand.remark else 0
        x = 1 + min(spare - names - remarks, (spare - names - remarks + _LONGEST_SUM // 2) // 2)
        canvas.put(x, y, set_cell_size(shorten(hand.name, names), names), hand.ink)
        canvas.line(x + names + 1, y, remarks, _fitting(hand.remark, remarks))
        x += names + remarks + 2
        if hand.score:
            canvas.line(x, y, _LINE_SCORE_WIDTH, self._unfilled([_score(canvas, hand)]))
        spans: list[Span] = []
        if hand.score and hand.turned >= 1:
            spans += [*with_cards(score_sum(hand.score, words), hand.ink), (" ", "text")]
            spans += [
                (f" {words.card(card)}", "faint") for card in hand.cards if hand.is_idle(card)
            ]
        else:
            for card in hand.cards:
                face: Span = (words.card(card), FACE_INKS[card.suit])
                spans += [face if hand.turned >= 1 else ("▒▒", "back"), (" ", "text")]
        x += _LINE_SCORE_WIDTH + 1
        canvas.line(x, y, canvas.width - x, self._unfilled(spans))

    def _unfilled(self, spans: list[Span]) -> list[Span]:
        return spans if self._spacing > 1 else unfilled(spans)


def _preference(grid: _Grid) -> tuple[float, int]:
    """Block letters are worth a little more than one size of card."""
    return cards.SIZES.index(grid.card) + (1.5 if grid.letter_rows else 0), grid.columns


def _score(canvas: Canvas, hand: OpenHand) -> Span:
    if hand.score is None or hand.turned < 1:
        return "  ? ", "faint"
    return f" {canvas.words.score(hand.score.halves):>2} ", "alarm" if hand.ink == "bad" else "key"


def _fitting(spans: Sequence[Span], width: int) -> Sequence[Span]:
    while span_width(spans) > width:
        spans = spans[:-1]
    return spans
