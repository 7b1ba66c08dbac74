"""Statistics for each player and each evening, worked out afresh from the saved games."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from trettien.engine.scoring import THIRTY_ONE, as_points
from trettien.history.archive import BREAK, Round, Summary, since_last_break
from trettien.players import LEVELS, Player, name_key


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
    unfinished: int = 0
    """The games that have no winner, although at least one round was played."""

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
    """One entry for each name that `name_of` gives, however it is spelt; most wins first.

    An unfinished game adds its finished rounds. If it has any, it ends the streak of whoever goes
    on to finish another. What copies of a game share counts once.
    """
    by_name: dict[str, PlayerStats] = {}
    decided = {game.path for game in finished_games(latest_first)}
    left = {game.path for game in _unfinished_games(latest_first)}
    interrupted: set[str] = set()
    for game, rounds in _with_own_rounds(latest_first):
        levels = {seat: game.players[seat].computer for seat in game.seats()}
        for seat in game.seats(computers=computers):
            name = name_of(game.players[seat])
            stats = by_name.setdefault(name_key(name), PlayerStats(name))
            for played in rounds:
                stats.add_round(played, seat)
            if game.path in decided:
                if stats.name in interrupted:
                    interrupted.remove(stats.name)
                    stats.streak = 0
                met = [level for other, level in levels.items() if level and other != seat]
                stats.add_game(max(met, key=LEVELS.index, default=None), won=seat in game.winners)
            elif game.path in left:
                stats.unfinished += 1
                interrupted.add(stats.name)
    return sorted(by_name.values(), key=lambda each: (-each.wins, -each.games, name_key(each.name)))


def finished_games(latest_first: Sequence[Summary], *, computers: bool = True) -> list[Summary]:
    """The games that have a winner. Of a game that ended in two windows, the later end counts."""
    return _latest_copies(
        game for game in latest_first if game.winners and game.seats(computers=computers)
    )


def _unfinished_games(latest_first: Sequence[Summary]) -> list[Summary]:
    """The latest copy of each game that has a finished round, and a winner in none of them."""
    finished = {game.identity for game in latest_first if game.winners}
    return _latest_copies(
        game for game in latest_first if game.rounds and game.identity not in finished
    )


def _latest_copies(latest_first: Iterable[Summary]) -> list[Summary]:
    by_identity: dict[str, Summary] = {}
    for game in latest_first:
        by_identity.setdefault(game.identity, game)
    return list(by_identity.values())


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


def tonight(by_date: Iterable[Summary], people: frozenset[str], now: datetime) -> list[Summary]:
    """The finished games of the evening that a game among `people` now belongs to."""
    sittings = _sittings(since_last_break(by_date, now))
    own = [each for each in sittings if _goes_on(each, people, now.astimezone())]
    return finished_games(sorted_by_date(game for sitting in own for game in sitting.games))


def evenings(latest_first: Sequence[Summary], *, computers: bool = True) -> list[Evening]:
    """The evenings on which a game was finished, the latest first."""
    counted = {game.path for game in finished_games(latest_first)}
    games = [game for game in latest_first if game.path in counted or not game.winners]
    sittings = reversed(_sittings(sorted_by_date(games)))
    tallies = (_tally(sorted_by_date(sitting.games), computers=computers) for sitting in sittings)
    now = datetime.now().astimezone()
    # An evening in the future was played while the clock was fast, and is not the latest.
    return sorted((each for each in tallies if each.games), key=lambda each: each.date > now)


class _Sitting(NamedTuple):
    """The games of one evening so far, the people who played them, and the time of the last."""

    games: list[Summary]
    people: frozenset[str]
    end: datetime


def _sittings(by_date: Sequence[Summary]) -> list[_Sitting]:
    """Group games into evenings, in the order in which those ended."""
    over: list[_Sitting] = []
    going: list[_Sitting] = []
    for game in reversed(by_date):
        while going and game.date - going[0].end >= BREAK:
            over.append(going.pop(0))
        people = game.people
        joined = [each for each in going if _goes_on(each, people, game.date)]
        going = [each for each in going if not _goes_on(each, people, game.date)]
        games = [earlier for each in joined for earlier in each.games]
        everyone = people.union(*(each.people for each in joined))
        going.append(_Sitting([*games, game], everyone, game.date))
    return over + going


def _goes_on(sitting: _Sitting, people: frozenset[str], date: datetime) -> bool:
    """Whether a game belongs to that evening. Games among computers alone belong together."""
    is_shared = sitting.people == people or not sitting.people.isdisjoint(people)
    return is_shared and date - sitting.end < BREAK


def sorted_by_date(games: Iterable[Summary]) -> list[Summary]:
    return sorted(games, key=lambda game: game.date, reverse=True)


def _tally(latest_first: Sequence[Summary], *, computers: bool) -> Evening:
    finished = finished_games(latest_first, computers=computers)
    wins = {stats.name: stats.wins for stats in player_stats(finished, computers=computers)}
    return Evening(latest_first[-1].date, len(finished), wins)
