"""`trettien resume`: continue the latest unfinished game, or the one in a file."""

from argparse import Namespace

from trettien.cli.play import open_table
from trettien.cli.shell import Shell
from trettien.host import archive
from trettien.host.sitting import Sitting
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
    open_table(shell, sitting=Sitting.resume(path))
