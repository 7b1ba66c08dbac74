"""Rivals that no tuning of the expert has ever met. Keep it so: they are only for reporting.

They are plug-ins, and borrow their moves from styles.py beside them.
"""

from random import Random

from styles import Cards, Events, club, falling, next_seat, plain, play, points, rising, seen_taking

from trettien.engine import Move, Phase, Swap, Take, View


def turncoat(view: View, seen: Events, rng: Random) -> Move:
    """Changes style every second round: `patient`, then `club_sharp`, and back."""
    if view.rounds_played // 2 % 2:
        return club(view, seen, rising(view))
    return plain(view, falling(30, view))


def watcher(view: View, seen: Events, rng: Random) -> Move:
    """Plays as `club`, and knocks by what it sees: with 23, and 2 more for each card that the next
    player has taken, but never with less than 2 above what those cards score."""
    theirs = seen_taking(next_seat(view), seen)
    needed = max(23 + 2 * len(theirs), points(theirs, view.rules) + 2 if theirs else 0)
    return club(view, seen, falling(needed, view))


def collector(view: View, seen: Events, rng: Random) -> Move:
    """Loves aces and pairs, takes an open card only for 4 points or more, and knocks by mood, with
    anything from 24 to 31."""

    def value(hand: Cards, _: Cards) -> float:
        ranks = [card.rank for card in hand]
        score = points(hand, view.rules)
        fancy = 3 * (len(set(ranks)) < len(ranks)) + 2 * sum(card.value == 11 for card in hand)
        return score + fancy if score < 28 else 2 * score

    return play(view, falling(rng.uniform(24, 31), view), value, drawing_adds=3.9)


def bluffer(view: View, seen: Events, rng: Random) -> Move:
    """As `normal`, but on a third of its turns it knocks on a weak hand, sits on a strong one, or
    picks up a card to mislead."""
    knock_with = (25 if view.rules.wild_aces else 26) - max(0, view.lap - 4)
    honest = plain(view, knock_with)
    if view.phase is not Phase.TURN or view.last_turn or rng.random() > 1 / 3:
        return honest
    return rng.choice((plain(view, knock_with - 6), plain(view, 31), misleading(view, honest)))


def misleading(view: View, honest: Move) -> Move:
    """Pick up the discard whatever it is, or leave the best card of the pot for another."""
    if Take() in view.legal:
        return Take()
    if isinstance(honest, Swap):
        others = [m for m in view.legal if isinstance(m, Swap) and m.pot_card != honest.pot_card]
        return plain(view._replace(legal=tuple(others)), 31)
    return honest
