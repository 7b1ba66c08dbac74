"""Each player's results, worked out afresh from the saved games."""

from collections.abc import Sequence
from dataclasses import dataclass

from trettien.engine.scoring import THIRTY_ONE, as_points
from trettien.files.record import Outcome
from trettien.host.archive import Summary


@dataclass
class PlayerStats:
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

    def add(self, outcome: Outcome, seat: int) -> None:
        """Count one game. An unfinished game adds only its finished rounds."""
        for report, showdown in zip(outcome.rounds, outcome.showdowns, strict=True):
            score = report["scores"][seat]
            if score is None:
                continue
            survived, knocked = seat not in showdown["losers"], seat == showdown["knocker"]
            self.rounds += 1
            self.rounds_survived += survived
            self.thirty_ones += score >= as_points(THIRTY_ONE)
            self.knocks += knocked
            self.knocks_held += knocked and survived
        if outcome.winners:
            won = seat in outcome.winners
            self.games += 1
            self.wins += won
            self.streak = self.streak + 1 if won else 0
            self.best_streak = max(self.best_streak, self.streak)


def player_stats(latest_first: Sequence[Summary]) -> list[PlayerStats]:
    """One entry for each name, whatever its letter case; most wins first."""
    by_name: dict[str, PlayerStats] = {}
    for game in reversed(latest_first):
        for seat, player in enumerate(game.record.players):
            key = player.name.casefold()
            if key not in by_name:
                by_name[key] = PlayerStats(player.name)
            by_name[key].add(game.outcome, seat)
    return sorted(by_name.values(), key=lambda stats: (-stats.wins, -stats.games, stats.name))
