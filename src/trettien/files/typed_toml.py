"""Write flat TOML files, and read them even as people type them: `Wild aces = Yes`."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from trettien.files.decode import MAX_TOML_BYTES, decode, parse_toml, read_bytes
from trettien.files.spelling import DASHES, QUOTES, plain_key, unquoted, with_plain_spaces
from trettien.problem import Problem

_ASSIGNMENT = re.compile(rf"([\w\s{DASHES}]+)=(.*)")
_FREE_TEXT = ("name",)
_MOST_HASH_SIGNS = 60  # As many as a name has room for.


def to_toml(table: Mapping[str, object]) -> str:
    """Write `table` as TOML, one key a line."""
    # For text, numbers, flags and lists of them, JSON's notation is also TOML's.
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in table.items())
    return "".join(lines)


def read_text(path: Path) -> str:
    """Read the text of a TOML file, in whatever encoding it was saved. Raises `Problem`."""
    return with_plain_spaces(decode(read_bytes(path, MAX_TOML_BYTES)))


def parse_typed(text: str) -> dict[str, object]:
    """Parse TOML that may lack its quotes. Raises `Problem` with the line that cannot be read."""
    lines, in_long_text = [], False
    for line in text.split("\n"):
        lines.append(line if in_long_text else _as_meant(line))
        in_long_text ^= len(re.findall("\"\"\"|'''", lines[-1])) == 1 and "#" not in line
    return parse_toml("\n".join(lines))


def _lines_setting(key: str, text: str) -> list[int]:
    """The numbers, from 1, of the lines in `text` that set `key` in any spelling."""
    lines = enumerate(text.split("\n"), start=1)
    return [
        number
        for number, line in lines
        if "=" in line and plain_key(unquoted(line.partition("=")[0].strip())) == plain_key(key)
    ]


def with_setting(text: str, key: str, value: object) -> str:
    """Replace the line of `text` that sets `key`, or add one at the end."""
    lines, setting = text.rstrip("\n").split("\n"), to_toml({key: value}).rstrip("\n")
    place = next(iter(_lines_setting(key, text)), len(lines) + 1)
    lines[place - 1 : place] = [setting]
    return "\n".join([*lines, ""])


@contextmanager
def blaming_the_line(text: str) -> Iterator[None]:
    """Put the line's number before any `Problem` with a `switch` that is raised inside."""
    try:
        yield
    except Problem as problem:
        switch = problem.phrase.fields.get("switch")
        if switch is None or not (numbers := _lines_setting(str(switch), text)):
            raise
        raise Problem("on_line", line=numbers[-1], cause=problem.phrase) from None


def _as_meant(line: str) -> str:
    """Rewrite a line as valid TOML: add missing quotes, and straighten curly ones."""
    assignment = _ASSIGNMENT.fullmatch(line)
    if not assignment:
        return line
    key = re.sub(f"[{DASHES}]", "-", "_".join(assignment[1].split()))
    if not key.isascii():
        key = json.dumps(key, ensure_ascii=False)
    typed = assignment[2].strip()
    is_free_text = plain_key(key) in _FREE_TEXT
    if _is_toml(typed, is_free_text=is_free_text):
        return f"{key} = {typed}"
    value = _free_text(typed) if is_free_text else typed.partition("#")[0].strip(QUOTES + " \t")
    return f"{key} = {json.dumps(value, ensure_ascii=False)}"


def _is_toml(typed: str, *, is_free_text: bool) -> bool:
    """Whether a value should reach the TOML parser unchanged, to be read or refused there."""
    if re.fullmatch(r"""(#.*)?|("([^"\\]|\\.)*"|'[^']*')\s*(#.*)?|(\"\"\"|''').*""", typed):
        return True
    if typed[0] in "\"'":  # A quote that is never closed, unless a word processor curled its end.
        return _free_text(typed).startswith(typed[0])
    return not is_free_text and bool(
        re.fullmatch(r"[\[{].*|(true|false|0|[1-9][0-9]{0,8})\s*(#.*)?", typed)
    )


def _free_text(typed: str) -> str:
    """Strip the quotes and the comment from a name. In `Hytte #2` the # is part of the name."""
    ends = [sign.start() for sign in re.finditer("#", typed)][:_MOST_HASH_SIGNS]
    for text in [typed[:end].strip() for end in [*ends, len(typed)]]:
        if unquoted(text) != text:
            return unquoted(text)
    return re.split(r"\s#(?:\s(?!\s*\d+$)|$)", typed, maxsplit=1)[0].strip()
