"""Parse the command line, with help and error messages in the user's language."""

import argparse
import os
import re
from argparse import SUPPRESS
from collections.abc import Callable, Sequence
from glob import glob
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from trettien import __version__
from trettien.cli.shell import Shell, program
from trettien.engine.presets import DEFAULT_GAME, GAMES
from trettien.files.spelling import suggestion
from trettien.problem import Problem, phrase, quoted
from trettien.text.catalogue import language_for, languages, level_for
from trettien.text.words import Words

COMMANDS = {
    "resume": "play:resume",
    "replay": "replay:run",
    "score": "lookup:score",
    "rules": "lookup:rules",
    "stats": "lookup:stats",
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

_Option = Callable[[argparse._ArgumentGroup], object]  # noqa: SLF001 (it has no public name)


def shell_for(argv: Sequence[str]) -> Shell:
    """Make a shell in the language that `argv` asks for, so that parsing errors can use it."""
    pieces = [piece for argument in argv for piece in argument.split("=", 1)]
    given = [value for flag, value in pairwise(pieces) if flag == "--lang"]
    return Shell(given[-1] if given else "", ascii_only="--ascii" in argv)


def parse(argv: Sequence[str], shell: Shell) -> argparse.Namespace:
    """Parse `argv`. Raises `Problem` if it is bad, and exits after `--help` and `--version`."""
    defaults = argparse.Namespace(rules=None, players=None, seed=None, lang=None, plain=False)
    argv = ["--help"] if list(argv) == ["help"] else argv
    args = _parser(shell, argv).parse_args(argv, defaults)
    if args.lang is not None and not language_for(args.lang):
        raise Problem("unknown_language", word=quoted(args.lang), allowed=", ".join(languages()))
    if "files" in args:
        args.files = [path for pattern in args.files for path in _matching(pattern)]
    return args


def _path(text: str) -> Path:
    """Make a path, and expand a leading ~, which Windows' shells do not."""
    return Path(text if os.path.lexists(text) else os.path.expanduser(text))  # noqa: PTH111


def _matching(pattern: Path) -> list[Path]:
    """Expand * and ?, which Windows' shells do not."""
    if os.path.lexists(pattern) or not {"*", "?"} & set(str(pattern)):
        return [pattern]
    found = glob(str(pattern).replace("[", "[[]"))  # noqa: PTH207
    return sorted(map(Path, found)) or [pattern]


def _players(players: str) -> str:
    """Translate the levels in a list of players: "Robo:lett" becomes "Robo:easy"."""
    return re.sub(r"(?<=:)[^:,]+(?=,|$)", lambda level: level_for(level[0]), players)


def _levels(entries: str) -> str:
    return ",".join(map(level_for, entries.split(",")))


def _parser(shell: Shell, argv: Sequence[str]) -> argparse.ArgumentParser:
    """Build as much of the parser as `argv` needs. All of it would slow each start by a tenth."""
    words = shell.words
    wants_help = any(word.startswith(("-h", "--help")) for word in argv)

    def explain(key: str) -> str:
        fields = {"languages": ", ".join(languages()), "game": DEFAULT_GAME}
        return words(f"help.{key}", **fields) if wants_help else ""

    class Formatter(argparse.HelpFormatter):
        def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: Any = None) -> None:
            super().add_usage(usage, actions, groups, prefix or f"{explain('usage')} ")

    class Parser(argparse.ArgumentParser):
        def __init__(self, **details: Any) -> None:
            super().__init__(
                add_help=False, allow_abbrev=False, formatter_class=Formatter, **details
            )

        def error(self, message: str) -> NoReturn:
            raise _problem_for(message, argv, words)

        def print_help(self, file: object = None) -> None:
            shell.print(self.format_help().rstrip())

    def option(names: str, key: str, placeholder: str = "", **details: Any) -> _Option:
        if placeholder:
            details["metavar"] = words(f"placeholder.{placeholder}")
        return lambda group: group.add_argument(*names.split(), help=explain(key), **details)

    def add_options(parser: Parser, *own: _Option) -> None:
        group = parser.add_argument_group(explain("options"))
        for add_to in (*own, *shared):
            add_to(group)

    def command(name: str, *own: _Option) -> None:
        if name in argv or wants_help:
            about = explain(f"command.{name}")
            add_options(commands.add_parser(name, help=about, description=about), *own)

    # Without SUPPRESS a command's default would replace a value given before the command.
    rules = option("--rules", "rules", metavar="R", default=SUPPRESS)
    seed = option("--seed", "seed", metavar="N", type=int, default=SUPPRESS)
    plain = option("--plain", "plain", action="store_true", default=SUPPRESS)
    as_json = option("--json", "json", action="store_true")
    file = option("file", "record", "file", type=_path, nargs="?")
    shared = (
        option("--lang", "lang", "language", default=SUPPRESS),
        option("--ascii", "ascii", action="store_true"),
        option("--version", "version", action="version", version=f"trettien {__version__}"),
        option("-h --help", "help", action="help"),
    )

    top = Parser(prog=program() if wants_help else "trettien", description=explain("about"))
    commands = top.add_subparsers(
        title=explain("commands"),
        dest="command",
        metavar=words("placeholder.command"),
        prog=top.prog,
    )
    add_options(top, rules, option("--players", "players", "names", type=_players), seed, plain)
    command("resume", file, plain)
    command("replay", option("files", "record", "file", type=_path, nargs="*"), as_json)
    command("score", option("cards", "cards", "card", nargs="+"), rules)
    game = option("game", "rules", metavar="R", nargs="?")
    command("rules", game, rules, option("--toml", "toml", action="store_true"))
    old_and_new = words("placeholder.old"), words("placeholder.new")
    command(
        "stats",
        option("--no-computers", "no_computers", action="store_true"),
        option("--rename", "rename", metavar=old_and_new, nargs=2),
        option("--plain", "sentences", action="store_true", default=SUPPRESS),
        as_json,
    )
    command("hint", file, seed)
    command("review", file, seed, as_json)
    command(
        "simulate",
        rules,
        option("--players", "levels", "levels", required=True, type=_levels),
        option("--games", "games", metavar="N", type=int, default=100),
        seed,
        option("--jobs", "jobs", metavar="N", type=int),
        option("--records", "records", "folder", type=_path),
        as_json,
    )
    command("files", as_json)
    return top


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
