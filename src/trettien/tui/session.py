"""What all screens share, so that none of them need know the app."""

from collections.abc import Callable
from functools import cache

from textual.message import Message

from trettien.pages.debounce import Guard
from trettien.pages.navigator import Navigator
from trettien.pages.page import Reply
from trettien.tui.theme import Colours

# The same choices give the same object, which is how a board knows to repaint only some rows.
_colours = cache(Colours)


def now() -> float:
    """The clock that stamps events, whichever that is on this system."""
    return Message().time


class Session:
    def __init__(self, navigator: Navigator, show_top_page: Callable[[], None]) -> None:
        self.navigator = navigator
        self.guard = Guard()
        self.few_colours = False
        self._show_top_page = show_top_page

    @property
    def colours(self) -> Colours:
        preferences = self.navigator.preferences
        return _colours(
            preferences.settings.look,
            four_colours=preferences.settings.four_colours,
            few_colours=self.few_colours,
            ascii_only=preferences.words.ascii_only,
        )

    def run(self, run: Callable[[], Reply]) -> None:
        """Go where `run` leads, and show it."""
        self.navigator.run(run)
        self._show_top_page()
