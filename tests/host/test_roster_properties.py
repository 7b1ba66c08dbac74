"""Seeded evenings of joining, leaving, withdrawing, renaming, comebacks and rematches."""

from copy import deepcopy
from itertools import count
from random import Random

from tests.support import game_after
from trettien.engine import Chairs, Finish, Join, Knock, Leave, Stand
from trettien.host.actions import ComeBack, Play, Rematch, Rename, Request, Step, Welcome, Withdraw
from trettien.host.host import Host
from trettien.host.saved_game import SavedGame
from trettien.host.stages import Comeback, Ended, Gather, HandOver, Showdown
from trettien.players import Player

RULES = [
    {"lives": 2},
    {"lives": 3, "last_chance": "everyone"},
    {"rounds": 4},
    # Scores tie often with this deck, which brings comebacks.
    *[{"lives": 1, "all_out": "comeback", "deck": 32}] * 3,
]


class Evening:
    """A host, and beside it who is in the room, by name and by what each has said."""

    def __init__(self, seed):
        self.rng = rng = Random(seed)
        game = game_after(seats=rng.randint(2, 4), seed=seed, **rng.choice(RULES))
        self.host = Host(SavedGame(game, file=None))
        self.new_names = (f"Guest {number}" for number in count())
        self.room = {player.name for player in game.players}
        self.met = set()

    @property
    def table(self):
        return self.host.stage.table

    def seat(self, name):
        return [player.name for player in self.table.players].index(name)

    def play_round(self):
        while not isinstance(stage := self.host.stage, Showdown):
            if isinstance(stage, HandOver | Gather):
                self.host.do(Step.REVEAL if isinstance(stage, HandOver) else Step.START_SHOWDOWN)
            else:
                self.host.do(Play(Knock() if Knock() in stage.view.legal else Stand()))

    def change_minds(self):
        """Corrected names, and requests that are withdrawn again."""
        rng, host = self.rng, self.host
        if rng.random() < 0.2:
            old, new = rng.choice(sorted(self.room)), next(self.new_names)
            host.do(Rename(self.seat(old), new))
            self.room ^= {old, new}
        if rng.random() < 0.2 and len(self.table.players) < 7:
            host.do(Welcome(Player(name := next(self.new_names)), 0))
            host.do(Withdraw(Join(self.seat(name))))
        if rng.random() < 0.2:
            host.do(Request(move := Leave(rng.choice(self.table.seats_in))))
            host.do(Withdraw(move))

    def requests(self):
        rng, table = self.rng, self.table
        leaving, actions = rng.choice([0, 0, 0, 0.3, 0.9]), []
        for seat, (name, *_) in enumerate(table.players):
            if name in self.room and rng.random() < leaving:
                actions.append(Request(Leave(seat)))
                self.room.remove(name)
            elif seat not in table.seats_in and rng.random() < 0.2:
                actions.append(Request(Join(seat)))
                self.room.add(name)
        if rng.random() < 0.3 and len(table.players) < 7:
            actions.append(Welcome(Player(name := next(self.new_names)), 0))
            self.room.add(name)
        if rng.random() < 0.05:
            actions.append(Request(Finish()))
        return actions

    def end_round(self):
        """Make the same requests in two orders, at this table and at a copy."""
        rng, host = self.rng, self.host
        if rng.random() < 0.2:
            seats = self.table.view.chairs
            host.do(Request(Chairs(rng.sample(seats, len(seats)))))
        actions, before, is_over = self.requests(), self.table, bool(self.table.view.winners)
        watchers = {seat for seat in before.view.chairs if rng.random() < 0.6}
        twin = deepcopy(host, {id(before.ruleset): before.ruleset}) if actions[1:] else None
        for each in filter(None, (host, twin)):
            for action in actions if each is host else reversed(actions):
                each.do(action)
            each.do(Step.GO_ON)
            while isinstance(each.stage, Comeback):
                each.do(ComeBack(plays_on=each.stage.seat not in watchers))
        assert twin is None or twin.stage.table.view == self.table.view
        if not is_over and all(Request(Leave(seat)) in actions for seat in before.seats_in):
            assert isinstance(host.stage, Ended)
            self.met.add("all leave")

    def rematch(self):
        ended, table = self.host.stage, self.table
        last = table.results[-1]
        assert table.view.winners and all(last.after[seat].is_in for seat in table.view.winners)
        assert all(any(each.hands[seat] for each in table.results) for seat in table.view.winners)
        if len(self.room) > 1:
            assert {player.name for player in ended.staying} == self.room
            self.met.add("watchers" if table.watching else "rematch")
        self.host.do(Rematch(ended.staying, table.ruleset))
        assert self.table.players == ended.staying
        self.room = {player.name for player in ended.staying}


def test_no_order_of_requests_changes_the_winner_who_has_played_and_a_rematch_seats_the_room():
    met = set()
    for seed in range(40):
        evening = Evening(seed)
        for _ in range(12):
            evening.change_minds()
            evening.play_round()
            evening.end_round()
            if isinstance(evening.host.stage, Ended):
                evening.rematch()
        met |= evening.met
    assert met == {"all leave", "watchers", "rematch"}
