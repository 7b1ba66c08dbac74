"""A one-line field that leaves the screen's own keys to the screen."""

from collections.abc import Callable

from textual import events
from textual.widgets import Input

from trettien.players import printable
from trettien.tui.keys import plain_name


class NameField(Input):
    def __init__(self, longest: int, offer_key: Callable[[str, float], bool]) -> None:
        super().__init__(max_length=longest, compact=True)
        self.cursor_blink = False
        self._offer_key = offer_key

    @property
    def is_untouched(self) -> bool:
        """Empty, or wholly selected so that typing replaces it."""
        return self.selected_text == self.value

    def on_key(self, event: events.Key) -> None:
        # Acting here, not after the key has bubbled, keeps quickly typed names in order.
        key = plain_name(event)
        is_text = event.is_printable and not (key == "?" and self.is_untouched)
        if key and not is_text and self.screen.is_active and self._offer_key(key, event.time):
            event.prevent_default()
            event.stop()
        elif key == "backspace":
            self.action_delete_left()
            event.stop()

    def replace(self, text: str, start: int, end: int) -> None:
        room = (self.max_length or 0) - len(self.value) + abs(end - start)
        super().replace(printable(text)[: max(0, room)], start, end)
