"""Plays every plan to the end of the round in every imagined deal."""

from collections.abc import Sequence

import numpy as np

from trettien.bots.expert.deals import Deals
from trettien.bots.expert.hands import HandTable, Ints
from trettien.bots.expert.middles import Piles, Pot, Turns
from trettien.bots.expert.outcome import NOBODY, Showdowns, own_place
from trettien.bots.expert.plans import Plan
from trettien.bots.expert.tactics import Tactics, planned_knock
from trettien.bots.normal import knock_threshold
from trettien.engine.moves import Draw, Knock, Push
from trettien.engine.phase import Phase
from trettien.engine.scoring import FIRE, THIRTY_ONE
from trettien.engine.view import View


class Playout:
    """Holds one round for each plan and deal: all deals for the first plan, then the next."""

    def __init__(
        self, table: HandTable, view: View, deals: Deals, plans: Sequence[Plan], tactics: Tactics
    ) -> None:
        self._table, self._view, self._tactics = table, view, tactics
        self._me = own_place(view)
        own = np.full(deals.stock.shape[1], table.number(view.hand[: table.size]), np.int32)
        self._hands = np.tile([deals.hands.get(seat, own) for seat in view.order], len(plans))
        self._boldness = np.tile(deals.boldness, len(plans))
        self._live = np.arange(self._hands.shape[1])
        knocker = NOBODY if view.knocker is None else view.order.index(view.knocker)
        self._knocker = np.full_like(self._live, knocker)

        stock, blind = np.tile(deals.stock, len(plans)), view.phase is Phase.DEALER_CHOICE
        self._middle = (
            Pot(table, stock, view.rules, blind) if view.rules.has_pot else Piles(table, stock)
        )
        # The dealer's choice comes just before the first turn.
        self._turn = -1 if blind else view.turns_taken
        for plan, rounds in zip(plans, self._live.reshape(len(plans), -1), strict=True):
            self._begin(plan, rounds)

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
            hands[rounds] = middle.pots[rounds]
        if plan.offered:
            middle.lay(rounds, plan.offered)
        match plan.move, middle:
            case Draw(), Piles() as piles:
                hands[rounds] = piles.draw(self._turns(self._me, rounds))
            case Push(), Pot() as pot if self._view.pushes + 1 == len(self._hands):
                pot.renew(rounds)
            case Knock(), _:
                self._knocker[rounds] = self._me

    def _play_turn(self) -> None:
        rules, rounds = self._view.rules, self._live
        lap, place = divmod(self._turn, len(self._hands))
        if isinstance(self._middle, Pot) and rules.renew_789:
            self._middle.renew_789(rounds)
        if lap or rules.first_lap_knock:
            knocks = self._live_halves(place) >= self._knock_with(place, lap)
            knocks &= self._knocker.take(rounds) == NOBODY
            self._knocker[rounds[knocks]] = place
            rounds = rounds[~knocks]
        self._hands[place][rounds] = self._middle.play(self._turns(place, rounds))

    def _end_turn(self) -> None:
        """Pass the turn on, and drop the rounds that are over."""
        ends_with = THIRTY_ONE if self._view.rules.thirty_one_ends == "always" else FIRE
        ended = self._live_halves(self._turn % len(self._hands)) >= ends_with
        self._knocker[self._live[ended]] = NOBODY
        self._turn += 1
        all_played = self._knocker.take(self._live) == self._turn % len(self._hands)
        self._live = self._live[~(ended | all_played)]

    def _turns(self, place: int, rounds: Ints) -> Turns:
        is_last = self._knocker.take(rounds) != NOBODY
        tactics = self._tactics if place == self._me else None
        return Turns(rounds, self._hands[place].take(rounds), is_last, tactics)

    def _live_halves(self, place: int) -> Ints:
        hands: Ints = self._hands[place].take(self._live)
        return self._table.halves.take(hands)

    def _knock_with(self, place: int, lap: int) -> Ints | int:
        if place == self._me:
            return planned_knock(self._view.rules, lap)
        boldness: Ints = self._boldness[place].take(self._live)
        return 2 * (knock_threshold(self._view.rules, lap) - boldness)
