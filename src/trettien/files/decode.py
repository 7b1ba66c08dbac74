"""Read a file's bytes, its text and its JSON. A bad file raises `Problem` with the cause."""

import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import charset_normalizer

from trettien.problem import Problem, cause_of

MAX_JSON_BYTES = 5_000_000
# A record has about five for each round, and each costs thirty times its size in memory.
_MOST_JSON_BRACKETS = 500_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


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
    """Decode what the game or Notepad has saved, with any line ends. Raises `Problem` if not."""
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    # Not `best()`, which goes by what looks like a language, and so garbles some names in UTF-8.
    reading = min(readings, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if reading is None or "\0" in str(reading):
        raise Problem("not_text")
    text = str(reading).replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise Problem("empty")
    return text


def parse_json(data: bytes) -> Any:
    """Parse a JSON file's content. Raises `Problem` with the cause."""
    # Mail programs turn indentation into no-break spaces.
    text = decode(data).replace("\xa0", " ").strip()
    if text.count("[") + text.count("{") > _MOST_JSON_BRACKETS:
        raise Problem("too_deep")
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
