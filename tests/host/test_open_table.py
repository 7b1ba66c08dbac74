"""What everyone may see: the cards that are known, open hands, and a new deal under new rules."""

from functools import partial
from random import Random

import pytest

from tests.support import (
    HIGH,
    LOW,
    NAMES,
    game_after,
    hosted,
    open_table,
    pick,
    press,
    random_steps,
)
from trettien.engine import Dealt, Swapped, Took, parse_cards, parse_move
from trettien.engine.view import view_for
from trettien.files.ruleset import RuleSet
from trettien.files.saves import SaveFile
from trettien.history import archive
from trettien.host.actions import Play, Rematch, Step
from trettien.host.host import Host
from trettien.host.saved_game import SavedGame
from trettien.host.stages import HandOver, Table, Turn
from trettien.players import Player

DEAL = f"shuffle {HIGH} {LOW} 2C 3C 4C"


@pytest.mark.parametrize("seed", range(25))
def test_the_known_cards_are_those_held_that_were_taken_in_the_open(seed):
    seen, taken = [], {}
    for _, _, state, events in random_steps(seed):
        for event in events:
            if isinstance(event, Dealt):
                seen, taken = [], {}
            elif isinstance(event, Took | Swapped):
                cards = [event.card] if isinstance(event, Took) else event.took
                taken |= dict.fromkeys(cards, event.seat)
        seen += events
        if state.turn is not None:
            taken = {card: seat for card, seat in taken.items() if card in state.hands[seat]}
            known = Table(None, (), view_for(state), tuple(seen)).known_cards()
            assert {card: seat for seat in known for card in known[seat]} == taken
        if state.rounds_played > 2:
            break


@pytest.mark.parametrize("seed", range(20))
def test_the_known_cards_never_depend_on_a_hidden_one(seed):
    """Two tables make the same public moves, and each seat keeps two other cards all along."""
    rng = Random(seed)
    hidden = ["7C", "8C", "9C", "10C", "JC", "QC"]
    hosts = []
    for _ in range(2):
        rng.shuffle(hidden)
        hands = f"AS {hidden[0]} {hidden[1]} KS {hidden[2]} {hidden[3]} QS {hidden[4]} {hidden[5]}"
        hosts.append(hosted(game_after(f"shuffle {hands} 7D 8H 9S", base="eenendertigen", seats=3)))
    for _ in range(12):
        for host in hosts:
            host.do(Step.REVEAL)
        view = hosts[0].stage.view
        (mine,) = (card for card in view.hand if card.suit != "C")
        move = parse_move(f"swap {mine} {rng.choice(view.middle)}")
        for host in hosts:
            host.do(Play(move))
        one, other = (host.stage.table.known_cards() for host in hosts)
        assert one == other != {}


def with_open_hands(**options):
    return Host(SavedGame(game_after(DEAL, **options), SaveFile(), open_hands=True), can_hide=False)


def test_open_hands_need_no_hand_over_and_are_never_covered():
    navigator = open_table(with_open_hands())
    page = press(navigator, "d", "4").top
    navigator.run(page.step_away)
    assert isinstance(page.game.stage, Turn) and page.description.view.seat == 1
    assert set(page.game.table.face_up[0]) == set(parse_cards(HIGH))


def test_with_open_hands_a_slip_can_be_taken_back_until_the_next_move():
    page = press(open_table(with_open_hands()), "k", "u").top
    assert page.description.view.seat == 0 and not page.game.table.view.passed


def test_computers_keep_their_cards_hidden_at_a_table_with_open_hands():
    players = [Player("Anne"), Player("Robo", "easy"), Player("Cato")]
    assert with_open_hands(players=players).stage.table.face_up.keys() == {0, 2}


def test_open_hands_stay_with_their_game_and_its_rematch_and_reach_no_other():
    players = [Player(name) for name in NAMES[:2]]
    host = Host.start(RuleSet.of_game(), players, seed=1, open_hands=True)
    assert isinstance(Host.resume(host.file).stage, Turn)
    host.do(Rematch(tuple(players), RuleSet.of_game()))
    assert host.stage.table.open_hands
    assert isinstance(Host.start(RuleSet.of_game(), players, seed=1).stage, HandOver)


def test_rules_are_put_right_from_the_menu_and_the_old_game_is_kept():
    navigator = press(open_table(hosted(game_after(DEAL))), "space", "d")
    old = navigator.top.game.host.file
    editor = pick(press(navigator, "m"), "Change the rules").top
    navigator.run(partial(next(row for row in editor.choices() if "wild_aces" in row.id).step, 1))
    press(navigator, "p")
    page = navigator.top
    assert page.ruleset.rules.wild_aces and isinstance(page.game.stage, HandOver)
    assert page.game.narrator.names == NAMES[:2] and not page.game.table.view.turns_taken
    assert {game.path for game in archive.everything().games} == {old, page.game.host.file}
