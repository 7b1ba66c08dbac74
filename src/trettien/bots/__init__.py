"""The computer players. Each gets one seat's view and what everyone saw, and nothing else.

The expert is imported only when it is asked, since it loads numpy, which would slow every start.
"""

from collections.abc import Sequence
from random import Random

from trettien.bots.advice import Comparison, Hint, Judgement
from trettien.bots.simple import easy_move, normal_move
from trettien.bots.strong import strong_move
from trettien.engine.events import Event, Events
from trettien.engine.moves import Move
from trettien.engine.view import View


def choose_move(
    level: str, view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events] = ()
) -> Move:
    """The move of a player of `level`, whose turn it is.

    `seen` runs from the deal until now, and `earlier` holds the same for each finished round.
    """
    match level:
        case "random":
            return rng.choice(view.legal)
        case "easy":
            return easy_move(view, rng)
        case "normal":
            return normal_move(view)
        case "strong":
            return strong_move(view, seen)
        case "expert":
            from trettien.bots.expert.search import Search

            return Search(view, seen, rng, earlier).best().move
    raise ValueError(level)


def advise(view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events] = ()) -> Hint:
    """The move that the expert makes with an equally seeded `rng`, and the reason for it."""
    from trettien.bots.expert.search import Search

    return Search(view, seen, rng, earlier).hint()


def judge(
    move: Move, view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events] = ()
) -> Judgement:
    """Grade a legal `move` against the one that `advise` gives with an equally seeded `rng`."""
    from trettien.bots.expert.search import Search

    return Search(view, seen, rng, earlier).judge(move)


def compare(
    move: Move, view: View, seen: Sequence[Event], rng: Random, earlier: Sequence[Events] = ()
) -> Comparison:
    """Grade the few sensible moves and a legal `move`, each as `judge` does."""
    from trettien.bots.expert.search import Search

    return Search(view, seen, rng, earlier).compare(move)
