"""The game at the table: the host, the evening's tally, and leaving without losing moves."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from trettien.history import archive
from trettien.history.stats import first_wins_over_expert, tonight
from trettien.host.actions import Action, Rematch, Step
from trettien.host.host import Host
from trettien.host.stages import Stage, Table
from trettien.pages.menu import Choice, Question
from trettien.pages.page import Note, Preferences, Reply, Tone
from trettien.pages.table.description import Description, describe
from trettien.text.narrator import Narrator
from trettien.text.story import story


class Epilogue(NamedTuple):
    """What is told when a game is over, beside who has won."""

    story: Sequence[str] = ()
    wins_tonight: Mapping[str, int] = {}


class LiveGame:
    def __init__(self, preferences: Preferences, host: Host) -> None:
        self._preferences = preferences
        self.host = host
        self.update = host.opening
        """The events and the notice from the latest action."""
        self._read_history()
        self.number = self.evening.games + 1
        """Which game of the evening this is; 0 for the tutorial, which does not count."""

    @property
    def stage(self) -> Stage:
        return self.host.stage

    @property
    def description(self) -> Description:
        return describe(self.stage)

    @property
    def table(self) -> Table:
        return self.host.stage.table

    @property
    def narrator(self) -> Narrator:
        return Narrator(self._preferences.words, self.table.ruleset, self.table.players)

    def do(self, action: Action) -> None:
        """Hand `action` to the host. Raises `Problem`, and changes nothing, if it is refused."""
        self.update = self.host.do(action)
        if isinstance(action, Rematch):
            self.number = self.evening.games + 1
        if self.description.end:
            self._read_history()

    @property
    def crowned(self) -> Sequence[int]:
        """The seats of those who won the game before this one."""
        return ()

    def epilogue(self) -> Epilogue:
        return Epilogue(self.story(), self.evening.wins)

    def story(self) -> list[str]:
        """Two or three sentences about the finished game, each short enough for one line."""
        return story(self.narrator, self.table.results, self._first_wins)

    def _read_history(self) -> None:
        self.evening = tonight(datetime.now())
        finished = self.host.file if self.description.end else None
        self._first_wins = first_wins_over_expert(finished) if finished else []

    def save_again(self) -> None:
        if self.table.unsaved or (self.host.file and not self.host.file.exists()):
            self.do(Step.SAVE)

    def leave(self, then: Callable[[], Reply]) -> Reply:
        """Save, and call `then`. If moves are still unsaved, ask the players first."""
        self.save_again()
        if not self.table.unsaved:
            return then()
        words = self._preferences.words
        answers = [
            Choice(words("saving.try_again"), partial(self.leave, then)),
            Choice(words("saving.leave_anyway"), then),
        ]
        text = words("saving.would_be_lost", cause=self.table.unsaved)
        return Question(self._preferences, text, answers)

    def farewell(self) -> Note:
        """What to say once the program has left the table."""
        self.save_again()
        words = self._preferences.words
        file = self.host.file
        if cause := self.table.unsaved:
            return Note(words("saving.lost", file=file, cause=cause), Tone.REFUSAL)
        if file is None or self.table.view.winners:
            return Note()
        latest = archive.unfinished(most=1).games
        if not latest or latest[0].path.resolve() != file.resolve():
            return Note(words("saving.saved_in", file=file))
        return Note(words("saving.goodbye"))
