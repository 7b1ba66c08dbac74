"""Rivals that no tuning of the expert has ever met. Keep it so: they are only for reporting.

They are plug-ins, and borrow their moves from styles.py beside them.
"""

from random import Random

from styles import Cards, Events, club, falling, next_seat, plain, play, points, rising, seen_taking

from trettien.engine import Move, View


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
        ranks, score = [card.rank for card in hand], points(hand, view.rules)
        fancy = 3 * (len(set(ranks)) < len(ranks)) + 2 * sum(card.value == 11 for card in hand)
        return score + fancy if score < 28 else 2 * score

    return play(view, falling(rng.uniform(24, 31), view), value, drawing_adds=3.9)
