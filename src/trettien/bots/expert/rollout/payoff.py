"""Who loses at the end of many imagined rounds, and what that does to the chance of winning."""

from typing import NamedTuple

import numpy as np

from trettien.bots.expert.hand_table import Flags, Floats, HandTable, Ints
from trettien.engine.rules import Rules
from trettien.engine.scoring import FIRE, THIRTY_ONE
from trettien.engine.standing import Standing, Status, merit
from trettien.engine.view import View

# A player's claim to the game grows as this power of the losses that they can still afford.
_LIVES_POWER = 1.7
# In a points game, the half-points by which one round typically moves a lead.
_ROUND_SWING = 20
# The same in a game for rounds won, before it is scaled to the number of players.
_WINS_SWING = 1.7
_A_WIN = 2  # One point, in halves.


class Showdowns(NamedTuple):
    """The ends of many rounds. The last axis runs over them, and a place indexes `View.order`."""

    hands: Ints
    """By place: the final hand."""
    knocker: Ints
    """The place of the first to knock, or `NOBODY`."""
    by_top_hand: Flags
    """Whether a 31 or fire ended the round."""
    void: Flags


def own_place(view: View) -> int:
    assert view.seat is not None
    return view.order.index(view.seat)


def losses(table: HandTable, showdowns: Showdowns) -> Ints:
    """By place: the lives lost, as the engine settles it. In a game for rounds won, where only
    winning counts, it is 1 for everyone who did not win."""
    rules = table.rules
    strengths = table.strength.take(showdowns.hands)
    beaten: Flags = strengths < strengths.max(axis=0)
    if rules.for_wins:
        return (beaten | showdowns.void).astype(np.intp)
    lowest: Flags = strengths == strengths.min(axis=0)
    halves = table.halves.take(showdowns.hands)
    best = halves.max(axis=0)
    all_pay = (rules.thirty_one_costs == "others") | (rules.fire & (best == FIRE))
    to_top_hand = (halves < best) & (lowest | all_pay)
    knocked = np.arange(len(strengths))[:, None] == showdowns.knocker
    lost = np.where(showdowns.by_top_hand, to_top_hand, _to_knock(rules, lowest, beaten, knocked))
    return np.where(showdowns.void, 0, lost)


def _to_knock(rules: Rules, lowest: Flags, beaten: Flags, knocked: Flags) -> Ints:
    bad_knock = knocked & lowest
    if rules.who_loses == "all-but-best":
        return np.where(bad_knock & beaten, rules.bad_knock_costs, beaten)
    in_tie = {"one-life": 1, "safe": 0}.get(rules.knocker_tie, rules.bad_knock_costs)
    knocker_pays = np.where(lowest.sum(axis=0) > 1, in_tie, rules.bad_knock_costs)
    others_pay = lowest & ~bad_knock.any(axis=0) if rules.knocker_tie == "alone" else lowest
    lost = np.where(bad_knock, knocker_pays, others_pay)
    return np.maximum(lost, knocked & beaten) if rules.who_loses == "lowest-and-knocker" else lost


def winning_chances(table: HandTable, view: View, showdowns: Showdowns, lost: Ints) -> Floats:
    """A rough chance that the viewer wins the game among equals: their share of all the claims."""
    if view.rules.for_points:
        return _own_share(view, _claims_by_points(view, table.halves.take(showdowns.hands), lost))
    reserves = _reserves(view, lost)
    claims = reserves**_LIVES_POWER
    all_out = ~claims.any(axis=0)
    # If everyone goes out together, a replayed round costs nothing. Otherwise all are level.
    unharmed = _reserves(view, np.zeros_like(lost[:, :1])) ** _LIVES_POWER
    claims[:, all_out] = unharmed if view.rules.all_out == "replay" else 1
    chances = np.where(all_out & (view.rules.all_out == "share"), 1, _own_share(view, claims))
    if view.rules.game_ends == "first-out":
        game_ends = ~reserves.all(axis=0) & ~all_out
        return np.where(game_ends, _has_most_lives(view, lost, is_in=reserves > 0), chances)
    return chances


def is_decided(view: View) -> bool:
    """Whether the viewer wins, or loses, a game for points whatever happens in the rounds left."""
    rules = view.rules
    merits = [merit(view.standings[seat], view.rules) for seat in view.order]
    own_merit = merits.pop(own_place(view))
    lead = own_merit - max(merits)
    at_stake = (rules.rounds - view.rounds_played) * (_A_WIN if rules.for_wins else THIRTY_ONE)
    return rules.for_points and abs(lead) > at_stake


def _own_share(view: View, claims: Floats) -> Floats:
    share: Floats = claims[own_place(view)] / claims.sum(axis=0)
    return share


def _claims_by_points(view: View, halves: Ints, lost: Ints) -> Floats:
    rules = view.rules
    so_far = np.array([[view.standings[seat].halves] for seat in view.order])
    if rules.for_wins:
        leads = so_far + _A_WIN * (1 - lost)
        swing = _WINS_SWING / len(view.order) ** 0.5
    else:
        leads = -so_far - lost * halves
        swing = _ROUND_SWING
    rounds_left = rules.rounds - view.rounds_played - 1
    # How far a lead may still move. It is never quite 0, since it is divided by.
    spread = swing * (rounds_left**0.5 + 0.05)
    claims: Floats = np.exp((leads - leads.max(axis=0)) / spread)
    return claims


def _has_most_lives(view: View, lost: Ints, is_in: Flags) -> Flags:
    """Whether the viewer is among the players still in who have most lives after the round."""
    lives = np.array([[view.standings[seat].lives] for seat in view.order])
    if view.rules.last_chance == "one-round":
        on_last_chance = [
            [view.standings[seat].status is Status.LAST_CHANCE] for seat in view.order
        ]
        lives += on_last_chance  # Those who come through it get a life back.
    left = np.where(is_in, np.maximum(0, lives - lost), -1)
    has_most: Flags = left[own_place(view)] == left.max(axis=0)
    return has_most


def _reserves(view: View, lost: Ints) -> Ints:
    """By place: how many more lost rounds would put a player out, after the lives `lost` now."""
    standings = [view.standings[seat] for seat in view.order]
    lives = np.array([[standing.lives] for standing in standings])
    gets_last_chance = np.array([[_gets_last_chance(view, standing)] for standing in standings])
    if view.rules.last_chance == "first":
        runs_out = lost >= lives
        gets_last_chance = gets_last_chance & ~(runs_out & (runs_out.sum(axis=0) > 1))
    with_lives = np.maximum(0, lives - lost) + gets_last_chance
    reserves: Ints = np.where(lives > 0, with_lives, lost == 0)
    return reserves


def _gets_last_chance(view: View, standing: Standing) -> bool:
    return {
        "none": False,
        "everyone": True,
        "first": not any(other.had_last_chance for other in view.standings),
        "one-round": not standing.had_last_chance,
    }[view.rules.last_chance]
