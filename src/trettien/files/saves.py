"""Where games are saved. Finished games have their own folder, so that start-up skips them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from heapq import heappop, heappush
from pathlib import Path

from trettien.files.storage import data_folder, exclusive, patiently, write_atomically
from trettien.problem import Problem, cause_of

_DATE = re.compile(rb'"date": "([^"]+)"')
_TOP_BYTES = 200


def games_folder() -> Path:
    return data_folder() / "games"


def finished_folder() -> Path:
    return games_folder() / "finished"


def latest_first(problems: list[Problem], *, finished_too: bool = True) -> Iterator[Path]:
    """The saved games, by their last move. Adds to `problems` a folder that cannot be listed.

    Files are taken by modification time, which is never before the last move. So only as many
    are opened for their dates as it takes to be sure which game is next.
    """
    folders = [games_folder(), finished_folder()] if finished_too else [games_folder()]
    found = []
    for folder in folders:
        try:
            with suppress(FileNotFoundError), os.scandir(folder) as entries:
                found += [(_modified(entry), entry.path) for entry in entries if _is_record(entry)]
        except OSError as error:
            problems.append(Problem("unreadable_folder", cause=cause_of(error)).in_file(folder))
            break  # The next folder lies inside this one.
    opened: list[tuple[float, int, str]] = []
    for place, (modified, name) in enumerate(sorted(found, reverse=True)):
        while opened and -opened[0][0] >= int(modified):
            yield Path(heappop(opened)[-1])
        heappush(opened, (-(_stated_time(name) or modified), place, name))
    yield from (Path(name) for *_, name in sorted(opened))


def _is_record(entry: os.DirEntry[str]) -> bool:
    # macOS leaves a ._ file beside each file on a memory stick.
    return entry.name.lower().endswith(".json") and not entry.name.startswith("._")


def _modified(entry: os.DirEntry[str]) -> float:
    try:
        return entry.stat().st_mtime
    except OSError:  # Whoever reads the file will name the cause.
        return 0


def _stated_time(name: str) -> float | None:
    """The record's date, if it stands at the top, where the game writes it."""
    try:
        with open(name, "rb", buffering=0) as file:  # noqa: PTH123 (a Path for each file is slow)
            found = _DATE.search(file.read(_TOP_BYTES))
        return datetime.fromisoformat(found[1].decode()).timestamp() if found else None
    except (OSError, ValueError, OverflowError):
        return None


class SaveFile:
    """The file of one game. It overwrites only what it has itself read or written."""

    def __init__(self, path: Path | None = None, content: bytes = b"") -> None:
        self.path = path.resolve() if path else _new_path()
        self.content = content
        """What was last read or written."""

    def read(self) -> bytes:
        self.content = patiently(self.path.read_bytes)
        return self.content

    def write(self, text: str) -> bool:
        """Save `text`. Returns False, and writes nothing, if another program changed the file."""
        data = text.encode()
        with exclusive(self.path.parent):
            with suppress(FileNotFoundError):
                if patiently(self.path.read_bytes) != self.content:
                    return False
            write_atomically(self.path, data)
        self.content = data
        return True

    def file_as_finished(self) -> None:
        """Move it among the finished games, unless it lies in a folder of the user's own."""
        target = finished_folder() / self.path.name
        if self.path.parent.resolve() != games_folder().resolve():
            return
        with exclusive(target.parent):
            if target.exists():
                target = target.with_name(_new_path().name)
            self.path = patiently(lambda: self.path.rename(target))


def _new_path() -> Path:
    return games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}.json"
