"""The user's folders, and writes that never leave half a file."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from threading import Thread

import platformdirs

APP_NAME = "trettien"


def config_folder() -> Path:
    return platformdirs.user_config_path(APP_NAME, appauthor=False)


def data_folder() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def log_folder() -> Path:
    return platformdirs.user_log_path(APP_NAME, appauthor=False)


def write_atomically(path: Path, data: bytes, *, keep_times: bool = False) -> None:
    """Replace `path` in one step. Call it inside `exclusive(path.parent)`."""
    draft = _draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keep_times:
            old = path.stat()
            os.utime(draft, ns=(old.st_atime_ns, old.st_mtime_ns))
        with _freed_later(path):
            draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


# pathlib interns every name that it parses, and doing so on each move costs a megabyte in the end.
@lru_cache(maxsize=4)
def _draft_of(path: Path) -> Path:
    """A fixed name, so that the next write clears up after one that was killed."""
    return path.with_name(f".{path.name}.tmp")


@contextmanager
def _freed_later(path: Path) -> Iterator[None]:
    """Freeing a replaced file can take as long as the write. Holding it open puts that off."""
    old = None
    if sys.platform != "win32":  # There an open file cannot be replaced.
        with suppress(OSError):
            old = os.open(path, os.O_RDONLY)
    try:
        yield
    finally:
        if old is not None:
            Thread(target=os.close, args=[old]).start()


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Make `folder`, and keep other running copies from writing in it meanwhile."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network drives cannot lock.
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)


def write_text(path: Path, text: str) -> None:
    path = path.resolve()
    with exclusive(path.parent):
        write_atomically(path, text.encode())
