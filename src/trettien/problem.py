"""Errors for the user, as catalogue keys that any language can put into words."""

import errno
from typing import NamedTuple

_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: "cause.disk_full",
    errno.EDQUOT: "cause.disk_full",
    errno.EFBIG: "cause.file_too_large",
    errno.EROFS: "cause.read_only",
    errno.EACCES: "cause.no_permission",
    errno.EPERM: "cause.no_permission",
    errno.ENOENT: "cause.missing",
    errno.ENOTDIR: "cause.file_in_the_way",
    errno.EEXIST: "cause.file_in_the_way",
    errno.EISDIR: "cause.folder_in_the_way",
    errno.ENAMETOOLONG: "cause.bad_name",
    errno.EINVAL: "cause.bad_name",
    errno.ELOOP: "cause.link_loop",
    errno.EBUSY: "cause.in_use",
    errno.EMFILE: "cause.too_many_open",
    errno.ENFILE: "cause.too_many_open",
    errno.EIO: "cause.disk_fault",
    errno.ENODEV: "cause.disk_fault",
    errno.ESTALE: "cause.disk_fault",
}
# Python reports all of these as a lack of permission.
_WINDOWS_CAUSES: dict[int | None, str] = {
    19: "cause.read_only",
    21: "cause.disk_fault",
    32: "cause.in_use",
    33: "cause.in_use",
}


class Phrase(NamedTuple):
    """A catalogue key and its fields. A field may itself be a `Phrase`."""

    key: str
    fields: dict[str, object]


def phrase(key: str, **fields: object) -> Phrase:
    return Phrase(key, fields)


class Problem(Exception):
    """Something that the user can put right. `key` names a sentence under [problem]."""

    def __init__(self, key: str, **fields: object) -> None:
        super().__init__(key)
        self.phrase = Phrase(f"problem.{key}", fields)

    def in_file(self, file: object) -> "Problem":
        return Problem("in_file", file=str(file), cause=self.phrase)


def quoted(value: object, limit: int = 40) -> str:
    """Shorten a piece of bad input, so that it fits in a message."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def cause_of(error: OSError) -> Phrase:
    """Why a file or folder could not be used, as a few words that fit between brackets."""
    key = _WINDOWS_CAUSES.get(getattr(error, "winerror", None)) or _CAUSES.get(error.errno)
    return phrase(key) if key else phrase("cause.other", text=error.strerror or error)
