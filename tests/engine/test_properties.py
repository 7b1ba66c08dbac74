"""What holds in every game, under any mix of switches."""

from random import Random

from hypothesis import given, settings
from hypothesis.strategies import integers

from tests.support import NAMES, random_steps
from trettien.engine import IllegalMove, apply, legal_moves, view_for
from trettien.engine.cards import DECKS
from trettien.engine.moves import Discard, Draw, Knock, Push, Stand, Swap, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.files.record import Record
from trettien.files.ruleset import RuleSet
from trettien.host.game import Game
from trettien.players import Player


def on_random_games(count):
    seeded = settings(max_examples=count, derandomize=True, deadline=None, database=None)
    return lambda test: seeded(given(seed=integers(0, 2**32))(test))


@on_random_games(150)
def test_no_card_is_lost_or_doubled(seed):
    for _, _, state, _ in random_steps(seed):
        if state.hands:
            cards = [card for pile in (*state.hands, state.stock, state.middle) for card in pile]
            assert tuple(sorted(cards)) == DECKS[state.rules.deck]


@on_random_games(40)
def test_exactly_the_listed_moves_are_accepted(seed):
    for state, *_ in random_steps(seed):
        hand = state.hands[state.turn] if state.turn is not None else ()
        cards = [*hand, *state.middle[-3:], *state.stock[:1]]
        tried = [Draw(), Take(), SwapAll(), Push(), Knock(), Stand(), *map(Discard, cards)]
        tried += [Swap(mine, theirs) for mine in cards for theirs in cards]
        assert {move for move in tried if accepts(state, move)} == set(legal_moves(state))


def accepts(state, move):
    try:
        apply(state, move)
    except IllegalMove:
        return False
    return True


@on_random_games(80)
def test_a_record_replays_to_the_same_state(seed):
    steps = list(random_steps(seed))
    first, seats = steps[0][0], len(steps[0][0].standings)
    players, moves = tuple(map(Player, NAMES[:seats])), [str(step[1]) for step in steps]
    late = tuple(seat for seat in range(seats) if first.standings[seat].is_away)
    for length in (len(steps), (len(steps) + 1) // 2):
        ruleset = RuleSet("trettien", first.rules)
        game = Game(Record(ruleset, players, first.dealer, moves[:length], late=late))
        assert game._state == steps[length - 1][2]


@on_random_games(60)
def test_a_view_does_not_depend_on_hidden_cards(seed):
    rng = Random(seed)
    for _, _, state, _ in random_steps(seed):
        if state.hands:
            seat = rng.choice([None, *range(len(state.hands))])
            assert view_for(permuted(state, seat, rng), seat) == view_for(state, seat)


def permuted(state, seat, rng):
    pot_is_hidden = state.phase is Phase.DEALER_CHOICE
    hidden = [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
    hidden += state.stock + (state.middle if pot_is_hidden else ())
    becomes = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def changed(cards):
        return tuple(becomes.get(card, card) for card in cards)

    hands = tuple(map(changed, state.hands))
    return state._replace(hands=hands, stock=changed(state.stock), middle=changed(state.middle))
