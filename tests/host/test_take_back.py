from random import Random

import pytest

from tests.support import HIGH, LOW, NAMES, game_after, random_rules
from trettien.engine import parse_move
from trettien.engine.moves import Knock
from trettien.engine.phase import Phase
from trettien.files.ruleset import RuleSet
from trettien.host.game import Game
from trettien.players import Player

DEAL = f"shuffle {HIGH} {LOW} 10S"


def visible(game, seat):
    view = game.view(seat)
    return {*view.hand, *view.middle}


@pytest.mark.parametrize("seed", range(60))
def test_take_back_reveals_nothing_and_changes_no_card_to_come(seed):
    """One table tries moves and takes them back. Its twin never does, and they end up the same."""
    rng = Random(seed)
    rules = random_rules(rng)
    players = [Player(name) for name in NAMES[: rng.choice([2, rules.max_players])]]
    fickle, steady = (Game.start(RuleSet("trettien", rules), players, seed) for _ in range(2))
    while fickle.phase is not Phase.OVER and fickle.moves_made < 300:
        if (seat := fickle.turn) is None:
            fickle.shuffle(), steady.shuffle()
            continue
        known = visible(fickle, seat)
        legal = fickle.view(seat).legal
        move = rng.choices(legal, [0.1 if move == Knock() else 1 for move in legal])[0]
        fickle.play(move)
        if fickle.take_back_seat is not None and rng.random() < 0.5:
            assert visible(fickle, seat) <= known
            fickle.take_back()
        else:
            steady.play(move)
        assert (fickle._state, fickle.seen, fickle.results) == (
            steady._state,
            steady.seen,
            steady.results,
        )
    assert fickle.record() == steady.record()


def play(game, *moves):
    for move in moves:
        game.play(parse_move(move))
    return game


def test_a_drawn_card_stays_drawn_but_a_taken_one_goes_back():
    game = play(game_after(DEAL), "draw", "discard KH")
    game.take_back()
    assert (game.phase, game.take_back_seat) == (Phase.DISCARD, None)
    game = play(game_after(DEAL), "take", "discard KH")
    game.take_back(), game.take_back()
    assert game.view(0) == game_after(DEAL).view(0)


def test_a_knock_that_brings_a_new_pot_is_final():
    laundry = f"shuffle {HIGH} {LOW} 7C 8C 9D 7D 8H 9S"
    game = play(game_after(laundry, base="eenendertigen", renew_789=True), "knock")
    assert game.take_back_seat is None
