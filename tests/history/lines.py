"""Typing at one page in `--plain`."""

import io
from unittest.mock import patch

from trettien.files.settings import SettingsFile
from trettien.pages.navigator import Navigator
from trettien.pages.page import Preferences
from trettien.pages.setup.start import Start
from trettien.plain.dialogue import play_by_lines
from trettien.text.words import Words


def in_plain_lines(open_page, typed):
    """All that is said from the page that `open_page` makes of the preferences."""
    preferences = Preferences(Words().spoken(), SettingsFile())
    lines = []
    with patch("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()))):
        play_by_lines(Navigator(Start(preferences), open_page(preferences)), lines.append)
    return " ".join(" ".join(lines).split())
