"""The start screen, which offers the games and the ways to play."""

from collections.abc import Iterator, Sequence
from functools import partial

from trettien.catalogue import languages
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.history import archive
from trettien.history.archive import Summary
from trettien.host.host import Host
from trettien.pages import keys
from trettien.pages.history.past_games import PastGames, resume
from trettien.pages.history.practice import open_practice
from trettien.pages.history.statistics import Statistics
from trettien.pages.house_rules.draft import choice_id, game_choice
from trettien.pages.house_rules.editor import Editor
from trettien.pages.house_rules.games import Games
from trettien.pages.menu import AIR, Choice, Menu, as_buttons, stepped
from trettien.pages.page import Binding, Page, Preferences, Reply, standard_bindings
from trettien.pages.setup.names import Names, free_computer_name
from trettien.pages.setup.options import Options
from trettien.pages.table.table import TablePage
from trettien.pages.table.tutorial import NextSteps, Tutorial
from trettien.pages.text_page import Problems
from trettien.players import TABLE_LEVELS, Player
from trettien.problem import Problem
from trettien.text.narrator import saved_game_lines

_ALWAYS_OFFERED = (RuleSet.of_game("trettien"), RuleSet.of_game("eenendertigen"))


class Start(Menu):
    REPLACES_ALL = True

    def __init__(self, preferences: Preferences, seed: int | None = None) -> None:
        """`seed` is for the first game that is started from here."""
        super().__init__(preferences)
        self._seed = seed
        self._last_names: Names | None = None
        self._picked: RuleSet | None = None
        self._saved_rules = preferences.settings.rules
        self._rules_at_first = self.ruleset
        self._unfinished: list[Summary] = []
        self._problems: list[Problem] = []

    @property
    def ruleset(self) -> RuleSet:
        """The rules that were picked here, or played last, or else the language's own."""
        settings = self.preferences.settings
        has_rules = settings.players or settings.rules != RuleSet.of_game()
        return self._picked or (settings.rules if has_rules else self._languages_own)

    @property
    def _languages_own(self) -> RuleSet:
        return RuleSet.of_game(self.words("language.game"))

    def title(self) -> str:
        return "Trettien"

    def came_to_front(self) -> None:
        if self._saved_rules != self.preferences.settings.rules:
            self._picked = self._saved_rules = self.preferences.settings.rules
        self._rules_at_first = self.ruleset
        self._unfinished, damaged_games = archive.unfinished(most=1)
        settings_problem = filter(None, [self.preferences.file.problem])
        self._problems = [*house_rules.saved()[1], *settings_problem, *damaged_games]
        if self._problems:
            self.note = self.refusal(self._problems[0])

    def choices(self) -> Iterator[Choice]:
        preferences = self.preferences
        words = self.words
        yield from as_buttons(
            *map(self._continue_choice, self._unfinished),
            self.described("start.friends", partial(self.ask_for_players, self.ruleset)),
            self.described("start.computer", self._against_the_computer),
            self.described("start.learn", self._learn),
            self.described("start.practice", self._practise),
        )
        yield AIR
        for ruleset in self._on_offer():
            yield game_choice(ruleset, words, self._pick, is_picked=ruleset == self.ruleset)
        other_games = partial(Games, preferences, self.ruleset, self._pick, self.ask_for_players)
        edit_rules = partial(Editor, preferences, self.ruleset, self.ask_for_players)
        yield self.described("start.other_games", other_games)
        yield self.described("start.house_rules", edit_rules)
        yield AIR
        yield self.described("start.past_games", partial(PastGames, preferences))
        yield self.described("start.stats", partial(Statistics, preferences))
        yield self.described("start.options", partial(Options, preferences))
        if self._problems:
            problems = Problems(preferences, self._problems)
            yield Choice(problems.title(), lambda: problems)

    def ruleset_of(self, choice: Choice) -> RuleSet:
        """The rules that `choice` picks."""
        return next(each for each in self._on_offer() if choice_id(each) == choice.id)

    def bindings(self) -> Iterator[Binding]:
        yield Binding(keys.LANGUAGE, self._next_language)
        yield from standard_bindings()

    def ask_for_players(self, ruleset: RuleSet) -> Menu:
        """Open the names page as it was left, or with the last game's players or only person."""
        last = self.preferences.settings.players
        people = [player for player in last if not player.computer]
        players: Sequence[Player] = last if len(people) > 1 else people
        if self._last_names:
            players = self._last_names.players
        self._last_names = self._names(ruleset, players)
        return self._last_names

    def _on_offer(self) -> list[RuleSet]:
        """The games to pick from. One stays on offer when another is picked, so that none moves."""
        others = self._languages_own, self._rules_at_first, self.ruleset
        return list(dict.fromkeys([*_ALWAYS_OFFERED, *others]))

    def _against_the_computer(self) -> Reply:
        last = self.preferences.settings.players
        people = [player for player in last if not player.computer]
        if len(people) == 1 < len(last):
            return self._names(self.ruleset, last)
        rival = Player(free_computer_name(()), TABLE_LEVELS[0])
        return self._names(self.ruleset, [Player(""), rival])

    def _continue_choice(self, game: Summary) -> Choice:
        label = self.words("start.continue.label")
        about = self.words("start.continue.about", date=game.date)
        return Choice(
            label,
            partial(resume, self.preferences, game),
            about,
            saved_game_lines(game, self.words),
        )

    def _learn(self) -> Reply:
        with_friends = partial(self.ask_for_players, self.ruleset)
        next_steps = NextSteps(self.ruleset, self, self._against_the_computer, with_friends)
        return Tutorial(self.preferences, next_steps)

    def _practise(self) -> Reply:
        return open_practice(self.preferences, self.ruleset, self._seed)

    def _names(self, ruleset: RuleSet, players: Sequence[Player]) -> Names:
        return Names(self.preferences, ruleset, players, partial(self.deal, ruleset))

    def deal(self, ruleset: RuleSet, players: tuple[Player, ...], open_hands: bool = False) -> Page:
        """Start a game, and remember its rules and players for the next one."""
        can_hide = self.preferences.can_hide
        host = Host.start(ruleset, players, self._seed, can_hide=can_hide, open_hands=open_hands)
        self.preferences.change(rules=ruleset, players=players)
        return TablePage(self.preferences, host)

    def _pick(self, ruleset: RuleSet) -> None:
        self._picked = ruleset
        self.highlight = "start.friends"

    def _next_language(self) -> None:
        self.preferences.change(language=stepped(languages(), self.words.language, 1))
