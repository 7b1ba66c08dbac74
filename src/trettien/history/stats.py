"""Each player's results, worked out afresh from the saved games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trettien.engine.scoring import THIRTY_ONE, as_points
from trettien.history.summary import Round, Summary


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

    def add_round(self, played: Round, seat: int) -> None:
        score = played.scores[seat]
        if score is None:
            return
        survived, knocked = seat not in played.losers, seat == played.knocker
        self.rounds += 1
        self.rounds_survived += survived
        self.thirty_ones += score >= as_points(THIRTY_ONE)
        self.knocks += knocked
        self.knocks_held += knocked and survived

    def add_game(self, *, won: bool) -> None:
        self.games += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


def player_stats(latest_first: Sequence[Summary], *, computers: bool = True) -> list[PlayerStats]:
    """One entry for each name, whatever its letter case; most wins first.

    An unfinished game adds only its finished rounds. What copies of a game share counts once.
    """
    by_name: dict[str, PlayerStats] = {}
    decided = {game.path for game in finished_games(latest_first)}
    for game, rounds in _with_own_rounds(latest_first):
        for seat in counted_seats(game, computers=computers):
            name = game.players[seat].name
            stats = by_name.setdefault(name.casefold(), PlayerStats(name))
            for played in rounds:
                stats.add_round(played, seat)
            if game.path in decided:
                stats.add_game(won=seat in game.winners)
    return sorted(by_name.values(), key=lambda stats: (-stats.wins, -stats.games, stats.name))


def finished_games(latest_first: Sequence[Summary], *, computers: bool = True) -> list[Summary]:
    """The games that have a winner. Of a game that ended in two windows, the later end counts."""
    by_identity: dict[str, Summary] = {}
    for game in latest_first:
        if game.winners and counted_seats(game, computers=computers):
            by_identity.setdefault(game.identity, game)
    return list(by_identity.values())


def counted_seats(game: Summary, *, computers: bool) -> list[int]:
    """The seats that took part, without the computers' unless they are wanted."""
    return [
        seat
        for seat, player in enumerate(game.players)
        if game.took_part(seat) and (computers or not player.computer)
    ]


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
