"""Every hand under its own seat, with its score and its sum."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Region

from trettien.engine.cards import Cards, by_suit
from trettien.engine.scoring import Score
from trettien.text.narrator import Narrator
from trettien.text.rulebook import short_sums
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, first_fit, shorten
from trettien.tui.parts import cards
from trettien.tui.parts.layout import layout_for
from trettien.tui.theme import ALARM, BAD, FAINT, STRONG, Ink, player_ink


class Hand(NamedTuple):
    cards: Cards = ()
    score: Score | None = None
    turned: float = 0
    """From 0, face down, to 1. Until then nothing of it is drawn, so it may be left out."""
    has_lost: bool = False

    @property
    def shown_score(self) -> Score | None:
        """The score, once the hand has turned over."""
        return self.score if self.turned >= 1 else None


def draw_hands(
    canvas: Canvas,
    narrator: Narrator,
    seats: Mapping[int, Region],
    hands: Mapping[int, Hand],
    slots: int,
) -> None:
    """Draw `hands` under their `seats`, with room for `slots` cards in each.

    Under two rows of seats there are two rows of hands, each with its name and score in text.
    """
    layout = layout_for(canvas.size)
    area = layout.hands.shrink((int(canvas.theme.is_outlined), 0, 0, 0))
    width = min(place.width for place in seats.values())
    for seat, hand in hands.items():
        place = Region(seats[seat].right - width, area.y, width, area.height)
        if seats[seat].height == layout.seats.height:
            column = seats[seat]._replace(y=area.y, height=area.height)
            below = _draw_column(canvas, column, place, hand, slots)
        else:
            height = (layout.hands.height - 1) // 2
            top = area.bottom - (2 * height if seats[seat].y == layout.seats.y else height)
            _draw_name(canvas, place._replace(y=top), narrator.names[seat], seat, hand)
            below = _draw_cards(canvas, place._replace(y=top + 1, height=height - 2), hand, slots)
        if (score := hand.shown_score) and len(score.cards) > 1:
            sums = ([(text, FAINT)] for text in short_sums(score, canvas.words)[1:])
            canvas.line(place._replace(y=below), first_fit(sums, place.width), "centre")


def _draw_column(canvas: Canvas, column: Region, place: Region, hand: Hand, slots: int) -> int:
    """Lengthen a seat downwards, and draw the cards and the score. Return the row for the sum."""
    most_scale = layout_for(canvas.size).headline.height // lettering.ROWS
    scale = most_scale if place.width > lettering.width_of("30", most_scale) else 1
    score_rows = scale * lettering.ROWS
    room = place.shrink((0, 0, score_rows + 1, 0))
    top = place.y + cards.largest(room.size, slots).height
    if not canvas.theme.is_outlined:
        canvas.fill(column._replace(height=top + score_rows + 1 - column.y), "mat")
        canvas.put(column.x, top + score_rows + 1, "▀" * column.width, Ink("mat"))
    _draw_cards(canvas, room, hand, slots)
    if score := hand.shown_score:
        ink = BAD if hand.has_lost else STRONG
        _draw_score(canvas, place._replace(y=top, height=score_rows), score, ink)
    return top + score_rows


def _draw_cards(canvas: Canvas, room: Region, hand: Hand, slots: int) -> int:
    """Draw the cards, and return the row under them."""
    places = cards.side_by_side(room, len(hand.cards) or slots, slots)
    for index, place in enumerate(places):
        # Each card starts to turn a little after the one before it.
        turned = max(0, 2 * hand.turned - index / (slots - 1))
        if turned < 1:
            cards.draw_turning(canvas, place, turned)
        else:
            card = by_suit(hand.cards)[index]
            is_idle = hand.shown_score and card not in hand.shown_score.cards
            cards.draw_face(canvas, place, card, "idle" if is_idle else "face")
    return places[0].bottom


def _draw_score(canvas: Canvas, room: Region, score: Score, ink: Ink) -> None:
    """Draw the score in block figures. Where there is no room for a large ½, it is small."""
    text = canvas.words.score(score.halves)
    scale = room.height // lettering.ROWS
    has_small_half = text.endswith("½") and lettering.width_of(text, scale) > room.width
    place = lettering.draw_headline(
        canvas, room, [text[:-1] if has_small_half else text], ink, "centre"
    )
    if has_small_half:
        canvas.put(place.right, place.y + scale, "½", ink)


def _draw_name(canvas: Canvas, row: Region, name: str, seat: int, hand: Hand) -> None:
    score = canvas.words.score(hand.shown_score.halves) if hand.shown_score else ""
    name = shorten(name, row.width - len(" 30.5"))
    spans = [(f"{name} ", player_ink(seat)), (f"{score:2}", ALARM if hand.has_lost else STRONG)]
    canvas.line(row, spans, "centre")
