"""A game at the table: saved after every move, with its computer players and its requests."""

from collections.abc import Callable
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
from trettien.files.record import to_json
from trettien.files.saves import SaveFile
from trettien.host import archive
from trettien.host.game import Game
from trettien.problem import Phrase, Problem, phrase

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
        game, record, content = archive.load(path)
        if game.phase is Phase.OVER:
            raise Problem("game_over").in_file(path)
        sitting = cls(game, SaveFile(path, content))
        with suppress(NotationError):
            wishes = map(parse_move, record.pending)
            sitting.pending = [move for move in wishes if isinstance(move, Leave | Finish)]
        if game.phase is Phase.RESTOCK:
            game.shuffle()
        return sitting

    def rematch(self) -> "Sitting":
        game = self.game
        dealer = (game.first_dealer + 1) % len(game.players)
        seed = Random(f"{game.seed} rematch").getrandbits(53)
        return Sitting(Game.start(game.ruleset, game.players, seed, dealer))

    @property
    def people(self) -> list[int]:
        """The seats of the people who are still in."""
        standings = self.game.view().standings
        players = enumerate(self.game.players)
        return [seat for seat, player in players if standings[seat].is_in and not player.computer]

    def play(self, move: Move) -> Events:
        events = self.game.play(move)
        self.save()
        return events

    def take_back(self) -> None:
        self.game.take_back()
        self.save()

    def next_round(self) -> Events:
        """Carry out what was asked for during the round, then deal unless the game is over."""
        for move in sorted(self.pending, key=lambda move: isinstance(move, Finish)):
            with suppress(IllegalMove):  # An earlier wish may have ended the game.
                self.game.play(move)
        self.pending = []
        events = self.game.shuffle() if self.game.phase is Phase.DEAL else ()
        self.save()
        return events

    def request(self, move: Leave | Finish, wanted: bool) -> None:
        self.pending = [other for other in self.pending if other != move] + [move] * wanted
        self.save()

    def hand_to_computer(self, seat: int, level: str) -> None:
        players = list(self.game.players)
        players[seat] = players[seat]._replace(computer=level)
        self.game.players = tuple(players)
        self.save()

    def knock_is_final(self) -> bool:
        """Whether a knock now could not be taken back. Raises `IllegalMove` if it is not legal."""
        if self.game.knock_reveals_cards():
            return True
        view = self.game.view()
        following = view.order[(view.turns_taken + 1) % len(view.order)]
        return bool(self.game.players[following].computer)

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
                self.notice = phrase("saving.failed", cause=error.strerror)
            self.unsaved = True
        else:
            if forked or self.unsaved:
                self.notice = phrase("saving.forked" if forked else "saving.again")
            self.unsaved = False


def thinking(think: Callable[..., Answer], game: Game, seed: int) -> Callable[[], Answer]:
    """`think`, given a snapshot of all that the seat to move may know, and nothing else."""
    rng = Random(f"{seed} think {game.moves_made}")
    return partial(think, game.view(game.turn), tuple(game.seen), rng)
