"""Where games are saved. Finished games have their own folder, so that start-up skips them."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from trettien.files.storage import data_folder, exclusive, write_atomically


def games_folder() -> Path:
    return data_folder() / "games"


def finished_folder() -> Path:
    return games_folder() / "finished"


def any_unfinished() -> bool:
    return any(_records_in(games_folder()))


def newest_first(folder: Path) -> Iterator[Path]:
    """The records in `folder`, by the time of their last move."""
    found = []
    for entry in _records_in(folder):
        with suppress(OSError):  # Another copy may move it just now.
            found.append((entry.stat().st_mtime_ns, entry.name))
    return (folder / name for _, name in sorted(found, reverse=True))


def _records_in(folder: Path) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        yield from (entry for entry in entries if entry.name.lower().endswith(".json"))


class SaveFile:
    """The file of one game. It overwrites only what it has itself read or written."""

    def __init__(self, path: Path | None = None, content: bytes | None = None) -> None:
        self.path = path.resolve() if path else _new_path()
        self._content = content

    def write(self, text: str) -> bool:
        """Save, and say whether that took a new file because another copy changed this one."""
        data = text.encode()
        with exclusive(self.path.parent):
            if not self.path.exists() or self.path.read_bytes() == self._content:
                write_atomically(self.path, data)
                self._content = data
                return False
        self.path = _new_path()
        self.write(text)
        return True

    def file_as_finished(self) -> None:
        target = finished_folder() / self.path.name
        if self.path.parent.resolve() != games_folder().resolve():
            return
        with exclusive(target.parent):
            if target.exists():
                target = target.with_name(_new_path().name)
            self.path = self.path.rename(target)


def _new_path() -> Path:
    return games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}.json"
