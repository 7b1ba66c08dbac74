"""Rules that are being edited, and the menu rows that choose and change rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path

from trettien.engine.presets import GAMES
from trettien.engine.rules import SWITCHES, Switch, Value
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.pages.menu import Choice, Menu, Question, TextQuestion, stepped
from trettien.pages.page import Preferences, Reply
from trettien.problem import Problem
from trettien.text.rulebook import differences, example, origin, rule_on, value_word
from trettien.text.words import Words

# In characters. A longer sentence under the list would move the buttons.
_TWO_LINES = 140


class Draft:
    """A base game and the players' answers. An answer is kept while it has no effect."""

    def __init__(self, ruleset: RuleSet) -> None:
        self.take(ruleset)

    def take(self, ruleset: RuleSet) -> None:
        """Replace the draft by `ruleset`, which counts as unsaved."""
        self.base = ruleset.base
        self.name = ruleset.name
        self.answers = {switch.name: switch.read(ruleset.rules) for switch in ruleset.differences}
        self.path: Path | None = None
        self._kept: RuleSet | None = None

    def keep(self, path: Path | None) -> None:
        """Mark the rules as saved, in the file `path` if they have one."""
        self.path = path
        self._kept = self.ruleset

    def rename(self, name: str) -> None:
        """Follow the saved set's new name, which is no change to be saved."""
        self.name = name
        self._kept = self._kept and self._kept._replace(name=name)

    def lose_file(self) -> None:
        """Let go of a saved set that has been deleted. Changes that were made to it stay."""
        self.take(self.ruleset._replace(name="") if self.is_unsaved else RuleSet.of_game(self.base))

    def saved_file(self) -> Path | None:
        """Find the file of the saved set with this name and these rules."""
        saved = house_rules.saved()[0]
        return next((path for path in saved if Draft(saved[path]).ruleset == self.ruleset), None)

    def to_pass_on(self) -> RuleSet:
        """The rules to play or send. Unsaved changes do not take a saved set's name along."""
        is_other = self.is_unsaved and house_rules.saved_as(self.name)
        return self.ruleset._replace(name="") if is_other else self.ruleset

    @property
    def ruleset(self) -> RuleSet:
        """The rules, with only those answers that have an effect."""
        return self.ruleset_with({})

    def ruleset_with(self, values: Mapping[str, Value]) -> RuleSet:
        """The rules as they would be with these answers too."""
        game = RuleSet.of_game(self.base)._replace(name=self.name)
        answers = {**self.answers, **values}
        if answers.get("middle", game.rules.middle) == "pot":
            answers.pop("hand_size", None)
        answered = game.changed(answers)
        return game.changed({each.name: each.read(answered.rules) for each in answered.differences})

    @property
    def is_unsaved(self) -> bool:
        """Whether the rules differ both from those last saved and from their base game."""
        return self.ruleset not in (self._kept, RuleSet.of_game(self.base))

    def in_effect(self, names: Iterable[str]) -> list[Switch]:
        """Those of the switches `names` that have an effect under these rules."""
        rules = self.ruleset.rules
        return [SWITCHES[name] for name in names if SWITCHES[name].applies(rules)]

    def value(self, switch: Switch) -> Value:
        return self.answers.get(switch.name, self.usual(switch))

    def usual(self, switch: Switch) -> Value:
        """The switch's value in the base game."""
        return switch.read(GAMES[self.base])

    def answer(self, values: Mapping[str, Value]) -> None:
        """Set switches. One that is put back as in the base game follows the base again."""
        for name, value in values.items():
            self.answers[name] = value
            if value == self.usual(SWITCHES[name]):
                del self.answers[name]


class DraftMenu(Menu):
    """A page of the editor. While a row with a number is highlighted, digits set that number."""

    def __init__(self, preferences: Preferences, draft: Draft) -> None:
        super().__init__(preferences)
        self._draft = draft
        self._first_digit: tuple[Switch, int] | None = None

    @property
    def ruleset(self) -> RuleSet:
        return self._draft.ruleset

    def unbound(self, key: str) -> Reply:
        switch = SWITCHES.get(self.highlight)
        if switch and isinstance(switch.values, range) and key.isdecimal():
            now = int(self._draft.value(switch))
            longer = 10 * now + int(key)
            goes_on = self._first_digit == (switch, now) and longer in switch.values
            self._type_number(switch, str(longer) if goes_on else key)
            self._first_digit = None if goes_on else (switch, int(key))
        return None

    def switch_choice(self, switch: Switch, label: str) -> Choice:
        """A row that sets `switch`. Its note tells of the choices, or of a changed answer."""
        words = self.words
        value = self._draft.value(switch)
        is_changed = value != self._draft.usual(switch)
        about = example(switch, self.ruleset.rules, words) or words(f"switch.{switch.name}.about")
        meaning = self._meaning(switch, value) if is_changed else ""
        return Choice(
            label,
            partial(self._ask, switch, label),
            meaning if 0 < len(meaning) <= _TWO_LINES else about,
            value_word(switch, value, words),
            partial(self._step, switch),
            words("house.changed") if is_changed else "",
            id=switch.name,
        )

    def _set(self, switch: Switch, value: Value) -> None:
        self._draft.answer({switch.name: value})

    def _step(self, switch: Switch, step: int) -> None:
        """Go to the next or the previous value. Words go round, and numbers stop at their ends."""
        value = self._draft.value(switch)
        at_an_end = value == switch.values[-1 if step > 0 else 0]
        if not (at_an_end and type(value) is int):
            self._set(switch, stepped(switch.values, value, step))

    def _type_number(self, switch: Switch, text: str) -> None:
        numbers = {str(number): number for number in switch.values}
        if (typed := text.strip()) not in numbers:
            raise Problem("not_in_range", least=switch.values[0], most=switch.values[-1])
        self._set(switch, numbers[typed])

    def _ask(self, switch: Switch, label: str) -> Reply:
        words = self.words
        now = str(self._draft.value(switch))
        text = f"{label}\n{words(f'switch.{switch.name}.about')}"
        values = list(self._value_choices(switch))
        if not isinstance(switch.values, range):
            return Question(self.preferences, text, values, now)
        least = switch.values[0]
        most = switch.values[-1]
        prompt = words("house.ask_number", switch=label, least=least, most=most)
        # The list is for the mouse. In --plain a typed number would be taken for a row's.
        answers = [] if words.is_spoken else values
        take_number = partial(self._type_number, switch)
        return TextQuestion(self.preferences, prompt, take_number, answers=answers)

    def _value_choices(self, switch: Switch) -> Iterator[Choice]:
        words = self.words
        draft = self._draft
        usual = words("house.usual", game=words(f"game.{draft.base}.title"))
        for value in switch.values:
            yield Choice(
                value_word(switch, value, words),
                partial(self._set, switch, value),
                self._meaning(switch, value),
                usual if value == draft.usual(switch) else "",
                is_picked=value == draft.value(switch),
                id=str(value),
            )

    def _meaning(self, switch: Switch, value: Value) -> str:
        """What an answer would mean: an example, or its sentence in the rules."""
        if isinstance(switch.values, range):
            return ""
        ruleset = self._draft.ruleset_with({switch.name: value})
        return example(switch, ruleset.rules, self.words) or rule_on(switch, ruleset, self.words)


def game_choice(
    ruleset: RuleSet, words: Words, pick: Callable[[RuleSet], Reply], *, is_picked: bool
) -> Choice:
    """A row that picks `ruleset`, with a line on what it is."""
    line = words(f"game.{ruleset.base}.line")
    about = words(f"game.{ruleset.base}.about")
    if ruleset != RuleSet.of_game(ruleset.base):
        line = origin(ruleset, words)
        about = differences(ruleset, words)
    title = words.title(ruleset)
    choose = partial(pick, ruleset)
    return Choice(title, choose, about, line, is_picked=is_picked, id=choice_id(ruleset))


def choice_id(ruleset: RuleSet) -> str:
    return str(hash(ruleset))
