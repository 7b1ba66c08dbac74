"""A game at the table: saved after every move, with its computer players and its requests."""

from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from trettien import bots
from trettien.engine.cards import NotationError
from trettien.engine.events import Events
from trettien.engine.legal import IllegalMove
from trettien.engine.moves import Finish, Leave, Move, parse_move
from trettien.engine.phase import Phase
from trettien.engine.rules import MIN_PLAYERS
from trettien.engine.standing import Status
from trettien.engine.view import next_seat
from trettien.files.record import to_json
from trettien.files.saves import SaveFile
from trettien.host import loading
from trettien.host.game import Game
from trettien.problem import Phrase, Problem, cause_of, phrase

Answer = TypeVar("Answer")


class Sitting:
    def __init__(self, game: Game, file: SaveFile | None = None) -> None:
        self.game = game
        self.file = file or SaveFile()
        self.pending: list[Move] = []
        """Who wants to leave, and whether to finish, once the round is over."""
        self.unsaved = False
        self.notice: Phrase | None = None
        """News about saving that the players have not been shown yet."""

    @classmethod
    def resume(cls, path: Path) -> "Sitting":
        game, record, content = loading.load(path)
        if game.phase is Phase.OVER:
            raise Problem("game_over").in_file(path)
        sitting = cls(game, SaveFile(path, content))
        with suppress(NotationError):
            wishes = map(parse_move, record.pending)
            sitting.pending = [move for move in wishes if isinstance(move, Leave | Finish)]
        if game.phase is Phase.RESTOCK:
            game.shuffle()
        return sitting

    def rematch(self, without: Collection[int] = ()) -> "Sitting":
        game = self.game
        seats = [seat for seat in range(len(game.players)) if seat not in without]
        dealer = next((place for place, seat in enumerate(seats) if seat > game.first_dealer), 0)
        seed = Random(f"{game.seed} rematch").getrandbits(53)
        players = [game.players[seat] for seat in seats]
        return Sitting(Game.start(game.ruleset, players, seed, dealer))

    @property
    def could_stay_away(self) -> list[int]:
        """The seats of those who have left, if the others are enough for a game."""
        standings = self.game.view().standings
        gone = [seat for seat, standing in enumerate(standings) if standing.status is Status.LEFT]
        return gone if len(standings) - len(gone) >= MIN_PLAYERS else []

    @property
    def is_ending(self) -> bool:
        """Whether there will be no further round."""
        too_few = len(self.staying) < MIN_PLAYERS
        return self.game.phase is Phase.OVER or Finish() in self.pending or too_few

    @property
    def seats_in(self) -> list[int]:
        return [seat for seat, standing in enumerate(self.game.view().standings) if standing.is_in]

    @property
    def staying(self) -> list[int]:
        """The seats that are still in, and have not asked to leave."""
        return [seat for seat in self.seats_in if Leave(seat) not in self.pending]

    @property
    def people(self) -> list[int]:
        """The seats of the people who are still in."""
        return [seat for seat in self.seats_in if not self.game.players[seat].computer]

    @property
    def computers(self) -> list[int]:
        return [seat for seat in self.seats_in if self.game.players[seat].computer]

    def play(self, move: Move) -> Events:
        events = self.game.play(move)
        self.save()
        return events

    def take_back(self) -> None:
        self.game.take_back()
        self.save()

    def next_round(self) -> Events:
        """Carry out what was asked for during the round, then deal unless the game is over."""
        # Finishing comes first: whoever played to the end can win, even if they meant to leave.
        for move in sorted(self.pending, key=lambda move: isinstance(move, Leave)):
            with suppress(IllegalMove):  # An earlier wish may have ended the game.
                self.game.play(move)
        self.pending = []
        events = self.game.shuffle() if self.game.phase is Phase.DEAL else ()
        self.save()
        return events

    def request(self, move: Leave | Finish, wanted: bool) -> None:
        self.pending = [other for other in self.pending if other != move] + [move] * wanted
        self.save()

    def hand_seat_to(self, seat: int, level: str | None) -> None:
        """Let a computer of `level` play the seat from now on; None is a person."""
        players = list(self.game.players)
        players[seat] = players[seat]._replace(computer=level)
        self.game.players = tuple(players)
        self.save()

    def knock_is_final(self) -> bool:
        """Whether a knock now could not be taken back. Raises `IllegalMove` if it is not legal."""
        if self.game.knock_reveals_cards():
            return True
        return next_seat(self.game.view()) in self.computers

    def computer_move(self) -> Callable[[], Move]:
        """The thinking of the computer to move, to be run in any thread."""
        assert self.game.turn is not None
        level = self.game.players[self.game.turn].computer
        assert level
        return thinking(partial(bots.choose_move, level), self.game, self.game.seed)

    def hint(self) -> Callable[[], "bots.Hint"]:
        return thinking(bots.advise, self.game, self.game.seed)

    def save(self) -> None:
        record = self.game.record()._replace(
            date=datetime.now().astimezone(), pending=[str(move) for move in self.pending]
        )
        try:
            forked = self.file.write(to_json(record, self.game.outcome()))
            if self.game.phase is Phase.OVER:
                self.file.file_as_finished()
        except OSError as error:
            if not self.unsaved:
                self.notice = phrase("saving.failed", cause=cause_of(error))
            self.unsaved = True
        else:
            if forked or self.unsaved:
                self.notice = phrase("saving.forked" if forked else "saving.again")
            self.unsaved = False


def thinking(think: Callable[..., Answer], game: Game, seed: int) -> Callable[[], Answer]:
    """`think`, given a snapshot of all that the seat to move may know, and nothing else."""
    rng = Random(f"{seed} think {game.moves_made}")
    return partial(think, game.view(game.turn), tuple(game.seen), rng, tuple(game.earlier))
