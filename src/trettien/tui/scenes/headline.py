"""The large letters over the cards during a round: whose turn it is, a score, and any knock."""

from itertools import takewhile

from textual.geometry import Region

from trettien.engine.events import Called, Knocked
from trettien.engine.scoring import score_hand
from trettien.engine.view import View
from trettien.host.stages import Table
from trettien.pages.page import Note, Tone
from trettien.text.narrator import Narrator
from trettien.text.rulebook import short_sums
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, first_fit, wrap
from trettien.tui.canvas.lettering import draw_headline, fitting_text
from trettien.tui.parts.keys import note_ink
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.names import draw_name
from trettien.tui.scenes.context import SHORT_NAME, narrator_for
from trettien.tui.theme import ALARM, BAD, FAINT, STRONG

NEWS_SECONDS = 1.8
"""How long a knock is the headline, before the next player's name takes its place."""

_GAP = 3
_ROWS_FOR_WHO = 1
_NARROWEST_CAPTION = 24


def draw_whose_turn(
    canvas: Canvas, narrator: Narrator, table: Table, seat: int, elapsed: float
) -> Region:
    """Draw the headline while no hand is open, and return where it is.

    A knock is announced beside the name, or across the backs of the cards if there is no room.
    """
    view = table.view
    layout = layout_for(canvas.size)
    if elapsed < NEWS_SECONDS and (news := _news(narrator, table)):
        return draw_headline(canvas, layout.headline, news, BAD)
    name = draw_name(canvas, layout.headline, narrator, seat)
    if not (texts := _ways_to_warn(narrator, view, seat)):
        return name
    beside = layout.headline.shrink((0, 0, 0, name.width + 2 * _GAP))
    # Beside a name, the word for a knock would seem to be about that player.
    if fitting_text(canvas, beside, texts[:-1]):
        draw_headline(canvas, beside, texts[:-1], BAD, "right")
    else:
        _draw_banner(canvas, table, texts[0])
    return name


def draw_over_open_hand(
    canvas: Canvas, narrator: Narrator, table: Table, view: View, caption: Note, *, counts: bool
) -> None:
    """Draw the score and the `caption`. What room they leave goes to a knock, and then the name."""
    room = layout_for(canvas.size).headline
    score = score_hand(view.hand, view.rules)
    if counts:
        taken = draw_headline(canvas, room, [canvas.words.score(score.halves)], STRONG)
        two_figures = lettering.width_of("30", room.height // lettering.ROWS)
        room = room.shrink((0, 0, 0, max(taken.width, two_figures) + _GAP))

    if texts := _ways_to_warn(narrator, view, view.seat):
        spare = _spare(room, caption)
        beside_a_name = spare.shrink((0, 0, 0, _least_width(canvas, narrator, view.seat) + _GAP))
        if table.open_hands and fitting_text(canvas, beside_a_name, texts[:-1]):
            spare = beside_a_name  # No hand-over has said whose turn it is.
        if fitting_text(canvas, spare, texts):
            taken = draw_headline(canvas, spare, texts, BAD, "right")
            room = room.shrink((0, taken.width + _GAP, 0, 0))
    is_beside_a_knock = texts and not (view.last_turn and view.seat == view.turn)
    if len(table.people) > 1 and view.seat is not None and not is_beside_a_knock:
        # The sum comes before the name, unless no hand-over has said whose turn it is.
        for_sum = 0 if table.open_hands or caption.text else _NARROWEST_CAPTION
        spare = _spare(room, caption).shrink((0, 0, 0, for_sum))
        if fitting_text(canvas, spare, [narrator.names[view.seat]]):
            taken = draw_name(canvas, spare, narrator, view.seat, "right")
            room = room.shrink((0, taken.width + _GAP, 0, 0))

    rows = len(wrap(caption.text, max(1, room.width)))
    has_sum = counts and rows < 3 and caption.tone is not Tone.TEACHING
    room = room.shrink((max(0, room.height - rows - has_sum + 1) // 2, 0, 0, 0))
    if has_sum:
        sums = ([(text, FAINT)] for text in short_sums(score, canvas.words))
        canvas.line(room, first_fit(sums, room.width))
    canvas.paragraph(room.shrink((has_sum, 0, 0, 0)), caption.text, note_ink(caption))


def _least_width(canvas: Canvas, narrator: Narrator, seat: int | None) -> int:
    """The width of a seat's name in the narrow letters of a headline. 0 if they cannot spell it."""
    if seat is None or not lettering.can_letter(narrator.names[seat]):
        return 0
    scale = layout_for(canvas.size).headline.height // lettering.ROWS
    return lettering.width_of(narrator.names[seat], scale, is_narrow=True)


def _spare(room: Region, caption: Note) -> Region:
    """The right part of `room`, which `caption` can do without."""
    if not caption.text:
        return room
    widths = range(_NARROWEST_CAPTION, room.width, 4)
    enough = (width for width in widths if len(wrap(caption.text, width)) <= room.height)
    return room.shrink((0, 0, 0, next(enough, room.width) + _GAP))


def _draw_banner(canvas: Canvas, table: Table, text: str) -> None:
    """Draw `text` across the backs of the hand, a word a line, and under it who has knocked."""
    layout = layout_for(canvas.size)
    hand = layout.card_row(table.view.rules).held(table.view.rules.hand_size)
    lines = text.split(maxsplit=1)
    line_rows = min(layout.headline.height, (hand.height - _ROWS_FOR_WHO) // len(lines))
    spare_rows = hand.height - len(lines) * line_rows - _ROWS_FOR_WHO
    rest = hand.shrink((spare_rows // 2, 0, 0, 0))
    canvas.fill(hand, "bad")
    for line in lines:
        place, rest = rest.split_horizontal(line_rows)
        draw_headline(canvas, place.shrink((0, 1, 0, 1)), [line], ALARM, "centre")
    who = narrator_for(canvas, table, SHORT_NAME).round_news(table.view)
    if (rows := len(wrap(who, rest.width))) <= rest.height:
        canvas.paragraph(rest.shrink((rest.height - rows, 0, 0, 0)), who, ALARM, "centre")


def _ways_to_warn(narrator: Narrator, view: View, seat: int | None) -> list[str]:
    """Ways to tell `seat` of a knock, if there has been one. The last is the word for it."""
    if not (knock := _knock(narrator, view)):
        return []
    is_last_turn = view.last_turn and seat == view.turn
    return [narrator.words("headline.last_turn"), knock] if is_last_turn else [knock]


def _knock(narrator: Narrator, view: View) -> str:
    """One word for the knock or the call that the round has had, if any."""
    if view.called:
        return narrator.words("brief_move.called")
    return narrator.words("brief_move.knocked") if view.passed else ""


def _news(narrator: Narrator, table: Table) -> list[str]:
    """Ways to say that the latest turn was a knock or a call, if it was; the fullest first."""
    latest = table.seen[::-1]
    seat = getattr(latest[0], "seat", None) if latest else None
    for event in takewhile(lambda event: getattr(event, "seat", None) == seat, latest):
        if isinstance(event, Knocked | Called) and event.seat != table.view.turn:
            key = "headline.called" if isinstance(event, Called) else "headline.knocked"
            return [narrator.about(key, [event.seat]), _knock(narrator, table.view)]
    return []
