"""No text is cut, and every key has its place, whatever the rules, language and window."""

from random import Random

import pytest

from tests.support import NAMES, game_after, random_rules
from tests.tui.scenes.easel import context_for, picture, stages_of
from trettien.catalogue import languages
from trettien.engine.rules import SWITCHES
from trettien.host.stages import HandOver, Turn
from trettien.pages.page import Note
from trettien.players import Player
from trettien.problem import phrase
from trettien.text.words import Words

LONG_NAMES = [f"{name} Wilhelmsen-Møllerud-Aas"[:24] for name in NAMES]
WIDE_NAMES = ["王小明" * 8, "Ольга", *LONG_NAMES[2:]]
SIZES = [(80, 24), (80, 24), (80, 24), (100, 30), (116, 24), (120, 30), (80, 60), (200, 55)]


def random_pictures(seed, share):
    """That share of the stages of a random game, each with the words and a picture of it."""
    rng = Random(seed)
    rules = random_rules(rng)
    switches = {name: switch.read(rules) for name, switch in SWITCHES.items()}
    switches["lives"] = rng.choice([1, 1, 2, 6, 9])
    names = rng.choice([NAMES, LONG_NAMES, LONG_NAMES, WIDE_NAMES])
    seats = rng.choice([2, 3, 5, 6, rules.max_players, rules.max_players])
    game = game_after(players=map(Player, names[:seats]), seed=seed, **switches)
    while len(game.results) < 4 and not game.view().winners:
        game.shuffle() if game.turn is None else game.play(rng.choice(game.view(game.turn).legal))
        if game.turn is not None and rng.random() > share:
            continue
        words = Words(rng.choice(languages()), ascii_only=rng.random() < 0.2)
        size = rng.choice([*SIZES, (rng.randint(80, 210), rng.randint(24, 60))])
        changes = {
            "crowned": [0],
            "note": Note(" ".join([words("tip.last_turn")] * rng.randrange(3))[:140]),
            "events": tuple(game.seen[-1:]),
            "elapsed": rng.choice([0.1, 1.0, 9, 9, 9]),
            "game_number": rng.choice([1, 12]),
        }
        peeked = tuple(range(rng.randrange(seats)))
        unsaved = rng.choice([None, phrase("saving.unsaved")])
        stages = stages_of(game, peeked=peeked, unsaved=unsaved, open_hands=rng.random() < 0.2)
        yield words, [(stage, picture(stage, size, words, **changes)) for stage in stages]


@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_cut_and_every_move_has_a_place_clear_of_the_space_button(seed):
    for words, pictures in random_pictures(seed, share=0.15):
        by_kind = {type(stage): (stage, canvas) for stage, canvas in pictures}
        for stage, canvas in pictures:
            where = type(stage).__name__, canvas.size
            assert canvas.cut == [], where
            assert canvas.lines[-1].isspace(), where
        if Turn in by_kind:
            turn, canvas = by_kind[Turn]
            button, *_ = by_kind[HandOver][1].targets["space"]
            assert canvas.targets.keys() == context_for(turn, words).offer.labels.keys()
            for key, places in canvas.targets.items():
                assert all(canvas.key_at(*place.offset) == key for place in places)
                assert canvas.key_at(places[-1].right - 1, places[-1].y) == key
                # A digit's chip lies there. A second click on the same cell is ignored.
                assert key.isdigit() or not any(place.overlaps(button) for place in places)
