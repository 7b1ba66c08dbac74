"""A round in play: hand-overs and turns. This is the one place that opens a hand."""

from typing import TYPE_CHECKING

from rich.cells import cell_len

from trettien.bots import Hint
from trettien.engine.events import Events, Knocked, PotRenewed, Restocked
from trettien.engine.moves import Leave, Move
from trettien.engine.phase import Phase
from trettien.engine.view import View
from trettien.problem import Phrase
from trettien.text.commentary import tell
from trettien.text.hints import hint_sentence
from trettien.tui.drawing import chrome, motion
from trettien.tui.drawing.canvas import Canvas, shorten, wrap
from trettien.tui.drawing.chrome import Note
from trettien.tui.drawing.layout import Layout
from trettien.tui.drawing.seats import draw_seats
from trettien.tui.drawing.table import Offer, TablePainter
from trettien.tui.move_keys import MOVE_KEYS
from trettien.tui.scenes.scene import STANDARD_KEYS, Scene
from trettien.tui.scenes.thinker import Thinker
from trettien.tui.scenes.turn import Turn

if TYPE_CHECKING:
    from trettien.tui.screens.game import GameScreen

_NAME_WIDTH = 24


class Table(Scene):
    def __init__(self, screen: "GameScreen", deal: Events = ()) -> None:
        super().__init__(screen)
        self._deal = deal
        self._open_seat: int | None = None
        """Whose hand is on the screen."""
        self._turn: Turn | None = None
        self._thinker = Thinker(screen)
        self._flights: list[motion.Flight] = []

    @property
    def _looker(self) -> int | None:
        """The only seat whose hand may be opened now."""
        people = self.sitting.people
        if len(people) == 1:
            return people[0]
        return self.game.turn if self.game.turn in people else None

    @property
    def _computer_to_move(self) -> bool:
        return self.game.turn not in self.sitting.people

    def enter(self) -> None:
        if len(self.sitting.people) == 1:
            self._open_seat = self._looker
        self._after(self._deal)

    def pause(self) -> None:
        self._thinker.cancel()
        if len(self.sitting.people) > 1:
            self._close_hand()

    def carry_on(self) -> None:
        self.pause()  # A second person may have joined meanwhile.
        self._settle()
        if wishes := self._wishes():
            self.screen.note = Note(wishes, "accent")

    def press(self, key: str) -> None:
        if key == "u":
            self._take_back()
        elif key == "escape":
            self._cancel()
        elif key == "space" and self._open_seat is None and self._looker is not None:
            self._open_hand()
        elif self._computer_to_move:
            self.screen.skipping |= key == "s" and not self.sitting.people
            self._thinker.hurry()
        elif self._turn:
            self._press_in_turn(self._turn, key)
        elif key in MOVE_KEYS or key in ("h", "enter", "click"):
            self._say("table.show_first")

    def _press_in_turn(self, turn: Turn, key: str) -> None:
        if key == "h":
            self._thinker.start(self.sitting.hint(), self._show_hint)
        elif key == "enter":
            self._say("table.point_first")
        elif key in MOVE_KEYS:
            outcome = turn.press(key)
            if isinstance(outcome, Phrase):
                self.screen.note = Note(self.words.say(outcome), "bad")
            elif outcome:
                self._play(outcome)
            elif self.screen.note.ink == "bad":
                self.screen.note = Note()

    def _open_hand(self) -> None:
        if self.screen.key_was_armed:
            self._open_seat, self.screen.note = self._looker, Note()
            self._settle()
        else:
            self._say("table.wait", "accent")

    def _close_hand(self) -> None:
        if self._open_seat is not None:
            # A hint, a refusal or a flying card may name a card of the hand.
            self._open_seat, self._turn, self._flights = None, None, []
            self.screen.note = Note()
            self.screen.raise_guard()

    def _cancel(self) -> None:
        if self._turn and self._turn.chosen:
            self._turn.chosen = None
        else:
            self._close_hand()

    def _take_back(self) -> None:
        seat = self.game.take_back_seat
        if seat is None or seat not in self.sitting.people:
            self._say("table.too_late")
            return
        self.sitting.take_back()
        self.screen.raise_guard()
        self._settle()
        self._say("table.taken_back", "accent", name=self.game.players[seat].name)

    def _show_hint(self, hint: Hint) -> None:
        if self._turn:
            self._turn.hinted = hint.move
            sentence = hint_sentence(self.screen.narrator, hint, self._turn.view)
            self.screen.note = Note(f"★ {sentence}", "accent")

    def _play(self, move: Move) -> None:
        events = self.sitting.play(move)
        if not self.screen.show_any_ending(events):
            self._after(events)

    def _after(self, events: Events) -> None:
        """Show what has just happened, and hand the turn to whoever has it."""
        screen = self.screen
        screen.note = Note()
        self._settle()
        self._flights = list(motion.flights(events, self.game.view(self._open_seat)))
        if any(isinstance(event, Knocked) for event in events):
            screen.start_motion(motion.PULSE_SECONDS)
            screen.ring()
        elif self._flights:
            screen.start_motion(motion.FLIGHT_SECONDS)
        if news := [event for event in events if isinstance(event, PotRenewed | Restocked)]:
            screen.note = Note(" ".join(tell(screen.narrator, event) for event in news), "accent")

    def _settle(self) -> None:
        """Bring the open hand and the thinking in line with whose turn it is."""
        screen = self.screen
        self._thinker.cancel()
        self._turn, self._flights, screen.cursor = None, [], None
        if self._open_seat != self._looker:
            self._close_hand()
        tip = None
        if self._computer_to_move:
            self._thinker.start_move(self._play)
        elif self._open_seat is not None:
            self.game.look(self._open_seat)
            self._turn = Turn(self.sitting, self.game.view(self._open_seat))
            tip = screen.tips.for_turn(self._turn.view)
        else:
            screen.raise_guard()
            tip = screen.tips.due("hand_over")
        if tip and not screen.note.text:
            self._say(tip, "text")

    def _say(self, key: str, ink: str = "bad", **fields: object) -> None:
        self.screen.note = Note(self.words(key, **fields), ink)

    def _wishes(self) -> str:
        pending = self.sitting.pending
        leaving = [move.seat for move in pending if isinstance(move, Leave)]
        if len(leaving) < len(pending):
            return self.words("table.will_finish")
        return self.screen.narrator.about("table.will_leave", leaving) if leaving else ""

    def paint(self, canvas: Canvas) -> None:
        screen, view, narrator = self.screen, self.game.view(self._open_seat), self.screen.narrator
        rules, elapsed = view.rules, screen.elapsed
        room_to_draw = bool(view.hand) and not rules.has_pot
        slots, longest_name = rules.hand_size + room_to_draw, max(map(cell_len, narrator.names))
        layout = Layout(screen.app.size, rules.has_pot, slots, longest_name)
        flights = self._flights if elapsed < motion.FLIGHT_SECONDS else []
        offer = self._turn.offer if self._turn else Offer()
        painter = TablePainter(canvas, layout, view, offer, [flight.end for flight in flights])

        round_title = narrator.round_title(view.rounds_played + 1)
        self.title_bar(canvas, round_title, "rail_strong" if view.knocker is None else "alarm")
        draw_seats(canvas, layout.seats, view, self.game.players, self.game.seen, narrator)
        if view.phase is Phase.DISCARD and view.hand:
            painter.open_hand()
        painter.middle()
        if not view.hand:
            self._paint_closed_hand(canvas, painter)
        elif view.phase is not Phase.DISCARD:
            painter.open_hand()
        self._paint_prompt(canvas, layout, view)
        canvas.paragraph(layout.note(len(wrap(screen.note.text, layout.width))), *screen.note)
        chrome.key_bar(canvas, self._keys())
        for flight in flights:
            motion.draw_flight(canvas, layout, flight, len(view.standings), elapsed)

    def _paint_closed_hand(self, canvas: Canvas, painter: TablePainter) -> None:
        painter.closed_hand()
        if self._looker is not None:
            # No move is ever made by a click on this row, so a second click cannot land on it.
            label = self.words("table.show_cards")
            chrome.button(canvas, painter.layout.total, "space", label, ready=self.screen.armed)

    def _paint_prompt(self, canvas: Canvas, layout: Layout, view: View) -> None:
        def name(seat: int | None) -> str:
            return "" if seat is None else shorten(self.game.players[seat].name, _NAME_WIDTH)

        banner = layout.banner
        if view.knocker is not None:
            ink = "key" if motion.pulsing(self.screen.elapsed) and not self._flights else "alarm"
            text = self.words("table.knocked", name=name(view.knocker))
            canvas.fill(banner.x, banner.y, banner.width, ink)
            canvas.line(banner.x, banner.y, banner.width, [(text, ink)], centred=True)
        if self._turn:
            key, ink = self._turn.prompt, "accent" if self._turn.chosen == "k" else "strong"
        elif self._computer_to_move:
            key, ink = "prompt.skipping" if self.screen.skipping else "prompt.computer", "text"
        else:
            key, ink = "prompt.pass" if len(self.sitting.people) > 1 else "prompt.hidden", "accent"
        canvas.paragraph(layout.prompt, self.words(key, name=name(view.turn)), ink)

    def _keys(self) -> list[tuple[str, str]]:
        keys = []
        if self._turn:
            keys += [("h", "hint"), ("escape", "cancel" if self._turn.chosen else "hide")]
        elif self._computer_to_move:
            keys.append(("enter", "hurry"))
            if not self.sitting.people:
                keys.append(("s", "skip"))
        if self.game.take_back_seat in self.sitting.people:
            keys.append(("u", "take_back"))
        return keys + STANDARD_KEYS
