"""An old position, set up as its player saw it."""

from trettien.host.replay import Decision, Review
from trettien.host.stages import Table, Turn
from trettien.host.visibility import with_sorted_hand


def turn_before(decision: Decision, review: Review) -> Turn:
    """The stage on which `decision` was made. No game lies behind it."""
    *earlier, current = review.rounds[: decision.round_index + 1]
    table = Table(
        review.ruleset,
        review.players,
        decision.view._replace(seat=None, hand=(), legal=()),
        current.seen[: decision.events_seen],
        tuple(round_.result for round_ in earlier),
    )
    return Turn(table, with_sorted_hand(decision.view))
