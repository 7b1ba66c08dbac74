"""What was released keeps working: the names that docs/library.md shows, and a seed's deals."""

import pytest

from tests.support import game_after
from trettien import engine

NAMES = """
    GAMES Called Card Chairs DealerChose Dealt Discard Discarded Draw Drew Event Finish
    IllegalMove Join Knock Knocked Leave Move NotationError Phase PotRenewed Push Pushed
    Restocked RoundEnded Rules RulesError Score Shuffle Stand State StockRanOut Stood Swap
    SwapAll Swapped Take Took View apply cards_to_shuffle legal_moves new_game parse_cards
    parse_move score_hand view_for
"""
ATTRIBUTES = {
    "card": "suit rank value",
    "score": "points cards strength",
    "standing": "lives is_in halves",
    "result": "number dealer knocker hands scores losses wins after",
    "view": """
        rules phase stock_size rounds_played seat hand legal turn dealer knocker middle order
        chairs turns_taken lap passed called last_turn standings winners
    """,
}


def test_every_released_name_is_still_exported():
    assert set(NAMES.split()) <= set(engine.__all__) & set(dir(engine))


@pytest.mark.parametrize("kind", ATTRIBUTES)
def test_every_released_attribute_is_still_there(kind):
    state = engine.new_game(engine.GAMES["trettien"], players=2, dealer=1)
    state, events = engine.apply(state, engine.parse_move("shuffle AH KH QH"))
    result = events[-1].result
    examples = {
        "card": result.hands[0][0],
        "score": result.scores[0],
        "standing": result.after[0],
        "result": result,
        "view": engine.view_for(state),
    }
    assert set(ATTRIBUTES[kind].split()) <= set(dir(examples[kind]))


def test_a_seed_gives_the_deal_that_it_always_has():
    game = game_after(seed=31)
    game.shuffle()
    assert game.record().moves[0].startswith("shuffle AH 10H 4D KC 7H 9C 3H 5C 10S KS ")
