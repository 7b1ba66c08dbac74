"""`trettien stats`: each player's results over all saved games, or a name corrected in them."""

import json
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict

from trettien.cli.shell import Shell
from trettien.history import archive
from trettien.history.archive import Summary
from trettien.history.stats import evenings, finished_games, player_stats
from trettien.players import renamed
from trettien.text.charts import stats_report


def run(args: Namespace, shell: Shell) -> None:
    if args.rename:
        old, new = args.rename
        name, count, problems = archive.rename(old, new)
        shell.warn_of(problems)
        shell.settings.change(players=renamed(shell.settings.current.players, old, name))
        shell.print(shell.words("stats.renamed", name=name, count=count))
        return
    games, problems = archive.everything()
    shell.warn_of(problems)
    computers = not args.no_computers
    if args.json:
        shell.print(json.dumps(_for_programs(games, computers=computers)))
    elif games or not problems:
        for part in stats_report(games, shell.words, accent="green", computers=computers):
            shell.show(part)


def _for_programs(games: Sequence[Summary], *, computers: bool) -> dict[str, object]:
    return {
        "games": len(finished_games(games, computers=computers)),
        "players": [asdict(each) for each in player_stats(games, computers=computers)],
        "evenings": [
            evening._asdict() | {"date": evening.date.isoformat(timespec="seconds")}
            for evening in evenings(games, computers=computers)
        ],
    }
