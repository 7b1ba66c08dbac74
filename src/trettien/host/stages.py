"""What may be on the screen at one moment. A front end gets nothing else.

Only `Turn`, `Peek` and a lone person's `Waiting` hold a hand, and only `Showdown` several.
Where the table has asked for open hands, every stage of a round holds the people's cards.
"""

from collections.abc import Mapping
from typing import NamedTuple

from trettien.bots.advice import Hint
from trettien.engine.cards import Card, Cards
from trettien.engine.events import Discarded, Events, Swapped, Took
from trettien.engine.moves import Chairs, Join, Move
from trettien.engine.standing import RoundResult, seats_after
from trettien.engine.view import View
from trettien.files.ruleset import RuleSet
from trettien.players import Player
from trettien.problem import Phrase


class Table(NamedTuple):
    """What everyone may see. Until its showdown is started, a round counts as in play."""

    ruleset: RuleSet
    players: tuple[Player, ...]
    view: View
    """A watcher's view, which holds no hand."""
    seen: Events = ()
    """The round's public moves, without its end."""
    results: tuple[RoundResult, ...] = ()
    """The showdowns that have been shown."""
    peeked: tuple[int, ...] = ()
    """The seats that have looked at their cards out of turn, and have not played since."""
    pending: tuple[Move, ...] = ()
    """Leaving, joining, changing chairs and finishing, which wait for the end of the round."""
    take_back_seat: int | None = None
    """Whose last move can still be taken back."""
    unsaved: Phrase | None = None
    """Why the latest moves are not on the disk, if they are not."""
    watching: tuple[int, ...] = ()
    """The seats that declined a comeback. To the engine they have left, but they are still here."""
    open_hands: bool = False
    """Whether the people play with their cards face up."""
    face_up: Mapping[int, Cards] = {}
    """With open hands, the cards of each person who plays. Computers keep theirs hidden."""

    def known_cards(self) -> dict[int, Cards]:
        """For each seat, the cards that it was seen to take and has not been seen to give up."""
        holders: dict[Card, int] = {}
        for event in self.seen:
            match event:
                case Took(seat, card):
                    holders[card] = seat
                case Discarded(_, card):
                    holders.pop(card, None)
                case Swapped(seat, gave, took):
                    for card in gave:
                        holders.pop(card, None)
                    holders |= dict.fromkeys(took, seat)
        return {
            seat: tuple(card for card, holder in holders.items() if holder == seat)
            for seat in self.view.chairs
            if seat in holders.values()
        }

    @property
    def has_secrets(self) -> bool:
        """Whether the people who play have to keep their hands from each other."""
        return len(self.people) > 1 and not self.open_hands

    @property
    def seats_in(self) -> list[int]:
        """The seats that are still in the game, clockwise."""
        return [seat for seat in self.view.chairs if self.view.standings[seat].is_in]

    @property
    def seated(self) -> list[int]:
        """The seats that are at the table in this round, clockwise. Those who are out watch."""
        standings = self.view.standings
        chairs = self.view.chairs
        return [seat for seat in chairs if not standings[seat].is_away or seat in self.watching]

    @property
    def next_chairs(self) -> tuple[int, ...]:
        """Every seat, clockwise, as the next round will have them."""
        changes = (move.seats for move in self.pending if isinstance(move, Chairs))
        return next(changes, self.view.chairs)

    @property
    def seats_present(self) -> list[int]:
        """Those of `next_chairs` who play, are out, watch or are about to join."""
        seated = self.seated
        return [seat for seat in self.next_chairs if seat in seated or Join(seat) in self.pending]

    @property
    def people_present(self) -> set[int]:
        """Those of `seats_present` that no computer plays."""
        return {seat for seat in self.seats_present if not self.players[seat].computer}

    @property
    def people(self) -> list[int]:
        """Those of `seats_in` that no computer plays."""
        return [seat for seat in self.seats_in if not self.players[seat].computer]


class HandOver(NamedTuple):
    """No hand is open, and `seat` is asked to take the keyboard."""

    table: Table
    seat: int
    out_of_turn: bool = False
    """They have asked for a peek, and it is not their turn."""
    has_keyboard: bool = False
    """A lone person has covered their own hand, so nothing needs to be passed."""


class Turn(NamedTuple):
    """A person is to move, with their hand open."""

    table: Table
    view: View
    """That person's view. The hand is sorted by suit, with a card just picked up last."""
    final_knocks: tuple[Move, ...] = ()
    """The legal moves that knock, and could not be taken back."""
    hint: Hint | None = None


class Peek(NamedTuple):
    """A person looks at their hand out of turn."""

    table: Table
    view: View


class Waiting(NamedTuple):
    """A computer is to move."""

    table: Table
    view: View
    """The view of the only person playing, whose hand stays open; otherwise a watcher's."""
    skipping: bool = False
    """The computers are playing the rest of the game without pauses or showdowns."""


class Gather(NamedTuple):
    """The round is over, and the screen is to be turned to the table."""

    table: Table


class Showdown(NamedTuple):
    """All hands are open. `table` already counts the result."""

    table: Table
    result: RoundResult
    is_last: bool = False

    @property
    def order(self) -> list[int]:
        """The seats as their hands turn over: clockwise from the knocker, or the dealer's left."""
        result = self.result
        seats = seats_after(result.dealer, result.before, self.table.view.chairs)
        first = 0 if result.knocker is None else seats.index(result.knocker)
        return seats[first:] + seats[:first]


class Comeback(NamedTuple):
    """`seat` was out and is back in, and is asked whether to play on."""

    table: Table
    seat: int


class Ended(NamedTuple):
    """The game is over, and `table.view.winners` have won."""

    table: Table
    staying: tuple[Player, ...]
    """Who a rematch is for, clockwise: all who have not left, if they are enough."""
    everyone: tuple[Player, ...]
    """The same, with those who have left. A guest who never came is in neither."""


Stage = HandOver | Turn | Peek | Waiting | Gather | Showdown | Comeback | Ended
