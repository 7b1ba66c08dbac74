"""A child who has just learnt the game: sensible, but not always looking, and eager to knock."""

from random import Random

from trettien.bots.simple import knock_threshold, plain_move
from trettien.engine.cards import Cards
from trettien.engine.moves import Move, Swap, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.rules import Rules
from trettien.engine.scoring import score_hand
from trettien.engine.view import View

_ONLY_GLANCES = 0.5
_EAGERNESS = 2


def easy_move(view: View, rng: Random) -> Move:
    if view.phase is Phase.TURN and rng.random() < _ONLY_GLANCES:
        view = view._replace(legal=_noticed_at_a_glance(view, rng))
    return plain_move(view, knock_threshold(view.rules, view.lap) - _EAGERNESS, _by_matches)


def _by_matches(hand: Cards, rules: Rules) -> tuple[int, ...]:
    """Three small hearts look better than the ace and king of spades."""
    score = score_hand(hand, rules)
    return len(score.cards), score.halves


def _noticed_at_a_glance(view: View, rng: Random) -> tuple[Move, ...]:
    """A glance misses the discard pile, and all of the pot but one card."""
    noticed = rng.choice(view.middle)
    return tuple(
        move
        for move in view.legal
        if not isinstance(move, Take | SwapAll)
        and (not isinstance(move, Swap) or move.pot_card == noticed)
    )
