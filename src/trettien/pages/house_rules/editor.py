"""The house-rules editor: its pages of questions, and saving what has been answered."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import count
from pathlib import Path

from trettien.engine.presets import GAMES, VARIANTS
from trettien.engine.rules import SWITCHES, Switch, Value
from trettien.files import house_rules
from trettien.files.ruleset import MAX_TITLE_LENGTH, RuleSet, checked_title
from trettien.pages import keys
from trettien.pages.house_rules.draft import Draft, DraftMenu, choice_id, game_choice
from trettien.pages.house_rules.sharing import Receive, Send
from trettien.pages.menu import AIR, Choice, Question, TextQuestion, as_buttons, stepped
from trettien.pages.page import (
    Answered,
    Binding,
    Go,
    Note,
    Preferences,
    Reply,
    Tone,
    standard_bindings,
)
from trettien.problem import Problem
from trettien.text.rulebook import FIRST_QUESTIONS, differences

Play = Callable[[RuleSet], Reply]
Then = Callable[[], Reply]
_GROUPS = dict.fromkeys(switch.group for switch in SWITCHES.values())


class Editor(DraftMenu):
    def __init__(self, preferences: Preferences, ruleset: RuleSet, play: Play) -> None:
        """If `ruleset` is one of the saved sets, saving writes to that set's file."""
        super().__init__(preferences, Draft(ruleset, _file_of(ruleset)))
        self._play = play
        self._listed: list[str] = []
        self._is_quitting = False

    def title(self) -> str:
        return f"{self.words('start.house_rules.label')} · {self.words.title(self.ruleset)}"

    def came_to_front(self) -> None:
        # The list is fixed here, so that no row vanishes while it steps through its usual value.
        others = (name for name in SWITCHES if name in self._draft.answers)
        self._listed = list(dict.fromkeys([*FIRST_QUESTIONS, *others]))

    def choices(self) -> Iterator[Choice]:
        preferences = self.preferences
        draft = self._draft
        yield Choice(self.words("house.heading"))
        yield self._base_choice()
        yield from map(self.switch_choice, draft.in_effect(self._listed))
        yield self.described("house.variants", partial(Variants, preferences, draft))
        yield self.described("house.more", partial(Groups, preferences, draft))
        yield from as_buttons(
            self.described("house.play", self._ask_to_play),
            self.described("house.save", self._save),
            self.described("house.send", lambda: Send(preferences, self._to_pass_on())),
            self.described("house.receive", partial(Receive, preferences, self._ask_to_take)),
        )
        yield self.back_choice()._replace(run=self._ask_to_leave)

    def bindings(self) -> Iterator[Binding]:
        yield Binding(keys.PLAY, self._ask_to_play)
        yield Binding(keys.SAVE, self._save)
        yield Binding(keys.BACK, self._ask_to_leave)
        yield from standard_bindings()

    def ask_to_quit(self) -> Reply:
        # Once it is answered, a game beneath may have a question of its own.
        was_answered = self._is_quitting
        self._is_quitting = False
        if was_answered or not self._draft.is_unsaved:
            return None
        return self._offer_to_save(self._quit)

    def receive(self, ruleset: RuleSet) -> Reply:
        """Replace the draft by rules that came as a share line."""
        self._draft.take(ruleset)
        if path := _file_of(ruleset):
            self._draft.keep(path)
        self.highlight = "house.play"
        self.note = self.news("house.received")
        return self.note

    def _base_choice(self) -> Choice:
        words = self.words
        base = self._draft.base
        return Choice(
            words("house.base"),
            self._ask_for_base,
            words(f"game.{base}.about"),
            words(f"game.{base}.title"),
            lambda step: self._set_base(RuleSet.of_game(stepped(list(GAMES), base, step))),
            id="base",
        )

    def _ask_for_base(self) -> Reply:
        words = self.words
        base = RuleSet.of_game(self._draft.base)
        games = map(RuleSet.of_game, GAMES)
        rows = [game_choice(game, words, self._set_base, is_picked=game == base) for game in games]
        return Question(self.preferences, words("house.ask_base"), rows, choice_id(base))

    def _set_base(self, game: RuleSet) -> None:
        self._draft.base = game.base

    def _save(self) -> Reply:
        def confirm() -> Reply:
            self.highlight = "house.play"
            return self.news("house.saved", name=self._draft.name)

        return self._save_and(confirm)

    def _ask_to_play(self) -> Reply:
        return self._offer_to_save(lambda: self._play(self._to_pass_on()), "house.just_play")

    def _to_pass_on(self) -> RuleSet:
        """The rules to play or send. Unsaved changes do not take a saved set's name along."""
        is_other = self._draft.is_unsaved and house_rules.saved_as(self._draft.name)
        return self.ruleset._replace(name="") if is_other else self.ruleset

    def _ask_to_take(self, ruleset: RuleSet) -> Reply:
        return self._offer_to_save(partial(self.receive, ruleset))

    def _ask_to_leave(self) -> Reply:
        return self._offer_to_save(lambda: Go.BACK)

    def _quit(self) -> Reply:
        self._is_quitting = True
        return Go.ASK_TO_QUIT

    def _save_and(self, then: Then) -> Reply:
        """Save the rules, asking for a name if they have no file, and then call `then`."""
        if self._draft.path:
            return self._write(self._draft.name, self._draft.path, then)
        return self._ask_for_name(then)

    def _offer_to_save(self, then: Then, decline: str = "house.give_up") -> Reply:
        """Call `then`, but first offer to save any changes. `decline` is the key of saying no."""
        words = self.words
        draft = self._draft
        if not draft.is_unsaved:
            return then()
        text = words("house.unsaved")
        answers = [Choice(words("house.yes"), partial(self._save_and, then))]
        if draft.path:
            text = words("house.unsaved_changes", name=draft.name)
            answers.append(Choice(words("house.as_new"), partial(self._ask_for_name, then)))
        return _SaveQuestion(self.preferences, text, [*answers, Choice(words(decline), then)])

    def _ask_for_name(self, then: Then) -> Reply:
        wish = self._draft.name or self.words("house.default_name")
        return ask_for_name(self.preferences, wish, partial(self._save_as, then))

    def _save_as(self, then: Then, typed: str) -> Reply:
        words = self.words
        if not (name := checked_title(typed)):
            raise Problem("rules_need_a_name")
        write = partial(self._write, name, house_rules.saved_as(name), then)
        if not house_rules.saved_as(name):
            return write()
        answers = [
            Choice(words("house.other_name"), partial(self._ask_for_name, then)),
            Choice(words("house.replace"), write),
        ]
        text = words("problem.rules_name_taken", name=name)
        return _SaveQuestion(self.preferences, text, answers)

    def _write(self, name: str, path: Path | None, then: Then) -> Reply:
        ruleset = self._draft.ruleset._replace(name=name)
        path = house_rules.save(ruleset, path)
        self._draft.name = name
        self._draft.keep(path)
        self.preferences.change(rules=ruleset)
        return then()


class _SaveQuestion(Question):
    """A question whose answers may close the editor too, so that it needs a row for staying."""

    def choices(self) -> Iterable[Choice]:
        stay = Choice(self.words("house.stay"), lambda: None)
        return Choice(self._text), AIR, *self._answers, stay

    def ask_to_quit(self) -> Reply:
        return Note(self._text, Tone.REFUSAL)

    def answer(self, run: Then) -> Reply:
        return Answered(run())


def ask_for_name(preferences: Preferences, wish: str, then: Callable[[str], Reply]) -> Reply:
    """Ask what to call some rules, and offer a free name like `wish` for Enter or a click."""
    words = preferences.words
    stem = wish[: MAX_TITLE_LENGTH - len(" 999")]
    names = (f"{stem} {number}" if number > 1 else wish for number in count(1))
    name = next(name for name in names if not house_rules.saved_as(name))
    answers = [Choice(words("house.call_them", name=name), partial(then, name))]
    return TextQuestion(preferences, words("house.ask_name"), then, answers=answers)


def _file_of(ruleset: RuleSet) -> Path | None:
    """Find the file of the saved set with this name and these rules."""
    saved = house_rules.saved()[0]
    wanted = Draft(ruleset).ruleset
    return next((path for path, each in saved.items() if Draft(each).ruleset == wanted), None)


class Variants(DraftMenu):
    def choices(self) -> Iterator[Choice]:
        draft = self._draft
        yield from (Choice(self.words("house.variants.label")), AIR)
        for variant, values in VARIANTS.items():
            if not draft.in_effect(values):
                continue
            is_on = all(draft.value(SWITCHES[name]) == value for name, value in values.items())
            toggle = partial(self._turn_off if is_on else draft.answer, values)
            row = self.described(f"variant.{variant}", toggle)
            # Where no row is highlighted, the name alone would not say what the variant is.
            yield row._replace(is_picked=is_on, detail=row.about if self.words.is_spoken else "")
        yield from (AIR, self.back_choice())

    def _turn_off(self, values: Mapping[str, Value]) -> None:
        self._draft.answer({name: self._draft.usual(SWITCHES[name]) for name in values})


class Groups(DraftMenu):
    def choices(self) -> Iterator[Choice]:
        words = self.words
        yield from (Choice(words("house.more.label")), AIR)
        yield from map(self._group_choice, _GROUPS)
        yield AIR
        if self.ruleset.differences:
            game = words(f"game.{self._draft.base}.title")
            yield Choice(words("house.reset", game=game), self._ask_to_reset, id="reset")
        yield self.back_choice()

    def _group_choice(self, group: str) -> Choice:
        words = self.words
        members = _members(group, self._draft)
        changes = sum(switch in members for switch in self.ruleset.differences)
        return Choice(
            words(f"group.{group}"),
            partial(Group, self.preferences, self._draft, group),
            words(f"house.group.{group}"),
            words("house.rule_count", count=len(members)),
            remark=words("house.changes", count=changes) if changes else "",
            id=group,
        )

    def _ask_to_reset(self) -> Reply:
        words = self.words
        text = f"{words('house.ask_reset')}\n{differences(self.ruleset, words, at_length=True)}"
        answers = [Choice(words("house.yes_reset"), self._draft.answers.clear)]
        return Question(self.preferences, text, answers, "back")


class Group(DraftMenu):
    def __init__(self, preferences: Preferences, draft: Draft, group: str) -> None:
        super().__init__(preferences, draft)
        self._group = group

    def choices(self) -> Iterator[Choice]:
        yield from (Choice(self.words(f"group.{self._group}")), AIR)
        yield from map(self.switch_choice, _members(self._group, self._draft))
        yield from (AIR, self.back_choice())


def _members(group: str, draft: Draft) -> list[Switch]:
    return [switch for switch in draft.in_effect(SWITCHES) if switch.group == group]
