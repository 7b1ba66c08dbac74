"""An opponent whose moves often lie, to show that the expert is not tuned to `normal` alone."""

from collections.abc import Sequence
from random import Random

from trettien.bots import choose_move
from trettien.bots.normal import knock_threshold, lap_of, normal_move, plain_move
from trettien.engine.events import Event, Events
from trettien.engine.moves import Move, Swap, Take
from trettien.engine.phase import Phase
from trettien.engine.view import View

BLUFFS = 1 / 3


def choose_or_bluff(
    level: str, view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events]
) -> Move:
    """`choose_move` with one more level, "bluffer": `normal`, bluffing in a third of turns."""
    if level != "bluffer":
        return choose_move(level, view, seen, rng, earlier)
    if view.phase is Phase.TURN and view.knocker is None and rng.random() < BLUFFS:
        return rng.choice((knock_weak, lie_low, lay_false_trail))(view)
    return normal_move(view)


def knock_weak(view: View) -> Move:
    return plain_move(view, knock_threshold(view.rules, lap_of(view)) - 6)


def lie_low(view: View) -> Move:
    return plain_move(view, 31)


def lay_false_trail(view: View) -> Move:
    """Pick up the discard whatever it is, or leave the best card of the pot for another."""
    honest = normal_move(view)
    if Take() in view.legal:
        return Take()
    if isinstance(honest, Swap):
        others = [m for m in view.legal if isinstance(m, Swap) and m.pot_card != honest.pot_card]
        return normal_move(view._replace(legal=tuple(others)))
    return honest
