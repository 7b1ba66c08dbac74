"""The commands and their flags, with help and every complaint in the user's language."""

import argparse
import os
import re
from argparse import SUPPRESS, Namespace
from collections.abc import Sequence
from glob import glob
from pathlib import Path
from typing import Any, NoReturn

from trettien import __version__
from trettien.catalogue import language_for, languages
from trettien.cli.shell import Shell
from trettien.engine.presets import DEFAULT_GAME, GAMES
from trettien.files.spelling import suggestion
from trettien.players import split_entries
from trettien.problem import Problem, phrase, quoted
from trettien.text.words import Words

COMMANDS = {
    "resume": "play:resume",
    "replay": "replay:run",
    "score": "lookup:score",
    "rules": "lookup:rules",
    "stats": "stats:run",
    "hint": "hint:run",
    "review": "review:run",
    "simulate": "simulate:run",
    "files": "lookup:files",
}
"""Each command's module and function, by name, so that only the one that runs is imported."""

_COMPLAINTS = {
    r"unrecognized arguments: (.*)": "unknown_argument",
    r"the following arguments are required: (.*)": "missing_argument",
    r"argument (\S+): expected \d+ .*": "missing_values",
    r"argument (\S+): expected .*": "missing_value",
    r"argument (\S+): ignored explicit .*": "takes_no_value",
    r"argument (\S+): invalid int value: (.*)": "not_a_number",
    r"argument \S+: invalid choice: '?([^' ]*).*": "unknown_command",
}


def parse(argv: Sequence[str], shell: Shell) -> Namespace:
    """Parse `argv`. Raises `Problem` if it is bad, and exits after `--help` and `--version`."""
    defaults = Namespace(rules=None, players=None, seed=None, lang=None, plain=False)
    argv = ["--help"] if list(argv) == ["help"] else argv
    try:
        args = _parser(shell).parse_args(argv, defaults)
    except _Complaint as complaint:
        raise _problem_for(str(complaint), argv, shell.words) from None
    if args.lang is not None and not language_for(args.lang):
        raise Problem("unknown_language", word=quoted(args.lang), allowed=", ".join(languages()))
    if "files" in args:
        args.files = [path for pattern in args.files for path in _matching(pattern)]
    return args


class _Complaint(Exception):
    """What argparse has to say about a command line, in English."""


class _Parser(argparse.ArgumentParser):
    """A parser that takes its help from the catalogue, and raises where argparse would exit."""

    def __init__(self, shell: Shell, **details: Any) -> None:
        super().__init__(add_help=False, allow_abbrev=False, **details)
        self._shell = shell
        self._options = self.add_argument_group(shell.words("help.options"))

    def option(self, names: str, key: str, placeholder: str = "", **details: Any) -> None:
        """Add an argument. `key` and `placeholder` name its help and its value in the catalogue."""
        words = self._shell.words
        if placeholder:
            details["metavar"] = words(f"placeholder.{placeholder}")
        about = words(f"help.{key}", languages=", ".join(languages()), game=DEFAULT_GAME)
        self._options.add_argument(*names.split(), help=about, **details)

    def error(self, message: str) -> NoReturn:
        raise _Complaint(message)

    def print_help(self, file: object = None) -> None:
        formatter = argparse.HelpFormatter(self.prog)
        formatter.add_usage(None, self._actions, [], f"{self._shell.words('help.usage')} ")
        _, _, after_usage = self.format_help().partition("\n\n")
        self._shell.print(f"{formatter.format_help()}\n{after_usage.rstrip()}")


def _parser(shell: Shell) -> _Parser:
    words = shell.words
    top = _Parser(shell, prog="trettien", description=words("help.about"))
    subparsers = top.add_subparsers(
        title=words("help.commands"), dest="command", metavar=words("placeholder.command")
    )
    commands = {}
    for name in COMMANDS:
        about = words(f"help.command.{name}")
        commands[name] = subparsers.add_parser(name, shell=shell, help=about, description=about)

    # Without SUPPRESS a command's default would replace a value given before the command.
    for parser in (top, commands["score"], commands["simulate"]):
        parser.option("--rules", "rules", metavar="R", default=SUPPRESS)
    top.option("--players", "players", "names")
    for name in ("resume", "hint", "review"):
        commands[name].option("file", "record", "file", type=_path, nargs="?")
    commands["replay"].option("files", "record", "file", type=_path, nargs="*")
    commands["score"].option("cards", "cards", "card", nargs="+")
    commands["rules"].option("rules", "rules", metavar="R", nargs="?", default=SUPPRESS)
    commands["rules"].option("--toml", "toml", action="store_true")

    stats = commands["stats"]
    old_and_new = (words("placeholder.old"), words("placeholder.new"))
    stats.option("--no-computers", "no_computers", action="store_true")
    stats.option("--rename", "rename", metavar=old_and_new, nargs=2)

    simulate = commands["simulate"]
    simulate.option("--players", "levels", "levels", required=True, type=_levels)
    simulate.option("--games", "games", metavar="N", type=int, default=100)
    simulate.option("--jobs", "jobs", metavar="N", type=int)
    simulate.option("--records", "records", "folder", type=_path)

    for parser in (top, commands["hint"], commands["review"], simulate):
        parser.option("--seed", "seed", metavar="N", type=int, default=SUPPRESS)
    for parser in (top, commands["resume"]):
        parser.option("--plain", "plain", action="store_true", default=SUPPRESS)
    for name in ("rules", "score", "hint", "review", "replay", "stats"):
        commands[name].option("--plain", "sentences", action="store_true", default=SUPPRESS)
    for name in ("replay", "stats", "review", "simulate", "files"):
        commands[name].option("--json", "json", action="store_true")
    for parser in (top, *commands.values()):
        parser.option("--lang", "lang", "language", default=SUPPRESS)
        parser.option("--ascii", "ascii", action="store_true")
        parser.option("--version", "version", action="version", version=f"trettien {__version__}")
        parser.option("-h --help", "help", action="help")
    return top


def _path(text: str) -> Path:
    """Make a path, and expand a leading ~, which Windows' shells do not."""
    return Path(text if os.path.lexists(text) else os.path.expanduser(text))  # noqa: PTH111


def _matching(pattern: Path) -> list[Path]:
    """Expand * and ?, which Windows' shells do not."""
    if os.path.lexists(pattern) or not {"*", "?"} & set(str(pattern)):
        return [pattern]
    found = glob(str(pattern).replace("[", "[[]"))  # noqa: PTH207
    return sorted(map(Path, found)) or [pattern]


def _levels(entries: str) -> str:
    """Drop the comma in a level such as "robot, lett", so that commas only stand between seats."""
    return ",".join(split_entries(entries))


def _problem_for(complaint: str, argv: Sequence[str], words: Words) -> Problem:
    """Turn argparse's English `complaint` about `argv` into a `Problem`."""
    for pattern, kind in _COMPLAINTS.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            word, *value = map(quoted, found.groups())
            if kind == "unknown_command":
                return _not_a_command(word, argv)
            if kind == "missing_argument" and word == words("placeholder.card"):
                return Problem("missing_cards")
            return Problem(kind, word=word, value="".join(value))
    return Problem("unknown_argument", word=complaint)


def _not_a_command(word: str, argv: Sequence[str]) -> Problem:
    if "--players" in argv:
        return Problem("stray_name", word=word)
    if word.lower() in GAMES:
        meant = phrase("problem.suggestion", nearest=f"--rules {word}")
        return Problem("unknown_command", word=word, suggestion=meant)
    return Problem("unknown_command", word=word, suggestion=suggestion(word, COMMANDS))
