"""A turn at the piles or at the pot, played in many imagined rounds at once.

`rounds` are the numbers of the rounds in which the turn is played, and `hands` the player's hand
in each. Rivals play for the best score. The expert also has `gifts`: for each card, the half-points
that it is worth giving up to keep that card from the next player.
"""

import numpy as np

from trettien.bots.expert.hands import Floats, HandTable, Ints
from trettien.engine.cards import Cards
from trettien.engine.rules import POT_SIZE, Rules

# The expert leaves a discard that adds fewer half-points than this, since a draw promises more.
_WORTH_TAKING = 6


class Stock:
    """A ring: each card that leaves is replaced by one that goes out of play for now.

    All rounds move on together, drawn from or not. The order is unknown, so that changes no odds,
    and plans are then compared on the same luck.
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
        self.top = np.zeros(stock.shape[1], dtype=np.intp)

    def lay(self, rounds: Ints, cards: Cards) -> None:
        self.top[rounds] = self._table.card_numbers(cards)

    def play(self, rounds: Ints, hands: Ints, gifts: Floats | None = None) -> Ints:
        table, cards = self._table, self.top.take(rounds)
        with_top = table.exchanged(hands, cards).max(axis=0)
        gain = table.halves.take(with_top) - table.halves.take(hands)
        draws = np.flatnonzero(gain <= 0 if gifts is None else self._too_little(gain, with_top))
        cards[draws] = self._stock.exchange(rounds.take(draws), cards.take(draws))
        return self._keep_best(rounds, hands, cards, gifts)

    def draw(self, rounds: Ints, hands: Ints, gifts: Floats) -> Ints:
        cards = self._stock.exchange(rounds, self.top.take(rounds))
        return self._keep_best(rounds, hands, cards, gifts)

    def _too_little(self, gain: Ints, with_top: Ints) -> Ints:
        return gain < np.where(self._table.halves.take(with_top) >= 50, 1, _WORTH_TAKING)

    def _keep_best(self, rounds: Ints, hands: Ints, cards: Ints, gifts: Floats | None) -> Ints:
        options = np.vstack((self._table.exchanged(hands, cards), hands))
        thrown = np.vstack((self._table.cards.take(hands, axis=1), cards))
        best = _best(self._table, options, None if gifts is None else gifts.take(thrown))
        self.top[rounds] = thrown.take(best)
        return options.take(best)


class Pot:
    def __init__(self, table: HandTable, stock: Ints, rules: Rules, face_down: bool) -> None:
        self._table = table
        self._renews_789 = rules.renew_789
        self._stock = Stock(stock[POT_SIZE:] if face_down else stock)
        self.pot = table.numbers(stock[:POT_SIZE]) if face_down else np.zeros_like(stock[0])

    def lay(self, rounds: Ints, cards: Cards) -> None:
        self.pot[rounds] = self._table.number(cards)

    def renew(self, rounds: Ints) -> None:
        old = self._table.cards.take(self.pot.take(rounds), axis=1)
        new = np.array([self._stock.exchange(rounds, cards) for cards in old])
        self.pot[rounds] = self._table.numbers(new)

    def start_turn(self, rounds: Ints) -> None:
        if self._renews_789:
            ranks = np.array([card.rank for card in self._table.deck])
            shown = 1 << ranks.take(self._table.cards.take(self.pot.take(rounds), axis=1))
            self.renew(rounds[shown.sum(axis=0) == 1 << 7 | 1 << 8 | 1 << 9])

    def play(self, rounds: Ints, hands: Ints, may_keep: Ints, gifts: Floats | None = None) -> Ints:
        table, pots = self._table, self.pot.take(rounds)
        mine, theirs = table.cards.take(hands, axis=1), table.cards.take(pots, axis=1)
        swapped = table.exchanged(hands, theirs[:, None])
        left = table.exchanged(pots, mine[:, None]).swapaxes(0, 1)
        options = np.vstack((*swapped, pots, hands * may_keep))
        pots_left = np.vstack((*left, hands, pots))
        best = _best(table, options, None if gifts is None else gifts.take(pots_left))
        self.pot[rounds] = pots_left.take(best)
        return options.take(best)


def _best(table: HandTable, options: Ints, costs: Floats | None) -> Ints:
    """For each round, the flat index of its best option."""
    merits = (
        options
        if costs is None
        else options + (table.halves.take(options) - costs) * (options > 0) * len(table)
    )
    count = options.shape[1]
    # Carrying the row in the low bits is several times faster than `argmax` along this axis.
    rows = (merits.astype(np.intp, copy=False) << 4 | np.arange(len(options))[:, None]).max(
        axis=0
    ) & 15
    best: Ints = rows * count + np.arange(count)
    return best
