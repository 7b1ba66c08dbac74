"""Statistics as tables and small charts, for the shell and the screen alike."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trettien.engine.rules import Rules
from trettien.history.archive import Summary
from trettien.history.stats import Evening, PlayerStats, counted_seats, evenings, player_stats
from trettien.text.words import Words

_LEVELS = "▁▂▃▄▅▆▇█"
_BAR_WIDTH = 6
_NAME_WIDTH = 14
_CHART_WIDTH = 48
_WIDEST_BAR = 3
_MOST_EVENINGS = 30


def stats_report(
    games: Sequence[Summary], words: Words, accent: str, *, computers: bool = True
) -> Iterator[RenderableType]:
    """The players' table, the past evenings and the course of the latest game, in that order."""
    played = [game for game in games if game.rounds and counted_seats(game, computers=computers)]
    if not played:
        yield Text(words("stats.none"))
        return
    everyone, past = player_stats(games, computers=computers), evenings(games, computers=computers)
    if words.is_spoken:
        yield from map(Text, _in_sentences(everyone, past, words))
        return
    yield _players_table(everyone, words, accent)
    yield Text()
    yield Text(words("stats.legend"))
    yield Text()
    if past:
        yield Text(words("stats.evenings"), style="bold")
        yield _evenings_table(past[:_MOST_EVENINGS], words, accent)
        if len(past) > _MOST_EVENINGS:
            yield Text(words("stats.earlier_evenings", count=len(past) - _MOST_EVENINGS))
        yield Text()
    latest = played[0]
    yield Text(words(_chart_title(latest.ruleset.rules), date=latest.date), style="bold")
    yield _chart(latest, counted_seats(latest, computers=computers), words, accent)


def _in_sentences(
    everyone: Sequence[PlayerStats], past: Sequence[Evening], words: Words
) -> Iterator[str]:
    """For a screen reader, to which a table's columns and a chart's bars say nothing."""
    for stats in everyone:
        yield words("stats.spoken_player", **asdict(stats))
    if past:
        yield words("stats.evenings")
    for evening in past[:_MOST_EVENINGS]:
        tally = [f"{name} {wins}" for name, wins in evening.wins.items() if wins]
        day = evening.date.strftime(words("stats.day"))
        games = words("stats.evening_games", count=evening.games)
        yield f"{day}, {games}: {', '.join(tally) or words('stats.no_winner')}."
    if len(past) > _MOST_EVENINGS:
        yield words("stats.earlier_evenings", count=len(past) - _MOST_EVENINGS)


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


def _evenings_table(past: Sequence[Evening], words: Words, accent: str) -> Table:
    table = Table.grid(padding=(0, 2, 0, 0))
    table.add_column(no_wrap=True)
    table.add_column(no_wrap=True, justify="right")
    table.add_column(overflow="fold")
    for evening in past:
        tally = [
            Text(f"★ {name} {wins}", style=accent)
            if name in evening.winners
            else Text(f"{name} {wins}")
            for name, wins in evening.wins.items()
            if wins
        ]
        table.add_row(
            Text(evening.date.strftime(words("stats.day"))),
            Text(words("stats.evening_games", count=evening.games)),
            Text(", ").join(tally) or Text(words("stats.no_winner")),
        )
    return table


def _chart_title(rules: Rules) -> str:
    if not rules.for_points:
        return "stats.chart_lives"
    return "stats.chart_wins" if rules.for_wins else "stats.chart_points"


def _chart(game: Summary, seats: Sequence[int], words: Words, accent: str) -> Table:
    rules = game.ruleset.rules
    rounds = [played.totals for played in game.rounds]
    if not rules.for_points:
        first_scores = game.rounds[0].scores
        rounds.insert(0, tuple(None if score is None else rules.lives for score in first_scores))
    top = max(1, *(value or 0 for values in rounds for value in values))
    rounds = rounds[-_CHART_WIDTH:]
    repeat = min(_WIDEST_BAR, _CHART_WIDTH // len(rounds))
    table = Table.grid(padding=(0, 1, 0, 0))
    table.add_column(max_width=_NAME_WIDTH, overflow="fold")
    if repeat == _WIDEST_BAR:
        last = len(game.rounds)
        numbers = range(last - len(rounds) + 1, last + 1)
        table.add_row("", "".join(f"{number or '':^{repeat}}" for number in numbers))
    for seat in seats:
        values = [values[seat] for values in rounds]
        bars = "".join(_level(value, top) * repeat for value in values)
        final = "" if values[-1] is None else words.score(round(2 * values[-1]))
        table.add_row(Text(game.players[seat].name), Text(bars, style=accent), final)
    return table


def _level(value: float | None, top: float) -> str:
    return " " if value is None else _LEVELS[round(value / top * (len(_LEVELS) - 2))]
