"""Rules that are being changed."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from trettien.engine.presets import GAMES
from trettien.engine.rules import SWITCHES, Switch, Value
from trettien.files.ruleset import RuleSet


class Draft:
    """A base game and the players' answers. These outlast a change of base, and being hidden."""

    def __init__(self, ruleset: RuleSet, path: Path | None = None) -> None:
        self.take(ruleset)
        self.keep(path)

    def take(self, ruleset: RuleSet) -> None:
        """Start again from rules that are kept nowhere."""
        self.base, self.name = ruleset.base, ruleset.name
        self.answers = {switch.name: switch.read(ruleset.rules) for switch in ruleset.differences}
        self.path: Path | None = None
        self._kept: RuleSet | None = None

    def keep(self, path: Path | None) -> None:
        """Count the rules as they are now as safe, in the file `path` if they have one."""
        self.path, self._kept = path, self.ruleset

    @property
    def ruleset(self) -> RuleSet:
        """The rules, with only those answers that have an effect."""
        game = RuleSet.of_game(self.base)._replace(name=self.name)
        answers = dict(self.answers)
        if answers.get("middle", game.rules.middle) == "pot":
            answers.pop("hand_size", None)
        answered = game.changed(answers)
        return game.changed({each.name: each.read(answered.rules) for each in answered.differences})

    @property
    def is_unsaved(self) -> bool:
        """Whether there is anything to lose. One of the five games, as it comes, is not."""
        ruleset = self.ruleset
        return ruleset not in (self._kept, RuleSet.of_game(self.base))

    def in_effect(self, names: Iterable[str]) -> list[Switch]:
        """Those of the switches `names` that matter at this table."""
        rules = self.ruleset.rules
        return [SWITCHES[name] for name in names if SWITCHES[name].applies(rules)]

    def value(self, switch: Switch) -> Value:
        return self.answers.get(switch.name, self.usual(switch))

    def usual(self, switch: Switch) -> Value:
        """What the base game has."""
        return switch.read(GAMES[self.base])

    def answer(self, values: Mapping[str, Value]) -> None:
        """Set switches. One that is put back as in the base game follows the base again."""
        for name, value in values.items():
            self.answers[name] = value
            if value == self.usual(SWITCHES[name]):
                del self.answers[name]
