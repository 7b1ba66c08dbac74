"""Where games are saved. Finished games have their own folder, so that start-up skips them."""

import os
import re
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from trettien.files.storage import data_folder, exclusive, patiently, write_atomically
from trettien.problem import Problem, cause_of

_DATE = re.compile(rb'"date": *"([^"]+)"')
_HEAD_BYTES = 64_000
"""How far into a record its date is looked for. The game writes it on the third line."""
# Two computers' clocks are seldom quite in step, and some disks round a file's time up.
_LEEWAY_SECONDS = 5


def games_folder() -> Path:
    return data_folder() / "games"


def finished_folder() -> Path:
    return games_folder() / "finished"


class Save(NamedTuple):
    """A saved game's file, and when it was played. Both times are in seconds since 1970."""

    path: Path
    played: float
    modified: float


def latest_first(problems: list[Problem], *, finished_too: bool = True) -> list[Path]:
    """List the saved games, the one that was played last first.

    A game from the future was saved while the clock was fast, at a time that nobody knows, so it
    comes after the others. Adds to `problems` a folder that cannot be listed.
    """
    present = _present()
    saves = by_time(problems, finished_too=finished_too)
    past = [save.path for save in saves if save.played <= present]
    future = [save.path for save in saves if save.played > present]
    return past + future


def by_time(problems: list[Problem], *, finished_too: bool = True) -> list[Save]:
    """List the saved games by the time of their last move, the highest first."""
    folders = [games_folder(), finished_folder()] if finished_too else [games_folder()]
    paths: list[Path] = []
    for folder in folders:
        try:
            with suppress(FileNotFoundError):
                paths += filter(_is_record, folder.iterdir())
        except OSError as error:
            problems.append(Problem("unreadable_folder", cause=cause_of(error)).in_file(folder))
            break  # The next folder lies inside this one.
    present = _present()
    saves = [_timed(path, present) for path in paths]
    return sorted(saves, key=lambda save: (save.played, save.modified, save.path), reverse=True)


def _present() -> float:
    """The latest time that can be believed.

    Every save stamps the folder. If that stamp is in the future, nothing has been played since
    the clock was put back, and the game that was saved then is still the latest.
    """
    return max(time.time(), _modified(games_folder())) + _LEEWAY_SECONDS


def _is_record(path: Path) -> bool:
    # macOS leaves a ._ file beside each file on a memory stick. Reading a pipe would never end.
    return path.suffix.lower() == ".json" and not path.name.startswith("._") and not path.is_fifo()


def _timed(path: Path, present: float) -> Save:
    """Go by the date in the record, since copying changes a file's time, unless it is wrong."""
    modified = _modified(path)
    stated = _stated_time(path)
    if stated is None or stated > present:
        return Save(path, int(modified), modified)  # A record's date has whole seconds too.
    return Save(path, stated, modified)


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # Whoever reads it will name the cause.
        return 0


def _stated_time(path: Path) -> float | None:
    """Find the record's date without parsing the whole record."""
    try:
        with path.open("rb") as file:
            found = _DATE.search(file.read(_HEAD_BYTES))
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
