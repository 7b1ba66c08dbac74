"""`trettien stats`: each player's results over all saved games."""

import json
from argparse import Namespace
from dataclasses import asdict

from trettien.cli.shell import Shell
from trettien.host import archive
from trettien.host.stats import player_stats
from trettien.text.charts import stats_report


def run(args: Namespace, shell: Shell) -> None:
    games, problems = archive.everything()
    for problem in problems:
        shell.warn(shell.words.say(problem))
    if args.json:
        finished = sum(bool(game.outcome.winners) for game in games)
        players = [asdict(stats) for stats in player_stats(games)]
        shell.print(json.dumps({"games": finished, "players": players}))
    else:
        for part in stats_report(games, shell.words, accent="green"):
            shell.show(part)
