"""The baseline: a Textual app with one label, which any key updates."""

from textual.app import App
from textual.widgets import Label


class OneLabel(App):
    presses = 0

    def compose(self):
        yield Label("ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(f"press{self.presses}.")


if __name__ == "__main__":
    OneLabel().run()
