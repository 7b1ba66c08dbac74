"""Evenings: runs of saved games with under six hours between one and the next."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from trettien.history import archive
from trettien.history.stats import finished_games, player_stats
from trettien.history.summary import Summary
from trettien.players import same_name

BREAK = timedelta(hours=6)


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

    def wins_of(self, name: str) -> int:
        """The wins of that player, whatever the letter case; 0 for a newcomer."""
        return sum(wins for other, wins in self.wins.items() if same_name(name, other))


def tonight(now: datetime) -> Evening:
    """The evening that is going on, which may have no games yet. Reads only the latest files."""
    games = games_tonight(now)
    return _tally(games, computers=True) if games else Evening(now, 0, {})


def games_tonight(now: datetime) -> list[Summary]:
    """This evening's saved games, finished or not, the latest first."""
    now = now.astimezone()
    games: list[Summary] = []
    for game in archive.latest_results(problems=[]):
        if game.date - now >= BREAK:  # Saved while the clock was wrong.
            continue
        if (games[-1].date if games else now) - game.date >= BREAK:
            break
        games.append(game)
    return games


def evenings(latest_first: Sequence[Summary], *, computers: bool = True) -> list[Evening]:
    """The evenings on which a game was finished, the latest first."""
    counted = {game.path for game in finished_games(latest_first)}
    games = [game for game in latest_first if game.path in counted or not game.winners]
    tallies = (_tally(run, computers=computers) for run in _runs(games))
    return [evening for evening in tallies if evening.games]


def _runs(latest_first: Iterable[Summary]) -> Iterator[list[Summary]]:
    run: list[Summary] = []
    for game in latest_first:
        if run and run[-1].date - game.date >= BREAK:
            yield run
            run = []
        run.append(game)
    if run:
        yield run


def _tally(latest_first: Sequence[Summary], *, computers: bool) -> Evening:
    finished = finished_games(latest_first, computers=computers)
    wins = {stats.name: stats.wins for stats in player_stats(finished, computers=computers)}
    return Evening(latest_first[-1].date, len(finished), wins)
