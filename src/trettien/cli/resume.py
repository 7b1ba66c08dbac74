"""`trettien resume`: continue the latest unfinished game, or the one in a file."""

from argparse import Namespace

from trettien.cli.play import play, preferences_for
from trettien.cli.shell import Shell
from trettien.history import archive
from trettien.host.host import Host
from trettien.host.saved_game import SavedGame
from trettien.pages.table.table import TablePage
from trettien.problem import Problem


def run(args: Namespace, shell: Shell) -> None:
    path = args.file
    if path is None:
        games, problems = archive.unfinished(most=1, thorough=True)
        for problem in problems:
            shell.warn(shell.words.say(problem))
        if not games:
            raise Problem("nothing_to_resume")
        path = games[0].path
    # The file is read first, so that its faults are named, and played on only in a terminal.
    saved_game = SavedGame.resume(path)
    preferences = preferences_for(args, shell)
    play(shell, TablePage(preferences, Host(saved_game, can_hide=preferences.can_hide)))
