"""Language, looks, motion and sound."""

from collections.abc import Callable, Iterable
from functools import partial

from trettien.files.settings import OPTIONS
from trettien.text.catalogue import languages
from trettien.tui.screens.menu import Entry, Menu, setting, stepped


class Options(Menu):
    def heading(self) -> str:
        return self.words("start.options")

    def entries(self) -> Iterable[Entry]:
        words = self.words
        yield self._entry("language", words("language.name"), self._step_language)
        for name in OPTIONS:
            value = getattr(self.app.settings, name)
            yes_or_no = "common.yes" if value else "common.no"
            key = yes_or_no if isinstance(value, bool) else f"option.{name}.{value}"
            yield self._entry(name, words(key), partial(self._step, name))
        yield Entry("")
        yield self.back_entry()

    def _entry(self, name: str, value: str, step: Callable[[int], None]) -> Entry:
        label, about = self.words(f"option.{name}.label"), self.words(f"option.{name}.about")
        return setting(name, label, value, about, step)

    def _step_language(self, step: int) -> None:
        self.app.set_language(stepped(languages(), self.words.language, step))

    def _step(self, name: str, step: int) -> None:
        changes = {name: stepped(OPTIONS[name], getattr(self.app.settings, name), step)}
        if name == "tips":
            changes["tips_seen"] = ()
        self.app.change_settings(**changes)
