"""All hands face up, best first, and what they cost."""

from typing import TYPE_CHECKING

from textual.geometry import Region, Size

from trettien.engine.standing import Ending, RoundResult
from trettien.tui.drawing import chrome, motion
from trettien.tui.drawing.canvas import Canvas, Span, wrap
from trettien.tui.drawing.chrome import Note
from trettien.tui.drawing.hands import HandGrid, OpenHand
from trettien.tui.drawing.seats import standing_ink
from trettien.tui.drawing.sheet import draw_sheet, sheet_height
from trettien.tui.scenes.scene import STANDARD_KEYS, Scene

if TYPE_CHECKING:
    from trettien.tui.screens.game import GameScreen


class Showdown(Scene):
    def __init__(self, screen: "GameScreen", result: RoundResult) -> None:
        super().__init__(screen)
        self._result = result
        self._celebrates = result.ending is not Ending.KNOCK

    @property
    def _can_skip(self) -> bool:
        return not (self.sitting.people or self.sitting.is_ending)

    def enter(self) -> None:
        screen = self.screen
        screen.skipping &= self._can_skip or self.sitting.is_ending
        if screen.skipping:
            screen.call_later(self._move_on)
        screen.start_motion(motion.CONFETTI_SECONDS if self._celebrates else motion.PULSE_SECONDS)
        if self._celebrates:
            screen.ring()

    def press(self, key: str) -> None:
        if key == "s" and self._can_skip:
            self.screen.skipping = True
            self._move_on()
        elif key == "enter" and self.screen.key_was_armed:
            self._move_on()
        elif key == "u":
            self.screen.note = Note(self.words("table.too_late"), "bad")

    def _move_on(self) -> None:
        if self.screen.scene is self and self.screen.is_active:
            self.screen.leave_showdown()

    def paint(self, canvas: Canvas) -> None:
        screen, result, narrator = self.screen, self._result, self.screen.narrator
        self.title_bar(canvas, narrator.round_title(result.number))

        room = Size(canvas.width - 2, canvas.height - 4)
        hands = [self._hand(seat) for seat, _ in result.best_first]
        notes = self._notes(room.with_height(room.height - len(hands)))
        text_rows = _rows(notes, room.width)
        grid, sheet_rows = self._share_out(hands, room.with_height(room.height - text_rows))
        spare = max(0, room.height - grid.height - text_rows - sheet_rows)
        air = min(1, spare // 2)

        y = 2 + spare // 2 - air
        grid.draw(canvas, y)
        y += grid.height + air
        for text, ink in notes:
            y += canvas.paragraph(
                Region(1, y, room.width, max(1, canvas.height - 2 - y)), text, ink
            )
        if sheet_rows:
            draw_sheet(canvas, y + 1, self.game.results, result.after, narrator)
        label = self.words(
            "showdown.to_result" if self.sitting.is_ending else "showdown.next_round"
        )
        place = Region(1, min(y + sheet_rows + air, canvas.height - 2), room.width, 1)
        chrome.button(canvas, place, "enter", label, ready=screen.armed)
        chrome.key_bar(canvas, [("s", "skip")] * self._can_skip + STANDARD_KEYS)
        if self._celebrates:
            motion.confetti(canvas, screen.elapsed)

    def _notes(self, room: Size) -> list[Note]:
        """A line for each sentence, or one paragraph where they would not fit."""
        first, *others = self.screen.narrator.showdown(self._result)
        notes = [Note(first, "accent" if self._celebrates else "strong")]
        notes += [Note(sentence, "strong") for sentence in others]
        if _rows(notes, room.width) > room.height:
            notes = [Note(" ".join([first, *others]), "strong")]
        return [*notes, self.screen.note] if self.screen.note.text else notes

    def _share_out(self, hands: list[OpenHand], room: Size) -> tuple[HandGrid, int]:
        """The hands, and the rows for a points game's sheet if whole cards leave room for it."""
        narrator = self.screen.narrator
        slots, rows = narrator.rules.hand_size, sheet_height(narrator) + 1
        if narrator.rules.for_points:
            above_sheet = HandGrid(hands, slots, room.with_height(max(0, room.height - rows)))
            if above_sheet.has_whole_cards:
                return above_sheet, rows
        return HandGrid(hands, slots, room), 0

    def _hand(self, seat: int) -> OpenHand:
        result, narrator = self._result, self.screen.narrator
        before, after = result.before[seat], result.after[seat]
        loses = seat in result.losses and result.all_out != "replay"
        remark: list[Span] = [
            (narrator.standing(after), standing_ink(after, narrator.rules.for_points))
        ]
        if before != after:
            cost = f"−{before.lives - after.lives}" if before.lives > after.lives else ""
            if narrator.rules.for_points:
                cost = f"+{self.words.score(after.halves - before.halves)}"
            if cost:
                ink = "alarm" if motion.pulsing(self.screen.elapsed) else "bad"
                remark += [(" ", "text"), (f" {cost} ", ink)]
        if seat == result.knocker:
            remark.append((f" {self.words('brief_move.knocked')}", "faint"))
        ink = "bad" if loses else "strong"
        return OpenHand(narrator.names[seat], result.hands[seat], result.scores[seat], ink, remark)


def _rows(notes: list[Note], width: int) -> int:
    return sum(len(wrap(note.text, width)) for note in notes)
