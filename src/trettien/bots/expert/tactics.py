"""The rules of thumb by which the expert plays its own later turns in an imagined deal."""

from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hands import NO_HAND, Floats, HandTable, Ints
from trettien.engine.rules import Rules
from trettien.engine.scoring import FIRE, THREE_OF_A_KIND

_PATIENT_LAPS = 8
_UNBEATABLE_BONUS = 10
# How far a hand at the pot is judged by what one more card could make of it.
_HOPE = 0.6


class Tactics(NamedTuple):
    """Both in half-points. The expert keeps the hand whose worth, less the gift, is highest."""

    worth: Floats
    """By hand."""
    gifts: Floats
    """What the next player stands to gain: by top discard, or by pot."""


def tactics_against(table: HandTable, rules: Rules, next_hands: Ints, rivals: int) -> Tactics:
    """`next_hands` are likely hands of the next player, who matters less among many `rivals`."""
    worth = table.halves.astype(np.float64)
    gifts = card_gains(table, next_hands)
    if rules.has_pot:
        worth += _HOPE * np.maximum(table.prospects - worth, 0)
        above = np.arange(FIRE + 1)[:, None] - table.halves.take(next_hands)
        swapping_all = np.maximum(above, 0).mean(axis=1).take(table.halves)
        gifts = np.maximum(gifts.take(table.cards).max(axis=0), swapping_all)
    worth[table.halves >= THREE_OF_A_KIND] += _UNBEATABLE_BONUS
    worth[NO_HAND] = -FIRE
    return Tactics(worth, gifts / rivals)


def card_gains(table: HandTable, hands: Ints) -> Floats:
    """By card: the half-points that it adds to `hands`, on average."""
    every_card = np.arange(len(table.deck))[:, None, None]
    best = np.maximum(table.exchanged(hands, every_card).max(axis=1), hands)
    gains: Floats = (table.halves.take(best) - table.halves.take(hands)).mean(axis=1)
    return gains


def planned_knock(rules: Rules, lap: int) -> int:
    """In half-points. Where a wrong knock costs double, it pays to leave knocking to the others."""
    waits = rules.knocker_penalty and not rules.for_points
    return min(THREE_OF_A_KIND if waits else 2 * 28, forced_knock(lap))


def forced_knock(lap: int) -> int:
    """The half-points with which the expert knocks whatever the odds, so that every round ends."""
    return FIRE if lap < _PATIENT_LAPS else 2 * (29 - 2 * (lap - _PATIENT_LAPS))
