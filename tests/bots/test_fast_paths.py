"""The expert restates some rules in numpy. These tests hold each of them to the engine."""

from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest

from tests.bots.positions import random_positions
from trettien.bots.expert.hand_table import NO_HAND, HandTable, hand_table
from trettien.bots.expert.rollout.payoff import Showdowns, losses, winning_chances
from trettien.bots.expert.rollout.round import NOBODY
from trettien.engine import GAMES, Rules, score_hand
from trettien.engine.rules import SWITCHES
from trettien.engine.scoring import FIRE, THIRTY_ONE
from trettien.engine.settle import showdown
from trettien.engine.standing import Ending

SCORING = [name for name, switch in SWITCHES.items() if switch.group == "scoring"]
DECK_SIZES = SWITCHES["deck"].values


def cards_of(table, hand):
    return [table.deck[card] for card in table.cards[:, hand]]


def assert_scored_as_by_the_engine(table, rules, hands):
    scores = [score_hand(cards_of(table, hand), rules) for hand in hands]
    assert table.halves[hands].tolist() == [score.halves for score in scores]
    steps = [(a.strength < b.strength) - (a.strength > b.strength) for a, b in pairwise(scores)]
    assert np.sign(np.diff(table.strength[hands])).tolist() == steps
    assert min(steps) >= 0


@pytest.mark.parametrize("number", range(24))
def test_hands_are_scored_and_ordered_as_by_the_engine(number):
    rng = Random(number)
    switches = {name: rng.choice(SWITCHES[name].values) for name in SCORING}
    rules = Rules(deck=DECK_SIZES[number % len(DECK_SIZES)], **switches)
    table = HandTable(rules, 4 if number % 3 == 0 else 3)
    # The switches meet among the best hands, so all of those are taken.
    best = len(table) - 300
    hands = np.array(sorted(rng.sample(range(1, best), 900)) + list(range(best, len(table))))
    assert_scored_as_by_the_engine(table, rules, hands)


@pytest.mark.parametrize("size", [3, 4])
def test_a_card_adds_what_the_engine_says(size):
    rules = Rules(deck=32, wild_aces=True)
    rng = Random(1)
    table = hand_table(rules, size)
    for hand in rng.sample(range(1, len(table)), 20):
        cards = set(cards_of(table, hand))
        scores = [score_hand(list(cards | {card}), rules).halves for card in table.deck]
        assert (table.gains[hand] + table.halves[hand]).tolist() == scores


def test_every_hand_has_a_number_of_its_own():
    table = hand_table(GAMES["schwimmen"], 3)
    assert sorted(map(table.number, combinations(table.deck, 3))) == list(range(1, len(table)))


@pytest.mark.parametrize("size", [3, 4])
def test_an_exchange_replaces_one_card(size):
    table = hand_table(Rules(), size)
    rng = Random(1)
    for hand in rng.sample(range(1, len(table)), 200):
        cards = cards_of(table, hand)
        new = rng.choice(table.deck)
        expected = [{*cards[:slot], new, *cards[slot + 1 :]} for slot in range(size)]
        assert table.exchanged(np.array([hand]), table.deck.index(new))[:, 0].tolist() == [
            table.number(option) if len(option) == size else NO_HAND for option in expected
        ]


def test_showdowns_are_settled_as_by_the_engine():
    rng = Random(2)
    endings = set()
    for position in random_positions(seed=2, games=80, each=14, deck=32, hand_size=3):
        state = position.state
        view = position.view
        rules = position.state.rules
        table = hand_table(rules, rules.hand_size)
        # Few hands to choose from make for many ties, and the best few for 31 and fire.
        choices = [*rng.sample(range(1, len(table)), 2), len(table) - rng.choice((1, 5, 50, 900))]
        hands = {seat: rng.choice(choices) for seat in state.order}
        best = table.halves[max(hands.values())]
        ending = rng.choice((*[Ending.KNOCK] * 6, Ending.EMPTY_STOCK, Ending.VOID))
        if best == FIRE and rules.fire:
            ending = Ending.FIRE
        elif best >= THIRTY_ONE and rng.random() < 0.7:
            ending = Ending.THIRTY_ONE
        place = rng.randrange(len(state.order)) if ending is not Ending.EMPTY_STOCK else NOBODY
        cards = [tuple(cards_of(table, hands.get(seat, 1))) for seat in range(len(state.hands))]
        passed = () if place == NOBODY else (state.order[place],)
        after, result = showdown(state._replace(hands=tuple(cards), passed=passed), ending)

        facts = (list(hands.values()), place, ending.by_top_hand, ending is Ending.VOID)
        showdowns = Showdowns(*(np.array(fact)[..., None] for fact in facts))
        lost = losses(table, showdowns)
        assert lost[:, 0].tolist() == [
            seat not in result.wins if rules.for_wins else result.losses.get(seat, 0)
            for seat in state.order
        ]
        (chance,) = winning_chances(table, view, showdowns, lost)
        if after.winners and not rules.for_points:
            assert chance == (view.seat in after.winners)
        elif after.winners == (view.seat,):
            assert chance > 0.5
        elif after.winners and view.seat not in after.winners:
            assert chance < 0.5
        elif not (rules.for_points or result.all_out):
            assert (chance > 0) == result.after[view.seat].is_in
        endings.add(ending)
    assert endings == set(Ending)
