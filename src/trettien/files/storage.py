"""The user's folders, and writes that never leave half a file."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import platformdirs

from trettien.problem import Problem, cause_of

if sys.platform == "win32":
    import ctypes
else:
    import fcntl

APP_NAME = "trettien"

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4)
_LONGEST_WAIT_MS = 10_000

Result = TypeVar("Result")


def config_folder() -> Path:
    return platformdirs.user_config_path(APP_NAME, appauthor=False)


def data_folder() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def log_folder() -> Path:
    return platformdirs.user_log_path(APP_NAME, appauthor=False)


def write_atomically(path: Path, data: bytes, *, keep_times: bool = False) -> None:
    """Replace `path` in one step. Call it inside `exclusive(path.parent)`."""
    # The name is fixed, so the next write removes a draft that a crash has left.
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with patiently(lambda: draft.open("wb")) as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if keep_times:
            old = path.stat()
            os.utime(draft, ns=(old.st_atime_ns, old.st_mtime_ns))
        patiently(lambda: draft.replace(path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


@contextmanager
def changing(path: Path) -> Iterator[None]:
    """Turn an `OSError` in the block into a `Problem` that says `path` cannot be written."""
    try:
        yield
    except OSError as error:
        raise Problem("unwritable", cause=cause_of(error)).in_file(path) from None


def patiently(action: Callable[[], Result]) -> Result:
    """Run `action`, with retries on Windows, where a virus scanner may have the file open."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def _sync(handle: int) -> None:
    if sys.platform == "darwin":  # There fsync leaves the data in the disk's own cache.
        with suppress(OSError):  # Network drives have only fsync.
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _sync_folder(folder: Path) -> None:
    """Make a rename last through a power cut, where the system can. Windows cannot."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Make `folder`, and keep other running copies from writing in it meanwhile."""
    folder.mkdir(parents=True, exist_ok=True)
    with _locked(folder):
        yield


if sys.platform == "win32":

    @contextmanager
    def _locked(folder: Path) -> Iterator[None]:
        """Hold one named mutex for all folders, since Windows cannot lock a folder."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateMutexW.restype = ctypes.c_void_p
        mutex = ctypes.c_void_p(kernel.CreateMutexW(None, False, f"{APP_NAME}-saving"))
        try:
            kernel.WaitForSingleObject(mutex, _LONGEST_WAIT_MS)
            yield
        finally:
            kernel.ReleaseMutex(mutex)
            kernel.CloseHandle(mutex)

else:

    @contextmanager
    def _locked(folder: Path) -> Iterator[None]:
        handle = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # Some network drives cannot lock.
                fcntl.flock(handle, fcntl.LOCK_EX)
            yield
        finally:
            os.close(handle)


def write_text(path: Path, text: str) -> None:
    """Write a file atomically, and make its folder if that is missing."""
    path = path.resolve()
    with exclusive(path.parent):
        write_atomically(path, text.encode())
