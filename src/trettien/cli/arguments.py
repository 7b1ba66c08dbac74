"""The command line's grammar, with its help and its complaints in the user's language."""

import argparse
import os
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from trettien import __version__
from trettien.cli.shell import Shell
from trettien.engine.presets import DEFAULT_GAME, GAMES
from trettien.files.saves import games_folder
from trettien.files.spelling import suggestion
from trettien.problem import Problem, phrase, quoted
from trettien.text.catalogue import language_for, languages, level_for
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

_KINDS = {
    r"unrecognized arguments: (.*)": "unknown_argument",
    r"the following arguments are required: (.*)": "missing_argument",
    r"argument (\S+): expected \d+ .*": "missing_values",
    r"argument (\S+): expected .*": "missing_value",
    r"argument (\S+): ignored explicit .*": "takes_no_value",
    r"argument (\S+): invalid int value: (.*)": "not_a_number",
    r"argument \S+: invalid choice: '?([^' ]*).*": "unknown_command",
}


class _Complaint(Exception):
    """What argparse has against a command line, in its own English."""


def shell_for(argv: Sequence[str]) -> Shell:
    """Find the language first, since even the complaints about the rest are written in it."""
    pieces = [piece for argument in argv for piece in argument.split("=", 1)]
    given = [value for flag, value in pairwise(pieces) if flag == "--lang"]
    return Shell(given[-1] if given else "", ascii_only="--ascii" in argv)


def parse(argv: Sequence[str], shell: Shell) -> argparse.Namespace:
    """Raises `Problem` for a bad command line, and exits after `--help` and `--version`."""
    defaults = argparse.Namespace(rules=None, players=None, seed=None, lang=None, plain=False)
    argv = ["--help"] if list(argv) == ["help"] else argv
    try:
        args = _grammar(shell, argv).parse_args(argv, defaults)
    except _Complaint as complaint:
        raise problem_for(str(complaint), argv, COMMANDS, shell.words) from None
    if args.lang is not None and not language_for(args.lang):
        raise Problem("unknown_language", word=quoted(args.lang), allowed=", ".join(languages()))
    if "files" in args:
        args.files = [path for pattern in args.files for path in _matching(pattern)]
    return args


def _path(text: str) -> Path:
    """Windows' shells leave a ~ for the program to expand."""
    return Path(text if os.path.lexists(text) else os.path.expanduser(text))  # noqa: PTH111


def _matching(pattern: Path) -> list[Path]:
    """Windows' shells leave * and ? to the program too."""
    if os.path.lexists(pattern) or not {"*", "?"} & set(str(pattern)):
        return [pattern]
    from glob import glob

    found = glob(str(pattern).replace("[", "[[]"))  # noqa: PTH207
    return sorted(map(Path, found)) or [pattern]


def _with_levels(players: str) -> str:
    """The list with each level as files write it: "Robo:easy" for "Robo:lett"."""
    return re.sub(r"(?<=:)[^:,]+(?=,|$)", lambda level: level_for(level[0]), players)


def _levels(entries: str) -> str:
    return ",".join(map(level_for, entries.split(",")))


def _grammar(shell: Shell, argv: Sequence[str]) -> argparse.ArgumentParser:
    """With only as much in it as `argv` needs, since the rest would slow down every start."""
    words = shell.words
    asks_for_help = any(word.startswith(("-h", "--help")) for word in argv)

    def explain(key: str) -> str:
        fields = {"languages": ", ".join(languages()), "game": DEFAULT_GAME}
        return words(key, **fields) if asks_for_help else ""

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            raise _Complaint(message)

        def print_help(self, file: object = None) -> None:
            shell.print(self.format_help().rstrip())

    class Formatter(argparse.HelpFormatter):
        def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: Any = None) -> None:
            super().add_usage(usage, actions, groups, prefix or f"{explain('help.usage')} ")

    def options_of(parser: Parser, *own: tuple[str, str, dict[str, Any]]) -> None:
        group = parser.add_argument_group(explain("help.options"))
        for name, key, details in (*own, *shared):
            group.add_argument(*name.split(), help=explain(f"help.{key}"), **details)

    def command(name: str, *own: tuple[str, str, dict[str, Any]]) -> None:
        if name in argv or asks_for_help:
            about = explain(f"help.command.{name}")
            options_of(commands.add_parser(name, help=about, description=about, **style), *own)

    def takes(placeholder: str, **details: Any) -> dict[str, Any]:
        return {"metavar": words(placeholder), **details}

    style: dict[str, Any] = {"add_help": False, "allow_abbrev": False, "formatter_class": Formatter}
    # Without SUPPRESS a subcommand's default would replace a value given before the subcommand.
    unset: dict[str, Any] = {"default": argparse.SUPPRESS}
    flag: dict[str, Any] = {"action": "store_true"}
    file = takes("placeholder.file", type=_path)
    number = {"metavar": "N", "type": int}
    rules = ("--rules", "rules", {"metavar": "R", **unset})
    seed = ("--seed", "seed", number | unset)
    as_json = ("--json", "json", flag)
    shared: list[tuple[str, str, dict[str, Any]]] = [
        ("--lang", "lang", takes("placeholder.language", **unset)),
        ("--ascii", "ascii", flag),
        ("--version", "version", {"action": "version", "version": f"trettien {__version__}"}),
        ("-h --help", "help", {"action": "help"}),
    ]

    top = Parser(prog="trettien", description=explain("help.about"), **style)
    commands = top.add_subparsers(
        title=explain("help.commands"),
        dest="command",
        metavar=words("placeholder.command"),
        prog="trettien",
    )
    players = ("--players", "players", takes("placeholder.names", type=_with_levels))
    plain = ("--plain", "plain", flag | unset)
    options_of(top, rules, players, seed, plain)
    command("resume", ("file", "record", file | {"nargs": "?"}), plain)
    command("replay", ("files", "record", file | {"nargs": "+"}), as_json)
    command("score", ("cards", "cards", takes("placeholder.card", nargs="+")), rules)
    command(
        "rules",
        ("game", "rules", {"metavar": "R", "nargs": "?"}),
        rules,
        ("--toml", "toml", flag),
    )
    names = {"metavar": (words("placeholder.old"), words("placeholder.new")), "nargs": 2}
    command(
        "stats",
        ("--no-computers", "no_computers", flag),
        ("--rename", "rename", names),
        ("--plain", "sentences", flag | unset),
        as_json,
    )
    command("hint", ("file", "record", file), seed)
    command("review", ("file", "record", file), seed, as_json)
    command(
        "simulate",
        rules,
        ("--players", "levels", takes("placeholder.levels", required=True, type=_levels)),
        ("--games", "games", number | {"default": 100}),
        seed,
        ("--jobs", "jobs", number),
        ("--records", "records", takes("placeholder.folder", type=_path)),
        as_json,
    )
    command("files", as_json)
    return top


def problem_for(
    complaint: str, argv: Sequence[str], commands: Iterable[str], words: Words
) -> Problem:
    """What argparse's `complaint` about `argv` means."""
    for pattern, kind in _KINDS.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            word, *value = map(quoted, found.groups())
            if kind == "unknown_command":
                return _not_a_command(word, argv, commands)
            if kind == "missing_argument" and word == words("placeholder.file"):
                return Problem("missing_file", folder=games_folder())
            if kind == "missing_argument" and word == words("placeholder.card"):
                return Problem("missing_cards")
            return Problem(kind, word=word, value="".join(value))
    return Problem("unknown_argument", word=complaint)


def _not_a_command(word: str, argv: Sequence[str], commands: Iterable[str]) -> Problem:
    if "--players" in argv:
        return Problem("stray_name", word=word)
    if word.lower() in GAMES:
        meant = phrase("problem.suggestion", nearest=f"--rules {word}")
        return Problem("unknown_command", word=word, suggestion=meant)
    return Problem("unknown_command", word=word, suggestion=suggestion(word, commands))
