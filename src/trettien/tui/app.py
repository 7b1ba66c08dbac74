"""The app, which keeps a screen open for each open page."""

from collections.abc import Sequence
from typing import Any

from textual.filter import LineFilter

from trettien.pages.debounce import Debouncer
from trettien.pages.history.coach import CompareMoves, TryAgain
from trettien.pages.history.practice import AwaitPosition
from trettien.pages.history.replay import ReplayPage
from trettien.pages.menu import Form, Menu
from trettien.pages.navigator import Navigator
from trettien.pages.page import Page
from trettien.pages.setup.names import Names
from trettien.pages.setup.start import Start
from trettien.pages.table.menu import ScoreSheet
from trettien.pages.table.table import TablePage
from trettien.pages.text_page import Help, TextPage
from trettien.tui.driver import AsciiFilter, TerminalApp
from trettien.tui.screens.base import PageScreen
from trettien.tui.screens.form import FormScreen
from trettien.tui.screens.menu import MenuScreen
from trettien.tui.screens.names import NamesScreen
from trettien.tui.screens.replay import (
    AwaitPositionScreen,
    CompareScreen,
    ReplayScreen,
    TryAgainScreen,
)
from trettien.tui.screens.start import StartScreen
from trettien.tui.screens.table import TableScreen
from trettien.tui.screens.text import HelpScreen, ScoreSheetScreen, TextScreen
from trettien.tui.session import Session

_SCREENS: dict[type, type[PageScreen[Any]]] = {
    TablePage: TableScreen,
    Start: StartScreen,
    Names: NamesScreen,
    Menu: MenuScreen,
    Form: FormScreen,
    TextPage: TextScreen,
    Help: HelpScreen,
    ReplayPage: ReplayScreen,
    TryAgain: TryAgainScreen,
    CompareMoves: CompareScreen,
    AwaitPosition: AwaitPositionScreen,
    ScoreSheet: ScoreSheetScreen,
}
"""The screen for each class of page. A page that is not listed gets that of its nearest base."""


class TrettienApp(TerminalApp, inherit_css=False):
    CSS_PATH = "styles.tcss"

    def __init__(self, navigator: Navigator, encoding: str = "utf-8") -> None:
        self.session = Session(navigator, Debouncer(self.set_timer), self._show_top_page)
        super().__init__()
        self._page_screens: list[PageScreen[Any]] = []
        self._ascii_filter = AsciiFilter(encoding)
        colours = {"truecolor": 2**24, "256": 256}.get(str(self.console.color_system), 16)
        self.session.colours = 16 if self.no_color else colours
        self.stylesheet.set_variables(self.get_css_variables())
        self._styled_with = self.session.theme

    def get_theme_variable_defaults(self) -> dict[str, str]:
        palette = self.session.theme.palette
        names = {"box": "panel", "ink": "text", "field": "face", "on-field": "black"}
        names |= {name: name for name in ("felt", "rim", "gold")}
        return {variable: palette[name] for variable, name in names.items()}

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        is_ascii = self.session.navigator.preferences.words.ascii_only
        return [*filters, self._ascii_filter] if is_ascii else filters

    def get_default_screen(self) -> PageScreen[Any]:
        """The first page's, so that no empty screen is made and drawn before it."""
        return self._new_screen(self.session.navigator.pages[0])

    def on_mount(self) -> None:
        self._show_top_page()

    def on_app_blur(self) -> None:
        self.session.debouncer.drop_doubt()
        self.session.run(self.session.navigator.top.step_away)

    def _show_top_page(self) -> None:
        navigator = self.session.navigator
        screens = self._page_screens
        if navigator.has_quit:
            self.exit()
            return
        if screens and screens[-1].page is not navigator.top:
            screens[-1].go_behind()
        while screens and screens[-1].page not in navigator.pages:
            screens.pop()
            if len(self.screen_stack) > 1:  # The first cannot be closed, and stays hidden beneath.
                self.pop_screen()
        for page in navigator.pages[len(screens) :]:
            self.push_screen(self._new_screen(page))
        if self._styled_with is not self.session.theme:
            self._styled_with = self.session.theme
            self.refresh_css(animate=False)
        screens[-1].show_page()

    def _new_screen(self, page: Page) -> PageScreen[Any]:
        screen_class = next(_SCREENS[each] for each in type(page).mro() if each in _SCREENS)
        screen = screen_class(page, self.session)
        screen.beneath = self._page_screens[-1] if self._page_screens else None
        self._page_screens.append(screen)
        return screen
