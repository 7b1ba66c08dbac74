"""What a scene needs beside its stage, and the title bar that all scenes of a game share."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from trettien.engine.events import Events
from trettien.host.stages import Table
from trettien.pages.page import KeyLabel, Note, Offer
from trettien.pages.table.epilogue import Epilogue
from trettien.text.narrator import Narrator
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.parts.keys import draw_title_bar
from trettien.tui.parts.names import short_names

SHORT_NAME = 10
"""How wide a name may be in a line that names several players."""


class SceneContext(NamedTuple):
    prompt: str = ""
    """What to do now, in one short sentence."""
    note: Note = Note()
    caption: str = ""
    """A paragraph from the coach, which stands beside the score."""
    is_coached: bool = False
    """Whether the note is the coach's, with the buttons under it and not under the hand."""
    offer: Offer = Offer()
    buttons: Sequence[KeyLabel] = ()
    """The stage's own keys, such as Space to show a hand."""
    is_ready: bool = True
    """Whether the keyboard has been quiet for long enough. Until then buttons are dim."""
    may_peek: Sequence[int] = ()
    """The seats whose players can ask to see their cards, by a click on the seat."""
    events: Events = ()
    """What has just happened, for the cards that fly."""
    elapsed: float = inf
    """Seconds into the stage's motion; infinite when it is over, or switched off."""
    counts: bool = True
    """Whether an open hand shows its score. Without it, the player does the adding."""
    shows_known_cards: bool = True
    """Whether each seat shows the cards that its player was seen to take."""
    crowned: Sequence[int] = ()
    """The seats of those who won the game before."""
    game_number: int = 1
    """Which game of the evening this is."""
    epilogue: Epilogue = Epilogue()
    """For a game that has ended."""


def narrator_for(canvas: Canvas, table: Table, longest_name: int | None = None) -> Narrator:
    players = list(table.players)
    if longest_name:
        names = short_names([player.name for player in players], longest_name)
        players = [each._replace(name=name) for each, name in zip(players, names, strict=True)]
    return Narrator(canvas.words, table.ruleset, players)


def draw_title(canvas: Canvas, table: Table, context: SceneContext, state: str) -> None:
    """Draw the title bar. The `state` is the round's number, or who has won."""
    words = canvas.words
    details = [words("saving.unsaved")] if table.unsaved else []
    if table.open_hands:
        details.append(words("picture.open_hands"))
    if context.game_number > 1:
        details.append(words("picture.game", number=context.game_number))
    title = words.title(table.ruleset)
    draw_title_bar(canvas, title, " · ".join([*details, state]), alarm=bool(table.unsaved))
