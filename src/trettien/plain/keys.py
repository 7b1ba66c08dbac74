"""What is typed for each key, where every key has to be a line."""

from collections.abc import Iterable

from trettien.pages.page import Binding, Page
from trettien.text.words import Words

_TYPED = {"space": "s", "escape": "esc", "right": ">", "left": "<", "down": ">>", "up": "<<"}
_KEYS = {typed: key for key, typed in _TYPED.items()} | {" ": "space", "\x1b": "escape"}


class NotUnderstood(Exception):
    """A line says nothing that can be done here."""


def key_typed(line: str, page: Page) -> str:
    """The key that `line` stands for. An s is the key S on a page where Space does nothing."""
    word = line if line == " " else line.strip().lower()
    if word == _TYPED["space"] and not page.binding_for("space"):
        return word
    return _KEYS.get(word, word or "enter")


def what_to_type(key: str, words: Words) -> str:
    return words("keys.enter") if key == "enter" else _TYPED.get(key, key)


def listed(bindings: Iterable[Binding], words: Words) -> str:
    """The keys on one line: "h: hint, m: menu"."""
    labels = (binding.label(words) for binding in bindings)
    return ", ".join(f"{what_to_type(key, words)}: {text}" for key, text in labels)
