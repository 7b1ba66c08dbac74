"""From a command line to an exit status, with help and every error in the user's language."""

import argparse
import os
import re
import signal
import sys
from argparse import SUPPRESS, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from glob import glob
from itertools import pairwise
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NoReturn

from trettien import __version__
from trettien.cli.shell import OutputFailed, Shell, program
from trettien.engine.presets import DEFAULT_GAME, GAMES
from trettien.files.spelling import suggestion
from trettien.problem import Problem, cause_of, phrase, quoted
from trettien.text.catalogue import language_for, languages, level_for
from trettien.text.words import Words

CRASHED = 1
BAD_INPUT = 2
PIPE_CLOSED = 141

_TRUE_COLOUR_TERMINALS = r"\b(alacritty|contour|direct|foot|ghostty|kitty|rio|wezterm)\b"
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


def run_command(argv: Sequence[str] | None) -> int:
    """Run a command line and return its exit status. Ctrl+C prints a line and is raised again."""
    argv = sys.argv[1:] if argv is None else argv
    _suit_the_terminal()
    shell = _shell_for(argv)
    try:
        _run(argv, shell)
    except OutputFailed as failure:
        # Python would otherwise fail again when it flushes on the way out.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if failure.pipe_closed:
            return PIPE_CLOSED
        shell.fail(Problem("output_failed", cause=cause_of(failure.error)))
    except BrokenPipeError:
        return PIPE_CLOSED
    except (Exception, KeyboardInterrupt) as error:
        if KeyboardInterrupt in (type(error), type(error.__cause__), type(error.__context__)):
            shell.warn(shell.words("cli.interrupted"))
            raise KeyboardInterrupt from None
        if not (isinstance(error, OSError) and error.filename):
            shell.crashed(error)
            return CRASHED
        shell.fail(Problem("unusable", cause=cause_of(error)).in_file(error.filename))
    return BAD_INPUT if shell.failed else 0


def _run(argv: Sequence[str], shell: Shell) -> None:
    settings = shell.settings.current
    try:
        args = _parse(argv, shell)
        if "file" in args and args.file is None:
            args.file = _latest_game(args, shell)
        if "files" in args and not args.files:
            args.files = [_latest_game(args, shell)]
        resolve_name("trettien.cli." + COMMANDS.get(args.command, "play:start"))(args, shell)
    except Problem as problem:
        shell.fail(problem)
    finally:
        shell.flush()
    unsaved = shell.settings.unsaved or shell.settings.problem
    if unsaved and shell.settings.current != settings:
        shell.warn(shell.words("cli.settings_unsaved", cause=unsaved.phrase))


def _latest_game(args: Namespace, shell: Shell) -> Path:
    """Find the latest saved game that the command can use. Raises `Problem` if there is none."""
    from trettien.history import archive

    needs_a_turn = args.command in ("resume", "hint")
    if needs_a_turn:
        games, problems = archive.unfinished(most=1, thorough=True)
        game = next(iter(games), None)
    else:
        problems = []
        needs_a_round = args.command == "review" or not args.json
        results = archive.latest(problems)
        game = next((each for each in results if each.rounds or not needs_a_round), None)
    shell.warn_of(problems)
    if game is None:
        raise Problem("nothing_to_resume" if needs_a_turn else "no_finished_round")
    return game.path


def _suit_the_terminal() -> None:
    if sys.platform == "win32":
        # Ctrl+Break would end the program on the spot, with a hand still showing.
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
    term = os.environ.get("TERM", "")
    if re.search(_TRUE_COLOUR_TERMINALS, term):  # ssh passes on TERM, but not COLORTERM.
        os.environ.setdefault("COLORTERM", "truecolor")
    # GNU screen inherits the variable from the terminal around it, and garbles such colours.
    if "STY" in os.environ or (term.startswith("screen") and "TMUX" not in os.environ):
        os.environ.pop("COLORTERM", None)


def _shell_for(argv: Sequence[str]) -> Shell:
    """Make a shell in the language that `argv` asks for, so that parsing errors can use it."""
    pieces = [piece for argument in argv for piece in argument.split("=", 1)]
    given = [value for flag, value in pairwise(pieces) if flag == "--lang"]
    return Shell(given[-1] if given else "", ascii_only="--ascii" in argv)


def _parse(argv: Sequence[str], shell: Shell) -> argparse.Namespace:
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
