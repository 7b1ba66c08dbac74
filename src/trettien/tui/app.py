"""The app, which keeps a screen open for each open page."""

from collections.abc import Sequence
from typing import Any, assert_never

from textual.filter import LineFilter

from trettien.pages.navigator import Navigator
from trettien.pages.page import Kind, Page
from trettien.tui.driver import AsciiFilter, TerminalApp
from trettien.tui.screens.base import PageScreen
from trettien.tui.session import Session


class TrettienApp(TerminalApp, inherit_css=False):
    CSS_PATH = "styles.tcss"

    def __init__(self, navigator: Navigator, encoding: str = "utf-8") -> None:
        self.session = Session(navigator, self._show_top_page)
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
        self.session.run(self.session.navigator.top.step_away)

    def _show_top_page(self) -> None:
        navigator, screens = self.session.navigator, self._page_screens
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
        screen = screen_for(page.KIND)(page, self.session)
        screen.beneath = self._page_screens[-1] if self._page_screens else None
        self._page_screens.append(screen)
        return screen


def screen_for(kind: Kind) -> type[PageScreen[Any]]:
    """The class that shows pages of that `kind`. It is imported when needed, to start quickly."""
    match kind:
        case Kind.TABLE:
            from trettien.tui.screens.table import TableScreen

            return TableScreen
        case Kind.START:
            from trettien.tui.screens.start import StartScreen

            return StartScreen
        case Kind.MENU:
            from trettien.tui.screens.menu import MenuScreen

            return MenuScreen
        case Kind.FORM:
            from trettien.tui.screens.form import FormScreen

            return FormScreen
        case Kind.TEXT:
            from trettien.tui.screens.text import TextScreen

            return TextScreen
        case Kind.HELP:
            from trettien.tui.screens.text import HelpScreen

            return HelpScreen
        case Kind.REPLAY:
            from trettien.tui.screens.replay import ReplayScreen

            return ReplayScreen
        case Kind.TRY_AGAIN:
            from trettien.tui.screens.replay import TryAgainScreen

            return TryAgainScreen
        case Kind.SCORE_SHEET:
            from trettien.tui.screens.text import ScoreSheetScreen

            return ScoreSheetScreen
    assert_never(kind)
