"""Positions for the computer players to think about: set up by hand, or reached in random games."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from trettien.bots import choose_move
from trettien.engine import (
    GAMES,
    Move,
    Rules,
    Shuffle,
    State,
    View,
    apply,
    cards_to_shuffle,
    new_game,
    parse_move,
    view_for,
)
from trettien.engine.events import Dealt, Events, RoundEnded
from trettien.engine.moves import Chairs, Join, Knock
from trettien.engine.phase import Phase
from trettien.engine.rules import SWITCHES


class Position(NamedTuple):
    state: State
    seen: Events = ()
    earlier: tuple[Events, ...] = ()

    @property
    def view(self) -> View:
        return view_for(self.state, self.state.turn)

    def after(self, move: Move) -> "Position":
        state, events = apply(self.state, move)
        if not events:
            return self._replace(state=state)
        seen = events if isinstance(events[0], Dealt) else self.seen + events
        ended = (seen,) if isinstance(seen[-1], RoundEnded) else ()
        return Position(state, seen, self.earlier + ended)

    def move_of(self, level: str, seed: int = 0) -> Move:
        return choose_move(level, self.view, self.seen, Random(seed), self.earlier)


def set_up(game: str, cards: str, *moves: str, players: int = 2, **switches) -> Position:
    """Seat 0 gets the first of the `cards` and starts."""
    position = Position(new_game(replace(GAMES[game], **switches), players, dealer=players - 1))
    for move in (f"shuffle {cards}", *moves):
        position = position.after(parse_move(move))
    return position


def random_table(rng: Random, **fixed) -> tuple[Rules, int]:
    """Any mix of switches for a short game, and a small table or the largest that it allows."""
    switches = {name: rng.choice(switch.values) for name, switch in SWITCHES.items()}
    switches |= {"lives": rng.choice((1, 2)), "rounds": rng.choice((0, 0, 2))} | fixed
    if switches["middle"] == "pot":
        switches["hand_size"] = 3
    rules = Rules(**switches)
    return rules, rng.choice((2, 3, 4, rules.max_players))


def random_game(rng: Random, **fixed) -> Iterator[Position]:
    """Each position with a player to move. Some moves are wild, and some rounds are long.

    Now and then someone has a head start, or a guest joins and everyone changes chairs.
    """
    rules, players = random_table(rng, **fixed)
    late = [players - 1] if players > 2 and rng.random() < 0.3 else []
    lives = rng.choices([None, 3], [6, 1], k=players)
    position = Position(new_game(rules, players, late=late, lives=lives))
    while position.state.phase is not Phase.OVER:
        if late and position.earlier:
            chairs = Chairs(tuple(rng.sample(range(players), players)))
            position = position.after(Join(late.pop())).after(chairs)
        if due := cards_to_shuffle(position.state):
            position = position.after(Shuffle(tuple(rng.sample(due, len(due)))))
            continue
        yield position
        wild = rng.choice([move for move in position.view.legal if move != Knock()])
        position = position.after(wild if rng.random() < 0.4 else position.move_of("normal"))


def random_positions(seed: int, games: int, each: int, **fixed) -> Iterator[Position]:
    rng = Random(seed)
    for _ in range(games):
        positions = list(random_game(rng, **fixed))
        yield from rng.sample(positions, min(each, len(positions)))
