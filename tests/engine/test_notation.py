import pytest

from trettien.engine import (
    Card,
    NotationError,
    Rules,
    RulesError,
    new_game,
    parse_cards,
    parse_move,
)


@pytest.mark.parametrize(
    "text", ["10H", "10h", "TH", "th", "H10", "♥10", "10♥", "10♥\ufe0f", "10H,"]
)
def test_every_spelling_of_a_card(text):
    assert parse_cards(text) == (Card("H", 10),)


@pytest.mark.parametrize("text", ["1H", "11S", "H", "10", "ZZ", "AHKH"])
def test_what_is_not_a_card_is_named(text):
    with pytest.raises(NotationError) as error:
        parse_cards(f"AS {text}")
    assert (error.value.expected, error.value.text) == ("card", text)


@pytest.mark.parametrize(
    "text",
    ["draw", "take", "discard 7H", "swap 7H AS", "swap-all", "leave 2", "shuffle", "shuffle 2C"],
)
def test_moves_read_back_in_any_case(text):
    assert str(parse_move(f" {text.swapcase()} ")) == text


@pytest.mark.parametrize("text", ["", "fly", "draw 7H", "discard", "swap 7H", "leave", "leave -1"])
def test_what_is_not_a_move(text):
    with pytest.raises(NotationError):
        parse_move(text)


@pytest.mark.parametrize(
    "switches", [{"lives": 0}, {"lives": True}, {"fire": 1}, {"middle": "pot", "hand_size": 4}]
)
def test_impossible_rules(switches):
    with pytest.raises(RulesError):
        Rules(**switches)


@pytest.mark.parametrize(
    ("deck", "hand_size", "most"), [(52, 3, 12), (52, 4, 12), (32, 3, 9), (32, 4, 7)]
)
def test_table_sizes(deck, hand_size, most):
    rules = Rules(deck=deck, hand_size=hand_size)
    assert len(new_game(rules, most).standings) == most
    for players in (1, most + 1):
        with pytest.raises(RulesError):
            new_game(rules, players)
