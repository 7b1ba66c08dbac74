"""Tellers, which turn a page into lines and a typed line into a reply, and the one for menus."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Generic, TypeVar

from trettien.pages.menu import Choice, Form, Menu
from trettien.pages.navigator import Navigator
from trettien.pages.page import Binding, Go, Note, Page, Place, Reply
from trettien.plain.keys import (
    Ask,
    NotUnderstood,
    binding_for,
    key_typed,
    listed,
    name_here,
    question_typed,
    simplified,
)
from trettien.plain.terminal import Terminal
from trettien.text.words import SUIT_SYMBOLS, Words

Told = TypeVar("Told", bound=Page)


class Teller(Generic[Told]):
    """Tells of one page, and remembers what it has said, so as to say each thing once."""

    def __init__(self, page: Told, navigator: Navigator, terminal: Terminal) -> None:
        self.page = page
        self.navigator = navigator
        self.terminal = terminal
        self.wants_choices = False
        """Whether to list all that can be typed, even if that has been said."""
        self._keys_told: set[tuple[str, str]] = set()

    @property
    def patience(self) -> float | None:
        """How many seconds to wait for a line before the page is stepped away from."""
        return None

    def tell(self, *, afresh: bool) -> Iterator[str]:
        """The news, and then what can be typed. `afresh` says that another page was in front."""
        raise NotImplementedError

    def understand(self, line: str) -> Reply:
        """Do what `line` says. Raises `NotUnderstood` if it says nothing that can be done here."""
        if binding := binding_for(key_typed(line, self.page), self.page):
            return binding.run()
        if question_typed(line, self.page.words) is Ask.HELP:
            self.wants_choices = True
            return None
        for binding in self.listed_bindings():
            if simplified(line) == simplified(self.label(binding)):
                return binding.run()
        raise NotUnderstood

    def clear_secrets(self, *, leaving: bool = False) -> None:
        """Wipe what must no longer be on the screen."""

    def listed_bindings(self) -> list[Binding]:
        return [each for each in self.page.bindings() if each.place is not Place.UNLISTED]

    def label(self, binding: Binding) -> str:
        return binding.label(self.page.words).text

    def new_keys(self, bindings: Iterable[Binding], *, in_full: bool) -> str:
        """One line of the keys that have not been told of, or `in_full` of all of them."""
        words = self.page.words
        labels = [(name_here(each.key), self.label(each)) for each in bindings]
        if not isinstance(self.page, Form):  # There, "help" could be a name.
            labels.append(Ask.HELP.label(words))
        new = [label for label in labels if in_full or label not in self._keys_told]
        self._keys_told.update(new)
        return listed(new, words)

    def take_note(self) -> Note:
        """The page's note, which is cleared so that it is said once."""
        note = self.page.note
        self.page.note = Note()
        return note


class MenuTeller(Teller[Menu]):
    _rows_told: tuple[str, ...] = ()

    def tell(self, *, afresh: bool) -> Iterator[str]:
        page = self.page
        words = page.words
        yield self.take_note().text
        rows = tuple(self._rows())
        changed = [row for row in rows if row not in self._rows_told]
        in_full = self.wants_choices or len(changed) == len(rows) or (afresh and not changed)
        self._rows_told = rows
        title = without_symbols(page.title(), words) if afresh else ""
        if in_full:
            yield title
            yield from rows
        else:
            yield from changed
            yield title
        if isinstance(page, Form):
            yield without_symbols(page.prompt(), words)
        if default := self._default():
            yield words("plain.pick", default=default.label)
        yield self.new_keys(self.listed_bindings(), in_full=in_full)

    def understand(self, line: str) -> Reply:
        page = self.page
        key = key_typed(line, page)
        choices = {str(number): choice for number, choice in enumerate(self._usable(), start=1)}
        choice = choices.get(key) if line.strip() else self._default()
        if choice:
            if choice.step and not choice.run:  # Enter then steps the same row again.
                page.highlight = choice.id
            return page.answer(choice.choose)
        if isinstance(page, Form) and key not in ("escape", "?"):
            return page.answer(partial(page.submit, line)) if line.strip() else Go.BACK
        return super().understand(line)

    def listed_bindings(self) -> list[Binding]:
        is_form = isinstance(self.page, Form)
        bindings = super().listed_bindings()
        return [each for each in bindings if each.key.name in ("escape", "?") or not is_form]

    def _usable(self) -> list[Choice]:
        return [choice for choice in self.page.choices() if not choice.is_heading]

    def _default(self) -> Choice | None:
        usable = self._usable()
        highlight = self.page.highlight
        wanted = (choice for choice in usable if highlight and choice.id == highlight)
        return next(wanted, usable[0] if usable else None)

    def _rows(self) -> Iterator[str]:
        words = self.page.words
        number = 0
        for choice in self.page.choices():
            row = choice.label
            if not choice.is_heading:
                number += 1
                picked = words("plain.picked") if choice.is_picked else ""
                details = [*choice.detail.removesuffix(".").split("\n"), choice.remark, picked]
                row = f"{number}: {row} ({', '.join(filter(None, details))})".removesuffix(" ()")
            if row:
                yield without_symbols(row, words)


def without_symbols(text: str, words: Words) -> str:
    """`text` with words for suits that stand alone: "♣ ♠" is "clubs, spades", "♥ ♥" "hearts"."""

    def in_words(run: re.Match[str]) -> str:
        suits = {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
        return ", ".join(words(f"suit.{suits[each]}") for each in dict.fromkeys(run[0].split()))

    text = text.replace("? · ", "? ").replace(" · ", ", ")
    return re.sub(r"(?<!\w)[♣♦♥♠]( [♣♦♥♠])*(?!\w)", in_words, text)
