"""What a player with a perfect memory knows for certain about the others."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from trettien.bots.normal import knock_threshold
from trettien.engine.cards import Card, Cards
from trettien.engine.events import (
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
from trettien.engine.view import View


class Turn(NamedTuple):
    """One turn as the table saw it."""

    offered: Cards
    """The top discard, or the pot."""
    knock_with: int | None
    """The points that the guides would have knocked with; None if nobody could knock."""
    took: Cards = ()
    """From those offered; a card from the stock is not seen."""
    gave: Cards = ()
    knocked: bool = False


@dataclass
class Rival:
    turns: list[Turn] = field(default_factory=list)
    holds: set[Card] = field(default_factory=set)
    lacks: set[Card] = field(default_factory=set)


class Memory:
    def __init__(self, view: View, seen: Sequence[Event]) -> None:
        self._view = view
        self._seats = {seat: Rival() for seat in view.order}
        self._offered: Cards = ()
        self._took: Cards = ()
        self._turns = 0
        self._knocked = False
        self._under_stock: dict[Card, None] = {}
        for event in seen:
            self._note(event)

        self.rivals = {seat: rival for seat, rival in self._seats.items() if seat != view.seat}
        covered = view.middle if view.phase is Phase.DISCARD else view.middle[:-1]
        self.buried: Cards = tuple(self._under_stock) if view.rules.has_pot else covered
        """The cards that come back into play only when the rest of the stock is used up."""
        self.placed = {*view.hand, *view.middle, *self.buried}
        """The cards that are known to be neither with a rival nor among the unseen stock."""
        held = {card for rival in self.rivals.values() for card in rival.holds}
        for rival in self.rivals.values():
            rival.lacks = (rival.lacks | self.placed | held) - rival.holds

    def _note(self, event: Event) -> None:
        match event:
            case Dealt(middle=cards) | DealerChose(pot=cards):
                self._offered = cards
            case PotRenewed(old, new):
                self._offered = new
                self._under_stock |= dict.fromkeys(sorted(old))
                self._under_stock = {card: None for card in self._under_stock if card not in new}
            case Restocked(cards):
                for rival in self._seats.values():
                    rival.lacks = set(cards)
            case Drew(seat):
                self._seats[seat].lacks.clear()
            case Took(_, card):
                self._took = (card,)
            case Discarded(seat, card):
                self._end_turn(seat, self._took, (card,))
                self._offered, self._took = (card,), ()
            case Swapped(seat, gave, took):
                self._end_turn(seat, took, gave)
                self._offered = (*(card for card in self._offered if card not in took), *gave)
            case Knocked(seat):
                self._end_turn(seat, knocked=True)
            case Pushed(seat) | Stood(seat):
                self._end_turn(seat)

    def _end_turn(
        self, seat: int, took: Cards = (), gave: Cards = (), knocked: bool = False
    ) -> None:
        rules, lap = self._view.rules, self._turns // len(self._seats)
        could_knock = not self._knocked and (rules.first_lap_knock or lap > 0)
        knock_with = knock_threshold(rules, lap) if could_knock else None
        rival = self._seats[seat]
        rival.turns.append(Turn(self._offered, knock_with, took, gave, knocked))
        rival.holds = rival.holds.union(took).difference(gave)
        self._turns += 1
        self._knocked |= knocked
