"""The editor's pages with every switch, by group, and with the variants that have a name."""

from collections.abc import Iterator, Mapping
from functools import partial

from trettien.engine.presets import VARIANTS
from trettien.engine.rules import SWITCHES, Switch, Value
from trettien.pages.house_rules.draft import Draft, DraftMenu
from trettien.pages.menu import AIR, Choice, Question, as_buttons
from trettien.pages.page import Preferences, Reply
from trettien.text.rulebook import differences

_GROUPS = dict.fromkeys(switch.group for switch in SWITCHES.values())


class MoreRules(DraftMenu):
    def choices(self) -> Iterator[Choice]:
        words = self.words
        yield Choice(words("house.more.label"))
        yield from map(self._group_choice, _GROUPS)
        yield from (AIR, Choice(words("house.variants")))
        for variant, values in VARIANTS.items():
            if self._draft.in_effect(values):
                yield self._variant_choice(variant, values)
        if self.ruleset.differences:
            game = words(f"game.{self._draft.base}.title")
            reset = Choice(words("house.reset", game=game), self._ask_to_reset, id="reset")
            yield from as_buttons(reset)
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

    def _variant_choice(self, variant: str, values: Mapping[str, Value]) -> Choice:
        draft = self._draft
        is_on = all(draft.value(SWITCHES[name]) == value for name, value in values.items())
        usual = {name: draft.usual(SWITCHES[name]) for name in values}
        row = self.described(
            f"variant.{variant}", partial(draft.answer, usual if is_on else values)
        )
        # Where no row is highlighted, the name alone would not say what the variant is.
        return row._replace(is_picked=is_on, detail=row.about if self.words.is_spoken else "")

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
        for switch in _members(self._group, self._draft):
            yield self.switch_choice(switch, self.words(f"switch.{switch.name}.label"))
        yield from (AIR, self.back_choice())


def _members(group: str, draft: Draft) -> list[Switch]:
    return [switch for switch in draft.in_effect(SWITCHES) if switch.group == group]
