"""The winner, the game round by round, and the evening's tally."""

from rich.cells import cell_len
from textual.geometry import Region

from trettien.tui.drawing import chrome, motion
from trettien.tui.drawing.canvas import Canvas, shorten, wrap
from trettien.tui.drawing.sheet import draw_sheet, sheet_height
from trettien.tui.scenes.scene import Scene

_MOST_IN_TALLY = 6


class End(Scene):
    def enter(self) -> None:
        self.screen.skipping = False
        self.screen.app.evening.update(
            self.game.players[seat].name for seat in self.game.view().winners
        )
        self.screen.start_motion(motion.CONFETTI_SECONDS)
        self.screen.ring()

    def press(self, key: str) -> None:
        app = self.screen.app
        if key == "enter" and self.screen.key_was_armed:
            app.sit_down(self.sitting.rematch())
        elif key == "w" and self.sitting.could_stay_away:
            app.sit_down(self.sitting.rematch(without=self.sitting.could_stay_away))
        elif key == "l" and self.game.results:
            app.open_review(self.game, first_round=True)
        elif key == "s":
            app.open_page("stats")
        elif key == "n":
            app.go_to_start()

    def paint(self, canvas: Canvas) -> None:
        screen, narrator, results = self.screen, self.screen.narrator, self.game.results
        self.title_bar(canvas)
        width = canvas.width - 2
        banner = wrap(narrator.winners(self.game.view().winners), width - 12)
        sheet_rows = sheet_height(narrator) + 1 if results else 0
        spare = canvas.height - 2 - len(banner) - sheet_rows - 4
        padding = [""] * (spare >= 4)
        y = 1 + max(0, spare - 2 * len(padding)) // 2

        banner_width = max(map(cell_len, banner)) + 12
        for line in [*padding, *banner, *padding]:
            canvas.fill((canvas.width - banner_width) // 2, y, banner_width, "key")
            canvas.line(1, y, width, [(line and f"★  {line}  ★", "key")], centred=True)
            y += 1
        if results:
            draw_sheet(canvas, y + 1, results, self.game.view().standings, narrator)
        y += sheet_rows + 1
        text, ink = screen.note if screen.note.text else (self._tally(), "text")
        canvas.paragraph(Region(1, y, width, 2), text, ink)
        self._paint_buttons(canvas, y + 2)
        keys = [("l", "look_back")] * bool(results) + [("s", "stats"), ("n", "new_game")]
        chrome.key_bar(canvas, [*keys, ("?", "rules"), ("q", "quit")])
        motion.confetti(canvas, screen.elapsed)

    def _paint_buttons(self, canvas: Canvas, top: int) -> None:
        gone = self.sitting.could_stay_away
        place = Region(1, min(top, canvas.height - 2 - bool(gone)), canvas.width - 2, 1)
        chrome.button(canvas, place, "enter", self.words("end.rematch"), ready=self.screen.armed)
        if gone:
            label = shorten(self.screen.narrator.about("end.without", gone), place.width - 4)
            below = place._replace(y=min(place.y + 2, canvas.height - 2))
            chrome.button(canvas, below, "w", label)

    def _tally(self) -> str:
        leaders = self.screen.app.evening.most_common(_MOST_IN_TALLY)
        tally = " · ".join(f"{shorten(name, 14)} {wins}" for name, wins in leaders)
        return self.words("end.tally", tally=tally)
