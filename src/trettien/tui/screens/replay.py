"""The screens of the replay and the coach, in the table's layout."""

from typing import TypeVar

from trettien.host.replay import turn_before
from trettien.pages.history.coach import CompareMoves, TryAgain, WorkingPage
from trettien.pages.history.practice import AwaitPosition
from trettien.pages.history.replay import ReplayPage
from trettien.pages.page import Note, Place, Tone
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.parts.comparison import draw_comparison
from trettien.tui.parts.keys import draw_buttons, draw_title_bar, note_ink
from trettien.tui.parts.layout import layout_for
from trettien.tui.scenes.context import SceneContext
from trettien.tui.scenes.replay import paint_frame
from trettien.tui.scenes.round import paint_round
from trettien.tui.screens.base import PageScreen
from trettien.tui.session import JobRunner, Session
from trettien.tui.theme import ACCENT, STRONG

Shown = TypeVar("Shown", bound=WorkingPage)


class CoachScreen(PageScreen[Shown]):
    """Does the coach's work off the screen's thread, and only while it is in front."""

    def __init__(self, page: Shown, session: Session) -> None:
        super().__init__(page, session)
        self._jobs = JobRunner(self)

    def show_page(self) -> None:
        if not self.is_running:
            return  # It is called again when the screen is up.
        if not self._jobs.is_busy and (work := self.page.work() or self.page.work_ahead()):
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
            first, *more = page.story()
            paragraphs = [(first, STRONG), (page.note.text, note_ink(page.note))]
            paragraphs += [(text, ACCENT) for text in more]
            paint_frame(canvas, page.narrator, page.round, page.frame, paragraphs)
            draw_buttons(canvas, layout_for(canvas.size).prompt, buttons)
        draw_title_bar(
            canvas, page.title(), " · ".join(filter(None, [page.status(), page.place()]))
        )


class TryAgainScreen(CoachScreen[TryAgain]):
    """An old position, painted as the table was."""

    HAS_CURSOR = True

    def paint(self, canvas: Canvas) -> None:
        page = self.page
        # A hint says what to do, and may need the prompt's room.
        caption = page.verdict if page.note.tone is Tone.HINT else page.prompt()
        context = SceneContext(
            note=page.note, caption=caption, offer=page.offer(), counts=page.counts
        )
        paint_round(canvas, page.turn, context)
        draw_title_bar(canvas, page.title(), page.status())


class CompareScreen(CoachScreen[CompareMoves]):
    """An old position, with the comparison of its moves in a panel above the cards."""

    def paint(self, canvas: Canvas) -> None:
        page = self.page
        context = SceneContext(note=page.note, is_coached=True, counts=page.counts)
        paint_round(canvas, page.turn, context)
        draw_title_bar(canvas, page.title(), page.words("coach.report"))
        if page.rows:
            draw_comparison(canvas, page.heading(), page.rows, page.footnote())


class AwaitPositionScreen(CoachScreen[AwaitPosition]):
    def paint(self, canvas: Canvas) -> None:
        note = self.page.note
        draw_title_bar(canvas, self.page.title())
        canvas.paragraph(layout_for(canvas.size).headline, note.text, note_ink(note), "centre")
