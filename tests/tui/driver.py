"""Drives the app without a terminal, on a clock of its own, and checks every picture it draws."""

import asyncio
import re
from contextlib import ExitStack, asynccontextmanager
from dataclasses import astuple
from functools import partial
from random import Random
from string import ascii_letters, digits, punctuation
from time import monotonic
from types import SimpleNamespace
from unittest.mock import patch

from textual import events
from textual.geometry import Size

from tests.support import hosted
from trettien import bots
from trettien.engine import Card, RoundEnded
from trettien.files.settings import SettingsFile
from trettien.host.game import Game
from trettien.host.stages import Ended, Gather, HandOver, Showdown, Turn
from trettien.pages.navigator import Navigator
from trettien.pages.page import Preferences
from trettien.pages.setup.start import Start
from trettien.pages.table.move_input import keys_for
from trettien.pages.table.table import TablePage
from trettien.text.words import Words
from trettien.tui.app import TrettienApp
from trettien.tui.screens import table as table_screen
from trettien.tui.screens.base import ARROWS, PageScreen

PATIENT, HASTY = 3.0, 0.0
"""Seconds before a key: enough to leave the guard in no doubt, and not."""


@asynccontextmanager
async def running(game=None, size=(80, 24), language="en", ascii_only=False, seed=None, **settings):
    """The app at the table of `game` or a host, or else at the start screen."""
    preferences = Preferences(Words(language, ascii_only), SettingsFile())
    preferences.file.change(**{"motion": False, "tips": False} | settings)
    host = hosted(game) if isinstance(game, Game) else game
    first = TablePage(preferences, host) if host else Start(preferences, seed)
    driver = Driver(TrettienApp(Navigator(first)))

    async def inline(think):
        return think()

    def watched_draw(screen, draw=PageScreen._draw):
        canvas = draw(screen)
        driver.inspect(screen, canvas)
        return canvas

    with ExitStack() as patches:
        patches.enter_context(patch("textual.message._time", get_time=lambda: driver.time))
        patches.enter_context(patch.object(PageScreen, "_draw", watched_draw))
        patches.enter_context(patch.object(PageScreen, "set_timer", driver.set_timer))
        patches.enter_context(
            patch.object(driver.app.session.debouncer, "_set_timer", driver.set_timer)
        )
        # Computers move when a key hurries them, and only then, so every run is the same.
        patches.enter_context(patch.object(asyncio, "to_thread", inline))
        patches.enter_context(
            patch.dict(table_screen.PAUSE_SECONDS, slow=999, normal=999, fast=999)
        )
        async with driver.app.run_test(size=size):
            await driver.settle()
            yield driver


class Driver:
    def __init__(self, app):
        self.app = app
        self.navigator = app.session.navigator
        self.time = self._last_input = monotonic()
        self._asked_to_see = None
        self._timers = {}

    @property
    def page(self):
        return self.navigator.top

    @property
    def words(self):
        return self.navigator.preferences.words

    @property
    def game(self):
        """The game behind the table, which only a test may reach."""
        return self.navigator.pages[0].game.host._saved_game.game

    @property
    def stage(self):
        return self.page.game.stage if isinstance(self.page, TablePage) else None

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.strips)

    @property
    def snapshot(self):
        """The screen's text, then a letter for the style of each cell, then those styles."""
        letters, rows = {}, []
        for strip in self.strips:
            row = ""
            for segment in strip:
                style = str(segment.style)
                row += (
                    letters.setdefault(style, (ascii_letters + digits + punctuation)[len(letters)])
                    * segment.cell_length
                )
            rows.append(row)
        legend = [f"{letter}: {style}" for style, letter in letters.items()]
        return "\n".join([self.text, *rows, *legend, ""])

    def shows(self, text):
        """Whether `text` is on the screen, also if it wraps beside a picture or in a panel."""
        parts = re.sub("[▀▄█│]", " ", self.text), " ".join(re.findall("│(.*)│", self.text))
        return any(text in " ".join(part.split()) for part in parts)

    def set_timer(self, delay, callback):
        key = object()
        self._timers[key] = self.time + delay, callback
        return SimpleNamespace(stop=lambda: self._timers.pop(key, None))

    async def settle(self):
        """Run the app until nothing is left to handle or to paint."""
        quiet = 0
        while quiet < 12 and self.app.is_running:
            await asyncio.sleep(0)
            screen = self.app.screen
            pumps = screen.walk_children(with_self=True)
            busy = any(pump.message_queue_size or not pump.is_mounted for pump in pumps)
            is_due = screen._dirty_widgets or screen._repaint_required or screen._layout_required
            if not busy and (is_due or screen._callbacks):
                screen._on_timer_update()
                screen.check_idle()
                busy = True
            quiet = 0 if busy or self.app.message_queue_size else quiet + 1
            if self.app._exception:
                raise getattr(self.app._exception, "error", self.app._exception)

    async def wait(self, seconds=PATIENT):
        await self._let_pass(seconds)
        self.app.screen.repaint()
        await self.settle()

    async def press(self, *keys, after=PATIENT):
        for key in keys:
            await self._let_pass(after)
            if key != "left_shift":  # A modifier by itself does not break the silence.
                self._before_input(may_open=key in ("space", "enter", *ARROWS))
            character = " " if key == "space" else key if len(key) == 1 else None
            self.app.post_message(events.Key(key, character))
            await self.settle()

    async def click(self, target, after=PATIENT, button=1, release_on=None):
        """Click a place, or the first place where a text stands."""
        await self._let_pass(after)
        self._before_input(may_open=True)
        down, up = self.place_of(target), self.place_of(release_on or target)
        for kind, at in ((events.MouseMove, down), (events.MouseDown, down), (events.MouseUp, up)):
            self.app.post_message(kind(None, *at, 0, 0, button, False, False, False, *at))
        await self.settle()

    def place_of(self, target):
        if not isinstance(target, str):
            return target
        rows = [row for row in enumerate(self.text.split("\n")) if target in row[1]]
        assert rows, f"no {target} in\n{self.text}"
        return rows[0][1].index(target), rows[0][0]

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def resize(self, width, height):
        size = Size(width, height)
        self.app._driver._size = (width, height)
        self.app.post_message(events.Resize(size, size))
        await self.settle()
        self.app._check_resize()
        await self.settle()

    async def drag(self, sizes):
        """Resize the window again and again, painting before each change has been laid out."""
        for size in map(Size._make, sizes):
            self.app._driver._size = tuple(size)
            await self.app._on_resize(events.Resize(size, size))
            self.app.screen.refresh()
            self.app.screen._compositor.render_full_update()
        await self.resize(*sizes[-1])

    def act(self, action):
        """Hand the host an action without any key, and paint what it leads to."""
        self.time += PATIENT
        self._before_input(may_open=True)
        self.app.session.run(partial(self.page.do, action))

    async def go_to(self, label):
        """Go through a menu to a choice."""
        for _ in range(80):
            row = self.app.screen.current
            if label in f"{row.label} {row.detail}":
                return
            await self.press("down")
        raise AssertionError(f"no row {label} in\n{self.text}")

    async def choose(self, *labels):
        for label in labels:
            await self.go_to(label)
            await self.press("enter")

    async def play_to_the_end(self):
        rng = Random(1)
        while not isinstance(stage := self.stage, Ended):
            if not isinstance(stage, Turn):
                await self.press("space" if isinstance(stage, HandOver | Gather) else "enter")
                continue
            # Knocking or standing early keeps the games short.
            view = stage.view
            level = "normal" if view.turns_taken < len(view.order) - 1 else None
            move = bots.choose_move(level, view, (), rng) if level else view.legal[-1]
            names = [key.name for key in keys_for(move, view)]
            await self.press(*names)
            if move in stage.final_knocks:
                await self.press(*names)

    def inspect(self, screen, canvas):
        if screen.fits:
            assert canvas.cut == [], "\n".join(canvas.lines)
        table_page = self.navigator.pages[0]
        is_at_table = screen.page is table_page or (
            screen.page.IS_DIALOG and screen.beneath and screen.beneath.page is table_page
        )
        if isinstance(table_page, TablePage) and is_at_table:
            text = "\n".join(canvas.lines)
            known = {canvas.words.card(card) for card in self._may_be_seen(table_page.game)}
            # A hint's card to hope for is an example. tests/bots shows that hints are fair.
            hint = getattr(table_page.game.stage, "hint", None)
            if hint and hint.why.key == "hint.draw_promises_more":
                known.add(canvas.words.card(hint.why.fields["first"]))
            suits = "CDHS" if canvas.words.ascii_only else "♣♦♥♠"
            assert set(re.findall(rf"\b(?:10|[2-9ABDHJKQV])[{suits}](?!\w)", text)) <= known, text

    async def _let_pass(self, seconds):
        end = self.time + seconds
        while due := [key for key, (at, _) in self._timers.items() if at <= end]:
            at, callback = self._timers.pop(min(due, key=lambda key: self._timers[key][0]))
            self.time = max(self.time, at)
            # A repaint is left to the next key, which halves the time that the tests take.
            if getattr(callback, "__name__", "") != "repaint":
                callback()
                await self.settle()
        self.time = end

    def _before_input(self, may_open):
        silence, self._last_input = self.time - self._last_input, self.time
        if may_open and silence > 0.22 and isinstance(self.stage, HandOver):
            self._asked_to_see = self.stage.seat, self._which_turn(self.game)

    @staticmethod
    def _which_turn(game):
        return game.seed, len(game.results), game.view().turns_taken

    def _may_be_seen(self, live):
        game, people = live.host._saved_game.game, live.table.people
        cards = {*live.table.view.middle}
        for event in game.seen:
            for field in () if isinstance(event, RoundEnded) else astuple(event):
                if isinstance(field, tuple):
                    cards |= {field} if isinstance(field, Card) else {*field}
        if live.table.results and not isinstance(live.stage, Gather):
            is_recap = game.view().turns_taken == 0  # A split tie names the card that split it.
            if isinstance(live.stage, Showdown) or is_recap:
                cards |= {card for hand in live.table.results[-1].hands for card in hand}
        if live.table.open_hands:
            cards |= {card for seat in people for card in game.view(seat).hand}
        elif len(people) == 1:
            cards |= {*game.view(people[0]).hand}
        elif self._asked_to_see and self._asked_to_see[1] == self._which_turn(game):
            cards |= {*game.view(self._asked_to_see[0]).hand}
        return cards
