"""How likely each hand is, given how its owner has played in this round and in earlier ones.

Of a hand of four, only three cards are read: the fourth seldom counts, and would cost twelve times
the work.

A showdown shows every hand. From there the expert works back through the player's turns, over
every hand that they may have had, and asks how likely each style was to play just so.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import NO_HAND, Floats, HandTable, Ints
from trettien.bots.expert.opponents.likelihood import Likelihood, fit_of_knocking
from trettien.bots.expert.opponents.observed import Exchange, Log, Rival, Step
from trettien.bots.expert.opponents.styles import HABITS, MANNERS, strangers
from trettien.engine.cards import Cards
from trettien.engine.events import Drew, Events, Knocked, Pushed, RoundEnded, Swapped, Took
from trettien.engine.scoring import FIRE, THIRTY_ONE

# The chance that a player takes up another style between two rounds.
_FICKLENESS = 0.05
# These bound the work when a long game is resumed: the latest hands shown, all players together,
_HANDS_READ = 36
# and the earlier hands that are followed back from each.
_TRAILS = 24
_MANNERS_TOLD_APART = 2
# These bound the work in a long round: the latest steps of one rival, and of all together.
_STEPS_READ, _ALL_STEPS_READ = 24, 72
_DOUBT = 1e-7


class StylePosterior:
    """A belief about one player's style: the chance of each manner and of each habit."""

    def __init__(self, chances: Floats) -> None:
        """`chances` is by manner and habit."""
        self.manners: Floats = chances.sum(axis=1)
        self.habits: Floats = chances.sum(axis=0)
        likeliest = np.argsort(-self.manners, stable=True)[:_MANNERS_TOLD_APART]
        self.main_manners: Floats = MANNERS[:, likeliest]
        """The few by which the player's hand is read."""
        shares = self.manners[likeliest].astype(np.float32)
        self.main_shares: Floats = shares / shares.sum()


class _Round(NamedTuple):
    """A finished round in a form that can be a cache's key."""

    moves: Events
    hands: tuple[Cards, ...]


def style_posteriors(
    table: HandTable, seats: int, earlier: Sequence[Events]
) -> tuple[StylePosterior, ...]:
    """By seat. They depend on nothing but the `earlier` rounds, so a resumed game is the same."""
    rounds = [
        _Round(tuple(moves), end.result.hands)
        for *moves, end in earlier[-(_HANDS_READ // seats) :]
        if isinstance(end, RoundEnded)
    ]
    return _portraits(table, seats, tuple(rounds))


@lru_cache(maxsize=4)
def _portraits(
    table: HandTable, seats: int, rounds: tuple[_Round, ...]
) -> tuple[StylePosterior, ...]:
    stranger = strangers(table.rules)
    beliefs = [stranger] * seats
    for finished in rounds:
        for seat, odds in _evidence(table, finished).items():
            belief = beliefs[seat] * odds
            beliefs[seat] = (1 - _FICKLENESS) * belief / belief.sum() + _FICKLENESS * stranger
    return tuple(map(StylePosterior, beliefs))


@lru_cache(maxsize=_HANDS_READ)
def _evidence(table: HandTable, finished: _Round) -> dict[int, Floats]:
    """For each seat that had a turn: how well each style fits, by manner and habit."""
    movers = (
        e.seat for e in finished.moves if isinstance(e, Drew | Took | Swapped | Pushed | Knocked)
    )
    dealt_in = (seat for seat, hand in enumerate(finished.hands) if hand)
    log = Log(table.rules, list(dict.fromkeys([*movers, *dealt_in])), finished.moves)
    return {
        seat: _odds_of_round(table, rival.steps, table.number(finished.hands[seat]))
        for seat, rival in log.seats.items()
        if rival.steps
    }


def _odds_of_round(table: HandTable, steps: Sequence[Step], shown: int) -> Floats:
    hands: Ints = np.array([shown])
    # By hand, manner and habit: of all later turns, given that hand.
    odds: Floats = np.ones((1, MANNERS.shape[1], len(HABITS)))
    for step in reversed(steps):
        if not isinstance(step, Exchange):
            odds *= fit_of_knocking(step, table.halves.take(hands))[:, None]
            continue
        before, sources, fits = _step_back(table, step, hands)
        if not len(before):
            break
        odds = odds[sources] / odds.max()
        # On a last turn everybody plays for the score, which says little about them.
        if not step.is_last:
            odds *= fits.T[:, :, None]
        hands, odds = _likeliest(before, odds)
    total: Floats = odds.sum(axis=0)
    return total


def _step_back(table: HandTable, turn: Exchange, after: Ints) -> tuple[Ints, Ints, Floats]:
    """Each way to have come to one of the hands `after`: from which hand, to which of them, and
    how well it fits each manner."""
    if not turn.gave or turn.took == turn.gave:
        before = after[None]
    elif len(turn.gave) == table.size:
        before = np.full_like(after, table.number(turn.gave))[None]
    else:
        before = table.exchanged(after, table.card_numbers(turn.gave)[0])
        if turn.took:
            before *= table.cards.take(after, axis=1) == table.card_numbers(turn.took)
        else:
            before = np.vstack((before, after))
    ways, sources = np.nonzero(before != NO_HAND)
    before, after = before[ways, sources], after[sources]
    return before, sources, Likelihood(table, MANNERS, turn).of_turn(before, after)


def _likeliest(hands: Ints, odds: Floats) -> tuple[Ints, Floats]:
    """Add up the ways that start from the same hand, and keep the best hands."""
    order = np.argsort(hands, stable=True)
    hands, firsts = np.unique(hands[order], return_index=True)
    odds = np.add.reduceat(odds[order], firsts)
    kept = np.argsort(-odds.max(axis=(1, 2)), stable=True)[:_TRAILS]
    return hands[kept], odds[kept]


class Belief(NamedTuple):
    """The hands of three that a rival can hold, and the chance of each."""

    hands: Ints
    chances: Floats


def read_rival(table: HandTable, rival: Rival, posterior: StylePosterior, rivals: int) -> Belief:
    """`table` has the hands of three. Among many `rivals`, fewer steps of each are read."""
    steps = tuple(rival.steps[-min(_STEPS_READ, _ALL_STEPS_READ // rivals) :])
    held = table.mask(sorted(rival.holds)[: table.size])
    fits = table.masks & (held | table.mask(rival.lacks)) == held
    fits[NO_HAND] = False
    hands = np.flatnonzero(fits)
    odds = _odds_after(table, posterior, steps).take(hands)
    odds += _DOUBT
    if table.rules.thirty_one_ends != "when-dealt":
        odds[(table.halves.take(hands) >= THIRTY_ONE) != rival.called] *= _DOUBT**2
    return Belief(hands, odds / odds.sum())


# Each move asks again about the same steps and a few more.
@lru_cache(maxsize=2 * _ALL_STEPS_READ)
def _odds_after(table: HandTable, posterior: StylePosterior, steps: tuple[Step, ...]) -> Floats:
    """By hand: how well it fits having been held after `steps`. The best is near 1."""
    if not steps:
        return (table.halves < THIRTY_ONE).astype(np.float32)
    odds = _odds_after(table, posterior, steps[:-1]) + _DOUBT
    odds[NO_HAND] = 0
    if isinstance(step := steps[-1], Exchange):
        odds = _after_playing(table, posterior, odds, step)
    else:
        by_score = (fit_of_knocking(step, np.arange(FIRE + 1)) * posterior.habits).sum(axis=1)
        odds *= by_score.take(table.halves)
    odds[NO_HAND] = 0
    odds /= odds.max() or 1
    return odds


def _after_playing(
    table: HandTable, posterior: StylePosterior, odds: Floats, turn: Exchange
) -> Floats:
    fit = Likelihood(table, posterior.main_manners, turn)

    def in_any_manner(fits: Floats) -> Floats:
        mixed: Floats = np.einsum("m,mh->h", posterior.main_shares, fits)
        return mixed

    if turn.took:
        if turn.took == turn.gave:
            return odds
        before, after = (_holding(table, cards) for cards in (turn.gave, turn.took))
        moved = np.zeros_like(odds)
        moved[after] = odds[before] * in_any_manner(fit.of_turn(before, after))
        return moved
    hands = np.arange(len(table), dtype=np.int32)
    if not turn.gave:
        return odds * in_any_manner(fit.of_turn(hands, hands))
    # The card drawn was either the one thrown, or any one of those that are now held.
    thrown = table.card_numbers(turn.gave)[0]
    odds *= in_any_manner(fit.of_taking_or_not(hands))
    odds += odds.take(table.exchanged(hands, thrown)).sum(axis=0)
    odds *= in_any_manner(fit.of_discarding(hands))
    odds[table.holding(thrown)] = 0
    return odds


def _holding(table: HandTable, cards: Cards) -> Ints:
    if len(cards) == table.size:
        return np.array([table.number(cards)])
    return table.holding(table.card_numbers(cards)[0])
