"""What a typed line stands for: a key, or a question that changes nothing."""

import re
from collections.abc import Iterable
from enum import StrEnum, auto
from itertools import product

from trettien.pages.keys import Key
from trettien.pages.page import Binding, Page
from trettien.text.charset import spelt_in_ascii
from trettien.text.words import Words

_TYPED = {"space": "s", "escape": "esc", "right": ">", "left": "<", "down": ">>", "up": "<<"}
_KEYS = {typed: key for key, typed in _TYPED.items()} | {" ": "space", "\x1b": "escape"}


class NotUnderstood(Exception):
    """A line says nothing that can be done here."""


class Ask(StrEnum):
    """The questions. The catalogues have the words that ask each, and what it tells."""

    HAND = auto()
    TABLE = auto()
    LIVES = auto()
    LAST = auto()
    MOVES = auto()
    HELP = auto()

    def label(self, words: Words) -> tuple[str, str]:
        """The word to type, and what it tells."""
        return words(f"plain.ask.{self}").split()[0], words(f"plain.about.{self}")


def question_typed(line: str, words: Words) -> Ask | None:
    """The question that `line` asks, in the language in use or in English."""
    typed = simplified(line)
    for ask, language in product(Ask, (words, Words())):
        if typed in simplified(language(f"plain.ask.{ask}")).split():
            return ask
    return None


def key_typed(line: str, page: Page) -> str:
    """The key that `line` stands for. An s is Space, unless the page has a use for the key S."""
    word = line if line == " " else line.strip().lower()
    if word == _TYPED["space"] and page.binding_for(word):
        return word
    return _KEYS.get(word, word or "enter")


def name_here(key: Key) -> str:
    """The name by which `key` is listed. What both Space and Enter do is Enter's alone here.

    Otherwise s, s, s could run on from a showdown into somebody's hand.
    """
    return "enter" if key.name == "space" and "enter" in key.also else key.name


def binding_for(key: str, page: Page) -> Binding | None:
    """What `key` does on `page`, if it does anything here."""
    binding = page.binding_for(key)
    if binding and key == "space" and name_here(binding.key) == "enter":
        return None
    return binding


def listed(labels: Iterable[tuple[str, str]], words: Words) -> str:
    """Keys with their labels, on one line: "h: hint, m: menu"."""
    typed = _TYPED | {"enter": words("keys.enter")}
    return ", ".join(f"{typed.get(key, key)}: {text}" for key, text in labels)


def simplified(text: str) -> str:
    """`text` without capitals, accents or punctuation, to compare what is typed with it."""
    return " ".join(re.findall(r"\w+", spelt_in_ascii(text).lower()))
