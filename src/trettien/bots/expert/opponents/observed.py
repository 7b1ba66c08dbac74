"""What a player with a perfect memory knows for certain about the others."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from trettien.engine.cards import Card, Cards
from trettien.engine.events import (
    Called,
    DealerChose,
    Dealt,
    Discarded,
    Drew,
    Event,
    Knocked,
    PotRenewed,
    Pushed,
    Restocked,
    Stood,
    Swapped,
    Took,
)
from trettien.engine.phase import Phase
from trettien.engine.rules import KNOCK_NEEDS_TURNS, Rules
from trettien.engine.view import View


class Exchange(NamedTuple):
    """What a player did with the cards in one turn, which may be nothing."""

    offered: Cards
    """The top discard, or the pot."""
    shown: frozenset[Card]
    """What the next player was known to hold."""
    is_last: bool
    took: Cards
    """From those offered; a card from the stock is not seen."""
    gave: Cards


class Knocking(NamedTuple):
    """A moment at which a player could have knocked."""

    lap: int
    needs: int
    """The least score that the rules asked for."""
    knocked: bool


Step = Exchange | Knocking


@dataclass
class Rival:
    """What one seat has been seen to do in a round, and the cards that it must hold or lack."""

    steps: list[Step] = field(default_factory=list)
    turns: int = 0
    holds: set[Card] = field(default_factory=set)
    lacks: set[Card] = field(default_factory=set)
    called: bool = False

    @property
    def exchanges(self) -> list[Exchange]:
        return [step for step in self.steps if isinstance(step, Exchange)]


class RoundLog:
    """The events of a round, sorted into each seat's steps."""

    def __init__(self, rules: Rules, order: Sequence[int], seen: Sequence[Event]) -> None:
        self.seats = {seat: Rival() for seat in order}
        self.under_stock: dict[Card, None] = {}
        """The old pots, in the order in which they will come back."""
        self._rules = rules
        self._queue = list(order)
        self._offered: Cards = ()
        self._took: Cards = ()
        self._knockers: list[int] = []
        self._last_turns = False
        self._previous: Event | None = None
        for event in seen:
            self._note(event)
            self._previous = event

    def _note(self, event: Event) -> None:
        match event:
            case Dealt(middle=cards) | DealerChose(pot=cards):
                self._offered = cards
            case PotRenewed(old, new):
                self._offered = new
                under = self.under_stock | dict.fromkeys(sorted(old))
                self.under_stock = {card: None for card in under if card not in new}
            case Restocked(cards):
                for rival in self.seats.values():
                    rival.lacks = set(cards)
            case Drew(seat):
                self.seats[seat].lacks.clear()
            case Took(_, card):
                self._took = (card,)
            case Discarded(seat, card):
                self._exchange(seat, self._took, (card,))
                self._offered = (card,)
                self._took = ()
            case Swapped(seat, gave, took):
                self._exchange(seat, took, gave)
                self._offered = (*(card for card in self._offered if card not in took), *gave)
            case Pushed(seat) | Stood(seat):
                self._exchange(seat)
            case Knocked(seat):
                self._knock(seat)
            case Called(seat):
                self.seats[seat].called = self._last_turns = True

    def _exchange(self, seat: int, took: Cards = (), gave: Cards = ()) -> None:
        rival = self.seats[seat]
        knocked = seat in self._knockers
        following = self._queue[(self._queue.index(seat) + 1) % len(self._queue)]
        shown = frozenset(self.seats[following].holds)
        steps: list[Step] = [
            Exchange(self._offered, shown, self._last_turns or knocked, took, gave)
        ]
        if not self._last_turns and (rival.turns or self._rules.first_lap_knock):
            # Where a knock goes with a move, the hand that counts is the one after it.
            steps.insert(1 if self._rules.knock_and_move else 0, self._knocking(seat, rival.turns))
        rival.steps += steps
        rival.turns += 1
        rival.holds = rival.holds.union(took).difference(gave)
        if knocked:
            self._retire(seat)

    def _knock(self, seat: int) -> None:
        self._knockers.append(seat)
        rival = self.seats[seat]
        match self._previous:
            case Drew(mover) | Took(mover) if mover == seat:
                return
            case Swapped(mover) if mover == seat:
                rival.steps.append(self._knocking(seat, rival.turns - 1))
            case _ if self._rules.knock_and_move and self._rules.has_pot:
                return
            case _:
                rival.steps.append(self._knocking(seat, rival.turns))
        self._retire(seat)

    def _knocking(self, seat: int, lap: int) -> Knocking:
        is_first = self._knockers in ([], [seat])
        is_bound = is_first and lap < KNOCK_NEEDS_TURNS and not self._rules.has_pot
        return Knocking(lap, self._rules.knock_needs if is_bound else 0, seat in self._knockers)

    def _retire(self, knocker: int) -> None:
        self._queue.remove(knocker)
        self._last_turns = self._rules.after_knock != "play-on" or len(self._queue) == 1


class Knowledge:
    """What the viewer knows about the cards of the round in play."""

    def __init__(self, view: View, seen: Sequence[Event]) -> None:
        log = RoundLog(view.rules, view.order, seen)
        self.rivals = {seat: rival for seat, rival in log.seats.items() if seat != view.seat}
        covered = view.middle if view.phase is Phase.DISCARD else view.middle[:-1]
        self.buried: Cards = tuple(log.under_stock) if view.rules.has_pot else covered
        """The cards that come back into play only when the rest of the stock is used up."""
        self.shown = {card for seat in log.seats.values() for card in seat.holds}
        """The cards that everyone knows to be in someone's hand."""
        self.placed = {*view.hand, *view.middle, *self.buried}
        """The cards that are known to be neither with a rival nor among the unseen stock."""
        for rival in self.rivals.values():
            rival.lacks = (rival.lacks | self.placed | self.shown) - rival.holds
