"""Saving the rules that are being edited, and the questions on the way."""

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


class Saver:
    """Each method returns the next question, or what `then` returns once none is left."""

    def __init__(self, preferences: Preferences, draft: Draft) -> None:
        self._preferences = preferences
        self._draft = draft

    def save(self, then: Then) -> Reply:
        """Save the rules. It asks for a name, or before it changes a saved set."""
        if self._draft.path and self._draft.is_unsaved:
            return self._ask_whether(then)
        return self._save(then)

    def offer(self, then: Then) -> Reply:
        """Offer to save any changes, since `then` would lose them."""
        if not self._draft.is_unsaved:
            return then()
        return self._ask_whether(then, Choice(self._preferences.words("house.give_up"), then))

    def _ask_whether(self, then: Then, *other_answers: Choice) -> Reply:
        words = self._preferences.words
        text = words("house.unsaved")
        answers = [Choice(words("house.yes"), partial(self._save, then))]
        if self._draft.path:
            text = words("house.unsaved_changes", name=self._draft.name)
            answers.append(Choice(words("house.as_new"), partial(self._ask_for_name, then)))
        return _SaveQuestion(self._preferences, text, [*answers, *other_answers])

    def _save(self, then: Then) -> Reply:
        if self._draft.path:
            return self._write(self._draft.name, self._draft.path, then)
        return self._ask_for_name(then)

    def _ask_for_name(self, then: Then) -> Reply:
        wish = self._draft.name or self._preferences.words("house.default_name")
        return ask_for_name(self._preferences, wish, partial(self._save_as, then))

    def _save_as(self, then: Then, typed: str) -> Reply:
        words = self._preferences.words
        if not (name := checked_title(typed)):
            raise Problem("rules_need_a_name")
        path = house_rules.saved_as(name)
        write = partial(self._write, name, path, then)
        if not path:
            return write()
        answers = [
            Choice(words("house.other_name"), partial(self._ask_for_name, then)),
            Choice(words("house.replace"), write),
        ]
        text = words("problem.rules_name_taken", name=name)
        return _SaveQuestion(self._preferences, text, answers)

    def _write(self, name: str, path: Path | None, then: Then) -> Reply:
        ruleset = self._draft.ruleset._replace(name=name)
        path = house_rules.save(ruleset, path)
        self._draft.name = name
        self._draft.keep(path)
        self._preferences.change(rules=ruleset)
        return then()


class ClosingQuestion(Question):
    """A question whose answers may close the page beneath it too, by `Go.BACK`."""

    def choices(self) -> Iterable[Choice]:
        stay = Choice(self.words("house.stay"), lambda: None)
        return Choice(self._text), AIR, *self._answers, stay

    def answer(self, run: Then) -> Reply:
        return Answered(run())


class _SaveQuestion(ClosingQuestion):
    def ask_to_quit(self) -> Reply:
        return Note(self._text, Tone.REFUSAL)


def ask_for_name(preferences: Preferences, wish: str, then: Callable[[str], Reply]) -> Reply:
    """Ask what to call some rules, and offer a free name like `wish` for Enter or a click."""
    words = preferences.words
    stem = wish[: MAX_TITLE_LENGTH - len(" 999")]
    names = (f"{stem} {number}" if number > 1 else wish for number in count(1))
    name = next(name for name in names if not house_rules.saved_as(name))
    answers = [Choice(words("house.call_them", name=name), partial(then, name))]
    return TextQuestion(preferences, words("house.ask_name"), then, answers=answers)
