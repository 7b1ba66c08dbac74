"""TOML as people type it, with missing or curly quotes and with spaces in its keys."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from trettien.files.decode import decode, read_bytes
from trettien.files.spelling import DASHES, QUOTES, plain_key, unquoted, with_plain_spaces
from trettien.problem import Problem, quoted

MAX_BYTES = 100_000
# The time and memory that tomllib needs grow with the square of the dots in a key like a.a.a.
_MOST_DOTS = 200
_MOST_HASH_SIGNS = 60  # As many as a name has room for.

# A key may be a question from the editor. It cannot begin with a quote, as one of TOML's own may.
_KEY_SIGNS = rf"\w\s{DASHES}\u0300-\u036f"
_SETTING = re.compile(rf"(?P<key>[{_KEY_SIGNS}][{_KEY_SIGNS}?,:()'’‘`´♣♦♥♠]*)=(?P<value>.*)")
_TRIPLE_QUOTES = ('"""', "'''")
_STRING = re.compile(r"""("([^"\\]|\\.)*"|'[^']*')\s*(#.*)?""")
_FLAG_OR_NUMBER = re.compile(r"(true|false|0|[1-9][0-9]{0,8})\s*(#.*)?")
_STRING_OR_COMMENT = re.compile(
    r"""
      "{3} (\\.|[^\\])*? ("{3,5}|\\?\Z)
    | '{3} .*? ('{3,5}|\Z)
    | " (\\.|[^"\\\n])* "?
    | ' [^'\n]* '?
    | \# [^\n]*
    """,
    re.VERBOSE | re.DOTALL,
)
_HUGE_NUMBER = re.compile(r"\b[0-9][0-9A-Fa-fox_]{1000}")


def read_text(path: Path) -> str:
    """Read the text of a TOML file. Raises `Problem`."""
    return with_plain_spaces(decode(read_bytes(path, MAX_BYTES)))


def to_toml(table: Mapping[str, object]) -> str:
    """Write `table` as TOML, one key a line."""
    # For text, numbers, flags and lists of them, JSON's notation is also TOML's.
    lines = (f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in table.items())
    return "".join(lines)


def parse_typed(
    text: str, is_name: Callable[[str], bool] = lambda key: plain_key(key) == "name"
) -> dict[str, object]:
    """Parse TOML that may lack its quotes. Raises `Problem` with the line that cannot be read.

    `is_name` tells which key sets a name, whose value may hold any character.
    """
    toml = "\n".join(_corrected_lines(text, is_name))
    syntax = _STRING_OR_COMMENT.sub(" ", toml)
    if syntax.count(".") > _MOST_DOTS:
        raise Problem("too_deep")
    if _HUGE_NUMBER.search(syntax):
        raise Problem("huge_number")
    try:
        return tomllib.loads(toml)
    except RecursionError:
        raise Problem("too_deep") from None
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"line (\d+)", str(error))
        number = min(int(place[1]), len(lines)) if place else len(lines)
        key = "repeated_key" if "overwrite" in str(error) else "not_toml"
        raise Problem(key, line=number, text=quoted(lines[number - 1].strip())) from None


def comment_in(line: str, *, is_name: bool) -> str:
    """The comment at the end of a line that sets something, from its #. Empty if it has none."""
    typed = line.partition("=")[2].strip()
    if string := _STRING.fullmatch(typed):
        return string[3] or ""
    if is_name:
        return _name_and_comment(typed)[1]
    return typed[typed.index("#") :] if "#" in typed else ""


def comments(text: str) -> list[str]:
    """Every comment in `text`, from its #."""
    return [found[0] for found in _STRING_OR_COMMENT.finditer(text) if found[0].startswith("#")]


def _corrected_lines(text: str, is_name: Callable[[str], bool]) -> Iterator[str]:
    """Correct each line that sets something, except inside a string of several lines."""
    is_in_string = False
    for line in text.split("\n"):
        if not is_in_string and (setting := _SETTING.fullmatch(line.lstrip())):
            key = setting["key"]
            line = _corrected_setting(key, setting["value"].strip(), is_name=is_name(key))
        yield line
        if "#" not in line and sum(map(line.count, _TRIPLE_QUOTES)) == 1:
            is_in_string = not is_in_string


def _corrected_setting(key: str, typed: str, *, is_name: bool = False) -> str:
    """Write a setting as valid TOML, with quotes around its key and any bare words.

    >>> _corrected_setting("Wild aces ", "ja  # Opa")
    '"Wild aces" = "ja"'
    """
    if _is_left_to_tomllib(typed):
        value = typed
    elif is_name:
        value = _as_string(_name_and_comment(typed)[0])
    elif typed.startswith(("[", "{")) or _FLAG_OR_NUMBER.fullmatch(typed):
        value = typed
    else:
        value = _as_string(typed.partition("#")[0].strip(QUOTES + " \t"))
    return f"{_as_string(' '.join(key.split()))} = {value}"


def _is_left_to_tomllib(typed: str) -> bool:
    """Whether a value is a proper string, or is so broken that tomllib should refuse it."""
    if not typed or typed.startswith(("#", *_TRIPLE_QUOTES)) or _STRING.fullmatch(typed):
        return True
    # A straight quote that is never closed, not even by a curly one.
    return typed[0] in "\"'" and _name_and_comment(typed)[0].startswith(typed[0])


def _name_and_comment(typed: str) -> tuple[str, str]:
    """Split a name from its comment, and take off any kind of quotes.

    >>> _name_and_comment("«Hytte #2»  # by the lake")
    ('Hytte #2', '# by the lake')
    >>> _name_and_comment("Hytte # 2")
    ('Hytte # 2', '')
    """
    hash_signs = [sign.start() for sign in re.finditer("#", typed)][:_MOST_HASH_SIGNS]
    for end in [*hash_signs, len(typed)]:
        name = typed[:end].strip()
        if unquoted(name) != name:
            return unquoted(name), typed[end:]
    # Without quotes, a comment's # stands between spaces, and has more than a number after it.
    comment = re.search(r"(?<=\s)#(\s(?!\s*\d+$)|$)", typed)
    end = comment.start() if comment else len(typed)
    return typed[:end].strip(), typed[end:]


def _as_string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
