"""The course of many imagined rounds: who still plays, and how each round ends.

It follows engine/turns.py. A place is an index into `View.order`.
"""

import numpy as np

from trettien.bots.expert.hand_table import Flags, Ints
from trettien.engine.scoring import FIRE, THIRTY_ONE
from trettien.engine.view import View

NOBODY = -1


class Course:
    """The last axis runs over the rounds, which all start where `view` stands."""

    def __init__(self, view: View, rounds: int) -> None:
        self._rules = view.rules
        self.playing: Flags = np.repeat([[seat in view.queue] for seat in view.order], rounds, 1)
        """By place: whether that player still gets a turn."""
        self.last_turns: Flags = np.full(rounds, view.last_turn)
        knocker = NOBODY if view.knocker is None else view.order.index(view.knocker)
        self.knocker: Ints = np.full(rounds, knocker)
        """The place of the first to knock, or `NOBODY`."""
        self.by_top_hand: Flags = np.full(rounds, bool(view.called))
        self.void: Flags = np.full(rounds, fill_value=False)
        self.goes_on: Flags = np.full(rounds, fill_value=True)

    def end_turn(self, place: int, rounds: Ints, halves: Ints, knocked: Flags) -> None:
        """The player has had a turn in these `rounds`, and now has that score."""
        rules = self._rules
        ends_turns = knocked | self.last_turns.take(rounds)
        if rules.thirty_one_ends != "when-dealt" or rules.fire:
            on_top = halves >= (FIRE if rules.thirty_one_ends == "when-dealt" else THIRTY_ONE)
            self._reach_the_top(rounds[on_top], halves[on_top])
            ends_turns |= on_top
        done = rounds[ends_turns]
        self.playing[place, done] = False
        self._knock(place, rounds[knocked])
        self.goes_on[done] &= self.playing.take(done, axis=1).any(axis=0)

    def run_out(self, rounds: Ints) -> None:
        """The stock is empty, under rules by which that ends the round."""
        rounds = rounds[self.goes_on.take(rounds)]
        if self._rules.empty_stock == "void":
            self.void[rounds] = (self.knocker[rounds] == NOBODY) & ~self.by_top_hand[rounds]
        self.goes_on[rounds] = False

    def _reach_the_top(self, rounds: Ints, halves: Ints) -> None:
        self.by_top_hand[rounds] = self.last_turns[rounds] = True
        if self._rules.thirty_one_ends != "last-turn":
            self.goes_on[rounds] = False
        elif self._rules.fire:
            self.goes_on[rounds[halves == FIRE]] = False

    def _knock(self, place: int, rounds: Ints) -> None:
        self.knocker[rounds[self.knocker.take(rounds) == NOBODY]] = place
        match self._rules.after_knock:
            case "one-turn":
                self.last_turns[rounds] = True
            case "play-on":
                self.last_turns[rounds] |= self.playing.take(rounds, axis=1).sum(axis=0) == 1
            case "show":
                self.goes_on[rounds] = False
