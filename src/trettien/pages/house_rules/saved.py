"""The saved house rules, and what can be done with each set."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.pages.house_rules.editor import Editor, Play
from trettien.pages.house_rules.saving import NameQuestion
from trettien.pages.house_rules.sharing import Receive, Send
from trettien.pages.menu import AIR, Choice, Menu, Question, TextQuestion
from trettien.pages.page import Preferences, Reply
from trettien.text.house_rules import differences, origin


class SavedRules(Menu):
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

    def title(self) -> str:
        return self.words("start.house_rules.label")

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
        preferences, words, name = self.preferences, self.words, ruleset.name
        self.highlight = str(path)
        copy, rename = partial(self._copy, path), partial(self._rename, path)
        prompt = words("menu.new_name", name=name)
        answers = [
            Choice(words("house.play.label"), partial(self._play, ruleset)),
            Choice(words("house.edit"), partial(self._edit, ruleset)),
            Choice(words("house.send.label"), partial(Send, preferences, ruleset)),
            Choice(words("house.copy"), partial(NameQuestion, preferences, name, copy)),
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
        """The start screen offers the settings' rules, which must not be a set that is gone."""
        if self.preferences.settings.rules.name == self._saved[path].name:
            self.preferences.change(rules=ruleset)
