"""Read JSON and TOML files as people save and type them, with limits on size and nesting."""

import codecs
import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from trettien.files.spelling import DASHES, QUOTES, plain_key, unquoted, with_plain_spaces
from trettien.problem import Problem, cause_of, quoted

MAX_JSON_BYTES = 5_000_000
# tomllib is slow, and rules and settings are a few hundred bytes.
MAX_TOML_BYTES = 100_000
MAX_DEPTH = 20

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_RICH_TEXT = ("{\\rtf", "<!doctype html", "<html")
_WORD_FILE = b"\xd0\xcf\x11\xe0"
_ZIPPED_DOCUMENT = re.compile(rb"word/document|opendocument\.text")
# tomllib needs quadratic time for a key such as a.a.a.a…
_DOTTED_KEY = re.compile(rf"^(?:[^.\n=#]*\.){{{MAX_DEPTH}}}", re.MULTILINE)
_ASSIGNMENT = re.compile(rf"([\w\s{DASHES}]+)=(.*)")
_FREE_TEXT = ("name",)
_MOST_HASH_SIGNS = 60  # As many as a name has room for.


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Put the file's name before any `Problem` raised inside."""
    try:
        yield
    except Problem as problem:
        raise problem.in_file(path) from None


def read_bytes(path: Path, limit: int) -> bytes:
    """Read a file of at most `limit` bytes. Raises `Problem` with the cause."""
    try:
        if path.is_dir():
            raise Problem("is_folder")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise Problem("no_file") from None
    except OSError as error:
        raise Problem("unreadable", cause=cause_of(error)) from None
    if len(data) > limit:
        size = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} kB"
        raise Problem("too_large", size=size)
    return data


def decode(data: bytes) -> str:
    """Decode text in any usual encoding, with any line ends. Raises `Problem` if it is not text."""
    if data.startswith(_WORD_FILE) or (data.startswith(b"PK") and _ZIPPED_DOCUMENT.search(data)):
        raise Problem("rich_text")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        cut_in_a_letter = error.end >= len(data) and error.encoding != "utf-8"
        if cut_in_a_letter:
            raise Problem("cut_off") from None
        text = data.decode("cp1252", errors="replace")
    if "\0" in text.rstrip("\0"):
        raise Problem("not_text")
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\0\x1a")
    if not text.strip():
        raise Problem("empty")
    if text.lstrip()[:20].lower().startswith(_RICH_TEXT):
        raise Problem("rich_text")
    return text


def _encoding(data: bytes) -> str:
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    # Both formats begin with an ASCII character, so a zero byte gives away UTF-16.
    if 0 in data[:2] and any(data[:2]):
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def parse_json(data: bytes) -> Any:
    # Mail programs turn indentation into no-break spaces.
    text = decode(data).replace("\xa0", " ").strip()
    try:
        return json.loads(text)
    except RecursionError:
        raise Problem("too_deep") from None
    except json.JSONDecodeError as error:
        unclosed = text.count("{") > text.count("}")
        if text.startswith("{") and unclosed:
            raise Problem("cut_off") from None
        raise Problem("not_json", line=error.lineno) from None
    except ValueError:
        raise Problem("huge_number") from None


def read_text(path: Path) -> str:
    """Read the text of a TOML file, in whatever encoding it was saved. Raises `Problem`."""
    return with_plain_spaces(decode(read_bytes(path, MAX_TOML_BYTES)))


def parse_typed(text: str) -> dict[str, object]:
    """Parse TOML that may lack its quotes. Raises `Problem` with the line that cannot be read."""
    lines, in_long_text = [], False
    for line in text.split("\n"):
        lines.append(line if in_long_text else _as_meant(line))
        in_long_text ^= len(re.findall("\"\"\"|'''", lines[-1])) == 1 and "#" not in line
    text = "\n".join(lines)
    if _DOTTED_KEY.search(text):
        raise Problem("too_deep")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Problem("too_deep") from None
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"line (\d+)", str(error))
        number = min(int(place[1]), len(lines)) if place else len(lines)
        key = "repeated_key" if "overwrite" in str(error) else "not_toml"
        raise Problem(key, line=number, text=quoted(lines[number - 1].strip())) from None
    except ValueError:
        raise Problem("huge_number") from None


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
