"""The set-up page: every switch, in plain words."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import groupby

from trettien.controls import keys
from trettien.controls.menu import AIR, Choice, Menu, Question, TextQuestion, stepped
from trettien.controls.page import Binding, Reply
from trettien.controls.preferences import Preferences
from trettien.engine.presets import GAMES, VARIANTS
from trettien.engine.rules import SWITCHES, Switch, Value
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.players import clean_name
from trettien.problem import Problem
from trettien.text.rulebook import value_word


class HouseRules(Menu):
    def __init__(
        self, preferences: Preferences, ruleset: RuleSet, play: Callable[[RuleSet], Reply]
    ) -> None:
        super().__init__(preferences)
        self._ruleset = ruleset
        self._play = play

    @property
    def ruleset(self) -> RuleSet:
        return self._ruleset

    def title(self) -> str:
        return f"{self.words('start.house_rules.label')} · {self.words.title(self._ruleset)}"

    def choices(self) -> Iterator[Choice]:
        words, ruleset = self.words, self._ruleset
        game = words(f"game.{ruleset.base}.title")
        yield Choice(words("house.base"), None, words("house.base_about"), game, self._step_base)
        yield Choice(words("house.variants"))
        for variant, switches in VARIANTS.items():
            if any(SWITCHES[name].applies(ruleset.rules) for name in switches):
                yield self._variant_choice(variant, switches)
        in_use = (switch for switch in SWITCHES.values() if switch.applies(ruleset.rules))
        for group, members in groupby(in_use, key=lambda switch: switch.group):
            yield Choice(words(f"group.{group}"))
            yield from map(self._switch_choice, members)
        yield AIR
        yield Choice(words("house.play"), lambda: self._play(self._ruleset), id="play")
        yield Choice(words("house.save"), self._ask_for_name, id="save")
        yield self.back_choice()

    def bindings(self) -> Iterator[Binding]:
        yield Binding(keys.PLAY, lambda: self._play(self._ruleset))
        yield Binding(keys.SAVE, self._ask_for_name)
        yield from super().bindings()

    def _variant_choice(self, variant: str, switches: Mapping[str, Value]) -> Choice:
        rules, base = self._ruleset.rules, GAMES[self._ruleset.base]
        is_on = all(SWITCHES[name].read(rules) == value for name, value in switches.items())
        toggled = {name: SWITCHES[name].read(base) for name in switches} if is_on else switches
        choice = self.described(f"variant.{variant}", partial(self._set, toggled))
        return choice._replace(is_picked=is_on)

    def _switch_choice(self, switch: Switch) -> Choice:
        value = switch.read(self._ruleset.rules)
        return self.described(f"switch.{switch.name}")._replace(
            detail=value_word(switch, value, self.words),
            step=lambda step: self._set({switch.name: stepped(switch.values, value, step)}),
            remark=self.words("house.changed") if switch in self._ruleset.differences else "",
        )

    def _step_base(self, step: int) -> None:
        self._ruleset = RuleSet.of_game(stepped(list(GAMES), self._ruleset.base, step))

    def _set(self, switches: Mapping[str, Value]) -> None:
        # Changed rules are no longer those that were saved under the name.
        self._ruleset = self._ruleset.changed(switches)._replace(name="")

    def _ask_for_name(self) -> Reply:
        name = self._ruleset.name or self.words("house.default_name")
        return TextQuestion(self.preferences, self.words("house.ask_name"), self._ask_to_save, name)

    def _ask_to_save(self, text: str) -> Reply:
        if not (name := clean_name(text)):
            raise Problem("new_name_empty")
        save = partial(self._save, RuleSet.from_table(self._ruleset.to_table() | {"name": name}))
        if not house_rules.saved_as(name):
            return save()
        answers = [Choice(self.words("house.replace"), save)]
        return Question(self.preferences, self.words("house.exists", name=name), answers)

    def _save(self, ruleset: RuleSet) -> Reply:
        path = house_rules.save(ruleset)
        self._ruleset = ruleset
        self.preferences.change(rules=ruleset)
        return self.news("house.saved", file=path)
