"""All that a front end can ask of the host, and what it gets back."""

from enum import Enum, auto
from typing import NamedTuple

from trettien.bots.advice import Hint
from trettien.engine.events import Events
from trettien.engine.moves import Move
from trettien.files.ruleset import RuleSet
from trettien.players import Player
from trettien.problem import Phrase, Problem


class Step(Enum):
    """The actions that need no details."""

    REVEAL = auto()
    """Open the hand of the person whom the hand-over names."""
    HIDE = auto()
    """Cover the open hand, or cancel a peek."""
    STEP_AWAY = auto()
    """Cover a hand that others must not see, since its owner may have left the keyboard."""
    TAKE_BACK = auto()
    START_SHOWDOWN = auto()
    GO_ON = auto()
    """Leave the showdown, for the next round or the result."""
    SKIP = auto()
    """With no person still in, let the computers play on to the result."""
    SAVE = auto()
    """Try again to save moves that are not on the disk."""


class Play(NamedTuple):
    """A move of the person whose hand is open."""

    move: Move


class AskToPeek(NamedTuple):
    """`seat` wants to see their cards out of turn."""

    seat: int


class ComeBack(NamedTuple):
    """The answer of the person whom a `Comeback` asks."""

    plays_on: bool


class Request(NamedTuple):
    """`Leave`, `Join`, `Chairs` or `Finish`, to be carried out when the round is over."""

    move: Move


class Withdraw(NamedTuple):
    """Take back a `Request`."""

    move: Move


class Welcome(NamedTuple):
    """A new player, who joins when the round is over and sits to the left of seat `after`."""

    player: Player
    after: int


class Rename(NamedTuple):
    seat: int
    name: str


class HandSeatTo(NamedTuple):
    """From now on a computer of `level` plays the seat; None is a person."""

    seat: int
    level: str | None


class Rematch(NamedTuple):
    """Deal a new game. One that is not over stays saved, and can be continued."""

    players: tuple[Player, ...]
    ruleset: RuleSet
    open_hands: bool | None = None
    """None to play as in the last game."""


class ComputerMove(NamedTuple):
    """The move that a job chose. It is refused if the game has moved on from `position`."""

    move: Move
    position: int
    notice: Phrase | None = None


class Advice(NamedTuple):
    """A job's hint for `position`, or else a `notice` that says why there is none."""

    hint: Hint | None
    position: int
    notice: Phrase | None = None


RosterChange = Request | Withdraw | Welcome | Rename | HandSeatTo
Action = Step | Play | AskToPeek | ComeBack | RosterChange | Rematch | ComputerMove | Advice


class Update(NamedTuple):
    """What an action brought about."""

    events: Events = ()
    """The moves that everyone has just seen. A round's result is not among them."""
    notice: Phrase | None = None
    """News that is not about the cards, such as a save that failed."""


class Refused(Problem):
    """The action is not allowed now, and has changed nothing. Its key is a full one."""

    SECTION = ""
