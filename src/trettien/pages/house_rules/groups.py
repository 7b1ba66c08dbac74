"""What lies behind the editor's first page: the variants, and every switch in its group."""

from collections.abc import Iterator, Mapping
from functools import partial

from trettien.engine.presets import VARIANTS
from trettien.engine.rules import SWITCHES, Switch, Value
from trettien.pages.house_rules.draft import Draft
from trettien.pages.house_rules.switches import DraftMenu
from trettien.pages.menu import AIR, Choice, Question
from trettien.pages.page import Reply
from trettien.pages.preferences import Preferences
from trettien.text.house_rules import differences

_GROUPS = dict.fromkeys(switch.group for switch in SWITCHES.values())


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
        words, members = self.words, _members(group, self._draft)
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
