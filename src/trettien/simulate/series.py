"""The games of one simulation. Each depends only on the series and on its own number."""

from collections.abc import Callable, Generator, Iterable, Sequence
from hashlib import sha256
from random import Random
from typing import NamedTuple

from trettien.engine.events import Events
from trettien.engine.moves import Move
from trettien.engine.phase import Phase
from trettien.engine.view import View
from trettien.files.record import to_json
from trettien.files.ruleset import RuleSet
from trettien.host.game import Game
from trettien.players import Player
from trettien.problem import Problem
from trettien.simulate.plugins import Entry, LoadedPlugIn, PlugIn

Chooser = Callable[[str, View, Events, Random, Sequence[Events]], Move]


class Played(NamedTuple):
    winners: tuple[int, ...]
    moves: int
    rounds: int
    turns: int
    record: str


class Series(NamedTuple):
    """All that a worker needs."""

    ruleset: RuleSet
    entries: tuple[Entry, ...]
    seed: int
    recorded: bool
    choose: Chooser

    @property
    def plug_ins(self) -> list[PlugIn]:
        return [entry for entry in self.entries if isinstance(entry, PlugIn)]

    def play(self, numbers: Iterable[int]) -> Generator[Played, None, None]:
        """Load the plug-ins, and play the games with these numbers, which count from 0."""
        seats = [entry.load() if isinstance(entry, PlugIn) else entry for entry in self.entries]
        players = [_player(entry, seat) for seat, entry in enumerate(self.entries, start=1)]
        for number in numbers:
            try:
                played = self._play_game(number, seats, players)
            except Problem as problem:
                raise self.in_game(number, problem) from None
            yield played

    def in_game(self, number: int, problem: Problem) -> Problem:
        """`problem`, with what it takes to play that game again."""
        return Problem("in_game", number=number + 1, seed=self.seed, cause=problem.phrase)

    def _play_game(
        self, number: int, seats: Sequence[str | LoadedPlugIn], players: Sequence[Player]
    ) -> Played:
        deal_seed = Random(f"{self.seed} game {number}").getrandbits(53)
        game = Game.start(self.ruleset, players, deal_seed, dealer=number % len(players))
        rngs = [_blind_rng(f"{self.seed} game {number} seat {seat}") for seat in range(len(seats))]
        moves = turns = 0
        while game.phase is not Phase.OVER:
            game.shuffle()
            earlier = tuple(game.earlier)
            while (seat := game.turn) is not None:
                player, view, seen = seats[seat], game.view(seat), tuple(game.seen)
                if isinstance(player, str):
                    game.play(self.choose(player, view, seen, rngs[seat], earlier))
                else:
                    game.play(player.move(view, seen, rngs[seat]))
                moves += 1
                turns += view.phase is Phase.TURN
        record = to_json(game.record(), game.outcome()) if self.recorded else ""
        return Played(game.view().winners, moves, len(game.results), turns, record)


def _player(entry: Entry, seat: int) -> Player:
    if isinstance(entry, PlugIn):
        # A record keeps only the name, so that reading one never has code to look for.
        return Player(f"{entry.short_name} {seat}")
    return Player(f"{entry} {seat}", entry)


def _blind_rng(seed: str) -> Random:
    """A generator's state gives away its seed, so it gets only a hash of what made the deal."""
    return Random(sha256(seed.encode()).digest())
