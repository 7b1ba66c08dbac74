"""The saved games: reading their results, and correcting a name. No damaged file hides another."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

from trettien.engine.standing import Standings
from trettien.files import saves
from trettien.files.decode import MAX_JSON_BYTES, blaming, parse_json, read_bytes
from trettien.files.record import Json, Outcome, Record, checksum_lines, from_json, stored_outcome
from trettien.files.ruleset import RuleSet
from trettien.files.spelling import suggestion
from trettien.files.storage import changing, exclusive, patiently, write_atomically
from trettien.host.saved_game import checked_game
from trettien.players import Player, has_name, name_key, renamed, same_name, typed_name
from trettien.problem import Problem, quoted

BREAK = timedelta(hours=6)
"""A pause of this length between two games ends an evening."""

_PLAYERS_LINE = re.compile(rb'^  "players": \[.*\],$', re.MULTILINE)


class Round(NamedTuple):
    """A finished round, with a place for every seat."""

    scores: tuple[float | None, ...]
    """None for a seat that was not dealt in."""
    totals: tuple[float | None, ...]
    """The lives or points afterwards, and None for a seat that is not in."""
    knocker: int | None
    losers: tuple[int, ...]


class Summary(NamedTuple):
    """A game's results, for the statistics and for lists of games."""

    path: Path
    identity: str
    """The same for all copies of one game."""
    date: datetime
    """The time of the last move."""
    ruleset: RuleSet
    players: tuple[Player, ...]
    late: tuple[int, ...]
    rounds: tuple[Round, ...]
    winners: tuple[int, ...]
    """Empty while the game can be continued."""
    standings: Standings
    """Empty for a format 1 file that was read without them, which spares replaying it."""
    hints_taken: Mapping[int, int]
    started: datetime | None

    @property
    def people(self) -> frozenset[str]:
        """The people who took part, by `name_key`."""
        return people_among(self.players[seat] for seat in self.seats())

    def seats(self, *, computers: bool = True) -> list[int]:
        """The seats that took part. A late player who was never dealt in did not."""
        return [
            seat
            for seat, player in enumerate(self.players)
            if computers or not player.computer
            if seat not in self.late
            or seat in self.winners
            or any(played.scores[seat] is not None for played in self.rounds)
        ]


def people_among(players: Iterable[Player]) -> frozenset[str]:
    """The `name_key` of each of `players` who is not a computer."""
    return frozenset(name_key(player.name) for player in players if not player.computer)


def summary_of(path: Path, *, with_standings: bool = True) -> Summary:
    """Read a game's results. Raises a `Problem` that names the file."""
    with blaming(path):
        content = read_bytes(path, MAX_JSON_BYTES)
        document = parse_json(content)
        record = from_json(document)
        outcome = stored_outcome(document, content)
        if not outcome or (with_standings and not outcome.standings):
            outcome = _replayed(record, document)
    measure = "points" if record.ruleset.rules.for_points else "lives"
    rounds = tuple(
        Round(tuple(report["scores"]), tuple(report[measure]), end["knocker"], tuple(end["losers"]))
        for report, end in zip(outcome.rounds, outcome.showdowns, strict=True)
    )
    return Summary(
        path=path,
        identity=record.game_id or _guessed_identity(path, record),
        date=record.date or _modified(path),
        ruleset=record.ruleset,
        players=record.players,
        late=record.late,
        rounds=rounds[:-1] if record.showdown_due else rounds,
        winners=() if record.showdown_due else tuple(outcome.winners),
        standings=outcome.standings or (),
        hints_taken=record.hints_taken,
        started=record.started,
    )


def _replayed(record: Record, document: Json) -> Outcome:
    game = checked_game(record, document)
    if record.showdown_due and game.results:
        return game.outcome()._replace(standings=game.results[-1].before)
    return game.outcome()


def _guessed_identity(path: Path, record: Record) -> str:
    """Make up an id for a format 1 game, from its seed, its players and its first round."""
    if record.seed is None:
        return str(path)
    opening = takewhile(lambda move: not move.startswith("shuffle"), record.moves[1:])
    names = [each.name for seat, each in enumerate(record.players) if seat not in record.late]
    table = record.ruleset.rules, record.dealer, *names
    return str(hash((record.seed, *table, *record.moves[:1], *opening)))


def _modified(path: Path) -> datetime:
    with suppress(OSError, ValueError, OverflowError):
        return datetime.fromtimestamp(path.stat().st_mtime).astimezone()
    return datetime.now().astimezone()


class Listing(NamedTuple):
    """The games that could be read, and a problem for each file that could not."""

    games: list[Summary]
    problems: list[Problem]


class SaveList:
    """The saved games, the latest first, read from disk a page at a time."""

    def __init__(self) -> None:
        self._problems: list[Problem] = []
        self._games = latest(self._problems, with_standings=True)
        self._ahead = list(islice(self._games, 1))

    @property
    def has_more(self) -> bool:
        return bool(self._ahead)

    def read(self, size: int) -> Listing:
        """The next `size` games, and the problems that were met since the last page."""
        games = [*self._ahead, *islice(self._games, size)]
        self._ahead = games[size:]
        problems = self._problems.copy()
        self._problems.clear()
        return Listing(games[:size], problems)


def unfinished(most: int) -> Listing:
    """Find the `most` latest unfinished games."""
    problems: list[Problem] = []
    games = latest(problems, with_standings=True, finished_too=False)
    return Listing(list(islice((game for game in games if not game.winners), most)), problems)


def latest(
    problems: list[Problem], *, with_standings: bool = False, finished_too: bool = True
) -> Iterator[Summary]:
    """Read the saved games one at a time, the latest first. Adds to `problems` as it goes."""
    for path in saves.latest_first(problems, finished_too=finished_too):
        try:
            yield summary_of(path, with_standings=with_standings)
        except Problem as problem:
            problems.append(problem)


def everything() -> Listing:
    """The results of every saved game, the latest first."""
    problems: list[Problem] = []
    games = list(latest(problems))
    return Listing(games, problems)


def until(now: datetime) -> Iterator[Summary]:
    """Read the games one at a time by their dates, the latest first, but none from the future."""
    for save in saves.by_time(problems=[]):
        with suppress(Problem):
            game = summary_of(save.path, with_standings=False)
            if game.date - now.astimezone() < BREAK:  # Or else the clock was wrong.
                yield game


def since_last_break(by_date: Iterable[Summary], now: datetime) -> list[Summary]:
    """The first of those games, the latest first, as far back as to a pause of `BREAK`."""
    games: list[Summary] = []
    for game in by_date:
        pause = (games[-1].date if games else now.astimezone()) - game.date
        if pause >= BREAK:
            break
        if pause > -BREAK:
            games.append(game)
    return games


def games_tonight(now: datetime) -> list[Summary]:
    """This evening's saved games, whoever played and finished or not, the latest first."""
    return since_last_break(until(now), now)


def delete(path: Path) -> None:
    """Remove a saved game for good. Raises `Problem` if it cannot be done."""
    with changing(path):
        patiently(lambda: path.unlink(missing_ok=True))


class Renamed(NamedTuple):
    name: str
    """The new name, cleaned."""
    games: int
    problems: list[Problem]
    """The files that could not be read, and so were left as they are."""


def rename(old: str, new: str) -> Renamed:
    """Rename `old` to `new` in every saved game. No game's date or place changes.

    Raises `Problem`, with nothing changed, for a bad name or if both sat in one game. Each file is
    replaced in one step, so after a kill or a failed write the same call does the rest.
    """
    name = typed_name(new)
    saved, problems = everything()
    games = [game for game in saved if has_name(game.players, old)]
    if problems and not saved:
        raise problems[0]
    if not games:
        names = sorted({player.name for game in saved for player in game.players})
        raise Problem("nobody_called", name=quoted(old), suggestion=suggestion(old, names))
    for game in games:
        if has_name(game.players, name) and not same_name(old, name):
            raise Problem("sat_together", old=old, new=name, date=game.date)
    for done, game in enumerate(games):
        try:
            _rename_in(game.path, old, name)
        except Problem as problem:
            raise Problem("renamed_partly", cause=problem.phrase) if done else problem from None
    return Renamed(name, len(games), problems)


def rename_tonight(old: str, name: str, now: datetime, live: Path) -> None:
    """Rename `old` to `name`, which has been checked, in this evening's earlier games.

    It skips the `live` file, and games in which both sat. Raises `Problem` if a write fails.
    """
    for game in games_tonight(now):
        is_changed = renamed(game.players, old, name) != game.players
        if is_changed and game.path.resolve() != live.resolve():
            _rename_in(game.path, old, name)


def _rename_in(path: Path, old: str, new: str) -> None:
    path = path.resolve()
    with changing(path), blaming(path), exclusive(path.parent):
        content = _with_name(read_bytes(path, MAX_JSON_BYTES), old, new)
        write_atomically(path, content, keep_times=True)


def _with_name(content: bytes, old: str, new: str) -> bytes:
    """Change the name in a file's content, and keep its format and any unknown keys."""
    document = parse_json(content)
    players = renamed(from_json(document).players, old, new)
    for entry, player in zip(document["players"], players, strict=True):
        entry["name"] = player.name
    if not stored_outcome(document, content):
        # A file that someone has changed must not get a checksum that vouches for it.
        document.pop("checksum", None)
        return _encoded(document) + b"\n"
    line = b'  "players": ' + _encoded(document["players"]) + b","
    body = _PLAYERS_LINE.sub(lambda _: line, content.rpartition(b'  "checksum": ')[0], count=1)
    return body + checksum_lines(body).encode()


def _encoded(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")
