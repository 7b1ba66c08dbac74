"""Jobs that compute a computer's move or a hint from a snapshot, so any thread can run them."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from trettien import bots
from trettien.host.actions import Action, Advice, ComputerMove
from trettien.host.game import Game
from trettien.problem import phrase, quoted

Answer = TypeVar("Answer")
BotJob = Callable[[], Action]
"""Call it in any thread, and hand what it returns to `Host.do`."""

ADVICE_SEED = 0
"""Hints and the coach start from this seed in every position, and so they always agree."""


def thinking(think: Callable[..., Answer], game: Game, seed: int | str) -> Callable[[], Answer]:
    """Bind `think` to all that the seat to move may know, and nothing else."""
    return partial(think, game.view(game.turn), tuple(game.seen), Random(seed), tuple(game.earlier))


def computer_move(game: Game, level: str, position: int) -> BotJob:
    """The move of a computer of `level`. An expert that cannot be loaded plays as `normal`."""
    seed = f"{game.seed} think {game.moves_made}"
    choose = thinking(partial(bots.choose_move, level), game, seed)
    fallback = thinking(partial(bots.choose_move, "normal"), game, seed)

    def think() -> ComputerMove:
        try:
            return ComputerMove(choose(), position)
        except ImportError as error:
            notice = phrase("table.no_expert", cause=import_failure(error))
            return ComputerMove(fallback(), position, notice)

    return think


def advice(game: Game, position: int) -> BotJob:
    """A hint for the seat to move."""
    advise = thinking(bots.advise, game, ADVICE_SEED)

    def think() -> Advice:
        try:
            return Advice(advise(), position)
        except ImportError as error:
            return Advice(None, position, phrase("table.no_hint", cause=import_failure(error)))

    return think


def import_failure(error: ImportError) -> str:
    """Why the expert could not be loaded, in a few words."""
    return quoted(str(error).strip().split("\n")[0], 60)
