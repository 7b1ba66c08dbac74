"""What the expert knows and believes about the hidden cards."""

import math
from collections import defaultdict
from itertools import count, islice, takewhile
from random import Random

import numpy as np

from tests.bots.positions import random_game, random_positions, set_up
from trettien.bots.expert.hand_table import hand_table
from trettien.bots.expert.opponents.beliefs import hand_belief, style_posteriors
from trettien.bots.expert.opponents.observed import Knocking, Knowledge, RoundLog
from trettien.bots.expert.rollout.sampling import DealSampler
from trettien.engine import parse_cards, score_hand
from trettien.engine.events import Called, PotRenewed, Restocked
from trettien.engine.phase import Phase


def deals_for(position, deals):
    rng = np.random.default_rng(0)
    return DealSampler(position.view, position.seen, position.earlier, rng).deal(deals)


def imagined_hands(position, seat):
    """The cards of `seat` in many deals, and their mean score."""
    table = hand_table(position.view.rules, position.view.rules.hand_size)
    hands = deals_for(position, 500).hands[seat]
    cards = [[table.deck[card] for card in hand] for hand in table.cards[:, hands].T]
    return cards, table.halves[hands].mean() / 2


def share_collecting(hands, suit):
    return sum(sum(card.suit == suit for card in hand) >= 2 for hand in hands) / len(hands)


def after_rare_events():
    rng = Random(1)
    for kind, switches in {
        Called: {"thirty_one_ends": "last-turn", "wild_aces": True},
        Restocked: {"middle": "piles", "empty_stock": "reshuffle", "hand_size": 3},
        PotRenewed: {"middle": "pot", "renew_789": True, "push": True},
    }.items():
        games = (random_game(rng, deck=32, **switches) for _ in count())
        positions = (p for game in games for p in game if kind in map(type, p.seen))
        yield from islice(positions, 0, 24, 3)


def test_what_is_remembered_is_true_and_imagined_deals_fit_it():
    for position in [*random_positions(seed=1, games=20, each=3), *after_rare_events()]:
        state = position.state
        view = position.view
        table = hand_table(view.rules, view.rules.hand_size)
        knowledge = Knowledge(view, position.seen)
        deals = deals_for(position, 20)
        for seat, rival in knowledge.rivals.items():
            assert rival.holds <= set(state.hands[seat])
            assert rival.lacks.isdisjoint(state.hands[seat])
            imagined = table.cards[:, deals.hands[seat]]
            assert (
                np.isin(imagined, table.card_numbers(rival.holds)).sum(0) == len(rival.holds)
            ).all()

        on_offer = view.middle if view.rules.has_pot else view.middle[-1:]
        in_sight = view.hand + (() if view.phase is Phase.DISCARD else on_offer)
        hidden = np.vstack(
            [deals.stock, *(table.cards[:, hands] for hands in deals.hands.values())]
        )
        assert (np.sort(hidden.T) == table.card_numbers(set(table.deck) - set(in_sight))).all()


def test_beliefs_favour_the_true_hand_even_when_many_moves_are_wild():
    gains = []
    for position in random_positions(seed=2, games=15, each=4, hand_size=3):
        table = hand_table(position.view.rules, 3)
        styles = style_posteriors(table, len(position.view.standings), position.earlier)
        for seat, rival in Knowledge(position.view, position.seen).rivals.items():
            hands, chances = hand_belief(table, rival, styles[seat], rivals=1)
            (chance,) = chances[hands == table.number(position.state.hands[seat])]
            gains.append(math.log(chance * len(hands)))
    assert np.mean(gains) > 0


def test_a_card_taken_is_held_and_shows_the_suit():
    position = set_up("trettien", "KS 2D 3C  5H 6H 7D  9S", "take", "discard 2D")
    hands, _ = imagined_hands(position, seat=0)
    assert all(parse_cards("9S")[0] in hand for hand in hands)
    assert share_collecting(hands, "S") > 0.7


def test_cards_passed_up_and_thrown_show_a_suit_that_is_not_collected():
    position = set_up("trettien", "KS 2D 3C  5C 6S 7D  9H QH", "draw", "discard QH")
    hands, _ = imagined_hands(position, seat=0)
    assert share_collecting(hands, "H") < 0.05 < share_collecting(hands, "S")


def test_a_knock_suggests_a_good_hand_but_may_be_a_bluff():
    deck = "KS 2D 3C  5C 6S 7D  9H QH"
    _, after_knock = imagined_hands(set_up("trettien", deck, "knock"), seat=0)
    _, after_draw = imagined_hands(set_up("trettien", deck, "draw", "discard QH"), seat=0)
    assert after_draw + 3 < after_knock < 26


def test_who_calls_thirty_one_holds_it_and_who_does_not_holds_less():
    deck = "AS KS 3C  5C 6S 7D  QS"
    moves = ("take", "discard 3C")
    _, called = imagined_hands(set_up("trettien", deck, *moves, thirty_one_ends="last-turn"), 0)
    assert called == 31
    position = set_up("trettien", deck, "take", "discard AS")
    assert (
        max(score_hand(hand, position.view.rules).points for hand in imagined_hands(position, 0)[0])
        < 31
    )


def test_the_log_knows_whose_turn_is_last_and_who_could_knock_as_the_engine_does():
    rng = Random(3)
    checked = 0
    for _ in range(40):
        expected = defaultdict(list)
        positions = list(takewhile(lambda position: not position.earlier, random_game(rng)))
        if not positions:
            continue
        for position in positions:
            view = position.view
            if view.phase is Phase.TURN and view.seat not in view.passed:
                expected[view.seat].append((view.lap, view.knock_needs, view.last_turn))
        log = RoundLog(view.rules, view.order, position.seen)
        for seat in set(view.order) - {view.seat}:
            rival = log.seats[seat]
            could = {
                (lap, needs)
                for lap, needs, is_last in expected[seat]
                if not is_last and (lap or view.rules.first_lap_knock)
            }
            knockings = [step for step in rival.steps if isinstance(step, Knocking)]
            checked += len(knockings)
            assert {step[:2] for step in knockings} == could
            assert any(step.knocked for step in knockings) == (seat in view.passed)
    assert checked > 200
