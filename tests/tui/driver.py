"""Drives the app without a terminal, on a clock of its own, and checks every picture it draws."""

import asyncio
import re
from contextlib import ExitStack, asynccontextmanager
from dataclasses import astuple
from random import Random
from time import monotonic
from unittest.mock import patch

from textual import events
from textual.geometry import Size

from trettien import bots
from trettien.engine import Card, RoundEnded
from trettien.files.settings import SettingsFile
from trettien.host.sitting import Sitting
from trettien.text.words import Words
from trettien.tui.app import TrettienApp
from trettien.tui.keys import ARROWS
from trettien.tui.move_keys import keys_for
from trettien.tui.scenes import thinker
from trettien.tui.scenes.end import End
from trettien.tui.scenes.table import Table
from trettien.tui.screens.game import GameScreen
from trettien.tui.screens.page import Page

PATIENT, HASTY = 1.0, 0.0
"""Seconds before a key: enough to arm the guard, and not."""


@asynccontextmanager
async def running(game=None, size=(80, 24), language="en", ascii_only=False, **settings):
    settings_file = SettingsFile()
    settings_file.change(**{"motion": False, "tips": False} | settings)
    app = TrettienApp(Words(language, ascii_only), settings_file, sitting=game and Sitting(game))
    driver = Driver(app)

    async def inline(think):
        return think()

    def watched_draw(page, size, draw=Page._draw):
        canvas = draw(page, size)
        driver.inspect(page, canvas)
        return canvas

    with ExitStack() as patches:
        patches.enter_context(patch("textual.message._time", get_time=lambda: driver.time))
        patches.enter_context(patch.object(Page, "_draw", watched_draw))
        # Computers move when a key hurries them, and only then, so every run is the same.
        patches.enter_context(patch.object(asyncio, "to_thread", inline))
        patches.enter_context(patch.dict(thinker._PAUSE_SECONDS, slow=999, normal=999, fast=999))
        async with app.run_test(size=size):
            await driver.settle()
            yield driver


class Driver:
    def __init__(self, app):
        self.app = app
        self.time = self._last_input = monotonic()
        self._asked_to_see = None

    @property
    def game(self):
        return self.app.sitting.game

    @property
    def scene(self):
        return getattr(self.app.screen, "scene", None)

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.strips)

    def shows(self, text):
        return text in " ".join(self.text.split())

    async def settle(self):
        """Run the app until nothing is left to handle or to paint."""
        quiet = 0
        while quiet < 12 and self.app.is_running:
            await asyncio.sleep(0)
            screen = self.app.screen
            pumps = screen.walk_children(with_self=True)
            busy = any(pump.message_queue_size or not pump.is_mounted for pump in pumps)
            if not busy and (screen._dirty_widgets or screen._callbacks or screen._layout_required):
                screen._on_timer_update()
                screen.check_idle()
                busy = True
            quiet = 0 if busy or self.app.message_queue_size else quiet + 1
            if self.app._exception:
                raise getattr(self.app._exception, "error", self.app._exception)

    async def wait(self, seconds=PATIENT):
        self.time += seconds
        self.app.screen.repaint()
        await self.settle()

    async def press(self, *keys, after=PATIENT):
        for key in keys:
            self.time += after
            if key != "left_shift":  # A modifier by itself does not break the silence.
                self._before_input(may_open=key in ("space", "enter", *ARROWS))
            character = " " if key == "space" else key if len(key) == 1 else None
            self.app.post_message(events.Key(key, character))
            await self.settle()

    async def click(self, target, after=PATIENT):
        """Click a place, or the first place where a text stands."""
        if isinstance(target, str):
            y, line = next(row for row in enumerate(self.text.split("\n")) if target in row[1])
            target = line.index(target), y
        self.time += after
        self._before_input(may_open=True)
        for kind in (events.MouseMove, events.MouseDown, events.MouseUp):
            self.app.post_message(kind(None, *target, 0, 0, 1, False, False, False, *target))
        await self.settle()

    async def resize(self, width, height):
        size = Size(width, height)
        self.app._driver._size = (width, height)
        self.app.post_message(events.Resize(size, size))
        await self.settle()
        self.app._check_resize()
        await self.settle()

    async def choose(self, label):
        """Go down a menu to an entry, and press Enter."""
        for _ in range(60):
            if label in self.app.screen.current.label:
                return await self.press("enter")
            await self.press("down")
        raise AssertionError(f"no entry {label} in\n{self.text}")

    async def play_to_the_end(self):
        rng = Random(1)
        while not isinstance(self.scene, End):
            if not isinstance(self.scene, Table) or self.game.players[self.game.turn].computer:
                await self.press("enter")
                continue
            view, made = self.game.view(self.game.turn), self.game.moves_made
            if self.shows(self.app.words("table.show_cards")):
                await self.press("space")
            # Knocking or standing early keeps the games short.
            level = "normal" if view.turns_taken < len(view.order) - 1 else None
            move = bots.choose_move(level, view, (), rng) if level else view.legal[-1]
            await self.press(*keys_for(move, view))
            if self.game.moves_made == made:
                assert self.shows(self.app.words("prompt.confirm_knock")[:20]), self.text
                await self.press("k")

    def inspect(self, page, canvas):
        if page.fits:
            assert canvas.cut == [], canvas.cut
        if isinstance(page, GameScreen) and isinstance(page.scene, Table):
            text = "\n".join("".join(chars) for chars, _ in canvas.rows)
            known = {canvas.words.card(card) for card in self._may_be_seen(page.sitting)}
            suits = "CDHS" if canvas.words.ascii_only else "♣♦♥♠"
            assert set(re.findall(rf"\b(?:10|[2-9ABDHJKQV])[{suits}](?!\w)", text)) <= known, text

    def _before_input(self, may_open):
        silence, self._last_input = self.time - self._last_input, self.time
        if may_open and silence >= 0.7 and self.app.sitting:
            self._asked_to_see = self._whose_turn(self.game)

    @staticmethod
    def _whose_turn(game):
        return game, len(game.results), game.view().turns_taken, game.turn

    def _may_be_seen(self, sitting):
        game = sitting.game
        cards = {*game.view().middle}
        for event in game.seen:
            for field in () if isinstance(event, RoundEnded) else astuple(event):
                if isinstance(field, tuple):
                    cards |= {field} if isinstance(field, Card) else {*field}
        if len(sitting.people) == 1:
            cards |= {*game.view(sitting.people[0]).hand}
        elif game.turn in sitting.people and self._asked_to_see == self._whose_turn(game):
            cards |= {*game.view(game.turn).hand}
        return cards
