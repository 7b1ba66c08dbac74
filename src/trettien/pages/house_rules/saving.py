"""Saving a draft, and the questions that stand between unsaved rules and losing them."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from pathlib import Path

from trettien.files import house_rules
from trettien.files.ruleset import MAX_TITLE_LENGTH, checked_title
from trettien.pages.house_rules.draft import Draft
from trettien.pages.menu import AIR, Choice, Question, TextQuestion
from trettien.pages.page import Answered, Note, Preferences, Reply, Tone
from trettien.problem import Problem

Then = Callable[[], Reply]


class NameQuestion(TextQuestion):
    """A name is typed, or else a free one like `wish` is taken with Enter or a click."""

    def __init__(self, preferences: Preferences, wish: str, then: Callable[[str], Reply]) -> None:
        super().__init__(preferences, preferences.words("house.ask_name"), then)
        stem = wish[: MAX_TITLE_LENGTH - len(" 999")]
        names = (f"{stem} {number}" if number > 1 else wish for number in count(1))
        self._free_name = next(name for name in names if not house_rules.saved_as(name))

    def choices(self) -> Iterable[Choice]:
        label = self.words("house.call_them", name=self._free_name)
        return [Choice(label, partial(self.submit, self._free_name))]


class _Fork(Question):
    """Its answers may lead back from the page beneath, so staying there is a row of its own."""

    def choices(self) -> Iterable[Choice]:
        stay = Choice(self.words("house.stay"), lambda: None)
        return Choice(self._text), AIR, *self._answers, stay

    def ask_to_quit(self) -> Reply:
        return Note(self._text, Tone.REFUSAL)

    def answer(self, run: Then) -> Reply:
        return Answered(run())


class Saver:
    """Each method goes on to `then` only once the rules are saved, or knowingly given up."""

    def __init__(self, preferences: Preferences, draft: Draft) -> None:
        self._preferences = preferences
        self._draft = draft

    def save(self, then: Then) -> Reply:
        """Write the rules to their file, or else ask for a name."""
        if self._draft.path:
            return self._write(self._draft.name, self._draft.path, then)
        return self._ask_for_name(then)

    def offer(self, then: Then, without_saving: str) -> Reply:
        """Ask first if anything is unsaved. `without_saving` is the label of that answer."""
        words, draft = self._preferences.words, self._draft
        if not draft.is_unsaved:
            return then()
        text = words("house.unsaved")
        answers = [Choice(words("house.yes"), partial(self.save, then))]
        if draft.path:
            text = words("house.unsaved_changes", name=draft.name)
            answers.append(Choice(words("house.as_new"), partial(self._ask_for_name, then)))
        return _Fork(self._preferences, text, [*answers, Choice(without_saving, then)])

    def _ask_for_name(self, then: Then) -> Reply:
        wish = self._draft.name or self._preferences.words("house.default_name")
        return NameQuestion(self._preferences, wish, partial(self._save_as, then))

    def _save_as(self, then: Then, typed: str) -> Reply:
        words = self._preferences.words
        if not (name := checked_title(typed)):
            raise Problem("rules_need_a_name")
        write = partial(self._write, name, house_rules.saved_as(name), then)
        if not house_rules.saved_as(name):
            return write()
        answers = [
            Choice(words("house.other_name"), partial(self._ask_for_name, then)),
            Choice(words("house.replace"), write),
        ]
        return _Fork(self._preferences, words("problem.rules_name_taken", name=name), answers)

    def _write(self, name: str, path: Path | None, then: Then) -> Reply:
        ruleset = self._draft.ruleset._replace(name=name)
        path = house_rules.save(ruleset, path)
        self._draft.name = name
        self._draft.keep(path)
        self._preferences.change(rules=ruleset)
        return then()
