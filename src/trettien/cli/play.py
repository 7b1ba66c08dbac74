"""`trettien`: open the game, at the start screen or straight at the table."""

import os
import sys
from argparse import Namespace
from typing import TYPE_CHECKING

from trettien import collector
from trettien.cli.shell import Shell
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.players import parse_players, seat_players
from trettien.problem import Problem
from trettien.text.words import Words

if TYPE_CHECKING:
    from trettien.host.sitting import Sitting


def run(args: Namespace, shell: Shell) -> None:
    ruleset = house_rules.find(args.rules)
    if args.players is None:
        open_table(shell, ruleset=ruleset if args.rules else None, seed=args.seed)
        return
    from trettien.host.game import Game
    from trettien.host.sitting import Sitting

    players = seat_players(parse_players(args.players), ruleset.rules)
    _require_terminal()
    shell.settings.change(rules=ruleset, players=players)
    open_table(shell, sitting=Sitting(Game.start(ruleset, players, args.seed)))


def open_table(
    shell: Shell,
    sitting: "Sitting | None" = None,
    ruleset: RuleSet | None = None,
    seed: int | None = None,
) -> None:
    _require_terminal()
    with collector.importing():
        from trettien.tui.app import TrettienApp

    app = TrettienApp(shell.words, shell.settings, shell.encoding, sitting, ruleset, seed)
    app.run()
    if app.crash:
        raise app.crash
    if app.sitting and not app.hung_up:
        _say_goodbye(app.sitting, shell, app.words)


def _say_goodbye(sitting: "Sitting", shell: Shell, words: Words) -> None:
    if sitting.unsaved:
        sitting.save()
    if sitting.unsaved:
        shell.warn(words("saving.lost", file=sitting.file.path))
    elif not sitting.game.view().winners:
        shell.print(words("saving.goodbye"))


def _require_terminal() -> None:
    # Textual draws on standard error, so a redirect would write every hand to a file.
    for name, stream in (("stdin", sys.stdin), ("stdout", sys.stdout), ("stderr", sys.stderr)):
        if stream is None or not stream.isatty():
            raise Problem("not_a_terminal", stream=name)
    if os.environ.get("TERM", "").lower() in ("dumb", "unknown"):
        raise Problem("dumb_terminal", term=os.environ["TERM"])
