"""The options page: language, theme, motion, sound and help."""

from collections.abc import Iterator
from functools import partial

from trettien.catalogue import languages
from trettien.files.settings import OPTIONS
from trettien.pages.menu import AIR, Choice, Menu, stepped


class Options(Menu):
    TITLE = "start.options.label"

    def choices(self) -> Iterator[Choice]:
        words = self.words
        language = self.described("option.language")
        yield language._replace(detail=words("language.name"), step=self._step_language)
        for name in OPTIONS:
            value = getattr(self.preferences.settings, name)
            yes_or_no = "common.yes" if value else "common.no"
            key = yes_or_no if isinstance(value, bool) else f"option.{name}.{value}"
            option = self.described(f"option.{name}")
            yield option._replace(detail=words(key), step=partial(self._step, name))
        yield AIR
        yield self.back_choice()

    def _step_language(self, step: int) -> None:
        self.preferences.change(language=stepped(languages(), self.words.language, step))

    def _step(self, name: str, step: int) -> None:
        changes = {name: stepped(OPTIONS[name], getattr(self.preferences.settings, name), step)}
        if name == "tips":
            changes["tips_seen"] = ()
        self.preferences.change(**changes)
