"""The lists of rules: the games to choose from, and the saved house rules."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from trettien.engine.presets import GAMES
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.pages.house_rules.draft import choice_id, game_choice
from trettien.pages.house_rules.editor import Editor, Play, ask_for_name
from trettien.pages.house_rules.sharing import Receive, Send
from trettien.pages.menu import AIR, Choice, Menu, Question, TextQuestion
from trettien.pages.page import Go, Page, Preferences, Reply
from trettien.text.rulebook import differences, origin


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
        edit = partial(open_house_rules, self.preferences, self._current, self._play)
        yield self.described("start.house_rules", edit)
        yield self.back_choice()

    def _choose(self, ruleset: RuleSet) -> Reply:
        self.preferences.change(rules=ruleset)
        return self._pick(ruleset) or Go.BACK


class SavedRules(Menu):
    TITLE = "start.house_rules.label"

    def __init__(self, preferences: Preferences, current: RuleSet, play: Play) -> None:
        super().__init__(preferences)
        self._play = play
        self._saved = house_rules.saved()[0]
        paths = (path for path, ruleset in self._saved.items() if ruleset == current)
        self.highlight = str(next(paths, ""))
        # New rules start from what is being played, unless that is a set of its own already.
        self._fresh = RuleSet.of_game(current.base) if self.highlight else current

    @property
    def ruleset(self) -> RuleSet:
        return self._saved.get(Path(self.highlight), self._fresh)

    def came_to_front(self) -> None:
        self._saved = house_rules.saved()[0]

    def choices(self) -> Iterator[Choice]:
        words = self.words
        for path, ruleset in sorted(self._saved.items(), key=lambda pair: pair[1].name.casefold()):
            yield Choice(
                ruleset.name,
                partial(self._ask_what_to_do, path, ruleset),
                differences(ruleset, words),
                origin(ruleset, words),
                id=str(path),
            )
        yield AIR
        yield self.described("house.new", partial(self._edit, self._fresh))
        yield self.described("house.receive", partial(Receive, self.preferences, self._receive))
        yield self.back_choice()

    def _ask_what_to_do(self, path: Path, ruleset: RuleSet) -> Reply:
        preferences = self.preferences
        words = self.words
        name = ruleset.name
        self.highlight = str(path)
        copy = partial(self._copy, path)
        rename = partial(self._rename, path)
        prompt = words("menu.new_name", name=name)
        answers = [
            Choice(words("house.play.label"), partial(self._play, ruleset)),
            Choice(words("house.edit"), partial(self._edit, ruleset)),
            Choice(words("house.send.label"), partial(Send, preferences, ruleset)),
            Choice(words("house.copy"), partial(ask_for_name, preferences, name, copy)),
            Choice(words("house.rename"), partial(TextQuestion, preferences, prompt, rename, name)),
            Choice(words("house.delete"), partial(self._ask_to_delete, path)),
        ]
        text = f"{name}\n{differences(ruleset, words, at_length=True)}"
        return Question(preferences, text, answers)

    def _edit(self, ruleset: RuleSet) -> Editor:
        return Editor(self.preferences, ruleset, self._play)

    def _receive(self, ruleset: RuleSet) -> Reply:
        editor = self._edit(ruleset)
        editor.receive(ruleset)
        return editor

    def _copy(self, path: Path, name: str) -> Reply:
        self.highlight = str(house_rules.copy(path, name))
        return self.news("house.copied")

    def _rename(self, path: Path, name: str) -> None:
        house_rules.rename(path, name)
        self._offer_instead(path, house_rules.load(path))

    def _ask_to_delete(self, path: Path) -> Reply:
        words = self.words
        answers = [Choice(words("house.delete_for_good"), partial(self._delete, path))]
        text = words("house.ask_delete", name=self._saved[path].name)
        return Question(self.preferences, text, answers, "back")

    def _delete(self, path: Path) -> Reply:
        ruleset = self._saved[path]
        house_rules.delete(path)
        self._offer_instead(path, RuleSet.of_game(ruleset.base))
        return self.news("house.deleted", name=ruleset.name)

    def _offer_instead(self, path: Path, ruleset: RuleSet) -> None:
        """If the settings hold the set in `path`, put `ruleset` there, for the start screen."""
        if self.preferences.settings.rules.name == self._saved[path].name:
            self.preferences.change(rules=ruleset)


def open_house_rules(preferences: Preferences, current: RuleSet, play: Play) -> Page:
    """Open the list of saved rules, or if there are none, the editor with the `current` rules."""
    first = SavedRules if house_rules.saved()[0] else Editor
    return first(preferences, current, play)
