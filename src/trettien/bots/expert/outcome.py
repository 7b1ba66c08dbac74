"""Who loses at the end of many imagined rounds, and what that does to the chance of winning."""

from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hands import Flags, Floats, HandTable, Ints
from trettien.engine.rules import Rules
from trettien.engine.scoring import FIRE, THIRTY_ONE
from trettien.engine.standing import Standing
from trettien.engine.view import View

NOBODY = -1

# A player's claim to the game grows as this power of the losses that they can still afford.
_LIVES_POWER = 1.7
# The expert expects to do better than an equal in the rounds to come.
_OWN_EDGE = 2.5
# In a points game, the half-points by which one round typically moves a lead.
_ROUND_SWING = 20


class Showdowns(NamedTuple):
    """The last axis runs over the rounds. A place is an index into `View.order`."""

    hands: Ints
    """By place."""
    knocker: Ints
    """The knocker's place, if the round ended by the knock, or else `NOBODY`."""


def own_place(view: View) -> int:
    assert view.seat is not None
    return view.order.index(view.seat)


def losses(table: HandTable, rules: Rules, showdowns: Showdowns) -> Ints:
    """By place, the lives lost, as the engine settles it."""
    strengths = table.strength.take(showdowns.hands)
    lowest: Flags = strengths == strengths.min(axis=0)
    best = showdowns.hands.max(axis=0)
    beaten = strengths < table.strength.take(best)
    all_pay = table.halves.take(best) >= (
        THIRTY_ONE if rules.thirty_one_costs == "others" else FIRE
    )
    lost = np.where(showdowns.knocker == NOBODY, beaten & (lowest | all_pay), lowest)

    alone = 2 if rules.knocker_penalty and not rules.for_points else 1
    tied = {"lowest": alone, "one-life": 1, "safe": 0}[rules.knocker_tie]
    knocked = np.arange(len(strengths))[:, None] == showdowns.knocker
    return lost * np.where(knocked, np.where(lowest.sum(axis=0) > 1, tied, alone), 1)


def winning_chances(table: HandTable, view: View, showdowns: Showdowns, lost: Ints) -> Floats:
    """A rough chance that the viewer wins the game: their share of all the players' claims."""
    standings = [view.standings[seat] for seat in view.order]
    if view.rules.for_points:
        totals = lost * table.halves.take(showdowns.hands) + [[seat.halves] for seat in standings]
        rounds_left = view.rules.rounds - view.rounds_played - 1
        claims = np.exp((totals.min(axis=0) - totals) / (_ROUND_SWING * rounds_left**0.5 + 1))
    else:
        reserves = [[_reserve(view, seat, loss) for loss in range(3)] for seat in standings]
        # The small extra shares out a round that would put everyone out.
        claims = np.take_along_axis(np.array(reserves) ** _LIVES_POWER + 1e-9, lost, axis=1)
    own = claims[own_place(view)]
    chances: Floats = _OWN_EDGE * own / (claims.sum(axis=0) + (_OWN_EDGE - 1) * own)
    return chances


def _reserve(view: View, standing: Standing, loss: int) -> int:
    """How many more lost rounds would put a player out, after losing `loss` lives now."""
    if not standing.lives:
        return 0 if loss else 1
    has_last_chance = {
        "none": False,
        "everyone": True,
        "first": all(other.lives for other in view.standings),
        "one-round": not standing.had_last_chance,
    }[view.rules.last_chance]
    return max(0, standing.lives - loss) + has_last_chance
