"""Whatever is done, and whenever: a stage holds only what the person at the keyboard may see."""

from collections import Counter
from dataclasses import fields, is_dataclass
from random import Random
from unittest.mock import patch

import pytest

from tests.pages.test_debounce import held, taken
from tests.support import NAMES, game_after, hosted, next_action, random_rules
from trettien.engine import Card, Chairs, Finish, Join, Leave, RoundEnded, parse_move
from trettien.files.ruleset import RuleSet
from trettien.host.actions import (
    AskToPeek,
    ComeBack,
    HandSeatTo,
    Play,
    Rematch,
    Rename,
    Request,
    Step,
    Welcome,
    Withdraw,
)
from trettien.host.host import Host
from trettien.host.stages import Ended, Gather, HandOver, Showdown, Turn
from trettien.pages.debounce import Debounce
from trettien.players import Player
from trettien.problem import Problem

STEPS = 250


def cards_in(value):
    """Every card that can be reached from `value`."""
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict):
        value = list(value.values())
    is_container = isinstance(value, tuple | list | set)
    return {card for part in value for card in cards_in(part)} if is_container else set()


def any_action(stage, rng):
    seats = list(stage.table.view.chairs)
    seat = rng.choice([*seats, 99])
    request = rng.choice(
        [Leave(seat), Join(seat), Join(seat), Chairs(tuple(rng.sample(seats, len(seats))))]
    )
    return rng.choice(
        [
            *Step,
            *[Step.TAKE_BACK, AskToPeek(seat), HandSeatTo(seat, rng.choice([None, "easy"]))] * 3,
            Play(parse_move(rng.choice(["draw", "take", "knock", "stand", "shuffle", "finish"]))),
            Request(Finish() if rng.random() < 0.1 else request),
            Withdraw(request),
            Welcome(Player(rng.choice(NAMES), rng.choice([None, None, "easy"])), seat),
            Rename(seat, rng.choice(NAMES)),
            ComeBack(plays_on=False),
        ]
    )


class Room:
    """The people round the laptop. It knows who has the keyboard only from what they were asked."""

    def __init__(self, seed):
        self.rng = rng = Random(seed)
        levels = rng.choice([[None], [None, None, "easy"], [None, "easy", "normal"]])
        players = [Player(name, rng.choice(levels)) for name in NAMES[: rng.choice([2, 3, 4])]]
        self.host = Host.start(RuleSet("trettien", random_rules(rng)), players, seed)
        self.seat_changed_hands = False
        self.at_keyboard = self.only_person_ever
        self.stale = []
        self.met = Counter()

    @property
    def game(self):
        return self.host._saved_game.game

    @property
    def only_person_ever(self):
        people = [seat for seat, player in enumerate(self.game.players) if not player.computer]
        return people[0] if len(people) == 1 and not self.seat_changed_hands else None

    def go_on(self):
        stage, roll = self.host.stage, self.rng.random()
        if roll < 0.04 and not stage.table.view.winners:
            self.host = Host.resume(self.host.file)
            self.at_keyboard, self.stale = self.only_person_ever, []
        elif roll < 0.08 and self.stale:
            assert not self.do(self.stale.pop()), "a stale job's answer was taken"
        elif roll < 0.4:
            self.do(any_action(stage, self.rng))
        elif isinstance(stage, HandOver):
            self.press_space()
        elif isinstance(stage, Ended):
            self.do(Rematch(stage.staying, stage.table.ruleset))
        elif job := self.host.job():
            self.stale.append(job())
            assert self.do(self.stale[-1])
        else:
            assert self.do(next_action(stage, self.rng))

    def press_space(self):
        """The last player's finger is still on the key, or else the next player presses it."""
        rng = self.rng
        if rng.random() < 0.4:
            delay, interval = rng.uniform(0.2, 2.2), rng.uniform(0.02, 0.2)
            assert taken(held(rng.uniform(0, 0.6), delay, interval), Debounce.QUIET) == []
        else:
            assert taken([rng.uniform(0.7, 9)], Debounce.QUIET)
            assert self.do(Step.REVEAL)

    def do(self, action):
        before, record = self.host.stage, self.game.record()
        try:
            update = self.host.do(action)
        except Problem:
            assert (self.host.stage, self.game.record()) == (before, record)
            return False
        assert not any(isinstance(event, RoundEnded) for event in update.events)
        if action is Step.REVEAL:
            self.at_keyboard = before.seat
        elif isinstance(action, HandSeatTo):
            self.at_keyboard, self.seat_changed_hands = None, True
        elif isinstance(action, Rematch):
            self.seat_changed_hands = False
            self.at_keyboard = self.only_person_ever
        return True

    def check(self):
        stage, table, game = self.host.stage, self.host.stage.table, self.game
        self.met[type(stage).__name__] += 1
        holds_a_hand = hasattr(stage, "view") and stage.view.hand
        if len(table.people) > 1 and not holds_a_hand:
            self.at_keyboard = None  # The screen is for everyone, so anyone may have it next.
        if holds_a_hand:
            assert stage.view.seat == self.at_keyboard and stage.view.seat in table.people
        assert len(table.results) == len(game.results) - isinstance(stage, Gather)
        if not isinstance(stage, Showdown):
            public = [event for event in game.seen if not isinstance(event, RoundEnded)]
            own = game.view(self.at_keyboard).hand if holds_a_hand else ()
            shown = stage._replace(table=table._replace(results=()))
            assert cards_in(shown) <= cards_in([public, own])


def test_no_stage_shows_a_card_to_the_wrong_person_and_hands_are_always_handed_over():
    met = Counter()
    with patch("os.fsync"):
        for seed in range(24):
            room = Room(seed)
            for _ in range(STEPS):
                room.check()
                room.go_on()
            met += room.met
    assert {"HandOver", "Turn", "Peek", "Waiting", "Gather", "Showdown", "Ended"} <= set(met)


@pytest.mark.parametrize("rules", [{"lives": 1}, {"rounds": 1}, {"base": "blakka"}])
def test_until_the_showdown_nothing_depends_on_the_hidden_cards(rules):
    """Two tables differ only in who holds the better hand."""
    stages = []
    for hands in ("KH QH 9H 7H 8D 9C", "7H 8D 9C KH QH 9H"):
        host = hosted(game_after(f"shuffle {hands} 2C", "knock", **rules))
        host.do(Step.REVEAL)
        assert isinstance(host.stage, Turn)
        update = host.do(Play(parse_move("stand")))
        stages.append((type(host.stage), host.stage, update, host.replay().rounds))
        stages.append((Host.resume(host.file).stage, host.file.parent))
    assert stages[:2] == stages[2:] and stages[0][0] is Gather
