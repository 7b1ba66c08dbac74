"""What the expert learns about its rivals from the finished rounds."""

from functools import partial
from random import Random

import numpy as np
import pytest

from benchmarks import styles
from tests.bots.positions import Position, random_positions, set_up
from tests.support import game_after, saved
from trettien.bots.expert import hand_table
from trettien.bots.expert.opponents import beliefs, likelihood
from trettien.bots.expert.opponents.styles import MANNERS, THRESHOLDS, Manner
from trettien.bots.expert.plans import plans_for
from trettien.bots.expert.search import Search
from trettien.bots.simple import plain_move
from trettien.engine import GAMES, Shuffle, cards_to_shuffle, new_game
from trettien.host.bot_jobs import thinking
from trettien.host.saved_game import load


def knocking_with(points, view, seen, rng):
    return plain_move(view, points - max(0, view.lap - 7))


def rounds_of(play, game="trettien", rounds=6, seed=1):
    """The events of rounds in which both seats `play` so."""
    rng = Random(seed)
    earlier = ()
    while len(earlier) < rounds:
        position = Position(new_game(GAMES[game], 2, dealer=len(earlier) % 2), (), earlier)
        while position.earlier == earlier:
            if due := cards_to_shuffle(position.state):
                position = position.after(Shuffle(tuple(rng.sample(due, len(due)))))
            else:
                position = position.after(play(position.view, position.seen, rng))
        earlier = position.earlier
    return earlier


def posterior(earlier, game="trettien"):
    return beliefs.style_posteriors(hand_table.hand_table(GAMES[game], 3), 2, earlier)[0]


def believed_threshold(earlier, game="trettien", lap=2):
    return posterior(earlier, game).habits @ THRESHOLDS[lap]


@pytest.mark.parametrize("game", ["trettien", "eenendertigen"])
@pytest.mark.parametrize(("points", "lap"), [(21, 0), (30, 3)])
def test_it_learns_when_a_rival_knocks(game, points, lap):
    earlier = rounds_of(partial(knocking_with, points), game, rounds=12)
    assert believed_threshold((), game, lap) != pytest.approx(points, abs=3)
    assert believed_threshold(earlier, game, lap) == pytest.approx(points, abs=2)


def test_it_learns_from_knocks_that_were_not_made():
    def only_seat_one_knocks(view, seen, rng):
        return knocking_with(30 if view.seat else 99, view, seen, rng)

    assert believed_threshold(rounds_of(only_seat_one_knocks, rounds=12)) > 28


def test_it_notices_a_change_of_style():
    bold, patient = (rounds_of(partial(knocking_with, points), rounds=9) for points in (22, 30))
    assert believed_threshold(patient + bold) < 24.5
    assert believed_threshold(bold + patient) > 27


@pytest.mark.parametrize("game", ["trettien", "eenendertigen"])
def test_it_learns_whether_a_rival_plans_and_blocks(game):
    plain, club = (
        Manner(*MANNERS @ posterior(rounds_of(play, game), game).manners)
        for play in (styles.patient, styles.club_patient)
    )
    assert plain.hope < 0.5 < 1 < club.hope
    assert plain.spite < 0.2 < 0.5 < club.spite


def test_the_same_knock_means_less_from_a_rival_known_to_be_bold():
    position = set_up("trettien", "KS 2D 3C  KH 9H 6H  2C", "knock")

    def risk(points):
        earlier = rounds_of(partial(knocking_with, points), rounds=12)
        search = Search(position.view, position.seen, Random(1), earlier)
        return np.mean(search.play_out(plans_for(position.view)[:1], 500).cost)

    assert risk(20) + 0.2 < risk(27)


def test_a_resumed_game_is_judged_the_same_as_one_that_was_played_through():
    def chances(position):
        search = Search(position.view, position.seen, Random(1), position.earlier)
        return search.play_out(plans_for(position.view)[:2], 30).chance.tolist()

    positions = [p for p in random_positions(seed=6, games=5, each=5, hand_size=3) if p.earlier]
    positions.sort(key=lambda position: len(position.earlier))
    warm = list(map(chances, positions))
    assert len(warm) > 10
    for position, expected in zip(positions, warm, strict=True):
        for module in (beliefs, likelihood):
            for cached in vars(module).values():
                getattr(cached, "cache_clear", lambda: None)()
        assert chances(position) == expected


def test_a_game_loaded_from_its_file_gives_the_expert_all_that_it_had_learnt_from():
    def question(view, seen, rng, earlier):
        return view, seen, rng.getstate(), earlier

    game = game_after(lives=5)
    while len(game.earlier) < 2 or len(game.seen) < 3 or game.turn is None:
        game.shuffle() if game.turn is None else game.play(plain_move(game.view(game.turn), 24))
    resumed = load(saved(game)).game
    assert thinking(question, resumed, resumed.seed)() == thinking(question, game, game.seed)()
