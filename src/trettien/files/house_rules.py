"""House rules as TOML files: reading, writing and finding them."""

import json
import os
import re
import unicodedata
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from trettien.engine.presets import GAMES
from trettien.files.reading import MAX_TOML_BYTES, blaming, decode, parse_toml, read_bytes
from trettien.files.ruleset import MAX_TITLE_LENGTH, RuleSet, suggestion
from trettien.files.storage import config_folder, write_text
from trettien.players import clean_name
from trettien.problem import Problem, cause_of, quoted

SETTINGS_NAME = "settings.toml"

_ASSIGNMENT = re.compile(r"([\w -]+)=([^#]*)(?:#.*)?")
_CURLY_QUOTES = "“”„‘’«»"


def to_toml(table: Mapping[str, object]) -> str:
    # For text, numbers, flags and lists of them, JSON's notation is also TOML's.
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in table.items())
    return "".join(lines)


def read_toml(path: Path) -> dict[str, object]:
    lines = decode(read_bytes(path, MAX_TOML_BYTES)).split("\n")
    return parse_toml("\n".join(map(_as_meant, lines)))


def _as_meant(line: str) -> str:
    """Quote what people leave bare or a word processor curls: `Wild aces = Yes`."""
    line = line.replace("\xa0", " ")
    assignment = _ASSIGNMENT.fullmatch(line)
    if not assignment:
        return line
    key, value = "_".join(assignment[1].split()), assignment[2].strip()
    if not value or value[0] in "\"'[{" or value in ("true", "false"):
        return key + line[line.index("=") :]
    if re.fullmatch(r"0|[1-9][0-9]{0,8}", value):
        return f"{key} = {value}"
    return f"{key} = {json.dumps(value.strip(_CURLY_QUOTES), ensure_ascii=False)}"


def load(path: Path) -> RuleSet:
    with blaming(path):
        return RuleSet.from_table(read_toml(path))


def saved() -> tuple[dict[Path, RuleSet], list[Problem]]:
    """The rules in the config folder, each with a name, and what is wrong with the others."""
    found, problems = {}, []
    for path in sorted(config_folder().rglob("*.[tT][oO][mM][lL]")):
        if path == config_folder() / SETTINGS_NAME:
            continue
        try:
            ruleset = load(path)
        except Problem as problem:
            problems.append(problem)
        else:
            name = ruleset.name or clean_name(path.stem)[:MAX_TITLE_LENGTH]
            found[path] = ruleset._replace(name=name)
    return found, problems


def saved_as(name: str) -> Path | None:
    wanted = clean_name(name).casefold()
    return next(
        (path for path, rules in saved()[0].items() if rules.name.casefold() == wanted), None
    )


def save(ruleset: RuleSet) -> Path:
    """Write the rules, in place of any with the same name."""
    path = saved_as(ruleset.name) or _free_path(ruleset.name)
    try:
        write_text(path, to_toml(ruleset.to_table()))
    except OSError as error:
        raise Problem("unwritable", cause=cause_of(error)).in_file(path) from None
    return path


def _free_path(name: str) -> Path:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    # The prefix keeps clear of names that Windows reserves, such as "con".
    stem = "-".join(["house", *re.findall(r"[a-z0-9]+", letters)])
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    paths = (config_folder() / "rules" / f"{name}.toml" for name in names)
    return next(path for path in paths if not path.exists())


def find(text: str | None) -> RuleSet:
    """The rules that a command line means: a game, a file, or saved rules by their name."""
    if text is None:
        return RuleSet.of_game()
    word = text.strip().lower()
    if word in GAMES:
        return RuleSet.of_game(word)
    if os.path.lexists(text) or word.endswith(".toml") or os.sep in text:
        return load(Path(text))
    if path := saved_as(text):
        return load(path)
    nearest = suggestion(word, GAMES)
    raise Problem("unknown_game", game=quoted(text), suggestion=nearest, allowed=", ".join(GAMES))
