"""What is told when a game is over: every place, each player's wins, and the game's story."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from trettien.engine.standing import RoundResult, Status, merit
from trettien.history.archive import summary_of
from trettien.history.memory import Memory, wins_in
from trettien.host.stages import Table
from trettien.players import name_key
from trettien.problem import Problem
from trettien.text.narrator import Narrator
from trettien.text.story import story
from trettien.text.words import Words


class Placing(NamedTuple):
    place: int
    """From 1. Players who did equally well share one."""
    seat: int
    fate: str
    """How the game went for them, as in "out in round 6"."""
    wins_tonight: int
    wins_in_all: int
    """In all of this company's games."""


class Epilogue(NamedTuple):
    placings: Sequence[Placing] = ()
    story: Sequence[str] = ()
    """Two or three sentences, each short enough for one line."""


def epilogue_of(
    table: Table, words: Words, memory: Memory, file: Path | None, now: datetime
) -> Epilogue:
    """Sum up the game at `table`, which is saved in `file` and may or may not be in `memory`."""
    identity = ""
    first_wins: list[int] = []
    if file:
        with suppress(Problem):  # The table says so if the game could not be saved.
            saved = summary_of(file, with_standings=False)
            identity = saved.identity
            first_wins = memory.first_wins_over_expert(saved)

    view = table.view
    seats = [seat for seat in view.chairs if view.standings[seat].status is not Status.LATE]
    players = [table.players[seat] for seat in seats]
    names = [name_key(player.name) for player in table.players]
    won_now = Counter(names[seat] for seat in view.winners)
    tonight = won_now + wins_in(memory.tonight(players, now), except_in=identity)
    in_all = won_now + memory.wins(players, except_in=identity)

    ranks = {seat: _rank(table, seat) for seat in seats}
    placings = [
        Placing(
            place=1 + sum(rank > ranks[seat] for rank in ranks.values()),
            seat=seat,
            fate=_fate(table, seat, words),
            wins_tonight=tonight[names[seat]],
            wins_in_all=in_all[names[seat]],
        )
        for seat in sorted(seats, key=ranks.__getitem__, reverse=True)
    ]
    narrator = Narrator(words, table.ruleset, table.players)
    return Epilogue(placings, story(narrator, table.results, first_wins))


def _rank(table: Table, seat: int) -> tuple[int, ...]:
    """Higher is better: the winners, the others who are still in, then those who lasted longest."""
    standing = table.view.standings[seat]
    if seat in table.view.winners:
        return (3,)
    if standing.is_in:
        return 2, merit(standing, table.ruleset.rules)
    last = _last_round(table, seat)
    return (1, last.number, last.after[seat].is_in) if last else (0,)


def _fate(table: Table, seat: int, words: Words) -> str:
    standing = table.view.standings[seat]
    rules = table.ruleset.rules
    if not standing.is_in:
        last = _last_round(table, seat)
        if not last:
            return words("state.left")
        key = "end.left_after" if last.after[seat].is_in else "end.out_in"
        return words(key, round=last.number)
    if rules.for_wins:
        return words("end.rounds_won", count=standing.halves // 2)
    if rules.for_points:
        return words("end.penalty_points", points=words.score(standing.halves))
    return words("end.lives_left", count=standing.lives) if standing.lives else words("end.held_on")


def _last_round(table: Table, seat: int) -> RoundResult | None:
    return next((result for result in reversed(table.results) if result.hands[seat]), None)
