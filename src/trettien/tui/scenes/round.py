"""The table as one player sees it, with their hand open below it."""

from itertools import pairwise

from textual.geometry import Region, Size

from trettien.engine.phase import Phase
from trettien.engine.rules import Rules
from trettien.engine.scoring import Score, score_hand
from trettien.engine.view import View
from trettien.host.stages import Table
from trettien.pages.keys import KNOCK, PUSH, SWAP_ALL, hand_key
from trettien.text.rulebook import score_sum
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, with_cards
from trettien.tui.drawing import frame, log
from trettien.tui.drawing.buttons import draw_buttons
from trettien.tui.drawing.middle import Middle
from trettien.tui.drawing.offers import ARROW_WIDTH
from trettien.tui.drawing.ring import NARROWEST_SEAT
from trettien.tui.drawing.table_top import TableTop
from trettien.tui.parts import cards
from trettien.tui.parts.flights import Spot
from trettien.tui.scenes.context import SceneContext

# The middle's keys, the news, the prompt, the rise of the cards that count, and the hand's keys.
_TEXT_ROWS = 5
_NARROWEST_SIDE = 9
_SIDE_KEYS = [SWAP_ALL.name, PUSH.name, KNOCK.name]


class _Layout:
    """Rows for the table, the news, the prompt, the hand and its keys, with the largest cards."""

    def __init__(self, area: Region, rules: Rules, *, large_print: bool) -> None:
        self._area = area
        self._slots = rules.hand_size + (not rules.has_pot)
        middle, self.card = self._largest_cards(rules, large_print=large_print)
        spare = area.height - middle.height - self.card.height - _TEXT_ROWS
        self.is_squeezed = spare < 0
        self.middle = Middle(rules, middle, has_keys=True, is_squeezed=self.is_squeezed)
        news_rows = 0 if self.is_squeezed else 3 if spare >= 7 else 1
        air = int(spare >= 4)
        self.keys_row = area.bottom - 1 - air
        self.hand = Region(
            area.x, self.keys_row - self.card.height - 1, area.width, self.card.height + 1
        )
        self.prompt = Region(area.x, self.hand.y - 1, area.width, 1)
        self.news = Region(area.x, self.prompt.y - news_rows, area.width, news_rows)
        top = area.y + air
        self.table = Region(area.x, top, area.width, self.news.y - top)

    def slot(self, index: int, *, raised: bool = False) -> Region:
        step = self._step(self.card)
        left = self._area.x + (self._area.width - self._slots * step) // 2
        x = left + index * step + (step - self.card.width + 1) // 2
        return Region(x, self.hand.y + (not raised), *self.card)

    def sides(self) -> tuple[Region, Region]:
        """The room to the left and to the right of the hand."""
        area, first, last = self._area, self.slot(0), self.slot(self._slots - 1)
        gap = min(4, 1 + (first.x - area.x) // 12)
        left = Region(area.x, first.y, first.x - area.x - gap, first.height)
        return left, Region(last.right + gap, last.y, area.right - last.right - gap, last.height)

    def _largest_cards(self, rules: Rules, *, large_print: bool) -> tuple[Size, Size]:
        """For the middle and for the hand, which is nearer and may be one size larger."""
        area, sizes = self._area, cards.SIZES
        pairs = sorted([*zip(sizes, sizes, strict=True), *pairwise(sizes)])
        least_air = -2 if large_print else 2 + (area.height - 19) // 5
        seat = NARROWEST_SEAT if large_print else max(NARROWEST_SEAT, area.width // 4)
        return max(
            (middle, hand)
            for middle, hand in pairs
            if middle.height + hand.height + _TEXT_ROWS + least_air <= area.height
            and self._slots * self._step(hand) + 2 * _NARROWEST_SIDE <= area.width
            and Middle(rules, middle, has_keys=True).size.width + 2 * seat <= area.width
        )

    @staticmethod
    def _step(card: Size) -> int:
        return max(card.width + 1 + card.width // 12, ARROW_WIDTH + 1)


def paint_open_hand(canvas: Canvas, table: Table, view: View, context: SceneContext) -> None:
    area = log.draw_beside(canvas, table, context)
    layout = _Layout(frame.above_buttons(canvas, area), view.rules, large_print=context.large_print)
    top = TableTop(canvas, table, view, context)
    score = score_hand(view.hand, view.rules)
    alarm = top.news(canvas.width // 2 + 6) if layout.is_squeezed and top.is_alarming else ""
    frame.draw_title(canvas, table, context, view.rounds_played + 1, alarm)

    left, right = layout.sides()
    top.draw(layout.table, layout.middle)
    _draw_cards(canvas, layout, top, view, score if context.counts else None)
    top.offers.in_column(_SIDE_KEYS, right)
    if not layout.is_squeezed:
        top.draw_news(layout.news)
    is_asking = context.offer.chosen in _SIDE_KEYS
    frame.draw_prompt(
        canvas, layout.prompt, table, context.prompt, "accent" if is_asking else "strong"
    )

    foot = frame.button_rows(canvas, area)
    has_air = frame.note_rows(area, context) < frame.NOTE_ROWS
    if context.counts:
        row = layout.keys_row if context.buttons else foot.y + (has_air or foot.height > 1)
        canvas.line(
            area.x,
            row,
            area.width,
            with_cards(score_sum(score, canvas.words), "strong"),
            centred=True,
        )
        _draw_score(canvas, left, score)
    draw_buttons(canvas, foot.translate((0, has_air)), context)
    frame.draw_note(canvas, area, context)
    top.draw_flights({Spot("hand", n): layout.slot(n) for n in range(view.rules.hand_size + 1)})


def _draw_cards(
    canvas: Canvas, layout: _Layout, top: TableTop, view: View, score: Score | None
) -> None:
    """The cards that make the `score` are raised."""
    drawn = view.rules.hand_size
    if not view.rules.has_pot and len(view.hand) == drawn:
        cards.empty(canvas, layout.slot(drawn))
    for index, card in enumerate(view.hand):
        key = hand_key(index)
        place = layout.slot(index, raised=score is not None and card in score.cards)
        if Spot("hand", index) not in top.awaited:
            cards.face(canvas, place, card, marked=top.offers.is_marked(key))
        top.offers.under_card(key, place, layout.keys_row, ARROW_WIDTH + 1)
        if index == drawn and view.phase is Phase.DISCARD:
            new = f" {canvas.words('table.new')} "
            canvas.line(
                place.x, place.bottom - 1, place.width, [(new, "rail_strong")], centred=True
            )


def _draw_score(canvas: Canvas, room: Region, score: Score) -> None:
    """The score in large figures beside the hand, if there is room."""
    # The size is that of any score of two figures, so that it does not jump from turn to turn.
    height = lettering.common_height(["30"], Size(room.width - 2, room.height // 2 + 1)) or 0
    size = Size(room.width, (height + 1) // 2)
    if figures := lettering.largest(canvas, canvas.words.score(score.halves), size):
        caption = canvas.words("picture.score")
        width = min(room.width, max(figures.width, len(caption)) + 2)
        x = room.right - width
        top = room.y + (room.height - figures.height - 1) // 2
        canvas.line(x, top, width, [(caption, "faint")], centred=True)
        figures.draw(canvas, Region(x, top + 1, width, figures.height), "strong")
