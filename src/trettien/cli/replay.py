"""`trettien replay`: check game records, and print them for people or for programs."""

import json
from argparse import Namespace

from rich.cells import cell_len, set_cell_size

from trettien.cli.shell import Shell
from trettien.engine.moves import TableMove
from trettien.engine.phase import Phase
from trettien.host import saved_game
from trettien.host.game import Game
from trettien.host.replay import FinishedRound, finished_rounds
from trettien.problem import Problem
from trettien.text.commentary import tell, tell_table_move
from trettien.text.narrator import Narrator


def run(args: Namespace, shell: Shell) -> None:
    for path in args.files:
        try:
            game = saved_game.load(path).game
        except Problem as problem:
            shell.fail(problem)
            continue
        if args.json:
            shell.print(json.dumps(game.report()))
        else:
            _print_game(game, shell)


def _print_game(game: Game, shell: Shell) -> None:
    narrator = Narrator(shell.words, game.ruleset, game.players)
    shell.print(f"{shell.words.title(game.ruleset)}: {shell.words.listed(narrator.names)}")
    _print_table_moves(game.table_moves[0], narrator, shell)
    for finished in finished_rounds(game.record()):
        _print_round(finished, narrator, shell)
        _print_table_moves(game.table_moves[finished.result.number], narrator, shell)
    over = game.phase is Phase.OVER
    shell.print()
    shell.print(narrator.winners(game.view().winners) if over else shell.words("cli.unfinished"))


def _print_table_moves(moves: list[TableMove], narrator: Narrator, shell: Shell) -> None:
    if moves:
        shell.print()
    for move in moves:
        shell.print(tell_table_move(narrator, move))


def _print_round(finished: FinishedRound, narrator: Narrator, shell: Shell) -> None:
    words = shell.words
    result = finished.result
    shell.print(f"\n{narrator.round_title(result.number)}")
    for frame in finished.frames:
        for event in frame.events:
            shell.print(f"  {tell(narrator, event, frame.hands)}")
    width = max(map(cell_len, narrator.names))
    for seat, score in result.best_first:
        name = narrator.names[seat]
        hand = words.cards(result.hands[seat])
        points = words.score(score.halves)
        if words.is_spoken:
            shown = words("plain.shows", name=name, cards=hand, sum=points)
            shell.print(f"  {shown} {narrator.standings(result.after, [seat])}")
        else:
            standing = narrator.standing(result.after[seat], seat)
            shell.print(f"    {set_cell_size(name, width)}  {hand:<15} {points:>4}  {standing}")
    for sentence in narrator.showdown(result):
        shell.print(f"  {sentence}")
