"""Choosing rules: the five games, and the house rules that have been saved."""

from collections.abc import Callable, Iterator
from functools import partial

from trettien.engine.presets import GAMES
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.pages.menu import AIR, Choice, Menu
from trettien.pages.page import Go, Preferences, Reply
from trettien.text.house_rules import differences, origin
from trettien.text.words import Words


def game_choice(
    ruleset: RuleSet, words: Words, pick: Callable[[RuleSet], Reply], *, is_picked: bool
) -> Choice:
    """A row that picks `ruleset`, with a line on what it is."""
    line, about = words(f"game.{ruleset.base}.line"), words(f"game.{ruleset.base}.about")
    if ruleset != RuleSet.of_game(ruleset.base):
        line, about = origin(ruleset, words), differences(ruleset, words)
    title = words.title(ruleset)
    return Choice(
        title, partial(pick, ruleset), about, line, is_picked=is_picked, id=choice_id(ruleset)
    )


class Games(Menu):
    def __init__(
        self,
        preferences: Preferences,
        current: RuleSet,
        pick: Callable[[RuleSet], Reply],
        play: Callable[[RuleSet], Reply] | None = None,
    ) -> None:
        """`play` is for the editor's rules, where `pick` does not start a game by itself."""
        super().__init__(preferences)
        self.highlight = choice_id(current)
        self._current = current
        self._pick = pick
        self._play = play or pick
        self._remembered = preferences.settings.rules
        self._saved: list[RuleSet] = []
        self._rulesets: list[RuleSet] = []

    @property
    def ruleset(self) -> RuleSet:
        return next(
            (each for each in self._rulesets if choice_id(each) == self.highlight), self._current
        )

    def title(self) -> str:
        return self.words("start.which_rules")

    def came_to_front(self) -> None:
        saved, remembered = list(house_rules.saved()[0].values()), self.preferences.settings.rules
        is_gone = self._current in self._saved and self._current not in saved
        if is_gone or remembered != self._remembered:
            self._current, self.highlight = remembered, choice_id(remembered)
        self._saved, self._remembered = saved, remembered
        self._rulesets = list(dict.fromkeys([*map(RuleSet.of_game, GAMES), *saved, self._current]))

    def choices(self) -> Iterator[Choice]:
        for ruleset in self._rulesets:
            yield game_choice(ruleset, self.words, self._choose, is_picked=ruleset == self._current)
        yield AIR
        yield self.described("start.house_rules", self._edit)
        yield self.back_choice()

    def _choose(self, ruleset: RuleSet) -> Reply:
        self.preferences.change(rules=ruleset)
        return self._pick(ruleset) or Go.BACK

    def _edit(self) -> Reply:
        from trettien.pages.house_rules import open_house_rules

        return open_house_rules(self.preferences, self._current, self._play)


def choice_id(ruleset: RuleSet) -> str:
    return str(hash(ruleset))
