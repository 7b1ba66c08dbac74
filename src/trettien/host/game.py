"""The one owner of a game's state. It shuffles, keeps the log and hands out views."""

from collections import defaultdict
from collections.abc import Sequence
from hashlib import shake_128
from random import Random, SystemRandom
from struct import unpack
from typing import NamedTuple

from trettien.engine.cards import NotationError
from trettien.engine.events import DealerChose, Dealt, Drew, Event, Events, PotRenewed, RoundEnded
from trettien.engine.legal import cards_to_shuffle
from trettien.engine.moves import Move, Shuffle, TableMove, Take, parse_move
from trettien.engine.phase import Phase
from trettien.engine.play import apply
from trettien.engine.refusal import IllegalMove
from trettien.engine.standing import RoundResult, seats_after
from trettien.engine.state import State, new_game
from trettien.engine.view import View, view_for
from trettien.files.record import Json, Outcome, Record, round_report, showdown_report
from trettien.files.ruleset import RuleSet
from trettien.host.actions import Refused
from trettien.players import Player
from trettien.problem import Problem, phrase, quoted

_REVEALING = (Drew, DealerChose, PotRenewed)


class _Checkpoint(NamedTuple):
    state: State
    moves: int
    seen: int
    shuffles: int
    results: int


def fresh_seed() -> int:
    # 53 bits survive any JSON reader.
    return SystemRandom().getrandbits(53)


def first_state(record: Record) -> State:
    """The state before a record's first move, with any head starts."""
    lives = [player.lives for player in record.players]
    return new_game(record.ruleset.rules, len(lives), record.dealer, record.late, lives=lives)


def refusal(error: IllegalMove) -> Refused:
    return Refused(f"refusal.{error.reason}", card=error.card, needed=error.needed)


class Game:
    """A game with all its cards. It is for the host, and never handed to a front end."""

    def __init__(self, record: Record) -> None:
        """Replay `record`. Raises `Problem` at the first move that cannot be made."""
        self.ruleset: RuleSet = record.ruleset
        self.players: tuple[Player, ...] = record.players
        self.first_dealer = record.dealer
        self.late = record.late
        self.seed = fresh_seed() if record.seed is None else record.seed
        self.results: list[RoundResult] = []
        self.seen: list[Event] = []
        """What everyone has seen since the last deal."""
        self.earlier: list[Events] = []
        """What everyone saw in each round before this one, up to and with its showdown."""
        self.table_moves = defaultdict[int, list[TableMove]](list)
        """The moves between rounds, such as joining, by the number of rounds before them."""
        self._state = first_state(record)
        self._moves: list[Move] = []
        # A game is saved after every move, and a long one is slow to write out from the start.
        self._written_moves: list[str] = []
        self._rounds: list[Json] = []
        self._showdowns: list[Json] = []
        self._shuffles = 0
        self._before_last_move = self._state
        self._checkpoints: list[_Checkpoint] = []
        for number, text in enumerate(record.moves, start=1):
            self._replay(number, text)

    @classmethod
    def start(
        cls,
        ruleset: RuleSet,
        players: Sequence[Player],
        seed: int | None = None,
        dealer: int | None = None,
    ) -> "Game":
        """A new game that waits for its first deal."""
        seed = fresh_seed() if seed is None else seed
        if dealer is None:
            dealer = Random(f"{seed} dealer").randrange(len(players))
        return cls(Record(ruleset, tuple(players), dealer, seed=seed))

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def turn(self) -> int | None:
        return self._state.turn

    @property
    def moves_made(self) -> int:
        return len(self._moves)

    def view(self, seat: int | None = None) -> View:
        return view_for(self._state, seat)

    def view_before_showdown(self) -> View:
        """A watcher's view of the round that has just ended, with nothing of its result."""
        before = self._before_last_move
        result = self.results[-1]
        order = seats_after(result.dealer, result.before, before.chairs)
        return view_for(before)._replace(
            phase=Phase.TURN,
            turn=None,
            order=tuple(order),
            middle=result.middle,
            knocker=result.knocker,
        )

    @property
    def round_just_ended(self) -> bool:
        return self._before_last_move.rounds_played < self._state.rounds_played

    def record(self) -> Record:
        ruleset = self.ruleset
        self._written_moves += map(str, self._moves[len(self._written_moves) :])
        moves = tuple(self._written_moves)
        return Record(ruleset, self.players, self.first_dealer, moves, self.seed, late=self.late)

    def outcome(self) -> Outcome:
        for result in self.results[len(self._rounds) :]:
            self._rounds.append(round_report(result, self.ruleset.rules))
            self._showdowns.append(showdown_report(result))
        winners = list(self._state.winners)
        standings = self._state.standings
        return Outcome(list(self._rounds), list(self._showdowns), winners, standings)

    def report(self) -> Json:
        """What `replay --json` prints."""
        rounds, _, winners, _ = self.outcome()
        legal = sorted(map(str, self.view(self.turn).legal))
        return {"rounds": rounds, "winners": winners, "turn": self.turn, "legal": legal}

    def shuffle(self) -> Events:
        """Make the shuffle that is due. It depends only on the seed and on how many came before."""
        cards = cards_to_shuffle(self._state)
        # Sorting by keys from a hash, unlike random.shuffle, gives the same deal in every Python.
        noise = shake_128(f"{self.seed} shuffle {self._shuffles}".encode()).digest(4 * len(cards))
        keys = dict(zip(cards, unpack(f"<{len(cards)}I", noise), strict=True))
        return self._apply(Shuffle(tuple(sorted(cards, key=keys.__getitem__))))

    def foresee(self, move: Move) -> tuple[View, Events]:
        """A watcher's view after `move`, and its events. Nothing changes. Raises `IllegalMove`."""
        state, events = apply(self._state, move)
        return view_for(state), events

    def play(self, move: Move) -> Events:
        """Make a move, and shuffle a new stock if it calls for one. Raises `IllegalMove`."""
        seat = self._state.turn
        before = None if seat is None or self.players[seat].computer else self._checkpoint()
        events = self._apply(move)
        if before is None or reveals_cards(events):
            self._checkpoints.clear()
        else:
            self.make_final(unless_by=seat)
            self._checkpoints.append(before)
        if self._state.phase is Phase.RESTOCK:
            events += self.shuffle()
        return events

    @property
    def take_back_seat(self) -> int | None:
        """The seat whose last move can still be taken back."""
        return self._checkpoints[-1].state.turn if self._checkpoints else None

    def take_back(self) -> None:
        """Undo the last move of `take_back_seat`."""
        self._state, moves, seen, self._shuffles, results = self._checkpoints.pop()
        self._before_last_move = self._state
        del self._moves[moves:], self.seen[seen:], self.results[results:]
        del self._written_moves[moves:], self._rounds[results:], self._showdowns[results:]

    def make_final(self, unless_by: int | None = None) -> None:
        """Stop the last move from being taken back, unless the seat `unless_by` made it."""
        if self.take_back_seat != unless_by:
            self._checkpoints.clear()

    def _checkpoint(self) -> _Checkpoint:
        counts = len(self._moves), len(self.seen), self._shuffles, len(self.results)
        return _Checkpoint(self._state, *counts)

    def _apply(self, move: Move) -> Events:
        after, events = apply(self._state, move)
        self._before_last_move = self._state
        self._state = after
        self._moves.append(move)
        if isinstance(move, TableMove):
            self.table_moves[len(self.results)].append(move)
        elif isinstance(move, Shuffle):
            self._shuffles += 1
            if isinstance(events[0], Dealt):
                if self.seen:
                    self.earlier.append(tuple(self.seen))
                self.seen = []
        self.seen += events
        if events and isinstance(events[-1], RoundEnded):
            self.results.append(events[-1].result)
        return events

    def _replay(self, number: int, text: str) -> None:
        try:
            move = parse_move(text)
            # A record does not say who has seen what, so only half a turn can be taken back.
            self._checkpoints = [self._checkpoint()] if isinstance(move, Take) else []
            self._apply(move)
        except NotationError as error:
            cause = phrase(f"problem.unknown_{error.expected}", text=quoted(error.text))
        except IllegalMove as error:
            cause = refusal(error).phrase
        else:
            return
        raise Problem("bad_move", number=number, move=quoted(text, 30), cause=cause)


def reveals_cards(events: Events) -> bool:
    """Whether someone has seen a card that was hidden, short of the showdown."""
    return any(isinstance(event, _REVEALING) for event in events)
