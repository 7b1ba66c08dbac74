"""What the expert knows and believes about the hidden cards."""

from math import log

import numpy as np

from tests.bots.positions import random_positions, set_up
from trettien.bots.expert.beliefs import read_rival
from trettien.bots.expert.deals import Dealer
from trettien.bots.expert.hands import hand_table
from trettien.bots.expert.memory import Memory
from trettien.engine import parse_cards
from trettien.engine.events import PotRenewed, Restocked
from trettien.engine.phase import Phase


def imagined_hands(position, seat):
    """The cards of `seat` in many deals, and their mean score."""
    table = hand_table(position.view.rules, position.view.rules.hand_size)
    hands = Dealer(position.view, position.seen, np.random.default_rng(0)).deal(500).hands[seat]
    cards = [[table.deck[card] for card in hand] for hand in table.cards[:, hands].T]
    return cards, table.halves[hands].mean() / 2


def share_collecting(hands, suit):
    return sum(sum(card.suit == suit for card in hand) >= 2 for hand in hands) / len(hands)


def test_what_is_remembered_is_true_and_imagined_deals_fit_it():
    kinds_seen = set()
    for position in random_positions(seed=1, games=40, each=6):
        state, view = position.state, position.view
        table, memory = hand_table(view.rules, view.rules.hand_size), Memory(view, position.seen)
        deals = Dealer(view, position.seen, np.random.default_rng(0)).deal(20)
        for seat, rival in memory.rivals.items():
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
        kinds_seen.update(map(type, position.seen))
    assert {Restocked, PotRenewed} <= kinds_seen


def test_beliefs_favour_the_true_hand_even_when_many_moves_are_wild():
    gains = []
    for position in random_positions(seed=2, games=15, each=6, hand_size=3):
        table = hand_table(position.view.rules, 3)
        for seat, rival in Memory(position.view, position.seen).rivals.items():
            hands, chances = read_rival(table, rival)
            (chance,) = chances[hands == table.number(position.state.hands[seat])]
            gains.append(log(chance * len(hands)))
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
