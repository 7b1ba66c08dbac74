"""Errors for the user, as catalogue keys that any language can put into words."""

import errno
from typing import NamedTuple

_CAUSES = {
    "cause.disk_full": (errno.ENOSPC, errno.EDQUOT),
    "cause.file_too_large": (errno.EFBIG,),
    "cause.read_only": (errno.EROFS,),
    "cause.no_permission": (errno.EACCES, errno.EPERM),
    "cause.missing": (errno.ENOENT,),
    "cause.file_in_the_way": (errno.ENOTDIR, errno.EEXIST),
    "cause.folder_in_the_way": (errno.EISDIR,),
    "cause.bad_name": (errno.ENAMETOOLONG, errno.EINVAL),
    "cause.link_loop": (errno.ELOOP,),
    "cause.in_use": (errno.EBUSY,),
    "cause.too_many_open": (errno.EMFILE, errno.ENFILE),
    "cause.disk_fault": (errno.EIO, errno.ENODEV, errno.ESTALE),
}
# Python reports all of these as a lack of permission.
_WINDOWS_CAUSES = {"cause.read_only": (19,), "cause.disk_fault": (21,), "cause.in_use": (32, 33)}


class Phrase(NamedTuple):
    """A catalogue key and its fields. A field may itself be a `Phrase`."""

    key: str
    fields: dict[str, object]


def phrase(key: str, **fields: object) -> Phrase:
    return Phrase(key, fields)


class Problem(Exception):
    """Something that the user can put right. `key` names a sentence under [problem]."""

    SECTION = "problem."

    def __init__(self, key: str, **fields: object) -> None:
        super().__init__(key)
        self.phrase = Phrase(self.SECTION + key, fields)

    def in_file(self, file: object) -> "Problem":
        return Problem("in_file", file=str(file), cause=self.phrase)


def quoted(value: object, limit: int = 40) -> str:
    """Shorten a piece of bad input, so that it fits in a message."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."


def cause_of(error: OSError) -> Phrase:
    """Why a file or folder could not be used, as a few words that fit between brackets."""
    keys = [key for key, codes in _WINDOWS_CAUSES.items() if getattr(error, "winerror", 0) in codes]
    keys += [key for key, codes in _CAUSES.items() if error.errno in codes]
    return phrase(keys[0]) if keys else phrase("cause.other", text=error.strerror or error)
