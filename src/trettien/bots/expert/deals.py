"""Imagined deals: where the hidden cards might be."""

from typing import NamedTuple

import numpy as np

from trettien.bots.expert.beliefs import Belief
from trettien.bots.expert.hands import HandTable, Ints
from trettien.bots.expert.memory import Memory

_TRIES_PER_DEAL = 2
_BOLDNESS = (-2, 0, 0, 0, 0, 0, 2, 6)


class Deals(NamedTuple):
    """The last axis runs over the deals."""

    hands: dict[int, Ints]
    """By rival's seat."""
    stock: Ints
    """Top card first, and the buried cards last."""
    boldness: Ints
    """By place in the order of play: how many half-points below the guides each rival knocks."""


def imagine_deals(
    table: HandTable,
    threes: HandTable,
    memory: Memory,
    beliefs: dict[int, Belief],
    count: int,
    rng: np.random.Generator,
) -> Deals:
    """Each rival gets a likely hand. A card that two of them want goes to one, by chance."""
    tries = count * (_TRIES_PER_DEAL if len(beliefs) > 1 else 1)
    wanted = np.vstack(
        [threes.cards[:, _sample(belief, tries, rng)] for belief in beliefs.values()]
    )
    different = np.bitwise_count(np.bitwise_or.reduce(1 << wanted, axis=0))
    wanted = wanted[:, np.argsort(different, kind="stable")[-count:]]

    nowhere = len(table.deck)
    slots = np.full((len(beliefs), table.size, count), nowhere)
    slots[:, : threes.size] = wanted.reshape(len(beliefs), threes.size, count)
    for hand, rival in zip(slots, memory.rivals.values(), strict=True):
        if len(rival.holds) == table.size:
            hand[:] = table.card_numbers(rival.holds)[:, None]
    slots = slots.reshape(-1, count)

    deals, slot_numbers = np.arange(count), np.arange(len(slots))
    owners = np.full((count, nowhere + 1), -1)
    for slot in rng.permutation(slot_numbers):
        owners[deals, slots[slot]] = slot
    empty = (owners[deals, slots] != slot_numbers[:, None]) | (slots == nowhere)

    # Sorting puts the free cards first, in random order. Those that no hand needs are the stock.
    unseen = table.card_numbers(set(table.deck) - memory.placed)
    keys = rng.random((count, len(unseen))) + (owners[:, unseen] >= 0)
    free = unseen[np.argsort(keys, axis=1)].T
    stock_size = len(unseen) - len(slots)
    slots = np.where(empty, free[stock_size + empty.cumsum(axis=0) - 1, deals], slots)

    hands = map(table.numbers, slots.reshape(len(beliefs), table.size, count))
    buried = np.repeat(table.card_numbers(memory.buried)[:, None], count, axis=1)
    stock = np.vstack((free[:stock_size], rng.permuted(buried, axis=0)))
    boldness = rng.choice(_BOLDNESS, (len(beliefs) + 1, count))
    return Deals(dict(zip(beliefs, hands, strict=True)), stock, boldness)


def _sample(belief: Belief, count: int, rng: np.random.Generator) -> Ints:
    """Evenly spaced picks follow the chances more closely than independent ones."""
    picks = np.searchsorted(belief.chances.cumsum(), (np.arange(count) + rng.random()) / count)
    return rng.permutation(belief.hands.take(picks, mode="clip"))
