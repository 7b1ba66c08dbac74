"""What a picture of the game needs beside its stage."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from trettien.engine.events import Events
from trettien.pages.page import KeyLabel, Note, Offer


class SceneContext(NamedTuple):
    prompt: str = ""
    """What to do now, in one short sentence."""
    note: Note = Note()
    offer: Offer = Offer()
    buttons: Sequence[KeyLabel] = ()
    """The stage's own keys, the likeliest first, such as Space to show a hand."""
    armed: bool = True
    """Whether the keyboard has been quiet for long enough. Until then buttons are dim."""
    events: Events = ()
    """What has just happened, for the cards that fly."""
    elapsed: float = inf
    """Seconds into the stage's motion; infinite when it is over, or switched off."""
    shows_log: bool = False
    """Whether the round's moves are asked for, where they have no room beside the table."""
    large_print: bool = False
    counts: bool = True
    """Whether an open hand shows its sum. Without it, the player does the adding."""
    game_number: int = 1
    """Which game of the evening this is."""
    tally: Sequence[tuple[str, int]] = ()
    """This evening's wins by name, most first."""
