"""The table. All stages of a game share this screen, since a change of screen is slow."""

from collections.abc import Iterator
from functools import partial
from math import inf

from textual import events
from textual.geometry import Offset, Region
from textual.timer import Timer

from trettien.engine.events import Called, Knocked
from trettien.engine.phase import Phase
from trettien.host.actions import Action, Update
from trettien.host.stages import Showdown, Stage
from trettien.pages import keys
from trettien.pages.debounce import QUIET_SECONDS, Debounce
from trettien.pages.keys import Key
from trettien.pages.page import Binding, Place, Reply
from trettien.pages.table.epilogue import Epilogue
from trettien.pages.table.table import IDLE_SECONDS, TablePage
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.scenes.context import SceneContext
from trettien.tui.scenes.stages import motion_seconds, paint_behind_dialog, paint_stage
from trettien.tui.screens.base import PageScreen
from trettien.tui.session import JobRunner, Session, now

_FRAME_SECONDS = 1 / 30
PAUSE_SECONDS = {"slow": 1.8, "normal": 1.0, "fast": 0.4}


class TableScreen(PageScreen[TablePage]):
    """Keeps the timers: the quiet before a key, motion, the computers' pace and an idle hand."""

    HAS_CURSOR = True

    def __init__(self, page: TablePage, session: Session) -> None:
        super().__init__(page, session)
        self._jobs = JobRunner(self)
        self._shown: tuple[Update, Stage] | None = None
        self._motion_started = self._motion_ends = -inf
        self._clocks: dict[str, Timer] = {}
        self._moved_in = Region()
        """Where a click made a move, until the mouse has left that place."""
        self._opened_at: Offset | None = None
        """Where a click opened a hand, until the mouse has moved."""

    @property
    def _elapsed(self) -> float:
        return now() - self._motion_started if now() < self._motion_ends else inf

    @property
    def _is_turning_hands(self) -> bool:
        return isinstance(self.page.game.stage, Showdown) and self._elapsed < inf

    @property
    def _is_pausing(self) -> bool:
        """Whether a computer is about to move, and can be hurried."""
        return self.page.description.pause > 0 and self.page.job() is not None

    def page_bindings(self) -> Iterator[Binding]:
        if self._is_pausing:
            place = Place.BAR if len(self.page.game.table.people) < 2 else Place.UNLISTED
            yield Binding(keys.HURRY, self._jobs.hurry, place)
        for binding in self.page.bindings():
            if not (binding.key == keys.SKIP and self._is_turning_hands):  # It tells who is out.
                yield binding

    def binding_for(self, key: str) -> Binding | None:
        binding = super().binding_for(key)
        if self._is_turning_hands and not (binding and binding.place is Place.BAR):
            return Binding(Key(key, "", debounce=Debounce.ONCE), self._show_verdict)
        return binding

    def unbound(self, key: str) -> Reply:
        # Space must not be a key to hold down just before a hand-over.
        if self._is_pausing and key != keys.SHOW_CARDS.name:
            self._jobs.hurry()
        return super().unbound(key)

    def too_soon(self, key: str) -> None:
        binding = self.binding_for(key)
        if binding and binding.key in (keys.SHOW_CARDS, keys.START_SHOWDOWN):
            self.page.note = self.page.news("table.wait")
        self.repaint()

    def handle(self, key: str, at: float, pressed: str | None = None) -> None:
        if not self._is_turning_hands:
            self._stop_motion()
        shown = self._shown
        super().handle(key, at, pressed)
        if self._shown is shown:  # A new stage has seen to them already.
            self._restart_timers()

    def click(self, key: str, event: events.MouseUp) -> None:
        """Ignore a second click where the last one opened a hand or made a move.

        Each hand lies where the last one did, so it would play a card or open the next hand.
        """
        binding = self.binding_for(key)
        at = event.screen_offset
        is_move = key in self.page.offer().labels
        opens = binding is not None and binding.key == keys.SHOW_CARDS
        if (opens and self._moved_in.contains_point(at)) or (is_move and at == self._opened_at):
            key = "click"
        elif is_move:
            self._moved_in = next(
                each for each in self.canvas.targets[key] if each.contains_point(at)
            )
        elif opens:
            self._opened_at = at
        super().click(key, event)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if not self.canvas.key_at(*event.screen_offset):
            self.handle("click", event.time)  # The bare felt counts as any key.

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not self._moved_in.contains_point(event.screen_offset):
            self._moved_in = Region()
        if event.screen_offset != self._opened_at:
            self._opened_at = None

    def show_page(self) -> None:
        if not self.is_running:
            return  # It is called again when the screen is up.
        game = self.page.game
        if self._shown is None or self._shown[0] is not game.update:
            self._enter(game.update, game.stage)
        if not self._jobs.is_busy and (job := self.page.job()):
            pace = PAUSE_SECONDS[self.page.preferences.settings.pace]
            self._jobs.start(job, self._do, self.page.description.pause * pace)
        self.repaint()

    def go_behind(self) -> None:
        self._jobs.cancel()
        self._stop_motion()
        super().go_behind()

    def on_screen_resume(self) -> None:
        self._restart_quiet_time()

    def paint(self, canvas: Canvas) -> None:
        page = self.page
        game = page.game
        buttons = [each for each in self.drawn_bindings if each.place is Place.BUTTON]
        waits_for_quiet = any(each.key.debounce is Debounce.QUIET for each in buttons)
        context = self._standing_context()._replace(
            prompt=page.prompt(),
            note=page.note,
            offer=page.offer(),
            buttons=[each.label(page.words) for each in buttons],
            is_ready=not waits_for_quiet or self.session.debouncer.is_armed(now()),
            may_peek=page.who_may_peek(),
            events=game.update.events if page.preferences.settings.motion else (),
            elapsed=self._elapsed,
            counts=page.counts,
            epilogue=game.epilogue() if page.description.end else Epilogue(),
        )
        paint_stage(canvas, game.stage, context)

    def paint_backdrop(self, canvas: Canvas) -> None:
        paint_behind_dialog(canvas, self.page.game.stage, self._standing_context())

    def _standing_context(self) -> SceneContext:
        """What the title bar and the seats show in every stage, also behind a dialog."""
        return SceneContext(
            shows_known_cards=self.page.preferences.settings.arrows,
            crowned=self.page.game.crowned,
            game_number=self.page.game.number,
        )

    def _enter(self, update: Update, stage: Stage) -> None:
        """Begin a new stage: its quiet time and, if anything has happened, its motion and bell."""
        description = self.page.description
        is_new = bool(update.events) or not self._shown or type(self._shown[1]) is not type(stage)
        if self._shown and self._shown[1].table.view.turn != stage.table.view.turn:
            self.session.debouncer.pass_turn()
        self._shown = (update, stage)
        self.cursor = None
        self._jobs.cancel()
        self._restart_quiet_time()
        if not (description.pause and description.view.phase is Phase.DISCARD):
            self._jobs.slow_down()  # One key hurries a whole turn, and no more.
        if not is_new or description.is_skipping:
            return
        settings = self.page.preferences.settings
        seconds = motion_seconds(stage, update.events, wants_motion=settings.motion)
        self._motion_started = now()
        self._motion_ends = self._motion_started + seconds
        if seconds and "motion" not in self._clocks:
            self._clocks["motion"] = self.set_interval(_FRAME_SECONDS, self._tick)
        has_knocked = any(isinstance(event, Knocked | Called) for event in update.events)
        if settings.bell and (has_knocked or description.rings_bell):
            self.app.bell()

    def _do(self, action: Action) -> None:
        self.session.run(partial(self.page.do, action))

    def _restart_quiet_time(self) -> None:
        """Start the quiet time afresh, counted from when the new picture is up."""

        def restart() -> None:
            self.session.debouncer.restart(now())
            self._restart_timers()

        self.session.debouncer.begin_stage(now())
        # A frame later, since setting the timers would hold up the picture on its way out.
        self.set_timer(_FRAME_SECONDS, partial(self.call_after_refresh, restart))

    def _restart_timers(self) -> None:
        for name in self._clocks.keys() & {"armed", "idle"}:
            self._clocks.pop(name).stop()
        if self.page.shows_a_secret:
            cover = partial(self.session.run, self.page.step_away)
            self._clocks["idle"] = self.set_timer(IDLE_SECONDS, cover)
        else:
            self._clocks["armed"] = self.set_timer(QUIET_SECONDS + _FRAME_SECONDS, self.repaint)

    def _show_verdict(self) -> None:
        """Turn all hands over at once. Whoever is tapping must stop before the next round."""
        self._stop_motion()
        self.session.debouncer.begin_stage(now())

    def _stop_motion(self) -> None:
        self._motion_ends = -inf

    def _tick(self) -> None:
        if now() >= self._motion_ends and "motion" in self._clocks:
            self._clocks.pop("motion").stop()
        self.repaint()
