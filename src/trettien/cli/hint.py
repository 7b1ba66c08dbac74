"""`trettien hint`: the expert's move for the player to move, and why."""

from argparse import Namespace

from trettien import bots
from trettien.cli.shell import Shell
from trettien.engine.phase import Phase
from trettien.host import saved_game
from trettien.host.bot_jobs import ADVICE_SEED, import_failure, thinking
from trettien.problem import Problem
from trettien.text.advice import hint_sentence
from trettien.text.narrator import Narrator


def run(args: Namespace, shell: Shell) -> None:
    game = saved_game.load(args.file).game
    if game.turn is None:
        cause = "game_over" if game.phase is Phase.OVER else "nobody_to_move"
        raise Problem(cause).in_file(args.file)
    seed = ADVICE_SEED if args.seed is None else args.seed
    try:
        hint = thinking(bots.advise, game, seed)()
    except ImportError as error:
        raise Problem("no_expert", cause=import_failure(error)) from None
    shell.print(str(hint.move))
    narrator = Narrator(shell.words, game.ruleset, game.players)
    shell.print(hint_sentence(narrator, hint, game.view()))
