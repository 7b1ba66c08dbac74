"""What version 1.0.0 released keeps working: its names, the engine's modules and its deals."""

from importlib import import_module

import pytest

from tests.support import game_after

RELEASED = {
    "trettien": "__version__",
    "trettien.bots": "Hint advise choose_move judge",
    "trettien.simulate": "PlugIn Totals simulate wilson_interval",
    "trettien.engine": """
        GAMES Called Card Chairs DealerChose Dealt Discard Discarded Draw Drew Event Finish
        IllegalMove Join Knock Knocked Leave Move NotationError Phase PotRenewed Push Pushed
        Restocked RoundEnded Rules RulesError Score Shuffle Stand State StockRanOut Stood Swap
        SwapAll Swapped Take Took View apply cards_to_shuffle legal_moves new_game parse_cards
        parse_move score_hand view_for
    """,
    "trettien.engine.legal": "IllegalMove Refusal cards_to_shuffle check is_knock legal_moves",
}
ENGINE_MODULES = """
    cards checks events legal moves phase play presets refusal rules scoring settle standing
    state turns verdict view
"""


@pytest.mark.parametrize(("path", "names"), RELEASED.items(), ids=RELEASED)
def test_every_released_name_is_still_exported_by_its_module(path, names):
    module = import_module(path)
    assert set(names.split()) <= set(module.__all__) & set(dir(module))


def test_the_engine_keeps_its_modules():
    for name in ENGINE_MODULES.split():
        assert import_module(f"trettien.engine.{name}")


def test_a_seed_gives_the_deal_that_it_always_has():
    game = game_after(seed=31)
    game.shuffle()
    assert game.record().moves[0].startswith("shuffle AH 10H 4D KC 7H 9C 3H 5C 10S KS ")
