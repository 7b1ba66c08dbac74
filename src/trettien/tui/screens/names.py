"""Who is playing."""

from trettien.tui.screens.form import FormScreen


class NamesScreen(FormScreen):
    """The list of players, under a line to type their names in."""
