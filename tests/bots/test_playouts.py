"""Whatever the expert imagines, the engine must allow, and must end in the same way."""

from collections import Counter
from random import Random

import numpy as np

from tests.bots.positions import random_positions
from trettien.bots.expert.hand_table import hand_table
from trettien.bots.expert.opponents.styles import HABITS, MANNERS
from trettien.bots.expert.plans import plans_for
from trettien.bots.expert.rollout.playout import Playout
from trettien.bots.expert.rollout.round import NOBODY, Piles
from trettien.bots.expert.rollout.sampling import Deals, Style
from trettien.engine import (
    Discard,
    Draw,
    Knock,
    Phase,
    Push,
    RoundEnded,
    Stand,
    Swap,
    SwapAll,
    Take,
)
from trettien.engine.standing import Ending
from trettien.engine.view import counts_as_knock


class Mirrored(Playout):
    """Plays one plan with the true cards, and makes each turn in the engine as well."""

    def __init__(self, position, plan, rng):
        state = position.state
        view = position.view
        table = hand_table(view.rules, view.rules.hand_size)
        face_down = state.middle if view.phase is Phase.DEALER_CHOICE else ()
        buried = () if view.rules.has_pot else state.middle[:-1]
        stock = np.array([*map(table.deck.index, face_down + state.stock + buried)], int)[:, None]
        rivals = set(view.order) - {view.seat}
        hands = {seat: np.array([table.number(state.hands[seat])]) for seat in rivals}
        styles = {seat: random_style(rng) for seat in view.order}
        super().__init__(table, view, Deals(hands, styles, stock, 0), [plan], styles[view.seat])
        self.position = position
        self.stock_size = view.stock_size
        self.plan = plan
        if view.phase is Phase.DEALER_CHOICE:
            self.play(plan.move)
            self.plan = None

    def play(self, *moves):
        for move in moves:
            self.position = self.position.after(move)

    def _end_turn(self, place, rounds, knocks):
        view = self.position.view
        assert (view.seat, view.lap) == (self._view.order[place], self._lap)
        assert view.last_turn == self._batch.last_turns[0]
        hand = self.cards(self._hands[place][0])
        knocks_now = knocks[0] and view.seat not in view.passed
        plan = self.plan
        self.plan = None
        if plan and plan.move in (Push(), Stand()):
            self.play(plan.move)
        elif isinstance(self._middle, Piles):
            self.mirror_at_piles(view, hand, knocks_now)
        else:
            self.mirror_at_pot(view, hand, knocks_now)
        super()._end_turn(place, rounds, knocks)
        if self.position.state.phase is Phase.RESTOCK:
            raise Reshuffled

    def mirror_at_piles(self, view, hand, knocks):
        thrown = self._table.deck[self._middle._top[0]]
        new = (hand | {thrown}) - set(view.hand)
        drew = self._middle.stock_sizes[0] < self.stock_size
        self.stock_size = self._middle.stock_sizes[0]
        if drew:
            self.bring_to_top(*new)
            self.play(Draw())
        elif view.phase is Phase.TURN and (hand != set(view.hand) or not knocks):
            self.play(Take())
        if knocks:
            self.play(Knock())
        if self.position.state.phase is Phase.DISCARD:
            self.play(Discard(thrown))

    def bring_to_top(self, card):
        """A playout passes over a card of the stock in every turn, drawn or not."""
        state = self.position.state
        if card not in state.stock:
            raise Reshuffled
        stock = (card, *(other for other in state.stock if other != card))
        self.position = self.position._replace(state=state._replace(stock=stock))

    def mirror_at_pot(self, view, hand, knocks):
        gave = set(view.hand) - hand
        took = hand - set(view.hand)
        if not took <= set(view.middle):
            raise Reshuffled
        if len(took) > 1 and knocks and counts_as_knock(view, SwapAll()):
            return self.play(SwapAll())
        if knocks:
            self.play(Knock())
            if not view.rules.knock_and_move:
                assert not took
                return None
        if took:
            return self.play(Swap(*gave, *took) if len(took) == 1 else SwapAll())
        return self.play(Stand() if Stand() in self.position.view.legal else Push())

    def cards(self, hand):
        return {self._table.deck[card] for card in self._table.cards[:, hand]}


class Reshuffled(Exception):
    """From here on, the engine's cards come in another order than the imagined ones."""


def random_style(rng):
    manner = rng.randrange(MANNERS.shape[1])
    habit = rng.randrange(len(HABITS))
    return Style(MANNERS[:, [manner]], np.array([habit]), np.array([rng.gauss(0, 3)]))


def test_rounds_are_played_out_as_by_the_engine_under_random_switches():
    rng = Random(3)
    endings = Counter()
    # Fire and an empty stock are rare, but not with few cards and large hands.
    crowded = {"deck": 24, "middle": "piles", "hand_size": 4, "fire": True, "knock_needs": 30}
    positions = [
        *random_positions(seed=3, games=70, each=6, deck=32),
        *random_positions(seed=4, games=20, each=6, **crowded),
        *random_positions(seed=5, games=25, each=8, deck=32, middle="pot", push=True, pushes="one"),
    ]
    for position in positions:
        playout = Mirrored(position, rng.choice(plans_for(position.view)), rng)
        try:
            hands, (knocker,), (by_top_hand,), (void,) = playout.finish()
        except Reshuffled:
            endings[None] += 1
            continue
        end = playout.position.seen[-1]
        order = position.view.order
        assert isinstance(end, RoundEnded)
        result = end.result
        assert list(map(playout.cards, hands[:, 0])) == [set(result.hands[seat]) for seat in order]
        assert (by_top_hand, void) == (result.ending.by_top_hand, result.ending is Ending.VOID)
        assert result.knocker == (None if knocker == NOBODY else order[knocker])
        endings[result.ending] += 1
    assert set(Ending) <= set(endings)
    assert endings[None] < endings.total() / 4
