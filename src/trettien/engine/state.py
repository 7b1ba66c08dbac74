"""The complete state of a game, hidden cards included."""

from collections.abc import Iterable
from typing import NamedTuple

from trettien.engine.cards import Card, Cards
from trettien.engine.events import Events
from trettien.engine.phase import Phase
from trettien.engine.rules import MIN_PLAYERS, SWITCHES, Rules, RulesError
from trettien.engine.standing import Standing, Standings, Status


class State(NamedTuple):
    """Opaque to users of the engine: read it through `view_for`."""

    rules: Rules
    standings: Standings
    chairs: tuple[int, ...]
    """Every seat, clockwise."""
    dealer: int
    phase: Phase = Phase.DEAL
    rounds_played: int = 0
    winners: tuple[int, ...] = ()

    # The round in play; all at their defaults between rounds.
    turn: int | None = None
    """The seat to move; None while a shuffle is due."""
    order: tuple[int, ...] = ()
    """The seats that were dealt in, from the dealer's left round to the dealer."""
    hands: tuple[Cards, ...] = ()
    stock: Cards = ()
    """Top card first."""
    middle: Cards = ()
    """The pot, or the discard pile with its top card last."""
    taken: Card | None = None
    """The discard that the player to move has just picked up."""
    queue: tuple[int, ...] = ()
    """The seats that still get a turn, in order of play. Whose turn it is comes first."""
    turns: tuple[Events, ...] = ()
    """For each finished turn, the events of the move that ended it."""
    lap: int = 0
    """How many turns the first in the queue has had."""
    pushes: int = 0
    passed: tuple[int, ...] = ()
    """Who has knocked, in that order."""
    called: tuple[int, ...] = ()
    """Who has called 31."""
    last_turns: bool = False
    """Whether each in the queue gets just one more turn."""

    @property
    def knocker(self) -> int | None:
        return self.passed[0] if self.passed else None


def new_game(
    rules: Rules,
    players: int,
    dealer: int = 0,
    late: Iterable[int] = (),
    lives: Iterable[int | None] | None = None,
) -> State:
    """A game of that many `players`, which waits for its first shuffle.

    Seats are numbered from 0, clockwise. The `late` ones are not dealt in until they `Join`.
    `lives` gives head starts: for each seat 1 to 9 lives, or None for the rules' number.
    Raises `RulesError` for other `lives`, and unless the table fits the deck and at least two
    players start, the `dealer` among them.

    >>> from trettien.engine import GAMES, view_for
    >>> state = new_game(GAMES["scat"], players=3, late=[2])
    >>> [standing.is_in for standing in view_for(state).standings]
    [True, True, False]
    >>> state = new_game(GAMES["scat"], players=2, lives=[None, 5])
    >>> [standing.lives for standing in view_for(state).standings]
    [3, 5]
    """
    if not isinstance(rules, Rules):
        raise TypeError(f"expected Rules, such as GAMES['trettien'], not {rules!r}")
    if not _is_among(players, range(MIN_PLAYERS, rules.max_players + 1)):
        raise RulesError("players", players)
    seats = range(players)
    late = tuple(late)
    if not all(_is_among(seat, seats) for seat in late) or players - len(set(late)) < MIN_PLAYERS:
        raise RulesError("late", late)
    if not _is_among(dealer, seats) or dealer in late:
        raise RulesError("dealer", dealer)
    standings = [
        Standing(first_lives, status=Status.LATE if seat in late else Status.PLAYING)
        for seat, first_lives in enumerate(_first_lives(rules, players, lives))
    ]
    return State(rules, tuple(standings), tuple(seats), int(dealer))


def _first_lives(rules: Rules, players: int, lives: Iterable[int | None] | None) -> list[int]:
    if not isinstance(lives, Iterable | None):
        raise TypeError(f"lives must list a number or None for each seat, not be {lives!r}")
    lives = (None,) * players if lives is None else tuple(lives)
    switch = SWITCHES["lives"]
    if len(lives) != players or not all(each is None or switch.allows(each) for each in lives):
        allowed = f"{switch.allowed} or None for each of {players} seats"
        raise RulesError("lives", lives, allowed=allowed)
    return [0 if rules.for_points else each or rules.lives for each in lives]


def _is_among(number: object, numbers: range) -> bool:
    return hasattr(number, "__index__") and number in numbers
