"""The set-up screen: every switch, in plain words."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from trettien.engine.presets import GAMES, VARIANTS
from trettien.engine.rules import SWITCHES, Switch, Value
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.problem import Problem
from trettien.text.rulebook import value_word
from trettien.tui.screens.menu import Entry, Menu, Question, setting, stepped
from trettien.tui.screens.rules_name import RulesName


class HouseRules(Menu):
    def __init__(self) -> None:
        super().__init__()
        self._ruleset = self.app.draft_rules or self.app.settings.rules

    def before_cover(self) -> None:
        self.app.draft_rules = self._ruleset

    def heading(self) -> str:
        return f"{self.words('start.house_rules')} · {self.words.title(self._ruleset)}"

    def entries(self) -> Iterable[Entry]:
        words, ruleset = self.words, self._ruleset
        game = words(f"game.{ruleset.base}.title")
        yield setting("base", words("house.base"), game, words("house.base_about"), self._step_base)
        yield Entry(words("house.variants"))
        for variant, switches_set in VARIANTS.items():
            if len(switches_set) > 1 and variant != "points":
                continue
            name, value = next(iter(switches_set.items()))
            if SWITCHES[name].applies(ruleset.rules):
                yield self._variant_entry(variant, SWITCHES[name], value)
        in_use = (switch for switch in SWITCHES.values() if switch.applies(ruleset.rules))
        for group, switches in groupby(in_use, key=lambda switch: switch.group):
            yield Entry(words(f"group.{group}"))
            yield from map(self._switch_entry, switches)
        yield Entry("")
        yield Entry(words("house.play"), partial(self.press, "p"), id="play")
        yield Entry(words("house.save"), partial(self.press, "s"), id="save")
        yield self.back_entry()

    def keys(self) -> list[tuple[str, str]]:
        return [
            ("right", "change"),
            ("p", "play"),
            ("s", "save"),
            ("escape", "back"),
            ("?", "rules"),
        ]

    def press(self, key: str) -> bool:
        if key == "p":
            self.app.ask_for_players(self._ruleset)
        elif key == "s":
            self.app.open(RulesName(self._ruleset.name or self._last_name, self._ask_to_save))
        else:
            return super().press(key)
        return True

    def show_help(self) -> None:
        self.app.open_help(self._ruleset)

    @property
    def _last_name(self) -> str:
        return self.app.settings.rules.name

    def _variant_entry(self, variant: str, switch: Switch, value: Value) -> Entry:
        words, is_on = self.words, switch.read(self._ruleset.rules) == value
        toggled = switch.read(GAMES[self._ruleset.base]) if is_on else value
        label = f"[{'x' if is_on else ' '}] {words(f'variant.{variant}.label')}"
        about = words(f"variant.{variant}.about")
        return Entry(label, about=about, step=lambda _: self._set(switch, toggled), id=variant)

    def _switch_entry(self, switch: Switch) -> Entry:
        words, value = self.words, switch.read(self._ruleset.rules)
        label, about = words(f"switch.{switch.name}.label"), words(f"switch.{switch.name}.about")
        entry = setting(
            switch.name,
            label,
            value_word(switch, value, words),
            about,
            lambda step: self._set(switch, stepped(switch.values, value, step)),
        )
        if switch in self._ruleset.differences:
            return entry._replace(label=f"{entry.label}  ★ {words('house.changed')}")
        return entry

    def _step_base(self, step: int) -> None:
        self._ruleset = RuleSet.of_game(stepped(list(GAMES), self._ruleset.base, step))

    def _set(self, switch: Switch, value: Value) -> None:
        try:
            # Changed rules are no longer those that were saved under the name.
            self._ruleset = self._ruleset.changed({switch.name: value})._replace(name="")
        except Problem as problem:
            self.tell(self.words.say(problem))

    def _ask_to_save(self, name: str) -> None:
        save = partial(self._save, self._ruleset._replace(name=name))
        if house_rules.saved_as(name):
            question = self.words("house.exists", name=name)
            self.app.open(Question(question, [(self.words("house.replace"), save)]))
        else:
            save()

    def _save(self, ruleset: RuleSet) -> None:
        try:
            path = house_rules.save(ruleset)
        except Problem as problem:
            self.tell(self.words.say(problem))
        else:
            self._ruleset = ruleset
            self.app.change_settings(rules=ruleset)
            self.tell(self.words("house.saved", file=path), "accent")
