"""Read JSON and TOML files in any usual encoding, with limits on size and nesting."""

import codecs
import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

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


def parse_toml(text: str) -> dict[str, Any]:
    if _DOTTED_KEY.search(text):
        raise Problem("too_deep")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Problem("too_deep") from None
    except tomllib.TOMLDecodeError as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"line (\d+)", str(error))
        line = min(int(place[1]), len(lines)) if place else len(lines)
        key = "repeated_key" if "overwrite" in str(error) else "not_toml"
        raise Problem(key, line=line, text=quoted(lines[line - 1].strip())) from None
    except ValueError:
        raise Problem("huge_number") from None
