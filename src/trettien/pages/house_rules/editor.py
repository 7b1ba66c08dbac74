"""The first page of the house-rules editor: the questions that families answer differently."""

from collections.abc import Iterator
from functools import partial

from trettien.engine.presets import GAMES
from trettien.engine.rules import SWITCHES
from trettien.files.ruleset import RuleSet
from trettien.pages import keys
from trettien.pages.house_rules.draft import Draft, DraftMenu, choice_id, game_choice
from trettien.pages.house_rules.more_rules import MoreRules
from trettien.pages.house_rules.saved_rules import Play, SavedRules
from trettien.pages.house_rules.saving import Saver
from trettien.pages.menu import Choice, Question, as_buttons, stepped
from trettien.pages.page import Binding, Go, Note, Preferences, Reply, standard_bindings
from trettien.text.rulebook import question

FIRST_QUESTIONS = (
    "middle",
    "wild_aces",
    "three_of_a_kind",
    "lives",
    "knocker_penalty",
    "last_chance",
    "game_ends",
    "next_dealer",
    "deck",
)
"""The switches on the first page. Each has a `question` in the catalogue."""


class Editor(DraftMenu):
    def __init__(self, preferences: Preferences, ruleset: RuleSet, play: Play) -> None:
        """Begin with `ruleset`. `play` gets the rules that are to be played.

        If `ruleset` is one of the saved sets, saving offers to change that set.
        """
        super().__init__(preferences, Draft(ruleset))
        self._draft.keep(self._draft.saved_file())
        self._saver = Saver(preferences, self._draft)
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
        rules = self.ruleset.rules
        yield Choice(self.words("house.heading"))
        yield self._base_choice()
        for switch in draft.in_effect(self._listed):
            yield self.switch_choice(switch, question(switch, rules, self.words))
        yield self.described("house.more", partial(MoreRules, preferences, draft))
        saved_rules = partial(SavedRules, preferences, draft, self._play, self._open)
        yield self.described("house.saved_rules", saved_rules)
        yield from as_buttons(
            self.described("house.play", self._play_these),
            self.described("house.save", self._save),
        )
        yield self.back_choice()._replace(run=self._ask_to_leave)

    def bindings(self) -> Iterator[Binding]:
        yield Binding(keys.PLAY, self._play_these)
        yield Binding(keys.SAVE, self._save)
        yield Binding(keys.BACK, self._ask_to_leave)
        yield from standard_bindings()

    def ask_to_quit(self) -> Reply:
        # Once it is answered, a game beneath may have a question of its own.
        was_answered = self._is_quitting
        self._is_quitting = False
        if was_answered or not self._draft.is_unsaved:
            return None
        return self._saver.offer(self._quit)

    def _open(self, ruleset: RuleSet, note: Note) -> None:
        """Replace the draft by other rules."""
        self._draft.take(ruleset)
        if path := self._draft.saved_file():
            self._draft.keep(path)
        self.highlight = "house.play" if note.text else "base"
        self.note = note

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

        return self._saver.save(confirm)

    def _play_these(self) -> Reply:
        return self._play(self._draft.to_pass_on())

    def _ask_to_leave(self) -> Reply:
        return self._saver.offer(lambda: Go.BACK)

    def _quit(self) -> Reply:
        self._is_quitting = True
        return Go.ASK_TO_QUIT
