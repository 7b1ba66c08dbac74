"""The game at the table: the host, the games before it, and leaving without losing moves."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from functools import partial
from itertools import tee

from trettien.history import archive
from trettien.history.archive import people_among
from trettien.history.memory import Memory, last_winners
from trettien.history.stats import tonight
from trettien.host.actions import Action, Rematch, Rename, Step, Welcome
from trettien.host.host import Host
from trettien.host.stages import Stage, Table
from trettien.pages.menu import Choice, Question
from trettien.pages.page import Note, Preferences, Reply, Tone
from trettien.pages.table.description import Description, describe
from trettien.pages.table.epilogue import Epilogue, epilogue_of
from trettien.text.narrator import Narrator
from trettien.text.words import Words

_READER = ThreadPoolExecutor(max_workers=1)


class LiveGame:
    def __init__(self, preferences: Preferences, host: Host) -> None:
        self._preferences = preferences
        self.host = host
        self.update = host.opening
        """The events and the notice from the latest action."""
        self.number = 1
        """Which game of the evening this is; 0 for the tutorial, which does not count."""
        self.crowned: Sequence[int] = ()
        """The seats of those who won the game before this one."""
        self._reading: Future[Memory] | None = None
        self._epilogues: dict[Words, Epilogue] = {}
        self._look_back()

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
        if isinstance(action, Welcome):
            action = action._replace(player=self._memory().result().recalled(action.player))
        self.update = self.host.do(action)
        self._epilogues.clear()
        if isinstance(action, Rematch):
            self._look_back()
        if isinstance(action, Rematch | Rename) or action is Step.SAVE:
            self._reading = None  # There is a new game to count, or a name may have been corrected.
        else:
            self._memory()

    def epilogue(self) -> Epilogue:
        """The places and the story of the game, which has ended."""
        words = self._preferences.words
        if words not in self._epilogues:
            memory = self._memory().result()
            epilogue = epilogue_of(self.table, words, memory, self.host.file, datetime.now())
            self._epilogues[words] = epilogue
        return self._epilogues[words]

    def _look_back(self) -> None:
        """Find the game's number and the crown, for which the latest few games are enough."""
        if self.host.file:
            now = datetime.now()
            players = self.table.players
            for_number, for_crown = tee(archive.until(now))
            self.number = len(tonight(for_number, people_among(players), now)) + 1
            self.crowned = last_winners(for_crown, players)

    def _memory(self) -> Future[Memory]:
        """All saved games. They are read during play, so that the end screen need not wait."""
        self._reading = self._reading or _READER.submit(Memory.read if self.host.file else Memory)
        return self._reading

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
