"""`trettien files`: where the saved games, house rules, settings and logs really are."""

import json
import os
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from trettien.cli.shell import Shell
from trettien.files.saves import games_folder
from trettien.files.storage import config_folder, log_folder


def run(args: Namespace, shell: Shell) -> None:
    games, config, logs = map(_real, (games_folder(), config_folder(), log_folder()))
    if args.json:
        shell.print(json.dumps({"games": games, "config": config, "logs": logs}))
    else:
        shell.print(shell.words("cli.folders", games=games, config=config, logs=logs))


def _real(folder: Path) -> str:
    # The Microsoft Store's Python keeps its files elsewhere, which shows once the folder exists.
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return os.path.realpath(folder)
