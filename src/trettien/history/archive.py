"""The saved games: reading their results, and correcting a name. No damaged file hides another."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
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
from trettien.files.storage import exclusive, patiently, write_atomically
from trettien.players import Player, checked_name, renamed, same_name
from trettien.problem import Problem, cause_of, quoted

BREAK = timedelta(hours=6)
"""A pause of this length between two games ends an evening."""

# A finished game lies among the unfinished only if it was copied there, or could not be moved.
_MOST_STRAYS = 20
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
    standings: Standings = ()
    """How everyone stands. `results_in` leaves it out, which spares replaying an old file."""

    def took_part(self, seat: int) -> bool:
        """False for a late player who was never dealt in."""
        if seat not in self.late or seat in self.winners:
            return True
        return any(each.scores[seat] is not None for each in self.rounds)


def results_in(path: Path) -> Summary:
    """Read a game's results, without standings. Raises a `Problem` that names the file."""
    with blaming(path):
        record, document, stored = _read(path)
        return _results(path, record, stored or _replayed(record, document))


def summary_of(path: Path) -> Summary:
    """Read a game's results and standings. Raises a `Problem` that names the file."""
    with blaming(path):
        record, document, stored = _read(path)
        outcome = stored if stored and stored.standings else _replayed(record, document)
    assert outcome.standings
    return _results(path, record, outcome)._replace(standings=outcome.standings)


def _read(path: Path) -> tuple[Record, Json, Outcome | None]:
    content = read_bytes(path, MAX_JSON_BYTES)
    document = parse_json(content)
    return from_json(document), document, stored_outcome(document, content)


def _replayed(record: Record, document: Json) -> Outcome:
    # Imported late: the start screen lists unchanged saves without loading the host.
    from trettien.host.saved_game import checked_game

    game = checked_game(record, document)
    if record.showdown_due and game.results:
        return game.outcome()._replace(standings=game.results[-1].before)
    return game.outcome()


def _results(path: Path, record: Record, outcome: Outcome) -> Summary:
    measure = "points" if record.ruleset.rules.for_points else "lives"
    rounds = tuple(
        Round(tuple(report["scores"]), tuple(report[measure]), end["knocker"], tuple(end["losers"]))
        for report, end in zip(outcome.rounds, outcome.showdowns, strict=True)
    )
    winners = tuple(outcome.winners)
    if record.showdown_due:
        rounds, winners = rounds[:-1], ()
    return Summary(
        path=path,
        identity=record.game_id or _guessed_identity(path, record),
        date=record.date or _modified(path),
        ruleset=record.ruleset,
        players=record.players,
        late=record.late,
        rounds=rounds,
        winners=winners,
    )


def _guessed_identity(path: Path, record: Record) -> str:
    """Make up an id for a format 1 game, from its seed, its players and its first round."""
    if record.seed is None:
        return str(path)
    opening = takewhile(lambda move: not move.startswith("shuffle"), record.moves[1:])
    names = [name for seat, (name, _) in enumerate(record.players) if seat not in record.late]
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
        self._games = _readable(saves.latest_first(self._problems), summary_of, self._problems)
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


def unfinished(most: int, *, thorough: bool = False) -> Listing:
    """Find the latest unfinished games. Unless `thorough`, give up after 20 finished ones."""
    games: list[Summary] = []
    problems: list[Problem] = []
    strays = 0
    for game in _readable(saves.latest_first(problems, finished_too=False), summary_of, problems):
        if game.winners:
            strays += 1
        else:
            games.append(game)
        if len(games) == most or (strays == _MOST_STRAYS and not thorough):
            break
    return Listing(games, problems)


def latest_results(problems: list[Problem]) -> Iterator[Summary]:
    """Each saved game's results, read as they are asked for. Adds to `problems` as it goes."""
    return _readable(saves.latest_first(problems), results_in, problems)


def everything() -> Listing:
    """The results of every saved game."""
    problems: list[Problem] = []
    games = sorted(latest_results(problems), key=lambda game: game.date, reverse=True)
    return Listing(games, problems)


def games_tonight(now: datetime) -> list[Summary]:
    """This evening's saved games, finished or not, the latest first."""
    now = now.astimezone()
    games: list[Summary] = []
    for game in latest_results(problems=[]):
        if game.date - now >= BREAK:  # Saved while the clock was wrong.
            continue
        if (games[-1].date if games else now) - game.date >= BREAK:
            break
        games.append(game)
    return games


def delete(path: Path) -> None:
    """Remove a saved game for good. Raises `Problem` if it cannot be done."""
    try:
        patiently(lambda: path.unlink(missing_ok=True))
    except OSError as error:
        raise Problem("unwritable", cause=cause_of(error)).in_file(path) from None


def _readable(
    paths: Iterable[Path], read: Callable[[Path], Summary], problems: list[Problem]
) -> Iterator[Summary]:
    for path in paths:
        try:
            yield read(path)
        except Problem as problem:
            problems.append(problem)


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
    name = checked_name(new)
    if not name:
        raise Problem("new_name_empty")
    saved, problems = everything()
    games = [game for game in saved if _has_player(game, old)]
    if not games:
        raise _unknown(old, saved, problems)
    for game in games:
        if _has_both(game, old, name):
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
        is_live = game.path.resolve() == live.resolve()
        if _has_player(game, old) and not is_live and not _has_both(game, old, name):
            _rename_in(game.path, old, name)


def _has_both(game: Summary, old: str, new: str) -> bool:
    return _has_player(game, old) and _has_player(game, new) and not same_name(old, new)


def _has_player(game: Summary, name: str) -> bool:
    return any(same_name(player.name, name) for player in game.players)


def _unknown(name: str, games: Sequence[Summary], problems: Sequence[Problem]) -> Problem:
    if problems and not games:
        return problems[0]
    names = sorted({player.name for game in games for player in game.players})
    return Problem("nobody_called", name=quoted(name), suggestion=suggestion(name, names))


def _rename_in(path: Path, old: str, new: str) -> None:
    path = path.resolve()
    with blaming(path):
        try:
            with exclusive(path.parent):
                content = _with_name(read_bytes(path, MAX_JSON_BYTES), old, new)
                write_atomically(path, content, keep_times=True)
        except OSError as error:
            raise Problem("unwritable", cause=cause_of(error)) from None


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
