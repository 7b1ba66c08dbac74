"""Plays every plan to the end of the round in every imagined deal."""

from collections.abc import Sequence

import numpy as np

from trettien.bots.expert.hand_table import Flags, Floats, HandTable, Ints
from trettien.bots.expert.opponents.likelihood import Needs
from trettien.bots.expert.opponents.styles import LAPS, THRESHOLDS, Manner
from trettien.bots.expert.plans import Plan
from trettien.bots.expert.rollout.payoff import Showdowns, own_place
from trettien.bots.expert.rollout.round import CANNOT_KNOCK, NOBODY, Piles, Pot, RoundBatch, Turns
from trettien.bots.expert.rollout.sampling import Deals, Style
from trettien.engine.moves import Draw, Move, Push
from trettien.engine.phase import Phase
from trettien.engine.rules import KNOCK_NEEDS_TURNS
from trettien.engine.scoring import THIRTY_ONE
from trettien.engine.view import View

# The last few rounds would take as long as all the others, so they are judged as they stand.
_STRAGGLERS = 0.06


class Playout:
    """Holds one round for each plan and deal: all deals for the first plan, then the next."""

    def __init__(
        self, table: HandTable, view: View, deals: Deals, plans: Sequence[Plan], own: Style
    ) -> None:
        """`own` is how the expert plays its later turns, in each of those rounds."""
        self._table = table
        self._view = view
        self._me = own_place(view)
        self._plans = plans
        mine = np.full(deals.stock.shape[1], table.number(view.hand[: table.size]), np.int32)
        self._hands = np.tile([deals.hands.get(seat, mine) for seat in view.order], len(plans))
        self._styles = [
            own if seat == view.seat else deals.styles[seat].repeated(len(plans))
            for seat in view.order
        ]
        self._live = np.arange(self._hands.shape[1])
        self._batch = RoundBatch(view, len(self._live))
        # By round: one bit for each card that has lain open, or is known to be in a hand.
        self._shown = np.full(len(self._live), deals.shown | table.mask(view.middle))
        stock = np.tile(deals.stock, len(plans))
        blind = view.phase is Phase.DEALER_CHOICE
        self._middle = (
            Pot(table, stock, face_down=blind)
            if view.rules.has_pot
            else Piles(table, stock, view.stock_size)
        )
        self._lap = view.lap
        # By round: whether the expert may still push. Rivals are imagined never to.
        self._may_push = np.full(
            len(self._live), view.rules.push and (blind or Push() in view.legal)
        )

    def finish(self) -> Showdowns:
        """Make each plan's move, and play on until nearly all the rounds have ended."""
        place = self._me
        batch = self._batch
        self._play_plans()
        # The dealer's choice comes just before the first lap.
        if self._view.phase is Phase.DEALER_CHOICE:
            self._lap -= 1
        while len(self._live) > _STRAGGLERS * len(self._shown):
            place = (place + 1) % len(self._hands)
            if place == 0:
                self._lap += 1
            rounds = self._live[batch.playing[place].take(self._live)]
            if len(rounds):
                self._play_turn(place, rounds)
        return Showdowns(self._hands, batch.knocker, batch.by_top_hand, batch.void)

    def _play_plans(self) -> None:
        view = self._view
        middle = self._middle
        hands = self._hands[self._me]
        by_plan = self._live.reshape(len(self._plans), -1)
        knocks = np.repeat([plan.knocks for plan in self._plans], by_plan.shape[1])
        for plan, rounds in zip(self._plans, by_plan, strict=True):
            if plan.hand:
                hands[rounds] = self._table.number(plan.hand)
            elif isinstance(middle, Pot):
                hands[rounds] = middle.pots[rounds]
            if plan.offered:
                middle.lay(rounds, plan.offered)
        if isinstance(middle, Piles) and len(rounds := self._rounds_with(Draw(), by_plan)):
            turns = self._turns(self._me, rounds, self._knock_with(self._me, rounds))
            hands[rounds], knocks[rounds] = middle.draw(turns, np.arange(len(rounds)))
        if isinstance(middle, Pot) and Push() in view.legal:
            pushing = self._rounds_with(Push(), by_plan)
            self._may_push[pushing] = view.rules.pushes == "any"
            if view.pushes + 1 == len(view.queue):
                middle.renew(pushing)
        if view.phase is Phase.DEALER_CHOICE:
            self._end_dealers_choice()
        else:
            self._end_turn(self._me, self._live, knocks)

    def _rounds_with(self, move: Move, by_plan: Ints) -> Ints:
        rounds: Ints = by_plan[[plan.move == move for plan in self._plans]].ravel()
        return rounds

    def _end_dealers_choice(self) -> None:
        """A 31 that was dealt ends the round at once, whatever the rules."""
        dealt = (self._table.halves.take(self._hands) >= THIRTY_ONE).any(axis=0)
        self._batch.by_top_hand |= dealt
        self._live = self._live[~dealt]

    def _play_turn(self, place: int, rounds: Ints) -> None:
        rules = self._view.rules
        hands = self._hands[place]
        if isinstance(self._middle, Pot) and rules.renew_789:
            self._middle.renew_789(rounds)
        self._shown[rounds] |= self._middle.offered(rounds)
        knock_with = self._knock_with(place, rounds)
        knocks: Flags = self._table.halves.take(hands.take(rounds)) >= knock_with
        moves = np.flatnonzero(~knocks | rules.knock_and_move)
        turns = self._turns(place, rounds.take(moves), knock_with.take(moves))
        hands[turns.rounds], knocks[moves] = self._middle.play(turns)
        if rules.pushes == "one" and place == self._me:
            self._may_push[turns.rounds] &= hands.take(turns.rounds) != turns.hands
        self._end_turn(place, rounds, knocks)

    def _end_turn(self, place: int, rounds: Ints, knocks: Flags) -> None:
        halves = self._table.halves.take(self._hands[place].take(rounds))
        self._batch.end_turn(place, rounds, halves, knocks)
        if isinstance(self._middle, Piles) and self._view.rules.empty_stock != "reshuffle":
            self._batch.run_out(rounds[self._middle.stock_sizes.take(rounds) == 0])
        self._live = self._live[self._batch.goes_on.take(self._live)]

    def _turns(self, place: int, rounds: Ints, knock_with: Floats) -> Turns:
        is_last = self._batch.last_turns.take(rounds)
        # On a last turn, only the score counts.
        hope, choosiness, spite, *_ = self._styles[place].manner.take(rounds, axis=1)
        manner = Manner(hope * ~is_last, choosiness, spite * ~is_last)
        may_keep = is_last | (self._may_push.take(rounds) & (place == self._me))
        hands = self._hands[place].take(rounds)
        needs = self._needs_after(place, rounds)
        return Turns(rounds, hands, manner, needs, knock_with, may_keep)

    def _needs_after(self, place: int, rounds: Ints) -> Needs:
        """What `place` thinks the next player needs: known only if they hold a card seen openly."""
        following = (place + 1) % len(self._hands)
        hands = self._hands[following].take(rounds)
        is_read = (self._table.masks.take(hands) & self._shown.take(rounds)) != 0
        return Needs.of_hands(self._table, hands * is_read)

    def _knock_with(self, place: int, rounds: Ints) -> Floats:
        """By round: the half-points with which `place` knocks on this lap."""
        rules = self._view.rules
        _, habit, whim = self._styles[place]
        if self._lap == 0 and not rules.first_lap_knock:
            return np.full(len(rounds), float(CANNOT_KNOCK))
        points = THRESHOLDS[min(self._lap, LAPS - 1)].take(habit.take(rounds)) - whim.take(rounds)
        if rules.knock_needs and not rules.has_pot and self._lap < KNOCK_NEEDS_TURNS:
            is_first = self._batch.knocker.take(rounds) == NOBODY
            points = np.maximum(points, np.where(is_first, rules.knock_needs + 0.5, 0))
        # Rounded to the nearest score.
        return np.where(self._batch.last_turns.take(rounds), CANNOT_KNOCK, 2 * points - 1)
