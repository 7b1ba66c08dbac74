"""The command line's grammar, with its help and its complaints in the user's language."""

import argparse
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from trettien import __version__
from trettien.cli.shell import Shell
from trettien.engine.presets import DEFAULT_GAME, GAMES
from trettien.files.ruleset import suggestion
from trettien.files.saves import games_folder
from trettien.problem import Phrase, Problem, phrase, quoted
from trettien.text.catalogue import language_for, languages
from trettien.text.words import Words

_COMMANDS = ("resume", "replay", "score", "rules", "stats", "hint", "simulate")
_COMPLAINTS = {
    r"unrecognized arguments: (.*)": "unknown_argument",
    r"the following arguments are required: (FILE)": "missing_file",
    r"the following arguments are required: (CARD)": "missing_cards",
    r"the following arguments are required: (.*)": "missing_argument",
    r"argument (\S+): expected .*": "missing_value",
    r"argument (\S+): invalid int value: (.*)": "not_a_number",
    r"argument COMMAND: invalid choice: '?([^' ]*).*": "unknown_command",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        for pattern, key in _COMPLAINTS.items():
            if found := re.fullmatch(pattern, message, re.DOTALL):
                word, *value = map(quoted, found.groups())
                details = {"suggestion": _command_meant(word), "folder": games_folder()}
                raise Problem(key, word=word, value="".join(value), **details)
        raise Problem("unknown_argument", word=message)


def _command_meant(word: str) -> Phrase | str:
    if word.lower() in GAMES:
        return phrase("problem.suggestion", nearest=f"--rules {word}")
    return suggestion(word, _COMMANDS)


def shell_for(argv: Sequence[str]) -> Shell:
    """Find the language first, since even the complaints about the rest are written in it."""
    early = _Parser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", default="")
    early.add_argument("--ascii", action="store_true")
    with suppress(Problem):
        args, _ = early.parse_known_args(argv)
        return Shell(args.lang, args.ascii)
    return Shell("", ascii_only=False)


def parse(argv: Sequence[str], words: Words) -> argparse.Namespace:
    defaults = argparse.Namespace(rules=None, players=None, seed=None, lang=None)
    try:
        args = _grammar(words).parse_args(["--help"] if list(argv) == ["help"] else argv, defaults)
    except Problem as problem:
        key, fields = problem.phrase
        if key == "problem.unknown_command" and "--players" in argv:
            raise Problem("stray_name", **fields) from None
        raise
    if args.lang is not None and not language_for(args.lang):
        raise Problem("unknown_language", word=quoted(args.lang), allowed=", ".join(languages()))
    return args


def _grammar(words: Words) -> _Parser:
    class Formatter(argparse.HelpFormatter):
        def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: Any = None) -> None:
            super().add_usage(usage, actions, groups, prefix or f"{words('help.usage')} ")

    def options_of(parser: _Parser, *own: tuple[str, str, dict[str, Any]]) -> None:
        group = parser.add_argument_group(words("help.options"))
        for name, key, details in (*own, *shared):
            fields = {"languages": ", ".join(languages()), "game": DEFAULT_GAME}
            group.add_argument(*name.split(), help=words(f"help.{key}", **fields), **details)

    def command(name: str, *own: tuple[str, str, dict[str, Any]]) -> None:
        about = words(f"help.command.{name}")
        options_of(commands.add_parser(name, help=about, description=about, **style), *own)

    style: dict[str, Any] = {"add_help": False, "allow_abbrev": False, "formatter_class": Formatter}
    # Without SUPPRESS a subcommand's default would replace a value given before the subcommand.
    unset: dict[str, Any] = {"default": argparse.SUPPRESS}
    flag: dict[str, Any] = {"action": "store_true"}
    file = {"metavar": "FILE", "type": Path}
    number = {"metavar": "N", "type": int}
    rules = ("--rules", "rules", {"metavar": "R", **unset})
    seed = ("--seed", "seed", number | unset)
    as_json = ("--json", "json", flag)
    shared: list[tuple[str, str, dict[str, Any]]] = [
        ("--lang", "lang", {"metavar": "CODE", **unset}),
        ("--ascii", "ascii", flag),
        ("--version", "version", {"action": "version", "version": f"trettien {__version__}"}),
        ("-h --help", "help", {"action": "help"}),
    ]

    top = _Parser(prog="trettien", description=words("help.about"), **style)
    commands = top.add_subparsers(
        title=words("help.commands"), dest="command", metavar="COMMAND", prog="trettien"
    )
    options_of(top, rules, ("--players", "players", {"metavar": "NAMES"}), seed)
    command("resume", ("file", "record", file | {"nargs": "?"}))
    command("replay", ("files", "record", file | {"nargs": "+"}), as_json)
    command("score", ("cards", "cards", {"metavar": "CARD", "nargs": "+"}), rules)
    command(
        "rules",
        ("game", "rules", {"metavar": "R", "nargs": "?"}),
        rules,
        ("--toml", "toml", flag),
    )
    command(
        "stats",
        ("--no-computers", "no_computers", flag),
        ("--rename", "rename", {"metavar": ("OLD", "NEW"), "nargs": 2}),
        as_json,
    )
    command("hint", ("file", "record", file), seed)
    command(
        "simulate",
        rules,
        ("--players", "levels", {"metavar": "LEVELS", "required": True}),
        ("--games", "games", number | {"default": 100}),
        seed,
        ("--jobs", "jobs", number),
        ("--records", "records", {"metavar": "DIR", "type": Path}),
        as_json,
    )
    return top
