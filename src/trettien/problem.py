"""Bad input, described in a way that any language can put into words."""

from typing import NamedTuple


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
    """A piece of bad input, short enough to stand in a message."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text if len(text) <= limit else text[: limit - 3] + "..."
