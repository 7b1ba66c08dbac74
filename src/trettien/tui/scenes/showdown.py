"""The showdown: the hands turn over one by one, and only then comes what they cost."""

from rich.cells import cell_len
from textual.geometry import Region, Size

from trettien.engine.standing import RoundResult
from trettien.host.stages import Showdown
from trettien.text.narrator import Narrator
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, Span, wrap
from trettien.tui.drawing import frame
from trettien.tui.drawing.buttons import draw_buttons
from trettien.tui.drawing.lives import is_in_danger
from trettien.tui.parts.confetti import draw_confetti
from trettien.tui.parts.hands import HandGrid, OpenHand
from trettien.tui.parts.panels import narrowed, sign
from trettien.tui.scenes.context import SceneContext
from trettien.tui.theme import Ink

_FIRST_PAUSE = 0.2
_SLOWEST_HAND = 0.7
_ALL_HANDS = 2.1
_TURNING = 0.25
_VERDICT_SECONDS = 0.6

_VERDICT_ROWS = 2
_AIRY_FROM = 30
_NAME_WIDTHS = (24, 12, 6)


def motion_seconds(stage: Showdown) -> float:
    """At most three, whatever the number of hands."""
    return _turns_at(len(_in_order(stage)), stage) + _VERDICT_SECONDS


def paint_showdown(canvas: Canvas, stage: Showdown, context: SceneContext) -> None:
    """Until the verdict, nothing in the picture depends on a hand that is still face down."""
    result, count = stage.result, len(_in_order(stage))
    narrator = frame.narrator_for(canvas, stage.table)
    since_verdict = context.elapsed - _turns_at(count, stage)
    is_decided = since_verdict >= 0
    frame.draw_title(canvas, stage.table, context, result.number)

    area = frame.whole(canvas)
    # The hands need the note's rows more than a note that is not there.
    note_rows = frame.note_rows(area, context) if is_decided else 0
    is_tall = canvas.height >= _AIRY_FROM
    foot = frame.button_rows(canvas, area, max(note_rows, is_tall))
    body = area._replace(height=foot.y - area.y)
    verdict = _verdict(canvas, stage, body.size - (0, count)) if is_decided else []
    verdict_rows = max(_VERDICT_ROWS, len(verdict))

    room, slots = body.size - (0, verdict_rows), narrator.rules.hand_size
    hands = _hands(narrator, stage, context.elapsed, brief=False)
    headline_rows = _headline_rows(
        list(hands.values()), slots, room, max(3, canvas.height // 12) + is_tall
    )
    room -= (0, headline_rows)
    grid = HandGrid(list(hands.values()), slots, room)
    if not grid.is_roomy:
        hands = _hands(narrator, stage, context.elapsed, brief=True)
        is_ranked = is_decided and not grid.has_whole_cards
        order = [seat for seat, _ in result.best_first] if is_ranked else list(hands)
        grid = HandGrid([hands[seat] for seat in order], slots, room)
    heights = [grid.height, headline_rows, verdict_rows]
    body = body.shrink((0, 0, sum(heights) < body.height, 0))
    top, headline, text = frame.spread(body, heights, most_air=1)
    grid.draw(canvas, top.y)
    headline = headline.shrink((is_tall, 0, 0, 0))
    if not is_decided:
        _announce(canvas, headline, [hand for hand in hands.values() if hand.turned >= 1])
        return

    _draw_headline(canvas, headline, narrator, result)
    for y, line in enumerate(verdict, start=text.y):
        canvas.paragraph(Region(text.x, y, text.width, 1), line, "strong")
    draw_buttons(canvas, foot, context)
    frame.draw_note(canvas, area, context)
    if result.ending.by_top_hand:
        draw_confetti(canvas, since_verdict / _VERDICT_SECONDS)


def _headline_rows(hands: list[OpenHand], slots: int, room: Size, wanted: int) -> int:
    """The `wanted` rows, or none if the hands need them, to fit or to be whole cards."""
    rest = room - (0, wanted)
    with_it, without = HandGrid(hands, slots, rest), HandGrid(hands, slots, room)
    fits = with_it.height <= rest.height and with_it.has_whole_cards == without.has_whole_cards
    return wanted if fits else 0


def _in_order(stage: Showdown) -> list[int]:
    """Clockwise from the knocker, or else from the dealer's left."""
    result, chairs = stage.result, stage.table.view.chairs
    first = (
        chairs.index(result.dealer) + 1 if result.knocker is None else chairs.index(result.knocker)
    )
    return [seat for seat in chairs[first:] + chairs[:first] if result.hands[seat]]


def _turns_at(index: int, stage: Showdown) -> float:
    """When that hand starts to turn over. The verdict comes as if it were one more."""
    hands = sum(map(bool, stage.result.hands))
    turning = _TURNING if index == hands else 0
    return _FIRST_PAUSE + turning + index * min(_SLOWEST_HAND, (_ALL_HANDS - _TURNING) / hands)


def _hands(
    narrator: Narrator, stage: Showdown, elapsed: float, *, brief: bool
) -> dict[int, OpenHand]:
    """Each seat's hand at that moment, in the order in which they turn over."""
    result, seats, hands = stage.result, _in_order(stage), {}
    since_verdict = elapsed - _turns_at(len(seats), stage)
    for index, seat in enumerate(seats):
        ink: Ink = "strong"
        if since_verdict >= 0:
            ink = "bad" if result.pays(seat) else "accent" if seat in _best(result) else ink
        hands[seat] = OpenHand(
            narrator.names[seat],
            result.hands[seat],
            result.scores[seat],
            ink,
            _remark(narrator, result, seat, since_verdict, brief=brief),
            turned=min(1, max(0, (elapsed - _turns_at(index, stage)) / _TURNING)),
        )
    return hands


def _remark(
    narrator: Narrator, result: RoundResult, seat: int, since_verdict: float, *, brief: bool
) -> list[Span]:
    """The seat's lives or points, how the verdict changed them, and whether it knocked."""
    words, before = narrator.words, result.before[seat]
    now = result.after[seat] if since_verdict >= 0 else before
    ink: Ink = "bad" if is_in_danger(narrator, now) or not now.is_in else "text"
    remark: list[Span] = [(narrator.standing(now, brief), ink)]
    change = f"−{before.lives - now.lives}" if now.lives < before.lives else ""
    if now.halves > before.halves:
        change = f"+{words.score(now.halves - before.halves)}"
    if change:
        is_flashing = _VERDICT_SECONDS / 3 < since_verdict < _VERDICT_SECONDS * 2 / 3
        ink = "alarm" if result.pays(seat) and not is_flashing else "key"
        remark += [(" ", "text"), (change, ink)]
    if seat == result.knocker:
        remark.append((f" {words('brief_move.knocked')}", "faint"))
    return remark


def _best(result: RoundResult) -> list[int]:
    _, top = result.best_first[0]
    return [seat for seat, score in result.best_first if score.strength == top.strength]


def _verdict(canvas: Canvas, stage: Showdown, room: Size) -> list[str]:
    """A line for each sentence, or a paragraph if they are many, with names as long as fit."""
    for longest in _NAME_WIDTHS:
        sentences = frame.narrator_for(canvas, stage.table, longest).showdown(stage.result)
        lines = [line for sentence in sentences for line in wrap(sentence, room.width)]
        if len(lines) > _VERDICT_ROWS:
            lines = wrap(" ".join(sentences), room.width)
        if len(lines) <= room.height:
            break
    return lines


def _announce(canvas: Canvas, place: Region, open_hands: list[OpenHand]) -> None:
    """The name and the score of the hand that was turned over last, in block letters."""
    if open_hands and (hand := open_hands[-1]).score:
        score = canvas.words.score(hand.score.halves)
        named = lettering.largest(canvas, f"{hand.name}, {score}", place.size)
        if letters := named or lettering.largest(canvas, score, place.size):
            letters.draw(canvas, place, "strong")


def _draw_headline(canvas: Canvas, place: Region, narrator: Narrator, result: RoundResult) -> None:
    """The heart of the verdict in block letters, or else on a sign."""
    payers = [seat for seat in result.losses if result.pays(seat)]
    ink: Ink = "accent"
    if result.ending.by_top_hand:
        score = narrator.words.score(result.best_first[0][1].halves)
        text = narrator.about("picture.top_hand", _best(result), score=score)
    elif result.wins:
        text = narrator.about("picture.scores", result.wins)
    elif payers and result.all_out is None:
        text, ink = narrator.about("picture.loses", payers), "bad"
    else:
        return
    if letters := lettering.largest(canvas, text, place.size):
        letters.draw(canvas, place, ink)
    elif place.height:
        banner = narrowed(place._replace(height=3), cell_len(text) + 16)
        sign(canvas, banner, text, "alarm" if ink == "bad" else "key")
