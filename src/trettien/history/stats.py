"""Statistics for each player and each evening, worked out afresh from the saved games."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from trettien.engine.scoring import THIRTY_ONE, as_points
from trettien.history import archive
from trettien.history.archive import BREAK, Round, Summary
from trettien.players import LEVELS, Player
from trettien.problem import Problem


@dataclass
class Tally:
    games: int = 0
    wins: int = 0


@dataclass
class PlayerStats:
    """One player's counts, which grow as games are added."""

    name: str
    games: int = 0
    wins: int = 0
    rounds: int = 0
    rounds_survived: int = 0
    thirty_ones: int = 0
    knocks: int = 0
    knocks_held: int = 0
    streak: int = 0
    best_streak: int = 0
    against: dict[str, Tally] = field(default_factory=dict)
    """The finished games, by the strongest computer level among the other players."""

    def add_round(self, played: Round, seat: int) -> None:
        score = played.scores[seat]
        if score is None:
            return
        survived = seat not in played.losers
        knocked = seat == played.knocker
        self.rounds += 1
        self.rounds_survived += survived
        self.thirty_ones += score >= as_points(THIRTY_ONE)
        self.knocks += knocked
        self.knocks_held += knocked and survived

    def add_game(self, level_met: str | None, *, won: bool) -> None:
        self.games += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if level_met:
            tally = self.against.setdefault(level_met, Tally())
            tally.games += 1
            tally.wins += won


def player_stats(
    latest_first: Sequence[Summary],
    *,
    computers: bool = True,
    name_of: Callable[[Player], str] = lambda player: player.name,
) -> list[PlayerStats]:
    """One entry for each name that `name_of` gives, whatever its letter case; most wins first.

    An unfinished game adds only its finished rounds. What copies of a game share counts once.
    """
    by_name: dict[str, PlayerStats] = {}
    decided = {game.path for game in finished_games(latest_first)}
    for game, rounds in _with_own_rounds(latest_first):
        levels = {seat: game.players[seat].computer for seat in game.seats()}
        for seat in game.seats(computers=computers):
            name = name_of(game.players[seat])
            stats = by_name.setdefault(name.casefold(), PlayerStats(name))
            for played in rounds:
                stats.add_round(played, seat)
            if game.path in decided:
                met = [level for other, level in levels.items() if level and other != seat]
                stats.add_game(max(met, key=LEVELS.index, default=None), won=seat in game.winners)
    return sorted(by_name.values(), key=lambda stats: (-stats.wins, -stats.games, stats.name))


def finished_games(latest_first: Sequence[Summary], *, computers: bool = True) -> list[Summary]:
    """The games that have a winner. Of a game that ended in two windows, the later end counts."""
    by_identity: dict[str, Summary] = {}
    for game in latest_first:
        if game.winners and game.seats(computers=computers):
            by_identity.setdefault(game.identity, game)
    return list(by_identity.values())


def first_wins_over_expert(path: Path) -> list[int]:
    """The seats of the people who beat an expert in that saved game, and in no other."""
    try:
        game = archive.summary_of(path, with_standings=False)
    except Problem:
        return []
    firsts = _beat_an_expert(game)
    others = archive.latest(problems=[])
    while firsts and (other := next(others, None)):
        if other.identity != game.identity:
            for name in _beat_an_expert(other):
                firsts.pop(name, None)
    return list(firsts.values())


def _beat_an_expert(game: Summary) -> dict[str, int]:
    """The seats of the people who did, by their names in lower case."""
    players = game.players
    beaten = set(game.seats()) - set(game.winners)
    if not any(players[seat].computer == "expert" for seat in beaten):
        return {}
    people = [seat for seat in game.winners if not players[seat].computer]
    return {players[seat].name.casefold(): seat for seat in people}


def _with_own_rounds(latest_first: Sequence[Summary]) -> Iterator[tuple[Summary, Sequence[Round]]]:
    """Each game, the oldest first, with the rounds that no older copy of it holds."""
    copies: dict[str, list[Summary]] = {}
    for game in reversed(latest_first):
        older = copies.setdefault(game.identity, [])
        shared = max((_shared_rounds(game, copy) for copy in older), default=0)
        older.append(game)
        yield game, game.rounds[shared:]


def _shared_rounds(one: Summary, other: Summary) -> int:
    # A copy in which someone has joined has one more seat in every round.
    seats = min(len(one.players), len(other.players))
    shared = 0
    for ours, theirs in zip(one.rounds, other.rounds, strict=False):
        if ours.scores[:seats] != theirs.scores[:seats] or ours.knocker != theirs.knocker:
            break
        shared += 1
    return shared


class Evening(NamedTuple):
    date: datetime
    """When its first game ended."""
    games: int
    """How many were played to their end."""
    wins: dict[str, int]
    """For everyone who finished a game, most wins first. A shared win counts for each winner."""

    @property
    def winners(self) -> list[str]:
        """Those with most wins, if anyone has one."""
        most = max(self.wins.values(), default=0)
        return [name for name, wins in self.wins.items() if wins == most > 0]


def tonight(now: datetime) -> Evening:
    """The evening that is going on, which may have no games yet. Reads only the latest files."""
    games = archive.games_tonight(now)
    return _tally(games, computers=True) if games else Evening(now, 0, {})


def evenings(latest_first: Sequence[Summary], *, computers: bool = True) -> list[Evening]:
    """The evenings on which a game was finished, the latest first."""
    counted = {game.path for game in finished_games(latest_first)}
    games = [game for game in latest_first if game.path in counted or not game.winners]
    games.sort(key=lambda game: game.date, reverse=True)  # A wrong clock makes that another order.
    pauses = [later.date - earlier.date for later, earlier in pairwise(games)]
    ends = [place for place, pause in enumerate(pauses, start=1) if pause >= BREAK]
    runs = (games[start:end] for start, end in pairwise([0, *ends, len(games)]))
    tallies = (_tally(run, computers=computers) for run in runs if run)
    now = datetime.now().astimezone()
    # An evening in the future was played while the clock was fast, and is not the latest.
    return sorted((each for each in tallies if each.games), key=lambda each: each.date > now)


def _tally(latest_first: Sequence[Summary], *, computers: bool) -> Evening:
    finished = finished_games(latest_first, computers=computers)
    wins = {stats.name: stats.wins for stats in player_stats(finished, computers=computers)}
    return Evening(latest_first[-1].date, len(finished), wins)
