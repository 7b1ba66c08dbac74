"""What a typed line stands for: a key, or a question that changes nothing."""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum, auto
from typing import TypeVar

from trettien.catalogue import FALLBACK, languages
from trettien.pages.keys import Key
from trettien.pages.page import Binding, Page
from trettien.problem import Problem, quoted
from trettien.text.charset import spelt_in_ascii
from trettien.text.words import Words

_TYPED = {"space": "s", "escape": "esc", "right": ">", "left": "<", "down": ">>", "up": "<<"}
_KEYS = {typed: key for key, typed in _TYPED.items()} | {" ": "space", "\x1b": "escape"}

Meaning = TypeVar("Meaning")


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

    def as_word(self, words: Words) -> tuple[str, str]:
        """For `listed`: the word to type, which has no key."""
        return "", self.label(words)[0]

    def label(self, words: Words) -> tuple[str, str]:
        """The word to type, and what it tells."""
        return words(f"plain.ask.{self}").split()[0], words(f"plain.about.{self}")


def meaning_of(
    line: str,
    words: Words,
    meanings_in: Callable[[str], Iterable[Meaning]],
    name: Callable[[Meaning], str],
) -> Meaning | None:
    """What `line` means in the language in use, or else in English, or else in any other.

    Raises `Problem` if it could mean two things, each of which is then called by its `name`.
    """
    for group in ([words.language], [FALLBACK], languages()):
        found = list(dict.fromkeys(each for language in group for each in meanings_in(language)))
        if len(found) > 1:
            meanings = either(list(map(name, found)), words)
            raise Problem("typed_ambiguously", text=quoted(line.strip()), meanings=meanings)
        if found:
            return found[0]
    return None


def question_typed(line: str, words: Words) -> Ask | None:
    """The question that `line` asks, in any language."""
    typed = simplified(line)

    def asked_in(language: str) -> list[Ask]:
        its_words = Words(language)
        return [ask for ask in Ask if typed in simplified(its_words(f"plain.ask.{ask}")).split()]

    return meaning_of(line, words, asked_in, name=lambda ask: ask.label(words)[0])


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
    return "enter" if key.name in ("space", "right") and "enter" in key.also else key.name


def binding_for(key: str, page: Page) -> Binding | None:
    """What `key` does on `page`, if it does anything here."""
    binding = page.binding_for(key)
    if binding and key == binding.key.name == "space" and name_here(binding.key) == "enter":
        return None
    return binding


def listed(labels: Iterable[tuple[str, str]], words: Words) -> Iterator[str]:
    """Keys with their labels: "h: hint, m: menu".

    A screen reader may skip a key such as ?, so its label is given as the word to type instead.
    """
    names = _TYPED | {"enter": words("keys.enter")}
    typed = [(names.get(key, key), text) for key, text in labels]
    yield ", ".join(f"{key}: {text}" for key, text in typed if key.isalnum())
    if others := [text for key, text in typed if not key.isalnum()]:
        yield words("plain.also_type", words=either(others, words))


def either(items: list[str], words: Words) -> str:
    """Join `items` as alternatives: "rules, hand or help"."""
    *first, last = items
    return words("plain.either", first=", ".join(first), last=last) if first else last


def simplified(text: str) -> str:
    """`text` without capitals, accents or punctuation, to compare what is typed with it."""
    return " ".join(re.findall(r"\w+", spelt_in_ascii(text).lower()))
