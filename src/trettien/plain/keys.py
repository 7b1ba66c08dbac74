"""What a typed line stands for: a key, or a question that changes nothing."""

import re
from collections.abc import Iterable
from enum import StrEnum

from trettien.pages.page import Page
from trettien.text.charset import spelt_in_ascii
from trettien.text.words import Words

_TYPED = {"space": "s", "escape": "esc", "right": ">", "left": "<", "down": ">>", "up": "<<"}
_KEYS = {typed: key for key, typed in _TYPED.items()} | {" ": "space", "\x1b": "escape"}


class NotUnderstood(Exception):
    """A line says nothing that can be done here."""


class Ask(StrEnum):
    """The questions. Each value is the catalogue key of the words that ask it."""

    HAND = "plain.ask.hand"
    TABLE = "plain.ask.table"
    LIVES = "plain.ask.lives"
    LAST = "plain.ask.last"
    HELP = "plain.ask.help"

    def word(self, words: Words) -> str:
        return words(self).split()[0]


def question_typed(line: str, words: Words) -> Ask | None:
    """The question that `line` asks, in the language in use or in English."""
    typed = simplified(line)
    known = {ask: simplified(f"{words(ask)} {Words()(ask)}").split() for ask in Ask}
    return next((ask for ask in Ask if typed in known[ask]), None)


def key_typed(line: str, page: Page) -> str:
    """The key that `line` stands for. An s is Space, unless the page has a use for the key S."""
    word = line if line == " " else line.strip().lower()
    if word == _TYPED["space"] and page.binding_for(word):
        return word
    return _KEYS.get(word, word or "enter")


def what_to_type(key: str, words: Words) -> str:
    return words("keys.enter") if key == "enter" else _TYPED.get(key, key)


def listed(labels: Iterable[tuple[str, str]], words: Words) -> str:
    """Keys with their labels, on one line: "h: hint, m: menu"."""
    return ", ".join(f"{what_to_type(key, words)}: {text}" for key, text in labels)


def simplified(text: str) -> str:
    """`text` without capitals, accents or punctuation, to compare what is typed with it."""
    return " ".join(re.findall(r"\w+", spelt_in_ascii(text).lower()))
