"""The expert restates some rules in numpy. These tests hold each of them to the engine."""

from itertools import combinations, pairwise, product
from random import Random

import numpy as np
import pytest

from tests.bots.positions import Position, random_positions, set_up
from trettien.bots.expert.deals import Deals
from trettien.bots.expert.hands import NO_HAND, HandTable, hand_table
from trettien.bots.expert.middles import Pot
from trettien.bots.expert.outcome import NOBODY, Showdowns, losses, winning_chances
from trettien.bots.expert.plans import plans_for
from trettien.bots.expert.playout import Playout
from trettien.bots.expert.tactics import Tactics, planned_knock
from trettien.bots.normal import knock_threshold, lap_of, plain_move
from trettien.engine import GAMES, Rules, parse_cards, score_hand
from trettien.engine.events import RoundEnded
from trettien.engine.moves import Discard, Draw, Knock, Take
from trettien.engine.phase import Phase
from trettien.engine.scoring import FIRE, THIRTY_ONE
from trettien.engine.settle import showdown
from trettien.engine.standing import Ending

ONLY_ONCE = np.arange(1)


def cards_of(table, hand):
    return [table.deck[card] for card in table.cards[:, hand]]


def numbers_of(table, cards):
    return np.array([[table.deck.index(card)] for card in cards])


def assert_scored_as_by_the_engine(table, rules, hands):
    scores = [score_hand(cards_of(table, hand), rules) for hand in hands]
    assert table.halves[hands].tolist() == [score.halves for score in scores]
    steps = [(a.strength < b.strength) - (a.strength > b.strength) for a, b in pairwise(scores)]
    assert np.sign(np.diff(table.strength[hands])).tolist() == steps
    assert min(steps) >= 0


@pytest.mark.parametrize(
    ("wild_aces", "three_of_a_kind", "fire"),
    list(product((False, True), ("off", "equal", "ranked"), (False, True))),
)
def test_hands_are_scored_and_ordered_as_by_the_engine(wild_aces, three_of_a_kind, fire):
    rules = Rules(deck=32, wild_aces=wild_aces, three_of_a_kind=three_of_a_kind, fire=fire)
    for size, stride in ((3, 1), (4, 29)):
        table = HandTable(rules, size)
        assert_scored_as_by_the_engine(table, rules, np.arange(1, len(table), stride))


@pytest.mark.parametrize(("size", "stride"), [(3, 1), (4, 53)])
def test_the_full_deck_is_scored_as_by_the_engine(size, stride):
    rules = Rules(wild_aces=True, three_of_a_kind="ranked", fire=True)
    table = HandTable(rules, size)
    assert_scored_as_by_the_engine(table, rules, np.arange(1, len(table), stride))


def test_every_hand_has_a_number_of_its_own():
    table = hand_table(GAMES["schwimmen"], 3)
    assert sorted(map(table.number, combinations(table.deck, 3))) == list(range(1, len(table)))


@pytest.mark.parametrize("size", [3, 4])
def test_an_exchange_replaces_one_card(size):
    table, rng = hand_table(Rules(), size), Random(1)
    for hand in rng.sample(range(1, len(table)), 200):
        cards, new = cards_of(table, hand), rng.choice(table.deck)
        expected = [{*cards[:slot], new, *cards[slot + 1 :]} for slot in range(size)]
        assert table.exchanged(np.array([hand]), table.deck.index(new))[:, 0].tolist() == [
            table.number(option) if len(option) == size else NO_HAND for option in expected
        ]


def test_showdowns_are_settled_as_by_the_engine():
    rng, endings = Random(2), set()
    for position in random_positions(seed=2, games=60, each=12, deck=32):
        state, view = position.state, position.view
        table = hand_table(state.rules, state.rules.hand_size)
        # Few hands to choose from make for many ties, and the best few for 31 and fire.
        choices = [*rng.sample(range(1, len(table)), 2), len(table) - rng.choice((1, 5, 50, 900))]
        hands = {seat: rng.choice(choices) for seat in state.order}
        best = table.halves[max(hands.values())]
        ending = Ending.FIRE if best == FIRE else Ending.KNOCK
        if best == THIRTY_ONE and rng.random() < 0.7:
            ending = Ending.THIRTY_ONE
        place = rng.randrange(len(state.order))
        cards = [tuple(cards_of(table, hands.get(seat, 1))) for seat in range(len(state.hands))]
        _, result = showdown(
            state._replace(hands=tuple(cards), passed=(state.order[place],)), ending
        )

        knocker = np.array([place if ending is Ending.KNOCK else NOBODY])
        showdowns = Showdowns(np.array([[hand] for hand in hands.values()]), knocker)
        lost = losses(table, state.rules, showdowns)
        assert lost[:, 0].tolist() == [result.losses.get(seat, 0) for seat in state.order]
        if len(result.losses) == 1 and not state.rules.for_points:
            (chance,) = winning_chances(table, view, showdowns, lost)
            assert (chance > 1e-6) == result.after[view.seat].is_in
        endings.add(ending)
    assert endings == {Ending.KNOCK, Ending.THIRTY_ONE, Ending.FIRE}


def played_out_by_numpy(position, plan):
    """With the true cards as the only deal, and tactics that play for the best score."""
    state, view = position.state, position.view
    table = hand_table(view.rules, view.rules.hand_size)
    face_down = state.middle if view.phase is Phase.DEALER_CHOICE else ()
    deals = Deals(
        {
            seat: np.array([table.number(state.hands[seat])])
            for seat in view.order
            if seat != view.seat
        },
        numbers_of(table, face_down + state.stock),
        boldness=np.zeros((len(view.order), 1), dtype=int),
    )
    tactics = Tactics(worth=np.zeros(len(table)), gifts=np.zeros(len(table)))
    return Playout(table, view, deals, [plan], tactics).finish()


def played_out_by_the_engine(position, plan):
    """As `normal` plays, but with ties broken by the hands' numbers."""
    me, rules = position.state.turn, position.state.rules
    table = hand_table(rules, rules.hand_size)

    def by_number(hand, _):
        return (table.number(hand),)

    position = position.after(plan.move)
    while not isinstance(position.seen[-1], RoundEnded):
        view, lap = position.view, lap_of(position.view)
        knock_with = (
            planned_knock(rules, lap) / 2 if view.seat == me else knock_threshold(rules, lap)
        )
        if Draw() not in view.legal:
            move = plain_move(view, knock_with, by_number)
        elif (move := plain_move(view, knock_with)) == Take():
            # A playout passes over a card of the stock in every turn, drawn or not.
            stock = position.state.stock
            position = Position(position.state._replace(stock=stock[1:] + stock[:1]), position.seen)
        position = position.after(move)
    return position.seen[-1].result


def assert_played_out_as_by_the_engine(position, plan):
    view = position.view
    table = hand_table(view.rules, view.rules.hand_size)
    result, showdowns = (
        played_out_by_the_engine(position, plan),
        played_out_by_numpy(position, plan),
    )
    assert showdowns.hands[:, 0].tolist() == [table.number(result.hands[s]) for s in view.order]
    by_knock = result.ending is Ending.KNOCK
    assert showdowns.knocker[0] == (view.order.index(result.knocker) if by_knock else NOBODY)


def test_rounds_at_the_pot_are_played_out_as_by_the_engine():
    rng = Random(3)
    for position in random_positions(
        3, games=25, each=6, middle="pot", push=False, renew_789=False
    ):
        assert_played_out_as_by_the_engine(position, rng.choice(plans_for(position.view)))


def test_last_turns_at_the_piles_are_played_out_as_by_the_engine():
    compared = 0
    for position in random_positions(seed=4, games=20, each=12, middle="piles"):
        view = position.view
        for plan in plans_for(view):
            is_last = plan.move == Knock() or (
                view.knocker is not None and isinstance(plan.move, Discard)
            )
            if is_last and view.stock_size > len(view.order):
                assert_played_out_as_by_the_engine(position, plan)
                compared += 1
    assert compared > 100


@pytest.mark.parametrize("laid", ["7C 8D 9S", "9H 8H 7H", "7C 7D 9S", "8D 9S 10S"])
def test_the_pot_is_renewed_as_by_the_engine(laid):
    position = set_up("eenendertigen", f"AH KD QC  AS KC QD  {laid}  JC JD JH", renew_789=True)
    table = hand_table(position.state.rules, 3)
    pot = Pot(table, numbers_of(table, parse_cards("JC JD JH")), position.state.rules, False)
    pot.lay(ONLY_ONCE, parse_cards(laid))
    pot.renew_789(ONLY_ONCE)
    assert pot.pots[0] == table.number(position.state.middle)
