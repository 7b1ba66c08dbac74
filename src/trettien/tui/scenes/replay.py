"""One moment of a finished round, with every hand open."""

from collections.abc import Sequence

from textual.geometry import Region

from trettien.engine.scoring import score_hand
from trettien.host.replay import FinishedRound, Frame
from trettien.text.narrator import Narrator
from trettien.tui.canvas.canvas import Canvas, Span, wrap
from trettien.tui.parts import cards
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.seats import Seat, draw_seats
from trettien.tui.scenes.seating import seat_after_verdict
from trettien.tui.scenes.showdown import deciding_seat, draw_open_hand
from trettien.tui.theme import FAINT


def paint_frame(
    canvas: Canvas,
    narrator: Narrator,
    round_: FinishedRound,
    frame: Frame,
    paragraphs: Sequence[Span],
) -> None:
    """Paint all but the title bar and the last row of the foot, which is for buttons.

    Every seat shows its hand. The large cards are the mover's, or at the end the deciding hand.
    The first of the `paragraphs` is always drawn, and of the others as many as there is room for.
    """
    result = round_.result
    hands = {seat: hand for seat, hand in enumerate(frame.hands) if hand}
    scores = {seat: score_hand(hand, narrator.rules) for seat, hand in hands.items()}
    if frame is round_.frames[-1]:
        shown = deciding_seat(result)
        seats = {seat: seat_after_verdict(narrator, result, seat) for seat in hands}
    else:
        shown = frame.decision.seat if frame.decision else result.dealer
        seats = {
            seat: Seat(result.before[seat], (), hand, scores[seat], is_lit=seat == shown)
            for seat, hand in hands.items()
        }
    draw_seats(canvas, narrator, seats)
    draw_open_hand(canvas, narrator, shown, hands[shown], scores[shown])
    _draw_middle(canvas, narrator, frame)
    _draw_paragraphs(canvas, paragraphs)


def _draw_middle(canvas: Canvas, narrator: Narrator, frame: Frame) -> None:
    """Draw the pot, or the top of the discard pile."""
    layout = layout_for(canvas.size)
    row = layout.card_row(narrator.rules)
    has_pot = narrator.rules.has_pot
    places = row.middle if has_pot else row.middle[-1:]
    for card, place in zip(frame.middle[-len(places) :], places, strict=False):
        cards.draw_face(canvas, place, card)
    caption = canvas.words("table.pot" if has_pot else "table.discards")
    under = Region.from_union(places).grow((0, 1, 0, 1))._replace(y=layout.keys.y)
    canvas.line(under, [(caption, FAINT)], "centre")


def _draw_paragraphs(canvas: Canvas, paragraphs: Sequence[Span]) -> None:
    """Fill the headline's rows, and then the first row of the foot."""
    layout = layout_for(canvas.size)
    (first, first_ink), *others = paragraphs
    above = layout.headline.grow((0, 0, 1, 0))
    used = canvas.paragraph(above, first, first_ink)
    rooms = [above.shrink((used, 0, 0, 0)), layout.note]
    for text, ink in others:
        for index, room in enumerate(rooms):
            if len(wrap(text, room.width)) <= room.height:
                used = canvas.paragraph(room, text, ink)
                rooms[index] = room.shrink((used, 0, 0, 0))
                break
