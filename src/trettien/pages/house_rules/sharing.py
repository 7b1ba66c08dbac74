"""The pages that send house rules as a share line, and receive one."""

from collections.abc import Callable, Iterator
from functools import partial

import pyperclip

from trettien.files.ruleset import RuleSet, from_line
from trettien.pages.menu import AIR, Choice, Form, Menu
from trettien.pages.page import Answered, Preferences, Reply
from trettien.problem import Problem
from trettien.text.charset import is_classic_console
from trettien.text.rulebook import share_line


class Send(Menu):
    """Shows the share line, and offers to copy it."""

    def __init__(self, preferences: Preferences, ruleset: RuleSet) -> None:
        super().__init__(preferences)
        self._ruleset: RuleSet = ruleset

    def choices(self) -> Iterator[Choice]:
        words = self.words
        line = share_line(self._ruleset, words)
        page = words("house.saved_rules.label")
        how = words("house.how_to_send", page=page, row=words("house.receive.label"))
        yield from (Choice(how), AIR, Choice(line), AIR)
        select = words("house.how_to_select")
        yield Choice(words("house.copy_line"), partial(self._copy, line), select)
        yield self.back_choice()._replace(about=select)

    def _copy(self, line: str) -> Reply:
        try:
            pyperclip.copy(line)
        except (pyperclip.PyperclipException, OSError):
            raise Problem("not_copied") from None
        return self.news("house.line_copied")


class Receive(Form):
    """Asks for a share line. If it ends in a comma or a colon, it asks for the rest."""

    def __init__(self, preferences: Preferences, then: Callable[[RuleSet], Reply]) -> None:
        super().__init__(preferences)
        self._then = then
        self._so_far = ""

    def prompt(self) -> str:
        prompt = self.words("house.ask_rest" if self._so_far else "house.ask_line")
        # The classic console passes Ctrl+V on as a key, and does not paste.
        return f"{self.words('house.how_to_paste')} {prompt}" if is_classic_console() else prompt

    def choices(self) -> Iterator[Choice]:
        if self._so_far:
            yield Choice(self.words("house.that_is_all"), partial(self._finish, self._so_far))
        yield self.back_choice()

    def submit(self, text: str) -> Reply:
        line = f"{self._so_far} {text}".strip()
        if not line.endswith((",", ":")):
            return self._finish(line)
        if line.endswith(","):
            from_line(line)  # A piece is refused while it can still be corrected.
        self._so_far = line
        return None

    def _finish(self, line: str) -> Reply:
        return Answered(self._then(from_line(line)))
