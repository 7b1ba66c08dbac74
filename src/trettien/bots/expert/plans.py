"""The ways to play out the rest of one's turn, and the expert's rules of thumb about them."""

from collections.abc import Iterable
from typing import NamedTuple

from trettien.bots.simple import knock_threshold
from trettien.engine.cards import Card, Cards
from trettien.engine.moves import Discard, Draw, Knock, Move, Push, Stand, Swap, SwapAll, Take
from trettien.engine.phase import Phase
from trettien.engine.scoring import THIRTY, THIRTY_ONE, score_hand
from trettien.engine.view import View, counts_as_knock, hand_after, next_seat

# After so many laps the expert grows impatient, and from the last it knocks with anything.
_PATIENT_LAPS = 8
_LAST_LAP = 20
# The turns for which the expert may sit on 30 or more.
_LONGEST_WAIT = 2


class Plan(NamedTuple):
    move: Move
    hand: Cards | None
    """At the end of the turn; None if that depends on a hidden card."""
    offered: Cards
    """What the next player will find: the top discard or the pot, as far as it is known."""
    knocks: bool
    """Whether the player has knocked by the end of the turn."""
    score: int
    """The half-points of `hand`, or of the present hand if that is not known."""


def plans_for(view: View) -> list[Plan]:
    """One plan for each legal move, or for each way to finish the turn if the move does not.

    Only a `Draw` leaves the rest of the turn open.
    """
    return [plan for move in view.legal for plan in _plans_with(view, move)]


def _plans_with(view: View, move: Move) -> list[Plan]:
    match move:
        case Take():
            plans = plans_for(after_taking(view))
            # Taking a card only to throw it back is no plan.
            return [plan._replace(move=move) for plan in plans if plan.offered != view.middle[-1:]]
        case Knock() if view.rules.knock_and_move and view.rules.has_pot:
            then = [*(other for other in view.legal if other not in (move, Push())), Stand()]
            return _after_knocking(view, then)
        case Knock() if view.phase is Phase.DISCARD:
            return _after_knocking(view, [other for other in view.legal if other != move])
    hand = hand_after(view, move)
    knocks = view.seat in view.passed or counts_as_knock(view, move)
    return [Plan(move, hand, offered_after(view, move), knocks, halves(view, hand or view.hand))]


def offered_after(view: View, move: Move) -> Cards:
    """The open cards that the next player finds, if `move` ends the turn."""
    match move:
        case Discard(card):
            return (card,)
        case Swap(mine, theirs):
            return tuple(mine if card == theirs else card for card in view.middle)
        case SwapAll():
            return view.hand
        case _:
            return view.middle if view.rules.has_pot else view.middle[-1:]


def _after_knocking(view: View, then: list[Move]) -> list[Plan]:
    plans = (plan for move in then for plan in _plans_with(view, move))
    return [plan._replace(move=Knock(), knocks=True) for plan in plans]


def after_taking(view: View) -> View:
    """The view that the player has after taking the top discard."""
    rules = view.rules
    held = (*view.hand, view.middle[-1])
    legal: list[Move] = [Discard(card) for card in (held if rules.throw_back else view.hand)]
    may_knock = not view.last_turn and (view.lap > 0 or rules.first_lap_knock)
    if rules.knock_and_move and may_knock and halves(view, held) >= 2 * view.knock_needs:
        legal.append(Knock())
    return view._replace(phase=Phase.DISCARD, hand=held, middle=view.middle[:-1], legal=(*legal,))


def halves(view: View, cards: Iterable[Card]) -> int:
    return score_hand(tuple(cards), view.rules).halves


def most_natural(view: View, plans: Iterable[Plan]) -> Plan:
    """The plan that a sensible player picks at a glance: most points, and no rash knock."""

    def appeal(plan: Plan) -> tuple[object, ...]:
        is_rash = plan.knocks and plan.score < 2 * knock_threshold(view.rules, view.lap)
        hand = plan.hand or view.hand
        strength = score_hand(hand, view.rules).strength
        pips = sum(card.value for card in hand)
        # For the same score: a new card rather than the top discard, and high cards for low.
        newness = (plan.move == Draw()) - (plan.move == Take())
        # The round's very last move has nothing to build for, and nobody to block.
        keeps_at_the_end = plan.move == Stand() and next_seat(view) is None
        return not is_rash, plan.score, plan.knocks, newness, strength, keeps_at_the_end, pips

    return max(plans, key=appeal)


def acceptable_plans(view: View) -> list[Plan]:
    """The plans that neither pass up a 31 nor drag a round out, the most natural first."""
    plans = plans_for(view)
    if winning := [plan for plan in plans if plan.hand and plan.score >= THIRTY_ONE]:
        plans = winning
    knocking = [plan for plan in plans if plan.knocks]
    if knocking and _must_knock(view):
        plans = knocking
    natural = most_natural(view, plans)
    return [natural, *(plan for plan in plans if plan != natural)]


def _must_knock(view: View) -> bool:
    """Whether the round has gone on too long, or the player has sat too long on 30 or more."""
    # A player cannot tell from the events since when they have held 30, so the lap decides.
    may_sit = view.lap % (_LONGEST_WAIT + 1) != 0 and view.lap <= _PATIENT_LAPS
    return view.lap >= _LAST_LAP or (halves(view, view.hand) >= THIRTY and not may_sit)


def impatience(view: View) -> int:
    """How overdue a knock is: 1 with a hand of 30, and ever more in a long round. Else 0.

    Waiting for a rival to knock wins slightly more, but it is no fun for the others.
    """
    laps_over = max(0, view.lap - _PATIENT_LAPS)
    return 1 + laps_over if halves(view, view.hand) >= THIRTY - 2 * laps_over else 0
