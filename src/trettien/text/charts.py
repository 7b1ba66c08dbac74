"""Statistics as tables and small charts, for the shell and the screen alike."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trettien.host.archive import Summary
from trettien.host.stats import PlayerStats, player_stats
from trettien.text.words import Words

_LEVELS = "▁▂▃▄▅▆▇█"
_BAR_WIDTH = 6
_NAME_WIDTH = 14
_CHART_WIDTH = 48
_WIDEST_BAR = 3


def stats_report(games: Sequence[Summary], words: Words, accent: str) -> Iterator[RenderableType]:
    played = [game for game in games if game.outcome.rounds]
    if not played:
        yield Text(words("stats.none"))
        return
    yield _players_table(player_stats(games), words, accent)
    yield Text()
    yield Text(words("stats.legend"))
    yield Text()
    latest = played[0]
    measure = "points" if latest.record.ruleset.rules.for_points else "lives"
    yield Text(words(f"stats.chart_{measure}", date=words.date(latest.date)), style="bold")
    yield _chart(latest, measure, accent)


def _players_table(everyone: Sequence[PlayerStats], words: Words, accent: str) -> Table:
    table = Table(box=None, padding=(0, 1), pad_edge=False)
    table.add_column(max_width=_NAME_WIDTH, overflow="fold")
    for column in ("games", "wins", "", "survived", "thirty_ones", "knocks", "streak"):
        table.add_column(Text(column and words(f"stats.{column}")), justify="right")
    for stats in everyone:
        filled = round(_BAR_WIDTH * stats.wins / max(stats.games, 1))
        table.add_row(
            Text(stats.name, style="bold"),
            str(stats.games),
            str(stats.wins),
            Text("▆" * filled + "·" * (_BAR_WIDTH - filled), style=accent),
            f"{stats.rounds_survived}/{stats.rounds}",
            str(stats.thirty_ones),
            f"{stats.knocks_held}/{stats.knocks}",
            str(stats.best_streak),
        )
    return table


def _chart(game: Summary, measure: str, accent: str) -> Table:
    rounds = [report[measure] for report in game.outcome.rounds]
    if measure == "lives":
        rounds.insert(0, [game.record.ruleset.rules.lives] * len(game.record.players))
    top = max(1, *(value or 0 for values in rounds for value in values))
    rounds = rounds[-_CHART_WIDTH:]
    repeat = min(_WIDEST_BAR, _CHART_WIDTH // len(rounds))
    table = Table.grid(padding=(0, 1, 0, 0))
    table.add_column(max_width=_NAME_WIDTH, overflow="fold")
    if repeat == _WIDEST_BAR:
        last = len(game.outcome.rounds)
        numbers = range(last - len(rounds) + 1, last + 1)
        table.add_row("", "".join(f"{number or '':^{repeat}}" for number in numbers))
    for seat, player in enumerate(game.record.players):
        values = [values[seat] for values in rounds]
        bars = "".join(_level(value, top) * repeat for value in values)
        final = "" if values[-1] is None else f"{values[-1]}"
        table.add_row(Text(player.name), Text(bars, style=accent), final)
    return table


def _level(value: float | None, top: float) -> str:
    return " " if value is None else _LEVELS[round(value / top * (len(_LEVELS) - 2))]
