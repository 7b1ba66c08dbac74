"""Tellers, which turn a page into lines and a typed line into a reply, and the one for menus."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Generic, TypeVar

from trettien.catalogue import entry
from trettien.pages.house_rules.sharing import Send
from trettien.pages.menu import Choice, Form, Menu
from trettien.pages.navigator import Navigator
from trettien.pages.page import Binding, Go, Note, Page, Place, Reply
from trettien.plain.keys import (
    Ask,
    NotUnderstood,
    binding_for,
    key_typed,
    listed,
    meaning_of,
    name_here,
    question_typed,
    simplified,
)
from trettien.plain.speech import Verbatim, joined
from trettien.plain.terminal import Terminal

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
        if binding := self._binding_named(line):
            return binding.run()
        raise NotUnderstood

    def clear_secrets(self, *, leaving: bool = False) -> None:
        """Wipe what must no longer be on the screen."""

    def listed_bindings(self) -> list[Binding]:
        return [each for each in self.page.bindings() if each.place is not Place.UNLISTED]

    def label(self, binding: Binding) -> str:
        return binding.label(self.page.words).text

    def new_keys(
        self, bindings: Iterable[Binding], *, in_full: bool, questions: Iterable[Ask] = (Ask.HELP,)
    ) -> Iterator[str]:
        """The keys and questions that have not been told of, or `in_full` all of them."""
        words = self.page.words
        labels = [(name_here(each.key), self.label(each)) for each in bindings]
        labels += [ask.as_word(words) for ask in questions]
        new = [label for label in labels if in_full or label not in self._keys_told]
        self._keys_told.update(new)
        return listed(new, words)

    def offer_more(self) -> Iterator[str]:
        """What ends a screenful that is not the last."""
        words = self.page.words
        labels = [("enter", words("keys.more"))]
        if binding := self.page.binding_for("escape"):
            labels.append(("escape", self.label(binding)))
        return listed(labels, words)

    def take_note(self) -> Note:
        """The page's note, which is cleared so that it is said once."""
        note = self.page.note
        self.page.note = Note()
        return note

    def _binding_named(self, line: str) -> Binding | None:
        """The key whose label is `line`, in any language."""
        words = self.page.words
        bindings = self.listed_bindings()

        def named_in(language: str) -> Iterator[Binding]:
            for binding in bindings:
                labels = [entry(language, binding.key.label) or "", self.label(binding)]
                if simplified(line) in filter(None, map(simplified, labels)):
                    yield binding

        return meaning_of(line, words, named_in, name=self.label)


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
        title = page.title() if afresh else ""
        if in_full:
            yield title
            yield from rows
        else:
            yield from changed
            yield title
        if isinstance(page, Form):
            yield page.prompt()
        if default := self._default():
            yield words("plain.pick", default=default.label)
        questions = [] if isinstance(page, Form) else [Ask.HELP]  # There, "help" could be a name.
        yield from self.new_keys(self.listed_bindings(), in_full=in_full, questions=questions)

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
        return [each for each in bindings if each.key.name == "escape" or not is_form]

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
            if not choice.is_heading:
                number += 1
                picked = words("plain.picked") if choice.is_picked else ""
                details = [*choice.detail.removesuffix(".").split("\n"), choice.remark, picked]
                yield f"{number}: {joined(choice.label, *details)}"
            elif choice.label:
                yield Verbatim(choice.label) if isinstance(self.page, Send) else choice.label
