"""What each seat shows: during a round, and once the hands are on the table."""

from collections.abc import Iterator
from itertools import dropwhile

from trettien.engine.events import Event, Events
from trettien.engine.standing import RoundResult
from trettien.host.stages import Table
from trettien.text.commentary import last_turns, turn_in_brief
from trettien.text.narrator import Narrator
from trettien.tui.canvas.canvas import Span, with_cards
from trettien.tui.parts.seats import Seat
from trettien.tui.scenes.context import SceneContext
from trettien.tui.theme import ALARM, FAINT, KEY

_MOST_EVENTS_A_TURN = 4


def seats_in_play(
    narrator: Narrator, table: Table, context: SceneContext, lit: int | None = None
) -> dict[int, Seat]:
    """The seats during a round, each with its last move and the cards that it is known to hold."""
    turns = last_turns(_recent_events(table.seen, len(table.players)))
    known = table.known_cards() if context.shows_known_cards else {}
    return {
        seat: Seat(
            table.view.standings[seat],
            list(_remarks(narrator, table, seat, turns.get(seat, []))),
            table.face_up.get(seat) or known.get(seat, ()),
            is_lit=seat == lit,
            has_knocked=seat in (*table.view.passed, *table.view.called),
            is_crowned=seat in context.crowned,
        )
        for seat in table.seated
    }


def seat_before_verdict(narrator: Narrator, result: RoundResult, seat: int) -> Seat:
    """A seat at the showdown, with its hand still face down."""
    knocked = [[(narrator.words("brief_move.knocked"), FAINT)]] if seat == result.knocker else []
    return Seat(result.before[seat], knocked)


def seat_after_verdict(narrator: Narrator, result: RoundResult, seat: int) -> Seat:
    """A seat once the round is decided, with its hand and what it has lost or gained."""
    remarks = seat_before_verdict(narrator, result, seat).remarks
    if change := change_of(narrator, result, seat):
        chip: Span = (change, ALARM) if result.pays(seat) else (f" {change} ", KEY)
        remarks = [*([chip, (" ", FAINT), *remark] for remark in remarks), [chip]]
    return Seat(
        result.after[seat],
        remarks,
        result.hands[seat],
        result.scores[seat],
        has_lost=result.pays(seat),
    )


def change_of(narrator: Narrator, result: RoundResult, seat: int) -> str:
    """The lives that a seat lost or the points that it got, as in "−1". Empty if neither."""
    before = result.before[seat]
    after = result.after[seat]
    if after.halves > before.halves:
        return f"+{narrator.words.score(after.halves - before.halves)}"
    return f"−{before.lives - after.lives}" if after.lives < before.lives else ""


def _recent_events(seen: Events, turns: int) -> Events:
    """At least the last `turns` turns, whole. A long round must not slow the picture down."""
    most = _MOST_EVENTS_A_TURN * (turns + 1)
    if len(seen) <= most:
        return seen
    first = getattr(seen[-most], "seat", None)
    return tuple(dropwhile(lambda event: getattr(event, "seat", None) == first, seen[-most:]))


def _remarks(
    narrator: Narrator, table: Table, seat: int, turn: list[Event]
) -> Iterator[list[Span]]:
    """A knock stands for the whole round. Before a seat's first move, it says who plays there."""
    view = table.view
    words = narrator.words
    if seat in view.called or seat in view.passed:
        word = words("brief_move.called" if seat in view.called else "brief_move.knocked").upper()
        yield from ([(text, ALARM)] for text in (f" {word} ", word, " ! ", "!"))
    elif turn:
        yield from (with_cards(text, FAINT) for text in turn_in_brief(narrator, turn))
    elif view.standings[seat].is_in:
        dealer = [words("table.dealer")] if seat == view.dealer else []
        levels = []
        if level := table.players[seat].computer:
            described = words(f"level.{level}")
            its_word = described.split()[-1]
            levels = [described, f"{words('table.computer_brief')}, {its_word}", its_word]
        texts = [*(", ".join([each, *dealer]) for each in levels), *levels[1:], *dealer]
        yield from ([(text, FAINT)] for text in texts)
