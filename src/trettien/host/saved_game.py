"""A game with its file and its waiting requests: loading it, checking it and saving it."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from trettien.engine.events import Events, RoundEnded
from trettien.engine.moves import Chairs, Finish, Join, Leave, Move, parse_move
from trettien.engine.phase import Phase
from trettien.engine.refusal import IllegalMove
from trettien.engine.rules import MIN_PLAYERS
from trettien.engine.standing import RoundResult, Status
from trettien.engine.view import View
from trettien.files.decode import MAX_JSON_BYTES, blaming, parse_json, read_bytes
from trettien.files.record import Json, Record, from_json, to_json
from trettien.files.saves import SaveFile
from trettien.host.game import Game
from trettien.host.stages import Table
from trettien.players import renamed
from trettien.problem import Phrase, Problem, cause_of, phrase

# Finishing comes first: whoever played to the end can win, even if they meant to leave.
# Leaving comes last, so that a game goes on when one player takes another's place.
_REQUEST_ORDER = (Finish, Join, Chairs, Leave)


class Loaded(NamedTuple):
    game: Game
    record: Record
    content: bytes


def load(path: Path) -> Loaded:
    """The game in a file. Raises a `Problem` that names the file and what is wrong with it."""
    with blaming(path):
        content = read_bytes(path, MAX_JSON_BYTES)
        document = parse_json(content)
        record = from_json(document)
        return Loaded(checked_game(record, document), record, content)


def checked_game(record: Record, document: Json) -> Game:
    """Play `record` through. Raises `Problem` unless it gives the results in `document`."""
    game = Game(record)
    actual = game.outcome()
    stored = document.get("rounds", actual.rounds)
    if not isinstance(stored, list):
        raise Problem("rounds_disagree", number=1)
    for number, (theirs, ours) in enumerate(zip_longest(stored, actual.rounds), start=1):
        if not (ours and isinstance(theirs, dict) and theirs | ours == theirs):
            raise Problem("rounds_disagree", number=number)
    if document.get("winners", actual.winners) != actual.winners:
        raise Problem("winners_disagree")
    return game


class SavedGame:
    """A game, its file, and the requests that wait for the end of its round."""

    def __init__(self, game: Game, file: SaveFile | None, *, open_hands: bool = False) -> None:
        """Without a `file` nothing is saved, and the game stays out of the statistics."""
        self.game = game
        self.file = file
        self.open_hands = open_hands
        self.game_id = os.urandom(8).hex()
        self.started: datetime | None = datetime.now().astimezone()
        self.pending: list[Move] = []
        """What the table has asked for, to be done when the round is over.

        The `Leave` of someone who declined a comeback stays here, to say that they are gone and
        not watching. The moves cannot tell the two apart.
        """
        self.showdown_due = False
        self.seats_changed = False
        self._hints_taken = Counter[int]()
        self.unsaved: Phrase | None = None
        """Why the last save failed, if it did."""

    @classmethod
    def resume(cls, path: Path) -> "SavedGame":
        """The game in a file. Raises `Problem` if it is damaged, or has been seen to its end."""
        game, record, content = load(path)
        saved_game = cls(game, SaveFile(path, content), open_hands=record.open_hands)
        saved_game.game_id = record.game_id
        saved_game.started = record.started
        saved_game.pending = [parse_move(text) for text in record.pending]
        saved_game.showdown_due = record.showdown_due and game.round_just_ended
        saved_game.seats_changed = record.seats_changed
        saved_game._hints_taken.update(record.hints_taken)
        if saved_game.is_over:
            raise Problem("game_over").in_file(path)
        if game.phase is Phase.RESTOCK:
            game.shuffle()
        return saved_game

    @property
    def is_over(self) -> bool:
        return self.game.phase is Phase.OVER and not self.showdown_due

    @property
    def view(self) -> View:
        """What a watcher has been shown."""
        return self.game.view_before_showdown() if self.showdown_due else self.game.view()

    @property
    def results(self) -> tuple[RoundResult, ...]:
        """The showdowns that have been shown."""
        return tuple(self.game.results[:-1] if self.showdown_due else self.game.results)

    def table(self) -> Table:
        """What everyone may see of the game."""
        game = self.game
        view = self.view
        back = self.game.take_back_seat
        gone = [Leave(seat) for seat in view.chairs if view.standings[seat].is_away]
        return Table(
            game.ruleset,
            game.players,
            view,
            seen=tuple(event for event in game.seen if not isinstance(event, RoundEnded)),
            results=self.results,
            pending=tuple(move for move in self.pending if move not in gone),
            take_back_seat=None if back is None or game.players[back].computer else back,
            unsaved=self.unsaved,
            open_hands=self.open_hands,
            watching=tuple(seat for seat in self._declined() if Leave(seat) not in self.pending),
        )

    @property
    def has_next_round(self) -> bool:
        """Between rounds: whether there will be another, once the requests are carried out."""
        table = self.table()
        requests = self._requests_in_order()
        seats = [*table.seats_in, *(move.seat for move in requests if isinstance(move, Join))]
        staying = {seat for seat in seats if Leave(seat) not in requests}
        is_ending = self.game.phase is Phase.OVER or Finish() in requests
        return not is_ending and len(staying) >= MIN_PLAYERS

    def play(self, move: Move) -> Events:
        """Make a move, and return what everyone saw short of a showdown. Raises `IllegalMove`."""
        return self._keep_showdown(self.game.play(move))

    def take_back(self) -> None:
        self.game.take_back()
        self.showdown_due = False

    def count_hint(self, seat: int) -> None:
        """Note that `seat` has been given a hint. Taking the move back does not undo that."""
        self._hints_taken[seat] += 1

    def next_round(self) -> Events:
        """Carry out the requests, then deal unless the game is over."""
        requests = self._requests_in_order()
        for move in requests:
            with suppress(IllegalMove):  # An earlier one may have ended the game.
                self.game.play(move)
        if self.game.phase is Phase.OVER:
            # The requests stay, to say who is there for a rematch.
            overruled = {move for move in self.pending if isinstance(move, Join)} - set(requests)
            self.pending = [move for move in self.pending if move not in overruled]
            return ()
        self.pending = [Leave(seat) for seat in self._declined() if Leave(seat) in self.pending]
        return self._keep_showdown(self.game.shuffle())

    def record(self) -> Record:
        return self.game.record()._replace(
            date=datetime.now().astimezone(),
            pending=[str(move) for move in self.pending],
            game_id=self.game_id,
            started=self.started,
            showdown_due=self.showdown_due,
            seats_changed=self.seats_changed,
            open_hands=self.open_hands,
            hints_taken=dict(self._hints_taken),
        )

    def save(self) -> Phrase | None:
        """Write the file. It never raises, but returns any news that the players should have."""
        if self.file is None:
            return None
        had_failed = self.unsaved
        self.unsaved = None
        file = self.file
        forked = False
        try:
            while not file.write(self._as_json()):
                if not self._take_names_from(file):
                    self.file = file = SaveFile()
                    forked = True
        except OSError as error:
            self.unsaved = cause_of(error)
        except Problem as problem:
            self.unsaved = problem.phrase
        if self.unsaved:
            return None if had_failed else phrase("saving.failed", cause=self.unsaved)
        try:
            if self.is_over:
                file.file_as_finished()
        except OSError as error:
            return phrase("problem.not_filed", cause=cause_of(error))
        if forked:
            return phrase("saving.forked")
        return phrase("saving.again") if had_failed else None

    def _as_json(self) -> str:
        return to_json(self.record(), self.game.outcome()._replace(standings=self.view.standings))

    def _take_names_from(self, file: SaveFile) -> bool:
        """If only names have changed in the file, as by `stats --rename`, use them. True if so."""
        try:
            ours, theirs = (from_json(parse_json(data)) for data in (file.content, file.read()))
        except Problem:
            return False
        if theirs._replace(players=ours.players, date=ours.date) != ours:
            return False
        for old, new in zip(ours.players, theirs.players, strict=False):
            if old.name != new.name:
                self.game.players = renamed(self.game.players, old.name, new.name)
        return True

    def _requests_in_order(self) -> list[Move]:
        """The moves that carry out the requests. Who asked first makes no difference."""
        table = self.table()
        leaving = {move.seat for move in table.pending if isinstance(move, Leave)}
        moves = set(table.pending) - {Join(seat) for seat in leaving}
        if leaving.issuperset(table.seats_in):
            moves.add(Finish())
        # Whoever has been brought back but is leaving was out, and must not share a win.
        returned = table.results[-1].returned if table.results else []
        declining = [Leave(seat) for seat in returned if seat in leaving]
        others = sorted(moves - set(declining), key=str)
        return [*declining, *sorted(others, key=lambda move: _REQUEST_ORDER.index(type(move)))]

    def _declined(self) -> Iterator[int]:
        """The seats that left at a comeback, without playing another round."""
        for seat, standing in enumerate(self.view.standings):
            if standing.status is Status.LEFT:
                for result in reversed(self.results):
                    if seat in result.returned:
                        yield seat
                    if seat in result.returned or result.hands[seat]:
                        break

    def _keep_showdown(self, events: Events) -> Events:
        self.showdown_due = self.game.round_just_ended
        return tuple(event for event in events if not isinstance(event, RoundEnded))
