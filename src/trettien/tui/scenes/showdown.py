"""The showdown: the hands turn over one by one in the large cards, and then a life is lost."""

from collections.abc import Sequence

from textual.geometry import Region

from trettien.engine.cards import Cards, by_suit
from trettien.engine.scoring import Score
from trettien.engine.standing import RoundResult
from trettien.host.stages import Comeback, Gather, Showdown, Table
from trettien.pages.keys import START_SHOWDOWN
from trettien.text.narrator import Narrator
from trettien.text.rulebook import score_sum, short_sums
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, first_fit, with_cards, wrap
from trettien.tui.canvas.lettering import draw_headline, fitting_text
from trettien.tui.parts import cards
from trettien.tui.parts.keys import draw_buttons, note_ink
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.lives import draw_lives
from trettien.tui.parts.names import draw_name, short_names
from trettien.tui.parts.seats import Seat, draw_seats
from trettien.tui.scenes.context import SHORT_NAME, SceneContext, draw_title, narrator_for
from trettien.tui.scenes.seating import (
    change_of,
    seat_after_verdict,
    seat_before_verdict,
    seats_in_play,
)
from trettien.tui.theme import ACCENT, BAD, FAINT, STRONG, player_ink

_FIRST_PAUSE = 0.1
_SECONDS_A_HAND = 0.9
_MOST_SECONDS_FOR_ALL = 7.6
_PAUSE_BEFORE_THE_LAST = 0.3
_TURNING_SECONDS = 0.25
_FADING_SECONDS = 0.6
"""How long a lost life glows red, before it is only a cross."""
_NAME_WIDTHS = (24, 12, 6)
_ROWS_A_LOSER = 2
_LEAST_LIVES_WIDTH = 11


def showdown_seconds(stage: Showdown) -> float:
    """How long it takes until the picture stands still."""
    return _verdict_at(stage) + _FADING_SECONDS


def paint_gather(canvas: Canvas, stage: Gather, context: SceneContext) -> None:
    """Paint the table with the first hand still face down. A click on it starts the showdown."""
    table = stage.table
    narrator = narrator_for(canvas, table)
    layout = layout_for(canvas.size)
    draw_title(canvas, table, context, narrator.round_title(table.view.rounds_played + 1))
    draw_seats(canvas, narrator, seats_in_play(narrator, table, context))
    draw_headline(canvas, layout.headline, [canvas.words("headline.gather")], ACCENT)
    places = layout.card_row(narrator.rules).hand[: narrator.rules.hand_size]
    for place in places:
        cards.draw_back(canvas, place)
    _draw_question(canvas, context, _beside_the_hand(canvas, narrator), context.prompt)
    canvas.target(START_SHOWDOWN.name, Region.from_union(places))


def paint_showdown(canvas: Canvas, stage: Showdown, context: SceneContext) -> None:
    """Paint it as far as it has come. Nothing drawn depends on a hand that is still face down."""
    narrator = narrator_for(canvas, stage.table)
    draw_title(canvas, stage.table, context, narrator.round_title(stage.result.number))
    if context.elapsed < _verdict_at(stage):
        _paint_turning(canvas, narrator, stage, context)
    else:
        _paint_verdict(canvas, narrator, stage, context)


def paint_comeback(canvas: Canvas, stage: Comeback, context: SceneContext) -> None:
    """Paint the question to a player who was out and is back in."""
    table = stage.table
    narrator = narrator_for(canvas, table)
    layout = layout_for(canvas.size)
    draw_title(canvas, table, context, narrator.round_title(table.view.rounds_played))
    seats = {
        seat: Seat(table.view.standings[seat], is_lit=seat == stage.seat) for seat in table.seated
    }
    _draw_seats(canvas, narrator, seats, context)
    draw_name(canvas, layout.headline, narrator, stage.seat, "centre")
    below = layout.pot.mat._replace(x=layout.keys.x, width=layout.keys.width)
    _draw_question(canvas, context, below, f"{canvas.words('showdown.comeback')}\n{context.prompt}")


def draw_open_hand(
    canvas: Canvas, narrator: Narrator, seat: int, hand: Cards, score: Score
) -> None:
    """Draw a hand in the large cards, and under it whose it is and how it adds up."""
    layout = layout_for(canvas.size)
    row = layout.card_row(narrator.rules)
    for card, place in zip(by_suit(hand), row.hand, strict=False):
        cards.draw_face(canvas, place, card, "face" if card in score.cards else "idle")
    under = layout.keys._replace(width=row.held(len(hand)).width)
    name = short_names(narrator.names, SHORT_NAME)[seat]
    owner = (f"{name}: ", player_ink(narrator.colours[seat]))
    sums = [score_sum(score, canvas.words), *short_sums(score, canvas.words)]
    lines = ([owner, *with_cards(text, FAINT)] for text in sums)
    canvas.line(under, first_fit(lines, under.width), "centre")


def deciding_seat(result: RoundResult) -> int:
    """Whose hand decided the round: the one that won it, or else the lowest that lost."""
    seats = [seat for seat, _ in result.best_first]
    losers = [seat for seat in seats if seat in result.losses]
    if result.ending.by_top_hand or result.wins or not losers:
        return seats[0]
    lowest = result.scores[losers[-1]]
    assert lowest
    knocker = result.knocker
    if knocker is not None and knocker in losers and (own := result.scores[knocker]):
        return knocker if own.strength == lowest.strength else losers[-1]
    return losers[-1]


def _turns_at(index: int, hands: int) -> float:
    """When that hand starts to turn over. The verdict comes as if it were one more."""
    pause = _PAUSE_BEFORE_THE_LAST if index >= hands - 1 else 0
    return _FIRST_PAUSE + pause + index * min(_SECONDS_A_HAND, _MOST_SECONDS_FOR_ALL / hands)


def _verdict_at(stage: Showdown) -> float:
    return _turns_at(len(stage.order), len(stage.order))


def _paint_turning(
    canvas: Canvas, narrator: Narrator, stage: Showdown, context: SceneContext
) -> None:
    """One hand turns over. Those before it have settled in their seats."""
    result = stage.result
    order = stage.order
    layout = layout_for(canvas.size)
    begun = [
        index for index in range(len(order)) if _turns_at(index, len(order)) <= context.elapsed
    ]
    index = max(begun, default=0)
    seat = order[index]
    turned = (context.elapsed - _turns_at(index, len(order))) / _TURNING_SECONDS

    seats = {each: seat_before_verdict(narrator, result, each) for each in stage.table.seated}
    for shown in order[: index + (turned >= 1)]:
        seats[shown] = seats[shown]._replace(cards=result.hands[shown], score=result.scores[shown])
    seats[seat] = seats[seat]._replace(is_lit=True)
    _draw_seats(canvas, narrator, seats, context)
    draw_name(canvas, layout.headline, narrator, seat)
    if turned >= 1 and (score := result.scores[seat]):
        draw_open_hand(canvas, narrator, seat, result.hands[seat], score)
        figures = canvas.words.score(score.halves)
        draw_headline(canvas, _beside_the_hand(canvas, narrator), [figures], STRONG, "centre")
    else:
        for place in layout.card_row(narrator.rules).hand[: narrator.rules.hand_size]:
            cards.draw_turning(canvas, place, max(0, turned))


def _paint_verdict(
    canvas: Canvas, narrator: Narrator, stage: Showdown, context: SceneContext
) -> None:
    """The deciding hand stays in the large cards, and beside it stands what the round cost."""
    result = stage.result
    layout = layout_for(canvas.size)
    seats = {seat: seat_after_verdict(narrator, result, seat) for seat in stage.table.seated}
    _draw_seats(canvas, narrator, seats, context)
    seat = deciding_seat(result)
    if score := result.scores[seat]:
        draw_open_hand(canvas, narrator, seat, result.hands[seat], score)

    texts, is_good = narrator.headline(result)
    texts += narrator_for(canvas, stage.table, SHORT_NAME).headline(result)[0]
    draw_headline(canvas, layout.headline, texts, ACCENT if is_good else BAD)
    headline = fitting_text(canvas, layout.headline, texts) or ""

    beside = _beside_the_hand(canvas, narrator)
    room = _draw_sentences(canvas, stage.table, result, context, beside)
    has_faded = context.elapsed >= showdown_seconds(stage)
    _draw_cost(canvas, narrator, result, room, headline, has_faded=has_faded)
    _draw_buttons(canvas, context, beside)


def _draw_sentences(
    canvas: Canvas, table: Table, result: RoundResult, context: SceneContext, beside: Region
) -> Region:
    """Tell what happened: in the foot if it fits there, and else low `beside` the hand.

    Returns what is left of `beside`.
    """
    foot = layout_for(canvas.size).foot
    note = context.note
    canvas.paragraph(foot, note.text, note_ink(note))
    foot = foot.shrink((len(wrap(note.text, foot.width)), 0, 0, 0))
    texts = [" ".join(narrator_for(canvas, table, each).showdown(result)) for each in _NAME_WIDTHS]
    for text in texts[:2]:
        if (rows := len(wrap(text, foot.width))) <= foot.height:
            canvas.paragraph(foot.shrink((foot.height - rows, 0, 0, 0)), text, STRONG)
            return beside
    text = next(
        (each for each in texts if len(wrap(each, beside.width)) <= beside.height), texts[-1]
    )
    left, needed = beside.split_horizontal(-min(beside.height, len(wrap(text, beside.width))))
    canvas.paragraph(needed, text, STRONG, "centre")
    return left


def _draw_cost(
    canvas: Canvas,
    narrator: Narrator,
    result: RoundResult,
    room: Region,
    headline: str,
    *,
    has_faded: bool,
) -> None:
    """Draw in large what the round did to those whom it cost a life or gave points."""
    seats = list(result.wins) or [seat for seat in result.losses if result.pays(seat)]
    if not seats or room.height < lettering.ROWS:
        return
    if len(seats) == 1:
        is_named = narrator.names[seats[0]] in headline
        if not is_named and room.height >= 2 * lettering.ROWS:
            name, room = room.split_horizontal(room.height // 2)
            draw_name(canvas, name, narrator, seats[0], "centre")
        _draw_change(canvas, narrator, result, seats[0], room, has_faded=has_faded)
    elif len(seats) * (_ROWS_A_LOSER + 1) <= room.height + 1 and not narrator.rules.for_points:
        for seat, place in zip(seats, _rows_of(room, len(seats)), strict=True):
            share = 3 if place.height >= lettering.ROWS else 2  # Block letters need more room.
            label, lives = place.split_vertical(-max(_LEAST_LIVES_WIDTH, place.width // share))
            _draw_label(canvas, narrator, seat, label.shrink((0, 2, 0, 0)))
            _draw_change(canvas, narrator, result, seat, lives, has_faded=has_faded)
    elif len(changes := {change_of(narrator, result, seat) for seat in seats} - {""}) == 1:
        draw_headline(canvas, room, list(changes), ACCENT if result.wins else BAD, "centre")


def _draw_label(canvas: Canvas, narrator: Narrator, seat: int, place: Region) -> None:
    """Draw a name at the right of `place`, in block letters if that is tall enough."""
    if place.height >= lettering.ROWS:
        draw_name(canvas, place, narrator, seat, "right")
    else:
        name = short_names(narrator.names, place.width)[seat]
        row = place.translate((0, (place.height - 1) // 2))
        canvas.line(row, [(name, player_ink(narrator.colours[seat]))], "right")


def _draw_change(
    canvas: Canvas,
    narrator: Narrator,
    result: RoundResult,
    seat: int,
    place: Region,
    *,
    has_faded: bool,
) -> None:
    """Draw one seat's lives with those that have just gone, or the points that it has got."""
    if narrator.rules.for_points:
        if change := change_of(narrator, result, seat):
            draw_headline(canvas, place, [change], ACCENT if result.wins else BAD, "centre")
        return
    after = result.after[seat]
    before = result.before[seat].lives
    most = max(before, narrator.first_lives[seat])
    draw_lives(canvas, place, after, most, just_lost=before - after.lives, has_faded=has_faded)


def _rows_of(room: Region, count: int) -> Sequence[Region]:
    """`room` in `count` bands of one height, with an empty row between them."""
    step = (room.height + 1) // count
    height = step if step == lettering.ROWS else step - 1  # Block letters bring their own gap.
    return [Region(room.x, room.y + index * step, room.width, height) for index in range(count)]


def _beside_the_hand(canvas: Canvas, narrator: Narrator) -> Region:
    layout = layout_for(canvas.size)
    hand = layout.card_row(narrator.rules).held(narrator.rules.hand_size)
    return Region.from_corners(hand.right + 2, hand.y, layout.keys.right, hand.bottom)


def _draw_seats(
    canvas: Canvas, narrator: Narrator, seats: dict[int, Seat], context: SceneContext
) -> None:
    crowned = {seat: seats[seat]._replace(is_crowned=seat in context.crowned) for seat in seats}
    draw_seats(canvas, narrator, crowned)


def _draw_question(canvas: Canvas, context: SceneContext, place: Region, text: str) -> None:
    """Draw `text` in the middle of `place`, the buttons under that, and any note in the foot."""
    above = (place.height - len(wrap(text, place.width))) // 2
    canvas.paragraph(place.shrink((above, 0, 0, 0)), text, STRONG, "centre")
    canvas.paragraph(layout_for(canvas.size).foot, context.note.text, note_ink(context.note))
    _draw_buttons(canvas, context, place)


def _draw_buttons(canvas: Canvas, context: SceneContext, above: Region) -> None:
    place = layout_for(canvas.size).keys._replace(x=above.x, width=above.width)
    draw_buttons(canvas, place, context.buttons, is_ready=context.is_ready)
