"""The app: settings and looks, the way between screens, and a safe way out."""

import asyncio
import signal
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from rich.text import Text
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from trettien.files.ruleset import RuleSet
from trettien.files.settings import Settings, SettingsFile
from trettien.players import Player
from trettien.problem import Problem
from trettien.text.words import Words
from trettien.tui.look import Colours
from trettien.tui.screens.menu import Menu
from trettien.tui.screens.page import Page
from trettien.tui.screens.start import Start
from trettien.tui.terminal import AsciiFilter, SafeDriver

if TYPE_CHECKING:
    from trettien.host.game import Game
    from trettien.host.sitting import Sitting


class TrettienApp(App[None]):
    """Every screen but the first is imported when it is opened, to keep start-up short."""

    CSS_PATH = "styles.tcss"
    TITLE = "Trettien"
    # Both could copy a hand out of the terminal.
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(
        self,
        words: Words,
        settings_file: SettingsFile,
        encoding: str = "utf-8",
        sitting: "Sitting | None" = None,
        ruleset: RuleSet | None = None,
        seed: int | None = None,
    ) -> None:
        """Opens at the table with a `sitting`, or asks for players with a `ruleset`."""
        self.words = words
        self.settings_file = settings_file
        self.look = self._chosen_look(few_colours=False)
        # ansi_color makes NO_COLOR remove colours; without it Textual turns them grey.
        super().__init__(driver_class=SafeDriver, ansi_color=True)
        self.animation_level = "none"
        self.sitting = sitting
        self.evening: Counter[str] = Counter()
        """Games won since the program started."""
        self.draft_rules: RuleSet | None = None
        """What the set-up screen last showed, until a game starts."""
        self.crash: Exception | None = None
        self.hung_up = False
        self._first_ruleset = ruleset
        self._seed = seed
        self._ascii_filter = AsciiFilter(encoding)
        self._few_colours = self.no_color or self.console.color_system in ("standard", "windows")
        self.look = self._chosen_look(self._few_colours)
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def settings(self) -> Settings:
        return self.settings_file.current

    def change_settings(self, **changes: Any) -> None:
        self.settings_file.change(**changes)
        if changes.keys() & {"look", "four_colours"}:
            self.look = self._chosen_look(self._few_colours)
            self.refresh_css(animate=False)

    def set_language(self, language: str) -> None:
        self.words = Words(language, self.words.ascii_only)
        self.change_settings(language=language)

    def open(self, page: Page) -> None:
        self._front.before_cover()
        self.push_screen(page)

    def back(self) -> None:
        if len(self.screen_stack) > 1:
            self._front.before_cover()
            self.pop_screen()

    def go_to_start(self) -> None:
        while len(self.screen_stack) > 1:
            self.back()

    def open_page(self, name: str) -> None:
        if name == "house_rules":
            from trettien.tui.screens.house_rules import HouseRules

            self.open(HouseRules())
        elif name == "past_games":
            from trettien.tui.screens.past_games import PastGames

            self.open(PastGames())
        elif name == "stats":
            from trettien.tui.screens.stats import Stats

            self.open(Stats(self.words, self.look.palette.accent))
        else:
            from trettien.tui.screens.options import Options

            self.open(Options())

    def open_help(self, ruleset: RuleSet) -> None:
        from trettien.tui.screens.help import Help

        self.open(Help(ruleset, self.words, self.look.palette.accent))

    def open_problems(self, problems: Sequence[Problem]) -> None:
        from trettien.tui.screens.reading import Reading

        heading = self.words("start.problems", count=len(problems))
        self.open(Reading(heading, [Text(f"{self.words.say(each)}\n") for each in problems]))

    def open_review(self, game: "Game", first_round: bool = False) -> None:
        from trettien.tui.screens.review import Review

        self.open(Review(game, first_round))

    def ask_for_players(self, ruleset: RuleSet) -> None:
        from trettien.tui.screens.players import Players

        self.open(Players(ruleset))

    def start_game(self, ruleset: RuleSet, players: tuple[Player, ...]) -> None:
        from trettien.host.game import Game
        from trettien.host.sitting import Sitting

        self.change_settings(rules=ruleset, players=players)
        seed, self._seed = self._seed, None
        self.sit_down(Sitting(Game.start(ruleset, players, seed)))

    def resume(self, path: Path, asker: Menu) -> None:
        from trettien.host.sitting import Sitting

        try:
            self.sit_down(Sitting.resume(path))
        except Problem as problem:
            asker.tell(self.words.say(problem))

    def sit_down(self, sitting: "Sitting") -> None:
        from trettien.tui.screens.game import GameScreen

        self.sitting = sitting
        self.go_to_start()
        self.draft_rules = None
        self.open(GameScreen(sitting))

    def get_default_screen(self) -> Start:
        return Start()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        felt, rail, ink, faint, gold, *_ = self.look.palette
        return {"felt": felt, "rail": rail, "ink": ink, "faint": faint, "gold": gold}

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *[self._ascii_filter] * self.words.ascii_only]

    def on_load(self) -> None:
        # This runs before the terminal is taken over, so no signal can catch it half set up.
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                asyncio.get_running_loop().add_signal_handler(number, self._on_signal, number)

    def on_mount(self) -> None:
        if self.sitting:
            self.sit_down(self.sitting)
        elif self._first_ruleset:
            self.ask_for_players(self._first_ruleset)

    @property
    def _front(self) -> Page:
        assert isinstance(self.screen, Page)
        return self.screen

    def _chosen_look(self, few_colours: bool) -> Colours:
        look, four_colours = self.settings.look, self.settings.four_colours
        return Colours(
            look,
            four_colours=four_colours,
            few_colours=few_colours,
            ascii_only=self.words.ascii_only,
        )

    def _on_signal(self, number: int) -> None:
        self.hung_up = signal.Signals(number).name == "SIGHUP"
        self.exit()

    def _print_error_renderables(self) -> None:
        # Textual would print every local variable, and so every hand.
        self.crash = self._exception
        self._exit_renderables.clear()
