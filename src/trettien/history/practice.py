"""Finds positions to practise: a player's own latest mistakes, and then fresh ones by skill."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum
from itertools import chain, islice
from math import ceil
from random import Random
from threading import Lock
from typing import NamedTuple

from trettien import bots
from trettien.bots.advice import Fault, Grade, Judgement
from trettien.bots.expert.opponents.observed import RoundLog
from trettien.bots.expert.plans import halves
from trettien.engine.events import Events
from trettien.engine.moves import Draw, Knock
from trettien.engine.view import View, next_seat
from trettien.files.ruleset import RuleSet
from trettien.history import archive
from trettien.history.coach import Coach
from trettien.host.game import Game
from trettien.host.replay import Decision, Replay
from trettien.players import Player, same_name
from trettien.problem import Problem

POSITIONS = 10

_MOST_OWN = 4
# How far back a player's mistakes are looked for, since the first position waits for that.
_LATEST_GAMES = 20
_LATEST_MOVES = 120
# The rounds that are dealt for one position. Under some rules a skill hardly ever matters, so in
# the second half of them any clear choice will do.
_MOST_ROUNDS = 200
# In half-points: the hands with which a knock is a real question.
_MAY_KNOCK = range(42, 60)
# The half-points by which a wrong move may score less than the right one, and still tempt.
_TEMPTING = 2
_LEARNER = 0


class Skill(Enum):
    """What a fresh position tests. The value is the faults that it invites."""

    KNOCKING = (Fault.PLAYS_ON, Fault.BREAKS_UP_KNOCK)
    WAITING = (Fault.LOW_KNOCK, Fault.BEATABLE_KNOCK, Fault.UNSURE_KNOCK)
    NOT_FEEDING = (Fault.COMPLETES_HAND, Fault.FITS_SUIT, Fault.FITS_RANK, Fault.RICH_POT)
    READING_RIVALS = (Fault.KNOCK_AGAINST_CARDS,)

    def may_matter(self, view: View, seen: Events) -> bool:
        """A quick look, which spares asking the expert about most positions."""
        following = next_seat(view)
        if following is None:
            return False
        taken = RoundLog(view.rules, view.order, seen).seats[following].holds
        if self is Skill.NOT_FEEDING:
            return bool(taken) and Draw() not in view.legal
        may_knock = Knock() in view.legal and halves(view, view.hand) in _MAY_KNOCK
        return may_knock and (self is not Skill.READING_RIVALS or len(taken) > 1)

    def is_tested_by(self, mistake: Judgement) -> bool:
        assert mistake.fault
        key, fields = mistake.fault
        score = fields["score"]
        most = fields["most"]
        assert isinstance(score, int) and isinstance(most, int)
        return key in self.value and (self is not Skill.NOT_FEEDING or score >= most - _TEMPTING)


class Exercise(NamedTuple):
    coach: Coach
    decision: Decision
    skill: Skill | None
    """What it was dealt for; None for a mistake from a saved game."""


Steps = Iterator[Exercise | None]
"""A search that pauses every few milliseconds, with None if it has found nothing new."""


class Finder:
    """Any thread may call `step`, while others read what has been found."""

    def __init__(
        self, ruleset: RuleSet, players: Sequence[Player], name: str | None, seed: int | None = None
    ) -> None:
        """Fresh rounds seat the first of `players` and one or more of the rest.

        The mistakes are those of the person called `name`, or with None those of any person.
        """
        self.found: list[Exercise] = []
        self.is_done = False
        self.problem: Problem | None = None
        """Why the search ended early, if the expert could not be loaded."""
        self._ruleset = ruleset
        self._players = players
        self._name = name
        self._rng = Random(seed)
        self._steps = chain(self._own_mistakes(), self._fresh_positions())
        self._lock = Lock()

    def step(self) -> None:
        """Search for a few milliseconds."""
        with self._lock:
            if self.is_done:
                return
            try:
                if exercise := next(self._steps):
                    self.found.append(exercise)
                self.is_done = len(self.found) == POSITIONS
            except StopIteration:
                self.is_done = True
            except Problem as problem:
                self.problem = problem
                self.is_done = True

    def _own_mistakes(self) -> Steps:
        for coach, decision in islice(self._own_moves(), _LATEST_MOVES):
            is_mistake = coach.judge(decision, decision.move).grade >= Grade.MISTAKE
            yield Exercise(coach, decision, None) if is_mistake else None
            if len(self.found) == _MOST_OWN:
                return

    def _own_moves(self) -> Iterator[tuple[Coach, Decision]]:
        """The player's moves in finished rounds under these rules, the latest first."""
        seen = set()
        for game in islice(archive.latest(problems=[]), _LATEST_GAMES):
            seats = [seat for seat, player in enumerate(game.players) if self._is_own(player)]
            if not seats or game.ruleset.rules != self._ruleset.rules or game.identity in seen:
                continue
            seen.add(game.identity)
            with suppress(Problem):  # Past games says what is wrong with the file.
                coach = Coach(Replay.of_file(game.path), seats)
                yield from ((coach, decision) for decision in reversed(coach.decisions))

    def _is_own(self, player: Player) -> bool:
        return not player.computer and (self._name is None or same_name(player.name, self._name))

    def _fresh_positions(self) -> Steps:
        # The order must not give the answers away.
        for _ in range(ceil(POSITIONS / len(Skill))):
            for skill in self._rng.sample(list(Skill), len(Skill)):
                yield from self._position_for(skill)

    def _position_for(self, skill: Skill) -> Steps:
        for number in range(_MOST_ROUNDS):
            is_choosy = number < _MOST_ROUNDS / 2
            coach = Coach(self._fresh_round(skill), [_LEARNER])
            decisions = [
                decision
                for decision in coach.decisions
                if not is_choosy or skill.may_matter(decision.view, coach.seen_before(decision))
            ]
            if decisions:
                decision = self._rng.choice(decisions)
                judgements = coach.compare(decision, decision.move).judgements.values()
                mistakes = [each for each in judgements if each.grade >= Grade.MISTAKE]
                if any(not is_choosy or skill.is_tested_by(each) for each in mistakes):
                    yield Exercise(coach, decision, skill)
                    return
            yield None

    def _fresh_round(self, skill: Skill) -> Replay:
        """One round that `normal` has played in every seat. A rival is easiest to read alone."""
        size = 2 if skill is Skill.READING_RIVALS else self._rng.randint(2, len(self._players))
        game = Game.start(self._ruleset, self._players[:size], self._rng.getrandbits(53))
        while not game.results:
            if game.turn is None:
                game.shuffle()
            else:
                game.play(bots.choose_move("normal", game.view(game.turn), game.seen, self._rng))
        return Replay(game.record())
