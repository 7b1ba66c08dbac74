"""Bayesian beliefs about a rival: their style, and the hand that they hold now.

The style is learnt from finished rounds. A showdown shows every hand, and from there the expert
works back through the player's turns and asks how likely each style was to play just so.

The hand is inferred forwards, from the moves of the round in play. Of a hand of four, only three
cards are inferred: the fourth seldom counts, and would cost twelve times the work.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import NO_HAND, Floats, HandTable, Ints
from trettien.bots.expert.opponents.likelihood import Likelihood, knock_likelihood
from trettien.bots.expert.opponents.observed import Exchange, Rival, RoundLog, Step
from trettien.bots.expert.opponents.styles import HABITS, MANNERS, style_prior
from trettien.engine.cards import Cards
from trettien.engine.events import Drew, Events, Knocked, Pushed, RoundEnded, Swapped, Took
from trettien.engine.scoring import FIRE, THIRTY_ONE

# The chance that a player takes up another style between two rounds.
_STYLE_CHANGE = 0.05
# These bound the work when a long game is resumed: the latest hands shown, all players together,
_HANDS_READ = 36
# and the earlier hands that are followed back from each.
_TRAILS = 24
_MANNERS_TOLD_APART = 2
# These bound the work in a long round: the latest steps of one rival, and of all together.
_STEPS_READ = 24
_ALL_STEPS_READ = 72
# Added to every likelihood, so that no odd move rules a hand out.
_DOUBT = 1e-7


class StylePosterior:
    """A belief about one player's style: the chance of each manner and of each habit."""

    def __init__(self, chances: Floats) -> None:
        """`chances` is by manner and habit."""
        self.manners: Floats = chances.sum(axis=1)
        self.habits: Floats = chances.sum(axis=0)
        likeliest = np.argsort(-self.manners, stable=True)[:_MANNERS_TOLD_APART]
        self.main_manners: Floats = MANNERS[:, likeliest]
        """The likeliest few manners. Only these are used to infer the player's hand."""
        shares = self.manners[likeliest].astype(np.float32)
        self.main_shares: Floats = shares / shares.sum()


class _Round(NamedTuple):
    """A finished round in a form that can be a cache's key."""

    moves: Events
    hands: tuple[Cards, ...]


def style_posteriors(
    table: HandTable, seats: int, earlier: Sequence[Events]
) -> tuple[StylePosterior, ...]:
    """Learn each seat's style from the `earlier` rounds alone, so a resumed game plays the same."""
    rounds = [
        _Round(tuple(moves), end.result.hands)
        for *moves, end in earlier[-_HANDS_READ:]
        if isinstance(end, RoundEnded)
    ]
    while sum(bool(hand) for each in rounds for hand in each.hands) > _HANDS_READ:
        del rounds[0]
    return _posteriors_after(table, seats, tuple(rounds))


@lru_cache(maxsize=4)
def _posteriors_after(
    table: HandTable, seats: int, rounds: tuple[_Round, ...]
) -> tuple[StylePosterior, ...]:
    prior = style_prior(table.rules)
    beliefs = [prior] * seats
    for finished in rounds:
        for seat, odds in _evidence(table, finished).items():
            belief = beliefs[seat] * odds
            beliefs[seat] = (1 - _STYLE_CHANGE) * belief / belief.sum() + _STYLE_CHANGE * prior
    return tuple(map(StylePosterior, beliefs))


@lru_cache(maxsize=_HANDS_READ)
def _evidence(table: HandTable, finished: _Round) -> dict[int, Floats]:
    """For each seat that had a turn: how well each style fits, by manner and habit."""
    turn_events = Drew | Took | Swapped | Pushed | Knocked
    movers = (event.seat for event in finished.moves if isinstance(event, turn_events))
    dealt_in = (seat for seat, hand in enumerate(finished.hands) if hand)
    order_of_play = list(dict.fromkeys([*movers, *dealt_in]))
    log = RoundLog(table.rules, order_of_play, finished.moves)
    return {
        seat: _round_likelihood(table, rival.steps, table.number(finished.hands[seat]))
        for seat, rival in log.seats.items()
        if rival.steps
    }


def _round_likelihood(table: HandTable, steps: Sequence[Step], shown: int) -> Floats:
    """By manner and habit: the likelihood of `steps`, given that they led to the hand `shown`."""
    hands: Ints = np.array([shown])
    # By hand, manner and habit: of all later turns, given that hand.
    odds: Floats = np.ones((1, MANNERS.shape[1], len(HABITS)))
    for step in reversed(steps):
        if not isinstance(step, Exchange):
            odds *= knock_likelihood(step, table.halves.take(hands))[:, None]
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
    """Undo `turn` in every possible way. For each way: the hand before, the index of the hand in
    `after` that it led to, and its likelihood by manner."""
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
    before = before[ways, sources]
    after = after[sources]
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


def hand_belief(table: HandTable, rival: Rival, posterior: StylePosterior, rivals: int) -> Belief:
    """Infer a rival's hand among `table`'s hands of three. With many `rivals`, use fewer steps."""
    steps = tuple(rival.steps[-min(_STEPS_READ, _ALL_STEPS_READ // rivals) :])
    held = table.mask(sorted(rival.holds)[: table.size])
    known = held | table.mask(rival.lacks)
    # Of the cards that are known either way, a hand must have exactly those that are held.
    fits = (table.masks & known) == held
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
        by_score = (knock_likelihood(step, np.arange(FIRE + 1)) * posterior.habits).sum(axis=1)
        odds *= by_score.take(table.halves)
    odds[NO_HAND] = 0
    odds /= odds.max() or 1
    return odds


def _after_playing(
    table: HandTable, posterior: StylePosterior, odds: Floats, turn: Exchange
) -> Floats:
    """Update the `odds` of each hand with one `turn`."""
    fit = Likelihood(table, posterior.main_manners, turn)

    def in_any_manner(fits: Floats) -> Floats:
        mixed: Floats = np.einsum("m,mh->h", posterior.main_shares, fits)
        return mixed

    if turn.took:
        if turn.took == turn.gave:
            return odds
        before = _holding(table, turn.gave)
        after = _holding(table, turn.took)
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
