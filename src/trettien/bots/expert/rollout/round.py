"""Many sampled rounds, played side by side: their turns at the piles or the pot, and their ends.

It follows engine/turns.py. A place is an index into `View.order`.
"""

from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import NO_HAND, Flags, Floats, HandTable, Ints
from trettien.bots.expert.opponents.likelihood import Needs, TurnOptions, appetite
from trettien.bots.expert.opponents.styles import Manner
from trettien.engine.cards import Cards
from trettien.engine.rules import POT_SIZE
from trettien.engine.scoring import FIRE, THIRTY_ONE
from trettien.engine.view import View

NOBODY = -1
CANNOT_KNOCK = 999

# Merits are compared in whole steps, so that two that are all but equal count as equal.
_STEPS_PER_HALF = 16


class RoundBatch:
    """Who still plays and who has knocked, in many rounds that all start where `view` stands."""

    def __init__(self, view: View, rounds: int) -> None:
        self._rules = view.rules
        self.playing: Flags = np.repeat([[seat in view.queue] for seat in view.order], rounds, 1)
        """By place: whether that player still gets a turn."""
        self.last_turns: Flags = np.full(rounds, view.last_turn)
        knocker = NOBODY if view.knocker is None else view.order.index(view.knocker)
        self.knocker: Ints = np.full(rounds, knocker)
        """The place of the first to knock, or `NOBODY`."""
        self.by_top_hand: Flags = np.full(rounds, bool(view.called))
        self.void: Flags = np.full(rounds, fill_value=False)
        self.goes_on: Flags = np.full(rounds, fill_value=True)

    def end_turn(self, place: int, rounds: Ints, halves: Ints, knocked: Flags) -> None:
        """Record that `place` ended a turn in these `rounds`, with a score of `halves`."""
        rules = self._rules
        ends_turns = knocked | self.last_turns.take(rounds)
        if rules.thirty_one_ends != "when-dealt" or rules.fire:
            on_top = halves >= (FIRE if rules.thirty_one_ends == "when-dealt" else THIRTY_ONE)
            self._reach_the_top(rounds[on_top], halves[on_top])
            ends_turns |= on_top
        done = rounds[ends_turns]
        self.playing[place, done] = False
        self._knock(place, rounds[knocked])
        self.goes_on[done] &= self.playing.take(done, axis=1).any(axis=0)

    def run_out(self, rounds: Ints) -> None:
        """End these `rounds`, whose stock is empty under rules that do not reshuffle."""
        rounds = rounds[self.goes_on.take(rounds)]
        if self._rules.empty_stock == "void":
            self.void[rounds] = (self.knocker[rounds] == NOBODY) & ~self.by_top_hand[rounds]
        self.goes_on[rounds] = False

    def _reach_the_top(self, rounds: Ints, halves: Ints) -> None:
        self.by_top_hand[rounds] = self.last_turns[rounds] = True
        if self._rules.thirty_one_ends != "last-turn":
            self.goes_on[rounds] = False
        elif self._rules.fire:
            self.goes_on[rounds[halves == FIRE]] = False

    def _knock(self, place: int, rounds: Ints) -> None:
        self.knocker[rounds[self.knocker.take(rounds) == NOBODY]] = place
        match self._rules.after_knock:
            case "one-turn":
                self.last_turns[rounds] = True
            case "play-on":
                self.last_turns[rounds] |= self.playing.take(rounds, axis=1).sum(axis=0) == 1
            case "show":
                self.goes_on[rounds] = False


class Turns(NamedTuple):
    """One player's turn in several rounds."""

    rounds: Ints
    hands: Ints
    manner: Manner
    needs: Needs
    knock_with: Floats
    """In half-points, or `CANNOT_KNOCK`."""
    may_keep: Flags
    """Whether the hand may stay as it is at the pot, without a knock."""


class Stock:
    """The stock as a ring buffer: each card drawn is replaced by one that goes out of play.

    All rounds move on together, drawn from or not, so that plans are compared on the same luck.
    """

    def __init__(self, cards: Ints) -> None:
        self._cards = cards
        self._next = 0

    def exchange(self, rounds: Ints, buried: Ints) -> Ints:
        if not len(self._cards):
            return buried
        layer = self._cards[self._next % len(self._cards)]
        self._next += 1
        drawn: Ints = layer.take(rounds)
        layer[rounds] = buried
        return drawn


class Piles:
    def __init__(self, table: HandTable, stock: Ints, stock_size: int) -> None:
        self._table = table
        self._stock = Stock(stock)
        self._top: Ints = np.zeros(stock.shape[1], np.int32)
        self.stock_sizes: Ints = np.full_like(self._top, stock_size)
        """By round: the cards left in the first stock, ignoring reshuffles."""

    def lay(self, rounds: Ints, cards: Cards) -> None:
        self._top[rounds] = self._table.card_numbers(cards)

    def offered(self, rounds: Ints) -> Ints:
        """By round: the open cards as a bit set."""
        return np.int64(1) << self._top.take(rounds)

    def play(self, turns: Turns) -> tuple[Ints, Flags]:
        """The hands after taking or drawing and discarding, and where that was also a knock."""
        lead = appetite(self._table, turns.manner, turns.hands, self._top.take(turns.rounds))
        return self.draw(turns, np.flatnonzero(lead <= 0))

    def draw(self, turns: Turns, draws: Ints) -> tuple[Ints, Flags]:
        """As `play`, where `draws` are the indexes of the turns that do not take the discard."""
        table = self._table
        cards = self._top.take(turns.rounds)
        drawing = turns.rounds.take(draws)
        cards[draws] = self._stock.exchange(drawing, cards.take(draws))
        self.stock_sizes[drawing] -= 1
        options = TurnOptions.of_discards(table, turns.hands, cards)
        if not table.rules.throw_back:
            options.hands[-1] = NO_HAND
            options.hands[-1, draws] = turns.hands.take(draws)
        hands, self._top[turns.rounds] = _best_of(table, turns, options)
        return hands, _knocks_too(table, turns, hands)


class Pot:
    def __init__(self, table: HandTable, stock: Ints, *, face_down: bool) -> None:
        self._table = table
        self._stock = Stock(stock[POT_SIZE:] if face_down else stock)
        self.pots: Ints = np.zeros(stock.shape[1], np.int32)
        if face_down:
            self.pots = table.numbers(stock[:POT_SIZE])

    def lay(self, rounds: Ints, cards: Cards) -> None:
        self.pots[rounds] = self._table.number(cards)

    def offered(self, rounds: Ints) -> Ints:
        """By round: the open cards as a bit set."""
        masks: Ints = self._table.masks.take(self.pots.take(rounds))
        return masks

    def renew(self, rounds: Ints) -> None:
        new = np.array([self._stock.exchange(rounds, old) for old in self._cards(rounds)])
        self.pots[rounds] = self._table.numbers(new)

    def renew_789(self, rounds: Ints) -> None:
        ranks = np.array([card.rank for card in self._table.deck]).take(self._cards(rounds))
        self.renew(rounds[(np.sort(ranks, axis=0).T == (7, 8, 9)).all(axis=1)])

    def play(self, turns: Turns) -> tuple[Ints, Flags]:
        """The hands after swapping or keeping, and where that was also a knock."""
        table = self._table
        rules = self._table.rules
        pots = self.pots.take(turns.rounds)
        may_keep = turns.may_keep | _knocks_too(table, turns, turns.hands)
        all_is_knock = (turns.knock_with < CANNOT_KNOCK) & (rules.swap_all == "knocks")
        may_swap_all = np.where(
            all_is_knock, table.halves.take(pots) >= turns.knock_with, rules.swap_all != "never"
        )
        options = TurnOptions.at_pot(table, turns.hands, pots, may_swap_all, may_keep)
        hands, self.pots[turns.rounds] = _best_of(table, turns, options)
        return hands, _knocks_too(table, turns, hands) | (all_is_knock & (hands == pots))

    def _cards(self, rounds: Ints) -> Ints:
        return self._table.cards.take(self.pots.take(rounds), axis=1)


def _knocks_too(table: HandTable, turns: Turns, hands: Ints) -> Flags:
    knocks: Flags = (table.halves.take(hands) >= turns.knock_with) & table.rules.knock_and_move
    return knocks


def _best_of(table: HandTable, turns: Turns, options: TurnOptions) -> tuple[Ints, Ints]:
    """For each round the best hand, and what it leaves. Between equals, the higher number wins."""
    merits = options.merits(table, turns.manner, turns.needs)
    ranks = (merits * _STEPS_PER_HALF).astype(np.int64) * len(table) + options.hands
    best = ranks.argmax(axis=0)
    rounds = np.arange(len(best))
    return options.hands[best, rounds], options.left[best, rounds]
