"""Stepping through finished rounds with every hand open."""

from textual.geometry import Region, Size

from trettien.engine.scoring import score_hand
from trettien.host.game import Game
from trettien.host.review import finished_rounds
from trettien.text.commentary import tell
from trettien.text.narrator import Narrator
from trettien.tui.drawing import chrome
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.drawing.hands import HandGrid, OpenHand
from trettien.tui.screens.page import Page

_TEXT_ROWS = 5


class Review(Page):
    def __init__(self, game: Game, first_round: bool) -> None:
        super().__init__()
        self._game = game
        self._rounds = list(finished_rounds(game.record()))
        self._round = 0 if first_round else len(self._rounds) - 1
        self._move = 0

    def show_help(self) -> None:
        self.app.open_help(self._game.ruleset)

    def press(self, key: str) -> bool:
        last_move = len(self._rounds[self._round].frames) - 1
        match key:
            case "right" | "enter" | "space" if self._move < last_move:
                self._move += 1
            case "left" if self._move:
                self._move -= 1
            case "right" | "enter" | "space" | "down":
                if self._round < len(self._rounds) - 1:
                    self._round, self._move = self._round + 1, 0
            case "left" | "up":
                self._round, self._move = max(0, self._round - 1), 0
            case _:
                return super().press(key)
        return True

    def paint(self, canvas: Canvas) -> None:
        words, rules = self.words, self._game.ruleset.rules
        narrator = Narrator(words, self._game.ruleset, self._game.players)
        frames, result, _ = self._rounds[self._round]
        frame = frames[self._move]
        place = words("review.place", round=result.number, move=self._move + 1, moves=len(frames))
        chrome.title_bar(canvas, words.title(self._game.ruleset), place)

        mover = getattr(frame.events[0], "seat", None)
        hands = [
            OpenHand(name, hand, score_hand(hand, rules), "accent" if seat == mover else "strong")
            for seat, (name, hand) in enumerate(zip(narrator.names, frame.hands, strict=True))
            if hand
        ]
        middle = frame.middle if rules.has_pot else frame.middle[-1:]
        caption = words("table.pot" if rules.has_pot else "table.discards")
        hands.append(OpenHand(caption, middle, None, "faint"))
        room = Size(canvas.width - 2, canvas.height - 3 - _TEXT_ROWS)
        grid = HandGrid(hands, rules.hand_size + (not rules.has_pot), room)
        top = 2 + (room.height - grid.height) // 2
        grid.draw(canvas, top)

        sentences = [tell(narrator, event, frame.hands) for event in frame.events]
        if frame is frames[-1]:
            sentences += narrator.showdown(result)
        y = top + grid.height
        text = Region(1, y, canvas.width - 2, canvas.height - 1 - y)
        canvas.paragraph(text, " ".join(sentences), "strong")
        keys = [("right", "next_move"), ("left", "earlier")]
        keys += [("down", "next_round")] * (self._round < len(self._rounds) - 1)
        keys += [("up", "last_round")] * (self._round > 0)
        chrome.key_bar(canvas, [*keys, ("escape", "back")])
