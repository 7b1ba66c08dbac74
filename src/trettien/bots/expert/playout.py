"""Plays every plan to the end of the round in every imagined deal."""

from collections.abc import Sequence

import numpy as np

from trettien.bots.expert.deals import Deals
from trettien.bots.expert.hands import Floats, HandTable, Ints
from trettien.bots.expert.middles import Piles, Pot
from trettien.bots.expert.outcome import NOBODY, Showdowns
from trettien.bots.expert.plans import Plan
from trettien.bots.normal import knock_threshold
from trettien.engine.moves import Draw, Knock, Push
from trettien.engine.phase import Phase
from trettien.engine.scoring import FIRE, THIRTY_ONE
from trettien.engine.view import View

_OWN_NERVE = 0.9
_SURE = 58


class Playout:
    """Round number `plan * deals + deal` plays that plan in that deal."""

    def __init__(
        self, table: HandTable, view: View, deals: Deals, plans: Sequence[Plan], gifts: Floats
    ) -> None:
        assert view.seat is not None
        self._table, self._view, self._gifts = table, view, gifts
        self._me = view.order.index(view.seat)
        own = np.full(deals.stock.shape[1], table.number(view.hand[: table.size]))
        self._hands = np.tile([deals.hands.get(seat, own) for seat in view.order], len(plans))
        self._boldness = np.tile(deals.boldness, len(plans))
        self._live = np.arange(self._hands.shape[1])
        knocker = NOBODY if view.knocker is None else view.order.index(view.knocker)
        self._knocker = np.full_like(self._live, knocker)

        stock, blind = np.tile(deals.stock, len(plans)), view.phase is Phase.DEALER_CHOICE
        self._middle = (
            Pot(table, stock, view.rules, blind) if view.rules.has_pot else Piles(table, stock)
        )
        for plan, rounds in zip(plans, np.split(self._live, len(plans)), strict=True):
            self._begin(plan, rounds)
        self._turn = -1 if blind else view.turns_taken

    def finish(self) -> Showdowns:
        self._end_turn()
        while len(self._live):
            self._play_turn()
            self._end_turn()
        return Showdowns(self._hands, self._knocker)

    def _begin(self, plan: Plan, rounds: Ints) -> None:
        hands, middle = self._hands[self._me], self._middle
        if plan.hand:
            hands[rounds] = self._table.number(plan.hand)
        elif isinstance(middle, Pot):
            hands[rounds] = middle.pot[rounds]
        if plan.offered:
            middle.lay(rounds, plan.offered)
        match plan.move, middle:
            case Draw(), Piles() as piles:
                hands[rounds] = piles.draw(rounds, hands[rounds], self._gifts)
            case Push(), Pot() as pot if self._view.pushes + 1 == len(self._hands):
                pot.renew(rounds)
            case Knock(), _:
                self._knocker[rounds] = self._me

    def _end_turn(self) -> None:
        """Drop the rounds that are over."""
        ends_with = THIRTY_ONE if self._view.rules.thirty_one_ends == "always" else FIRE
        hands = self._hands[self._turn % len(self._hands)].take(self._live)
        ended = self._table.halves.take(hands) >= ends_with
        self._knocker[self._live[ended]] = NOBODY
        self._turn += 1
        all_played = self._knocker.take(self._live) == self._turn % len(self._hands)
        self._live = self._live[~(ended | all_played)]

    def _play_turn(self) -> None:
        rules, rounds = self._view.rules, self._live
        lap, place = divmod(self._turn, len(self._hands))
        if isinstance(self._middle, Pot):
            self._middle.start_turn(rounds)
        last_turn = self._knocker.take(rounds) != NOBODY
        if (lap or rules.first_lap_knock) and not last_turn.all():
            halves = self._table.halves.take(self._hands[place].take(rounds))
            knocks = ~last_turn & (halves >= self._knock_with(place, lap, rounds[~last_turn]))
            self._knocker[rounds[knocks]] = place
            rounds, last_turn = rounds[~knocks], last_turn[~knocks]

        hands = self._hands[place].take(rounds)
        gifts = self._gifts if place == self._me else None
        if isinstance(self._middle, Pot):
            may_keep = last_turn | (rules.push and place == self._me)
            self._hands[place][rounds] = self._middle.play(rounds, hands, may_keep, gifts)
        else:
            self._hands[place][rounds] = self._middle.play(rounds, hands, gifts)

    def _knock_with(self, place: int, lap: int, open_rounds: Ints) -> Ints | int:
        """In half-points. The expert waits until it beats the lowest rival in most of the deals."""
        by_the_book = 2 * knock_threshold(self._view.rules, lap)
        if place != self._me:
            return by_the_book - self._boldness[place].take(self._live)
        lowest = np.delete(self._hands.take(open_rounds, axis=1), place, axis=0).min(axis=0)
        below = np.bincount(self._table.halves.take(lowest)).cumsum()
        return min(
            int(np.searchsorted(below, _OWN_NERVE * len(lowest))) + _MARGIN, by_the_book + _SURE
        )


_MARGIN = 2
_SURE = 6
