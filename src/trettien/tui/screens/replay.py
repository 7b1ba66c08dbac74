"""The screens of the replay and the coach."""

from typing import TypeVar

from textual.geometry import Region, Size

from trettien.engine.cards import Cards
from trettien.engine.scoring import score_hand
from trettien.host.replay import Decision
from trettien.pages.history.coach import CoachPage, TryAgain
from trettien.pages.history.replay import ReplayPage
from trettien.pages.page import Place
from trettien.tui.canvas.canvas import Canvas, Span, wrap
from trettien.tui.drawing import stages
from trettien.tui.parts import keys as chrome
from trettien.tui.parts.hands import HandGrid, OpenHand
from trettien.tui.scenes.context import SceneContext
from trettien.tui.screens.base import PageScreen
from trettien.tui.session import JobRunner, Session
from trettien.tui.theme import Ink

Shown = TypeVar("Shown", bound=CoachPage)
_TEXT_ROWS = 5
_TEXT_WIDTH = 96
_BUTTON_WIDTH = 26
_STRIP_MOVES = 36


class CoachScreen(PageScreen[Shown]):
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
    def paint(self, canvas: Canvas) -> None:
        page, rules = self.page, self.page.ruleset.rules
        chrome.title_bar(canvas, page.title(), page.place())
        self._paint_status(canvas)
        hands = (
            self._own_hand(page.current_mark.decision) if page.current_mark else self._all_hands()
        )
        room = Size(canvas.width - 2, canvas.height - 4 - _TEXT_ROWS)
        has_drawn = (
            len(hands[0].cards) > rules.hand_size if page.current_mark else not rules.has_pot
        )
        grid = HandGrid(hands, rules.hand_size + has_drawn, room)
        top = 2 + (room.height - grid.height) // 2
        grid.draw(canvas, top)
        self._paint_story(canvas, top + grid.height + 1, canvas.height - 2)
        self._paint_buttons(canvas, canvas.height - 2 - (canvas.height >= 30))

    def _paint_status(self, canvas: Canvas) -> None:
        """What the coach is at, or else the round's moves in a row, with the poor ones marked."""
        page = self.page
        spans: list[Span] = [(page.status(), "accent")]
        if not page.status():
            first = max(
                0,
                min(page.position.move - _STRIP_MOVES // 2, len(page.round.frames) - _STRIP_MOVES),
            )
            for frame in page.round.frames[first : first + _STRIP_MOVES]:
                ink: Ink = "bad" if page.is_poor(frame) else "faint"
                sign = "?" if page.is_poor(frame) else "●" if frame is page.frame else "·"
                spans.append((f"{sign} ", "accent" if frame is page.frame else ink))
        canvas.line(0, 1, canvas.width, spans, centred=True)

    def _all_hands(self) -> list[OpenHand]:
        page, frame, rules = self.page, self.page.frame, self.page.ruleset.rules
        mover = frame.decision and frame.decision.seat
        hands = [
            OpenHand(name, hand, score_hand(hand, rules), "accent" if seat == mover else "strong")
            for seat, (name, hand) in enumerate(zip(page.narrator.names, frame.hands, strict=True))
            if hand
        ]
        return [*hands, self._middle(frame.middle)]

    def _own_hand(self, decision: Decision) -> list[OpenHand]:
        view, name = decision.view, self.page.narrator.names[decision.seat]
        hand = OpenHand(name, tuple(sorted(view.hand)), score_hand(view.hand, view.rules), "accent")
        return [hand, self._middle(view.middle)] if view.middle else [hand]

    def _middle(self, cards: Cards) -> OpenHand:
        if self.page.ruleset.rules.has_pot:
            return OpenHand(self.page.words("table.pot"), cards, None, "faint")
        return OpenHand(self.page.words("table.discards"), cards[-1:], None, "faint")

    def _paint_story(self, canvas: Canvas, y: int, bottom: int) -> None:
        """The first paragraph always, and of the coach's as many as fit."""
        page, width = self.page, min(canvas.width - 2, _TEXT_WIDTH)
        first, *more = page.story()
        paragraphs: list[tuple[str, Ink]] = [(first, "strong")]
        paragraphs += [(page.note.text, chrome.ink_of(page.note))]
        paragraphs += [(text, "accent") for text in more]
        for text, ink in paragraphs:
            if text is first or len(wrap(text, width)) <= bottom - y:
                y += canvas.paragraph(
                    Region((canvas.width - width) // 2, y, width, bottom - y), text, ink
                )

    def _paint_buttons(self, canvas: Canvas, y: int) -> None:
        buttons = [each for each in self.page.bindings() if each.place is Place.BUTTON]
        left = (canvas.width - len(buttons) * _BUTTON_WIDTH) // 2
        for index, binding in enumerate(buttons):
            place = Region(left + index * _BUTTON_WIDTH, y, _BUTTON_WIDTH, 1)
            chrome.button(canvas, place, binding.label(canvas.words))


class TryAgainScreen(CoachScreen[TryAgain]):
    HAS_CURSOR = True

    def paint(self, canvas: Canvas) -> None:
        page, settings = self.page, self.page.preferences.settings
        context = SceneContext(
            prompt=page.prompt(),
            note=page.note,
            offer=page.offer(),
            large_print=settings.large_print,
            counts=settings.arrows,
        )
        stages.paint(canvas, page.turn, context)
        chrome.title_bar(canvas, page.title(), page.words("coach.practice_title"))
