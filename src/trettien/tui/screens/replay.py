"""The screens of the replay and the coach, in the table's layout."""

from typing import TypeVar

from trettien.engine.scoring import score_hand
from trettien.host.replay import turn_before
from trettien.pages.history.coach import CoachPage, TryAgain
from trettien.pages.history.replay import ReplayPage
from trettien.pages.page import Note, Place, Tone
from trettien.tui.canvas.canvas import Canvas, wrap
from trettien.tui.parts import cards
from trettien.tui.parts.hands import Hand, draw_hands
from trettien.tui.parts.keys import draw_buttons, draw_title_bar, note_ink
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.seats import Seat, draw_seats
from trettien.tui.scenes.context import SceneContext
from trettien.tui.scenes.round import paint_round
from trettien.tui.scenes.showdown import seat_after
from trettien.tui.screens.base import PageScreen
from trettien.tui.session import JobRunner, Session
from trettien.tui.theme import ACCENT, FAINT, STRONG

Shown = TypeVar("Shown", bound=CoachPage)

_MIDDLE_WIDTH = 17


class CoachScreen(PageScreen[Shown]):
    """Does the coach's work off the screen's thread, and only while it is in front."""

    def __init__(self, page: Shown, session: Session) -> None:
        super().__init__(page, session)
        self._jobs = JobRunner(self)

    def show_page(self) -> None:
        if not self.is_running:
            return  # It is called again when the screen is up.
        if not self._jobs.is_busy and (work := self.page.work()):
            self._jobs.start(work, self.session.run)
        self.repaint()

    def go_behind(self) -> None:
        self._jobs.cancel()
        super().go_behind()


class ReplayScreen(CoachScreen[ReplayPage]):
    """A finished round with every hand open, or a marked move with what its player saw."""

    def paint(self, canvas: Canvas) -> None:
        page = self.page
        buttons = self.labels(Place.BUTTON)
        if mark := page.current_mark:
            caption, *more = page.story()
            note = page.note if page.note.text else Note(" ".join(more), Tone.NEWS)
            context = SceneContext(note=note, caption=caption, is_coached=True, buttons=buttons)
            paint_round(canvas, turn_before(mark.decision, page.coach.replay), context)
        else:
            self._paint_hands(canvas)
            self._paint_middle_and_story(canvas)
            draw_buttons(canvas, layout_for(canvas.size).prompt, buttons)
        draw_title_bar(
            canvas, page.title(), " · ".join(filter(None, [page.status(), page.place()]))
        )

    def _paint_hands(self, canvas: Canvas) -> None:
        narrator = self.page.narrator
        frame = self.page.frame
        result = self.page.round.result
        rules = narrator.rules
        is_over = frame is self.page.round.frames[-1]
        mover = frame.decision and frame.decision.seat
        hands = {
            seat: Hand(hand, score_hand(hand, rules), 1, has_lost=is_over and result.pays(seat))
            for seat, hand in enumerate(frame.hands)
            if hand
        }
        seats = {
            seat: seat_after(narrator, result, seat)
            if is_over
            else Seat(result.before[seat], is_lit=seat == mover)
            for seat in hands
        }
        places = draw_seats(canvas, narrator, seats)
        draw_hands(canvas, narrator, places, hands, rules.hand_size + (not rules.has_pot))

    def _paint_middle_and_story(self, canvas: Canvas) -> None:
        """The first paragraph always, and of the coach's as many as fit."""
        page = self.page
        layout = layout_for(canvas.size)
        room = layout.verdict_headline.union(layout.verdict)
        middle, room = room.split_vertical(_MIDDLE_WIDTH * layout.headline.height // 4)
        has_pot = page.ruleset.rules.has_pot
        places = cards.side_by_side(middle.shrink((1, 0, 0, 0)), 3)
        caption = canvas.words("table.pot" if has_pot else "table.discards")
        canvas.line(middle, [(caption, FAINT)], "centre")
        shown = page.frame.middle if has_pot else page.frame.middle[-1:]
        for card, place in zip(shown, places if has_pot else places[1:], strict=False):
            cards.draw_face(canvas, place, card)

        first, *more = page.story()
        paragraphs = [(page.note.text, note_ink(page.note)), *((text, ACCENT) for text in more)]
        room = room.shrink((0, 0, 0, 2))
        room = room.shrink((canvas.paragraph(room, first, STRONG), 0, 0, 0))
        for text, ink in paragraphs:
            if len(wrap(text, room.width)) <= room.height:
                room = room.shrink((canvas.paragraph(room, text, ink), 0, 0, 0))


class TryAgainScreen(CoachScreen[TryAgain]):
    """An old position, painted as the table was."""

    HAS_CURSOR = True

    def paint(self, canvas: Canvas) -> None:
        page = self.page
        counts = self.page.preferences.settings.arrows
        context = SceneContext(
            note=page.note, caption=page.prompt(), offer=page.offer(), counts=counts
        )
        paint_round(canvas, page.turn, context)
        draw_title_bar(canvas, page.title(), page.words("coach.practice_title"))
