"""The language and the settings in use, which every page shares."""

from typing import Any

from trettien.files.settings import Settings, SettingsFile
from trettien.text.words import Words


class Preferences:
    def __init__(self, words: Words, file: SettingsFile, *, can_hide: bool = True) -> None:
        self.can_hide = can_hide
        """Whether the front end can take a hand off the screen, so that several people can play."""
        self.words = words
        self.file = file

    @property
    def settings(self) -> Settings:
        return self.file.current

    def change(self, **changes: Any) -> None:
        """Use and save the changed settings."""
        self.file.change(**changes)
        if "language" in changes:
            self.words = self.words.in_language(changes["language"])
