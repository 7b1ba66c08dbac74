"""Positions for the computer players to think about: set up by hand, or reached in random games."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tests.support import FORMAT_1_SWITCHES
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
from trettien.engine.events import Dealt, Events
from trettien.engine.moves import Knock
from trettien.engine.phase import Phase


class Position(NamedTuple):
    state: State
    seen: Events = ()

    @property
    def view(self) -> View:
        return view_for(self.state, self.state.turn)

    def after(self, move: Move) -> "Position":
        state, events = apply(self.state, move)
        return Position(state, events if isinstance(events[0], Dealt) else self.seen + events)

    def move_of(self, level: str, seed: int = 0) -> Move:
        return choose_move(level, self.view, self.seen, Random(seed))


def set_up(game: str, deck: str, *moves: str, players: int = 2, **switches) -> Position:
    """Seat 0 gets the first cards of `deck` and starts."""
    position = Position(new_game(replace(GAMES[game], **switches), players, dealer=players - 1))
    for move in (f"shuffle {deck}", *moves):
        position = position.after(parse_move(move))
    return position


def random_table(rng: Random, **fixed) -> tuple[Rules, int]:
    """Any mix of switches for a short game, and a small table or the largest that it allows."""
    switches = {name: rng.choice(values) for name, values in FORMAT_1_SWITCHES.items()}
    switches |= {"lives": rng.choice((1, 2)), "rounds": rng.choice((0, 0, 2))} | fixed
    if switches["middle"] == "pot":
        switches["hand_size"] = 3
    rules = Rules(**switches)
    return rules, rng.choice((2, 3, 4, rules.max_players))


def random_game(rng: Random, **fixed) -> Iterator[Position]:
    """Each position with a player to move. Some moves are wild, and some rounds are long."""
    position = Position(new_game(*random_table(rng, **fixed)))
    while position.state.phase is not Phase.OVER:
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
