"""Statistics as tables and small charts, for the shell and the screen alike."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import cache, partial
from itertools import chain

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from trettien.history.archive import Summary
from trettien.history.stats import Evening, PlayerStats, evenings, player_stats
from trettien.players import LEVELS, Player
from trettien.text.words import Words

_NAME_WIDTH = 17
_CHART_WIDTH = 54
_MOST_ROUNDS = 99
_MOST_EVENINGS = 30
_OUT = "✕"


def stats_report(
    games: Sequence[Summary], words: Words, accent: str, *, computers: bool = True
) -> Iterator[RenderableType]:
    """The players' results, their wins against each level, the latest game and the evenings."""
    played = [game for game in games if game.rounds and game.seats(computers=computers)]
    if not played:
        yield Text(words("stats.none"))
        return
    everyone = player_stats(games, computers=computers, name_of=cache(partial(_full_name, words)))
    people = [stats for stats in player_stats(games, computers=False) if stats.against]
    latest = played[0]
    seats = played[0].seats(computers=computers)
    past = evenings(games, computers=computers)
    gap = "" if words.is_spoken else "\n"

    if words.is_spoken:
        yield from map(Text, _players_in_sentences(everyone, people, words))
    else:
        yield from _players_tables(everyone, people, words)
    if left := [f"{stats.name} {stats.unfinished}" for stats in everyone if stats.unfinished]:
        yield Text(gap + words("stats.unfinished", tally=", ".join(left)))
    rules = latest.ruleset.rules
    measure = "wins" if rules.for_wins else "points" if rules.for_points else "lives"
    yield Text(gap + words(f"stats.chart_{measure}", date=latest.date), "bold")
    yield from _chart(latest, seats, words, accent)
    if past:
        yield Text(gap + words("stats.evenings"), "bold")
        yield from _evenings(past[:_MOST_EVENINGS], words, accent)
    if len(past) > _MOST_EVENINGS:
        yield Text(words("stats.earlier_evenings", count=len(past) - _MOST_EVENINGS))


def _full_name(words: Words, player: Player) -> str:
    """The name, with a computer's level, so that an easy and an expert Robo get a row each."""
    level = player.computer
    return f"{player.name} ({_level_name(level, words)})" if level else player.name


def _level_name(level: str, words: Words) -> str:
    return words(f"level.{level}").split()[-1]


def _players_in_sentences(
    everyone: Sequence[PlayerStats], people: Sequence[PlayerStats], words: Words
) -> Iterator[str]:
    """Tell the players' results in sentences, since a screen reader cannot follow columns."""
    for stats in everyone:
        yield words("stats.spoken_player", **asdict(stats))
    if people:
        yield words("stats.against")
    for stats in people:
        tallies = [
            f"{_level_name(level, words)} {words('stats.won_of', **asdict(stats.against[level]))}"
            for level in LEVELS
            if level in stats.against
        ]
        yield f"{stats.name}: {', '.join(tallies)}."


def _players_tables(
    everyone: Sequence[PlayerStats], people: Sequence[PlayerStats], words: Words
) -> Iterator[RenderableType]:
    columns = ("games", "wins", "survived", "thirty_ones", "knocks", "streak")
    table = _table(words(f"stats.{column}") for column in columns)
    for stats in everyone:
        table.add_row(
            Text(stats.name, "bold"),
            str(stats.games),
            str(stats.wins),
            f"{stats.rounds_survived}/{stats.rounds}",
            str(stats.thirty_ones),
            f"{stats.knocks_held}/{stats.knocks}",
            str(stats.best_streak),
        )
    yield table
    yield Text(f"\n{words('stats.legend')}")
    if levels := [level for level in LEVELS if any(level in each.against for each in people)]:
        table = _table(_level_name(level, words) for level in levels)
        for stats in people:
            tallies = map(stats.against.get, levels)
            cells = (words("stats.won_of", **asdict(each)) if each else "-" for each in tallies)
            table.add_row(Text(stats.name, "bold"), *cells)
        yield Text(f"\n{words('stats.against')}", "bold")
        yield table


def _table(headings: Iterable[str]) -> Table:
    table = Table(box=None, padding=(0, 1), pad_edge=False, header_style="none")
    table.add_column(max_width=_NAME_WIDTH, overflow="fold")
    for heading in headings:
        table.add_column(Text(heading), justify="right", no_wrap=True)
    return table


def _evenings(past: Sequence[Evening], words: Words, accent: str) -> Iterator[RenderableType]:
    columns = Column(no_wrap=True), Column(no_wrap=True, justify="right"), Column(overflow="fold")
    table = Table.grid(*columns, padding=(0, 2, 0, 0))
    for evening in past:
        starred = [] if words.is_spoken else evening.winners
        wins = [
            Text(f"★ {name} {won}", accent) if name in starred else Text(f"{name} {won}")
            for name, won in evening.wins.items()
            if won
        ]
        day = evening.date.strftime(words("stats.day"))
        games = words("stats.evening_games", count=evening.games)
        tally = Text(", ").join(wins) or Text(words("stats.no_winner"))
        if words.is_spoken:
            yield Text(f"{day}, {games}: {tally}.")
        table.add_row(day, games, tally)
    if not words.is_spoken:
        yield table


def _chart(
    game: Summary, seats: Sequence[int], words: Words, accent: str
) -> Iterator[RenderableType]:
    """Chart each seat's lives or points in a row, with a column for each round."""
    courses = {seat: _course(game, seat, words) for seat in seats}
    first = max(0, len(game.rounds) - _MOST_ROUNDS)
    if words.is_spoken:
        for seat, course in courses.items():
            told = [words("state.out") if each == _OUT else each for each in course[first:] if each]
            yield Text(f"{game.players[seat].name}: {', '.join(told)}.")
        return
    labels = [*chain(*courses.values()), f"{len(game.rounds):2}"]
    step = 1 + max(map(len, labels))
    size = _CHART_WIDTH // step  # A game of more rounds takes several tables.
    for start in range(first, len(game.rounds) + 1, size):
        numbers = range(start, min(start + size, len(game.rounds) + 1))
        table = Table.grid(padding=(0, 1, 0, 0))
        table.add_column(width=_NAME_WIDTH, no_wrap=True)
        heading = "".join(f"{number:>{step}}" for number in numbers)
        table.add_row(words("stats.after_round"), heading)
        for seat, course in courses.items():
            if any(course[numbers.start : numbers.stop]):
                is_crowned = seat in game.winners and numbers.stop == len(course)
                line = _row(course, numbers, step, accent) + (" ★" if is_crowned else "")
                table.add_row(Text(_full_name(words, game.players[seat]), "bold"), line)
        if start > first:
            yield Text()
        yield table


def _course(game: Summary, seat: int, words: Words) -> list[str]:
    """The seat's lives or points at the start and after each round; empty while it is not in."""
    rules = game.ruleset.rules
    is_dealt_in = game.rounds[0].scores[seat] is not None
    first_lives = game.players[seat].first_lives(rules)
    course = [str(0 if rules.for_points else first_lives) if is_dealt_in else ""]
    for played in game.rounds:
        total = played.totals[seat]
        has_played = played.scores[seat] is not None
        course.append(_OUT * has_played if total is None else words.score(round(2 * total)))
    return course


def _row(course: Sequence[str], numbers: range, step: int, accent: str) -> Text:
    """The part of `course` for the rounds `numbers`. A value that has just changed stands out."""
    row = Text()
    for number in numbers:
        has_changed = number and course[number] != course[number - 1]
        row.append(course[number].rjust(step), f"bold {accent}" if has_changed else "")
    return row
