"""A turn at the piles or at the pot, played in many imagined rounds at once."""

from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hands import Flags, HandTable, Ints
from trettien.bots.expert.tactics import Tactics
from trettien.engine.cards import Cards
from trettien.engine.rules import POT_SIZE, Rules

# Below a good score, the expert would rather draw than take a discard that adds little.
_GOOD_HALVES = 50
_HALVES_WORTH_TAKING = 8

_ROW_BITS = 4
_STEPS_PER_HALF = 16


class Turns(NamedTuple):
    """One player's turn in several rounds."""

    rounds: Ints
    hands: Ints
    is_last: Flags
    tactics: Tactics | None
    """The expert's. Rivals, and anyone on a last turn, play for the best score."""


class Stock:
    """A ring: each card that leaves is replaced by one that goes out of play for now.

    All rounds move on together, drawn from or not, so that plans are compared on the same luck.
    """

    def __init__(self, cards: Ints) -> None:
        self._cards = cards
        self._next = 0

    def exchange(self, rounds: Ints, buried: Ints) -> Ints:
        layer = self._cards[self._next % len(self._cards)]
        self._next += 1
        drawn: Ints = layer.take(rounds)
        layer[rounds] = buried
        return drawn


class Piles:
    def __init__(self, table: HandTable, stock: Ints) -> None:
        self._table = table
        self._stock = Stock(stock)
        self._top: Ints = np.zeros_like(stock[0])

    def lay(self, rounds: Ints, cards: Cards) -> None:
        self._top[rounds] = self._table.card_numbers(cards)

    def play(self, turns: Turns) -> Ints:
        """The hands after taking or drawing, and discarding."""
        table, cards = self._table, self._top.take(turns.rounds)
        with_top = table.halves.take(table.exchanged(turns.hands, cards).max(axis=0))
        enough = np.where(with_top < _GOOD_HALVES, _HALVES_WORTH_TAKING, 1) if turns.tactics else 1
        draws = np.flatnonzero(with_top - table.halves.take(turns.hands) < enough)
        cards[draws] = self._stock.exchange(turns.rounds.take(draws), cards.take(draws))
        return self._discard(turns, cards)

    def draw(self, turns: Turns) -> Ints:
        cards = self._stock.exchange(turns.rounds, self._top.take(turns.rounds))
        return self._discard(turns, cards)

    def _discard(self, turns: Turns, new_cards: Ints) -> Ints:
        options = np.vstack((self._table.exchanged(turns.hands, new_cards), turns.hands))
        thrown = np.vstack((self._table.cards.take(turns.hands, axis=1), new_cards))
        hands, self._top[turns.rounds] = _choose(self._table, turns, options, thrown)
        return hands


class Pot:
    def __init__(self, table: HandTable, stock: Ints, rules: Rules, face_down: bool) -> None:
        self._table = table
        self._rules = rules
        self._stock = Stock(stock[POT_SIZE:] if face_down else stock)
        self.pots = table.numbers(stock[:POT_SIZE]) if face_down else np.zeros_like(stock[0])

    def lay(self, rounds: Ints, cards: Cards) -> None:
        self.pots[rounds] = self._table.number(cards)

    def renew(self, rounds: Ints) -> None:
        new = np.array([self._stock.exchange(rounds, old) for old in self._cards(rounds)])
        self.pots[rounds] = self._table.numbers(new)

    def renew_789(self, rounds: Ints) -> None:
        ranks = np.array([card.rank for card in self._table.deck]).take(self._cards(rounds))
        self.renew(rounds[(np.sort(ranks, axis=0).T == (7, 8, 9)).all(axis=1)])

    def play(self, turns: Turns) -> Ints:
        """The hands after swapping one card or all, or keeping them where that is allowed."""
        table, hands, pots = self._table, turns.hands, self.pots.take(turns.rounds)
        may_keep = turns.is_last | (self._rules.push and turns.tactics is not None)
        swapped = table.exchanged(hands, self._cards(turns.rounds)[:, None])
        left = table.exchanged(pots, table.cards.take(hands, axis=1)[:, None]).swapaxes(0, 1)
        options = np.vstack((*swapped, pots, hands * may_keep))
        hands, self.pots[turns.rounds] = _choose(
            table, turns, options, np.vstack((*left, hands, pots))
        )
        return hands

    def _cards(self, rounds: Ints) -> Ints:
        return self._table.cards.take(self.pots.take(rounds), axis=1)


def _choose(table: HandTable, turns: Turns, options: Ints, left: Ints) -> tuple[Ints, Ints]:
    """For each round, the best of the hands in `options`, and what it leaves to the next player."""
    merits = options
    if turns.tactics:
        net = turns.tactics.worth.take(options) - turns.tactics.gifts.take(left)
        merits = options + (net * _STEPS_PER_HALF).astype(np.int64) * (len(table) * ~turns.is_last)
    # Carrying the row in the low bits is much faster than `argmax` along this axis.
    rows, columns = options.shape
    tagged = merits << _ROW_BITS | np.arange(rows, dtype=np.int32)[:, None]
    best = (tagged.max(axis=0) & (1 << _ROW_BITS) - 1) * columns + np.arange(columns)
    return options.take(best), left.take(best)
