from random import Random

from tests.bots.positions import Position, random_positions
from trettien.bots import advise
from trettien.engine.phase import Phase
from trettien.players import LEVELS


def with_hidden_cards_permuted(position: Position, rng: Random) -> Position:
    state = position.state
    face_down = state.middle if state.phase is Phase.DEALER_CHOICE else ()
    others = [hand for seat, hand in enumerate(state.hands) if seat != state.turn]
    hidden = [card for cards in (*others, state.stock, face_down) for card in cards]
    swapped = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def permuted(cards):
        return tuple(swapped.get(card, card) for card in cards)

    hands = tuple(map(permuted, state.hands))
    state = state._replace(hands=hands, stock=permuted(state.stock), middle=permuted(state.middle))
    return position._replace(state=state)


def moves_and_hint(position: Position):
    moves = [position.move_of(level, seed=7) for level in LEVELS]
    return moves, advise(position.view, position.seen, Random(7), position.earlier)


def test_moves_and_hints_stay_the_same_when_hidden_cards_are_permuted():
    rng = Random(5)
    positions = list(random_positions(seed=5, games=8, each=3))
    assert sum(bool(position.earlier) for position in positions) > 8
    answers = [moves_and_hint(position) for position in positions]
    # In reverse, so that anything carried over from one call to the next would show.
    for position, answer in reversed(list(zip(positions, answers, strict=True))):
        twin = with_hidden_cards_permuted(position, rng)
        assert twin.state != position.state
        assert moves_and_hint(twin) == answer
        moves, hint = answer
        assert hint.move == moves[LEVELS.index("expert")]
