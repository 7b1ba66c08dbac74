"""A finished round, with every hand open."""

from textual.geometry import Region, Size

from trettien.controls.look_back import LookBack
from trettien.engine.scoring import score_hand
from trettien.tui.drawing import chrome
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.drawing.hands import HandGrid, OpenHand
from trettien.tui.screens.base import PageScreen

_TEXT_ROWS = 5


class LookBackScreen(PageScreen[LookBack]):
    def paint(self, canvas: Canvas) -> None:
        page, frame, rules = self.page, self.page.frame, self.page.ruleset.rules
        chrome.title_bar(canvas, page.title(), page.place())
        mover = getattr(frame.events[0], "seat", None)
        hands = [
            OpenHand(name, hand, score_hand(hand, rules), "accent" if seat == mover else "strong")
            for seat, (name, hand) in enumerate(zip(page.narrator.names, frame.hands, strict=True))
            if hand
        ]
        middle = frame.middle if rules.has_pot else frame.middle[-1:]
        caption = canvas.words("table.pot" if rules.has_pot else "table.discards")
        hands.append(OpenHand(caption, middle, None, "faint"))
        room = Size(canvas.width - 2, canvas.height - 3 - _TEXT_ROWS)
        grid = HandGrid(hands, rules.hand_size if rules.has_pot else rules.hand_size + 1, room)
        top = 2 + (room.height - grid.height) // 2
        grid.draw(canvas, top)
        y = top + grid.height
        canvas.paragraph(Region(1, y, room.width, canvas.height - 1 - y), page.story(), "strong")
