"""The list of games and saved rules to play, and the way into the editor."""

from collections.abc import Callable, Iterator
from functools import partial

from trettien.engine.presets import GAMES
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.pages.house_rules.draft import choice_id, game_choice
from trettien.pages.house_rules.editor import Editor
from trettien.pages.menu import AIR, Choice, Menu
from trettien.pages.page import Go, Preferences, Reply


class Games(Menu):
    TITLE = "start.which_rules"

    def __init__(
        self,
        preferences: Preferences,
        current: RuleSet,
        pick: Callable[[RuleSet], Reply],
        play: Callable[[RuleSet], Reply] | None = None,
    ) -> None:
        """`pick` takes the chosen rules. The editor's "play" calls `play`, or else `pick`."""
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
        highlighted = (each for each in self._rulesets if choice_id(each) == self.highlight)
        return next(highlighted, self._current)

    def came_to_front(self) -> None:
        saved = list(house_rules.saved()[0].values())
        remembered = self.preferences.settings.rules
        is_gone = self._current in self._saved and self._current not in saved
        if is_gone or remembered != self._remembered:
            self._current = remembered
            self.highlight = choice_id(remembered)
        self._saved = saved
        self._remembered = remembered
        self._rulesets = list(dict.fromkeys([*map(RuleSet.of_game, GAMES), *saved, self._current]))

    def choices(self) -> Iterator[Choice]:
        for ruleset in self._rulesets:
            yield game_choice(ruleset, self.words, self._choose, is_picked=ruleset == self._current)
        yield AIR
        edit = partial(Editor, self.preferences, self._current, self._play)
        yield self.described("start.house_rules", edit)
        yield self.back_choice()

    def _choose(self, ruleset: RuleSet) -> Reply:
        self.preferences.change(rules=ruleset)
        return self._pick(ruleset) or Go.BACK
