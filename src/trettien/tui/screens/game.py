"""The game screen. It moves from scene to scene, and keeps the clocks that they share."""

from math import inf

from textual.timer import Timer

from trettien.engine.events import Events, RoundEnded
from trettien.engine.phase import Phase
from trettien.host.sitting import Sitting
from trettien.text.narrator import Narrator
from trettien.tui.drawing.canvas import Canvas, shorten
from trettien.tui.drawing.chrome import Note
from trettien.tui.guard import QUIET_SECONDS, Guard, now
from trettien.tui.keys import ARROWS
from trettien.tui.scenes.comeback import Comeback
from trettien.tui.scenes.end import End
from trettien.tui.scenes.scene import Scene
from trettien.tui.scenes.showdown import Showdown
from trettien.tui.scenes.table import Table
from trettien.tui.screens.page import Page
from trettien.tui.tips import Tips

_FRAME_SECONDS = 1 / 30
_RECAP_WIDTH = 130


class GameScreen(Page):
    HAS_CURSOR = True

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.game = sitting.game
        self.tips = Tips(self.app.settings_file)
        self.note = Note()
        self.skipping = False
        """Whether the computers are playing the rest of the game without pauses."""
        self.key_was_armed = False
        """Whether the key being handled came after a quiet moment."""
        self.scene = Scene(self)
        self._guard = Guard()
        self._arming: Timer | None = None
        self._ticker: Timer | None = None
        self._motion_started = self._motion_ends = -inf

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.words, self.game.ruleset, self.game.players)

    @property
    def armed(self) -> bool:
        return self._guard.armed_at(now())

    @property
    def elapsed(self) -> float:
        """Seconds into the current motion; infinite when there is none."""
        return now() - self._motion_started if now() < self._motion_ends else inf

    def on_mount(self) -> None:
        if self.game.phase is not Phase.DEAL:
            self._show(Table(self))
            return
        recap = " ".join(self.narrator.showdown(self.game.results[-1]) if self.game.results else [])
        self.leave_showdown()
        if recap and isinstance(self.scene, Table) and self.note.ink == "text":
            self.note = Note(shorten(self.words("table.last_round", news=recap), _RECAP_WIDTH))

    def leave_showdown(self) -> None:
        """Ask each person who is back in the game, then deal."""
        returned = self.game.results[-1].returned if self.game.results else []
        people, staying = self.sitting.people, self.sitting.staying
        to_ask = [seat for seat in returned if seat in people and seat in staying]
        if to_ask and not self.sitting.is_ending:
            self._show(Comeback(self, to_ask))
        else:
            self.deal()

    def deal(self) -> None:
        events = self.sitting.next_round()
        if not self.show_any_ending(events):
            self._show(Table(self, events))

    def show_any_ending(self, events: Events) -> bool:
        """Go to the showdown or the end if that is where `events` lead, and say whether they do."""
        if events and isinstance(events[-1], RoundEnded):
            self._show(Showdown(self, events[-1].result))
        elif self.game.phase is Phase.OVER:
            self._show(End(self))
        else:
            return False
        return True

    def raise_guard(self) -> None:
        """Start the quiet time afresh, counted from when the new picture is up."""
        self._restart_guard(now())
        self.call_after_refresh(lambda: self._restart_guard(now()))

    def start_motion(self, seconds: float) -> None:
        if self.app.settings.motion and not self.skipping:
            self._motion_started, self._motion_ends = now(), now() + seconds
            self._ticker = self._ticker or self.set_interval(_FRAME_SECONDS, self._tick)

    def ring(self) -> None:
        if self.app.settings.bell and not self.skipping:
            self.app.bell()

    def note_input(self, key: str, time: float) -> None:
        self._motion_ends = -inf
        self.key_was_armed = self._guard.armed_at(time)
        # Arrows only point at the button, so someone who uses them need not wait twice.
        if not (self.key_was_armed and key in ARROWS):
            self._restart_guard(time)

    def press(self, key: str) -> bool:
        if key == "m":
            from trettien.tui.screens.table_menu import TableMenu

            self.app.open(TableMenu(self.sitting))
        elif key in ("?", "q"):
            super().press(key)
        else:
            self.scene.press(key)
        return True

    def show_help(self) -> None:
        self.app.open_help(self.game.ruleset)

    def before_cover(self) -> None:
        self.scene.pause()
        self.repaint()

    def came_to_front(self) -> None:
        self.scene.carry_on()
        self.raise_guard()

    def repaint(self) -> None:
        if notice := self.sitting.notice:
            self.note, self.sitting.notice = Note(self.words.say(notice), "bad"), None
        super().repaint()

    def paint(self, canvas: Canvas) -> None:
        self.scene.paint(canvas)

    def _show(self, scene: Scene) -> None:
        self.scene.pause()
        self.scene, self.cursor, self.note, self._motion_ends = scene, None, Note(), -inf
        scene.enter()
        self.raise_guard()
        self.repaint()

    def _restart_guard(self, time: float) -> None:
        self._guard.restart(time)
        if self._arming:
            self._arming.stop()
        self._arming = self.set_timer(QUIET_SECONDS + _FRAME_SECONDS, self.repaint)

    def _tick(self) -> None:
        if self._ticker and now() >= self._motion_ends:
            self._ticker.stop()
            self._ticker = None
        self.repaint()
