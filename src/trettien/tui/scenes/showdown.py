"""The showdown: the hands turn over one by one, and only then comes what they cost."""

from textual.geometry import Region

from trettien.engine.standing import RoundResult
from trettien.host.stages import Comeback, Gather, Showdown, Table
from trettien.text.narrator import Narrator
from trettien.tui.canvas.canvas import Canvas, Span, wrap
from trettien.tui.canvas.lettering import draw_headline
from trettien.tui.parts.hands import Hand, draw_hands
from trettien.tui.parts.keys import draw_buttons, note_ink
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.seats import Seat, draw_seats, seats_in_play
from trettien.tui.scenes.context import SceneContext, draw_title, narrator_for
from trettien.tui.theme import ACCENT, ALARM, BAD, FAINT, KEY, STRONG, player_ink

_FIRST_PAUSE = 0.3
_SECONDS_A_HAND = 1.0
_MOST_SECONDS_FOR_ALL = 8.0
_PAUSE_BEFORE_THE_LAST = 0.5
_TURNING_SECONDS = 0.25
_NAME_WIDTHS = (24, 12, 6)


def showdown_seconds(stage: Showdown) -> float:
    """How long it takes until the verdict."""
    return _turns_at(len(stage.order), len(stage.order))


def paint_gather(canvas: Canvas, stage: Gather, context: SceneContext) -> None:
    """Paint the table with every hand face down under its seat."""
    table = stage.table
    narrator = narrator_for(canvas, stage.table)
    draw_title(canvas, table, context, narrator.round_title(table.view.rounds_played + 1))
    places = draw_seats(canvas, narrator, seats_in_play(narrator, table, None))
    hands = dict.fromkeys(table.view.order, Hand())
    draw_hands(canvas, narrator, places, hands, narrator.rules.hand_size)
    place = layout_for(canvas.size).verdict_headline
    draw_headline(canvas, place, [canvas.words("headline.gather")], ACCENT, "centre")
    _draw_foot(canvas, context, context.prompt)


def paint_showdown(canvas: Canvas, stage: Showdown, context: SceneContext) -> None:
    """Paint it as far as it has come. Nothing drawn depends on a hand that is still face down."""
    table = stage.table
    result = stage.result
    order = stage.order
    narrator = narrator_for(canvas, table)
    layout = layout_for(canvas.size)
    is_decided = context.elapsed >= showdown_seconds(stage)
    hands = {
        seat: Hand(
            result.hands[seat],
            result.scores[seat],
            turned=(context.elapsed - _turns_at(index, len(order))) / _TURNING_SECONDS,
            has_lost=is_decided and result.pays(seat),
        )
        for index, seat in enumerate(order)
    }
    opened = [seat for seat in order if hands[seat].turned >= 1]
    latest = opened[-1] if opened and not is_decided else None
    seats = {
        seat: seat_after(narrator, result, seat)
        if is_decided
        else Seat(result.before[seat], _knock(narrator, result, seat), is_lit=seat == latest)
        for seat in table.seated
    }
    draw_title(canvas, table, context, narrator.round_title(result.number))
    places = draw_seats(canvas, narrator, seats)
    draw_hands(canvas, narrator, places, hands, narrator.rules.hand_size)
    if is_decided:
        verdict = _verdict(canvas, table, result)
        if len(wrap(verdict, layout.verdict.width)) <= layout.verdict.height:
            texts, is_good = narrator.headline(result)
            ink = ACCENT if is_good else BAD
            draw_headline(canvas, layout.verdict_headline, texts, ink, "centre")
        _draw_foot(canvas, context, verdict)
    elif latest is not None:
        name = narrator.names[latest]
        score = hands[latest].score
        texts = [f"{name} {canvas.words.score(score.halves)}", name] if score else [name]
        draw_headline(canvas, layout.verdict_headline, texts, player_ink(latest), "centre")


def paint_comeback(canvas: Canvas, stage: Comeback, context: SceneContext) -> None:
    """Paint the question to a player who was out and is back in."""
    table = stage.table
    narrator = narrator_for(canvas, stage.table)
    layout = layout_for(canvas.size)
    standings = stage.table.view.standings
    draw_title(canvas, table, context, narrator.round_title(table.view.rounds_played))
    seats = {seat: Seat(standings[seat], is_lit=seat == stage.seat) for seat in table.seated}
    draw_seats(canvas, narrator, seats)
    middle = layout.headline._replace(y=layout.pot.mat.y)
    draw_headline(canvas, middle, [narrator.names[stage.seat]], player_ink(stage.seat), "centre")
    below = layout.verdict._replace(y=middle.bottom + 1)
    canvas.paragraph(below, canvas.words("showdown.comeback"), align="centre")
    _draw_foot(canvas, context, context.prompt)


def seat_after(narrator: Narrator, result: RoundResult, seat: int) -> Seat:
    """A seat once the round is decided, with what it has lost or gained."""
    before = result.before[seat]
    after = result.after[seat]
    change = f"−{before.lives - after.lives}" if after.lives < before.lives else ""
    if after.halves > before.halves:
        change = f"+{narrator.words.score(after.halves - before.halves)}"
    knock = _knock(narrator, result, seat)
    if not change:
        return Seat(after, knock)
    chip: Span = (f" {change} ", ALARM if result.pays(seat) else KEY)
    return Seat(after, [*([chip, (" ", FAINT), *word] for word in knock), [chip]])


def _knock(narrator: Narrator, result: RoundResult, seat: int) -> list[list[Span]]:
    return [[(narrator.words("brief_move.knocked"), FAINT)]] if seat == result.knocker else []


def _turns_at(index: int, hands: int) -> float:
    """When that hand starts to turn over. The verdict comes as if it were one more."""
    pause = _PAUSE_BEFORE_THE_LAST if index >= hands - 1 else 0
    return _FIRST_PAUSE + pause + index * min(_SECONDS_A_HAND, _MOST_SECONDS_FOR_ALL / hands)


def _verdict(canvas: Canvas, table: Table, result: RoundResult) -> str:
    """What happened, in sentences, with names as long as there is room for."""
    room = layout_for(canvas.size).verdict
    for longest in _NAME_WIDTHS:
        sentences = narrator_for(canvas, table, longest).showdown(result)
        # One line if it fits, else a break between two sentences, else anywhere.
        breaks = [len(sentences), *range(len(sentences) // 2, len(sentences))]
        texts = [f"{' '.join(sentences[:at])}\n{' '.join(sentences[at:])}".strip() for at in breaks]
        unbroken = (text for text in texts if wrap(text, room.width) == text.split("\n"))
        text = next(unbroken, texts[0])
        if len(wrap(text, room.width)) <= room.height:
            break
    return text


def _draw_foot(canvas: Canvas, context: SceneContext, text: str) -> None:
    """Draw `text`, the note and the buttons. A long text rises into the headline's rows."""
    layout = layout_for(canvas.size)
    note = context.note
    room = layout.verdict
    text_rows, note_rows = (len(wrap(each, room.width)) for each in (text, note.text))
    if note_rows and text_rows <= room.height < text_rows + note_rows:
        text = ""
        text_rows = 0
    top = min(
        room.y + (room.height - text_rows - note_rows) // 2, room.bottom - text_rows - note_rows
    )
    place = Region(room.x, top, room.width, text_rows + note_rows)
    canvas.paragraph(place, text, STRONG, "centre")
    canvas.paragraph(place.shrink((text_rows, 0, 0, 0)), note.text, note_ink(note), "centre")
    draw_buttons(canvas, layout.prompt, context.buttons, is_ready=context.is_ready)
