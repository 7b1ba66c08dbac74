"""House rules as files: reading them, keeping them in the config folder, and finding them."""

import os
import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path

from trettien.engine.presets import GAMES
from trettien.files.decode import blaming
from trettien.files.rule_words import keys_named
from trettien.files.ruleset import (
    MAX_TITLE_LENGTH,
    RuleSet,
    checked_title,
    from_line,
    is_a_line_with_game,
    looks_like_a_line,
    unknown_game,
)
from trettien.files.spelling import plain_key, unquoted
from trettien.files.storage import changing, config_folder, patiently, write_text
from trettien.files.typed_toml import comment_in, comments, parse_typed, read_text, to_toml
from trettien.players import clean_name
from trettien.problem import Problem, cause_of

SETTINGS_NAME = "settings.toml"

_SETTING_WITH_COLON = re.compile(r"^([^=:#\n]{1,80}):([^=#\n]+(#.*)?)$", re.MULTILINE)
_HEADING = re.compile(r"^\[rules\]", re.MULTILINE | re.IGNORECASE)  # As in the settings.
# What editors add to a file's name, or save in place of .toml.
_EDITORS_ENDINGS = (".txt", ".rtf", ".doc", ".docx", ".odt")


def load(path: Path) -> RuleSet:
    """Read the rules in a file. Raises `Problem` with the file, the line and the cause."""
    with blaming(path):
        return _from_text(_as_toml(read_text(path)))


def _as_toml(text: str) -> str:
    """Rewrite a file's text if it is a share line, or has colons or a heading. Raises `Problem`."""
    lines = text.strip().split("\n")
    comment_sign = "#" if len(lines) > 1 else "# "  # By itself, "#1 family: blakka" is no comment.
    match [line for line in lines if line.strip() and not line.lstrip().startswith(comment_sign)]:
        case [share_line] if is_a_line_with_game(share_line):
            notes = [line for line in lines if line != share_line]
            return "\n".join([*notes, to_toml(from_line(share_line).to_table())])
    return _SETTING_WITH_COLON.sub(
        lambda line: f"{line[1]} ={line[2]}" if keys_named(line[1]) else line[0],
        _HEADING.sub("", text),
    )


def _from_text(text: str) -> RuleSet:
    """Read rules from TOML. A `Problem` with a switch gets the number of its line."""
    try:
        return RuleSet.from_table(parse_typed(text, lambda key: keys_named(key) == ["name"]))
    except Problem as problem:
        switch = problem.phrase.fields.get("switch")
        if switch is None or not (numbers := _lines_setting(str(switch), text)):
            raise
        raise Problem("on_line", line=numbers[-1], cause=problem.phrase) from None


def saved() -> tuple[dict[Path, RuleSet], list[Problem]]:
    """Read all rules in the config folder. Returns them by file, and the problems with the rest."""
    found: dict[Path, RuleSet] = {}
    paths, problems = _saved_files()
    for path in paths:
        try:
            ruleset = load(path)
        except Problem as problem:
            problems.append(problem)
        else:
            stem = re.sub(r"(?i)\.toml$", "", path.stem)
            found[path] = ruleset._replace(name=ruleset.name or clean_name(stem)[:MAX_TITLE_LENGTH])
    return found, problems


def _saved_files() -> tuple[list[Path], list[Problem]]:
    """List the files of saved rules, with .toml first so that it wins where two share a name."""
    errors: list[OSError] = []
    paths = [
        Path(folder, name)
        for folder, _, names in os.walk(config_folder(), onerror=errors.append)
        for name in names
        if _is_meant_as_rules(Path(folder, name))
    ]
    problems = [
        Problem("unreadable_folder", cause=cause_of(error)).in_file(error.filename)
        for error in errors
        if not isinstance(error, FileNotFoundError)
    ]
    return sorted(paths, key=lambda path: (path.suffix.lower() != ".toml", path)), problems


def _is_meant_as_rules(path: Path) -> bool:
    # macOS leaves a ._ file beside each file on a memory stick.
    if path == config_folder() / SETTINGS_NAME or path.name.startswith("._"):
        return False
    if path.is_fifo():  # Reading it would wait for ever.
        return False
    if path.suffix.lower() not in _EDITORS_ENDINGS:
        return path.name.lower().endswith(".toml")
    return path.stem.lower().endswith(".toml") or _sets_a_switch(path)


def _sets_a_switch(path: Path) -> bool:
    """Whether a file such as hytta.txt sets a house rule, and so is not just somebody's notes."""
    try:
        text = read_text(path)
    except Problem:
        return False
    with suppress(Problem):  # A share line with a mistake is known by its = signs.
        text = _as_toml(text)
    # The last word before the sign is for a line with more in front, as in a word processor's file.
    typed = re.findall(r"(?m)^[^=\n]+(?==)", text) + re.findall(r"\b\w+(?=\s*=)", text)
    return any(keys_named(key) not in ([], ["name"]) for key in typed)


def saved_as(name: str) -> Path | None:
    """The file of the saved rules with that name, in any letter case."""
    wanted = clean_name(name).casefold()
    paths = (path for path, rules in saved()[0].items() if rules.name.casefold() == wanted)
    return next(paths, None)


def save(ruleset: RuleSet, path: Path | None = None) -> Path:
    """Write the rules over those in `path`, or else in place of any with the same name.

    Saved games hold their own rules, so none of them changes. Raises `Problem`.
    """
    name = checked_title(ruleset.name) if path is None else _free_name(ruleset.name, path)
    path = path or saved_as(name) or _free_path(name)
    text = _with_least_change(path, ruleset._replace(name=name))
    with changing(path):
        write_text(path, text)
    return path


def _with_least_change(path: Path, ruleset: RuleSet) -> str:
    """Write `ruleset` as TOML, keeping the comments and the order of the file at `path`."""
    table = ruleset.to_table()
    original = ""
    with suppress(Problem):  # No file yet, or a value that runs over several lines.
        original = _as_toml(read_text(path))
        text = original
        for key, value in table.items():
            if _from_text(text).to_table().get(key) != value:
                text = _with_setting(text, key, value)
        if _from_text(text) == ruleset:
            return text
    return "\n".join([*comments(original), to_toml(table)])


def _with_setting(text: str, key: str, value: object) -> str:
    """Change the line of `text` that sets `key`, and keep its comment. Or add a line at the end."""
    lines = text.rstrip("\n").split("\n")
    setting = to_toml({key: value}).rstrip("\n")
    if numbers := _lines_setting(key, text):
        place = numbers[0] - 1
        lines[place] = f"{setting}  {comment_in(lines[place], is_name=key == 'name')}".rstrip()
    else:
        lines.append(setting)
    return "\n".join([*lines, ""])


def _lines_setting(key: str, text: str) -> list[int]:
    """The numbers, from 1, of the lines in `text` that set `key` in any spelling or language."""
    lines = enumerate(text.split("\n"), start=1)
    keys = {number: line.partition("=")[0].strip() for number, line in lines if "=" in line}
    return [
        number
        for number, typed in keys.items()
        if "#" not in typed and _meaning(unquoted(typed)) == _meaning(key)
    ]


def _meaning(key: str) -> list[str]:
    return keys_named(key) or [plain_key(key)]


def copy(path: Path, name: str) -> Path:
    """Save the rules in `path` once more, under a new name. Raises `Problem` if it is taken."""
    return save(load(path)._replace(name=_free_name(name)))


def rename(path: Path, name: str) -> None:
    """Give saved rules a new name. The file keeps its place and its comments. Raises `Problem`."""
    save(load(path)._replace(name=name), path)


def delete(path: Path) -> None:
    """Remove saved rules, if they are still there. Raises `Problem` if that cannot be done."""
    with changing(path):
        patiently(lambda: path.unlink(missing_ok=True))


def _free_name(typed: str, own_file: Path | None = None) -> str:
    name = checked_title(typed)
    if not name:
        raise Problem("rules_need_a_name")
    if saved_as(name) not in (None, own_file):
        raise Problem("rules_name_taken", name=name)
    return name


def _free_path(name: str) -> Path:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    # The prefix keeps clear of names that Windows reserves, such as "con".
    stem = "-".join(["house", *re.findall(r"[a-z0-9]+", letters)])
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    paths = (config_folder() / "rules" / f"{name}.toml" for name in names)
    return next(path for path in paths if not path.exists())


def find(text: str | None) -> RuleSet:
    """Find the rules that `text` names, or the default game for None. Raises `Problem`.

    It tries, in order: a game's own name, a file, the name of saved rules, and a share line.
    A game's title by itself is the shortest such line.
    """
    if text is None:
        return RuleSet.of_game()
    word = text.strip().lower()
    if word in GAMES:
        return RuleSet.of_game(word)
    if path := _file_at(text) or saved_as(text):
        return load(path)
    if not word.endswith(".toml") and looks_like_a_line(text):
        return from_line(text)
    if word.endswith((".toml", *_EDITORS_ENDINGS)) or os.sep in text or _is_folder(text):
        return load(Path(text))  # This names what is wrong with the path.
    raise unknown_game(text)


def _file_at(text: str) -> Path | None:
    """Find the file `text`, also with the .txt that Notepad adds and Windows hides."""
    added = _EDITORS_ENDINGS if text.lower().endswith(".toml") else ()
    places = (text + ending for ending in ("", *added))
    return next((Path(at) for at in places if os.path.lexists(at) and not _is_folder(at)), None)


def _is_folder(text: str) -> bool:
    return os.path.isdir(text)  # noqa: PTH112 (Path.is_dir raises for text that is too long)
