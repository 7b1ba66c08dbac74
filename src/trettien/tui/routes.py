"""Which screen shows which page. Each is imported when it is first needed, to start quickly."""

from typing import Any, assert_never

from trettien.pages.page import Kind
from trettien.tui.screens.base import PageScreen


def screen_for(kind: Kind) -> type[PageScreen[Any]]:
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
        case Kind.READING:
            from trettien.tui.screens.text import ReadingScreen

            return ReadingScreen
        case Kind.HELP:
            from trettien.tui.screens.help import HelpScreen

            return HelpScreen
        case Kind.LOOK_BACK:
            from trettien.tui.screens.replay import LookBackScreen

            return LookBackScreen
        case Kind.TRY_AGAIN:
            from trettien.tui.screens.try_again import TryAgainScreen

            return TryAgainScreen
        case Kind.SCORE_SHEET:
            from trettien.tui.screens.score_sheet import ScoreSheetScreen

            return ScoreSheetScreen
    assert_never(kind)
