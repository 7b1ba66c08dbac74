"""The game record: one JSON file that is the autosave, the replay and the bug report."""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from trettien.engine.cards import NotationError
from trettien.engine.moves import Chairs, Finish, Join, Leave, Move, parse_move
from trettien.engine.rules import MIN_PLAYERS, Rules
from trettien.engine.scoring import as_points
from trettien.engine.standing import RoundResult, Standing, Standings, Status
from trettien.files.decode import MAX_JSON_BYTES
from trettien.files.own_settings import own_settings, with_own_settings
from trettien.files.ruleset import RuleSet
from trettien.files.spelling import plain_key, value_among
from trettien.players import LEVELS, Player, parse_level, seat_players
from trettien.problem import Problem, phrase, quoted

FORMAT = 3
MAX_MOVES = 100_000

Json = dict[str, Any]

_as_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class Outcome(NamedTuple):
    """The results of a game's moves, in the form that a record stores them."""

    rounds: Sequence[Json]
    showdowns: Sequence[Json]
    winners: Sequence[int]
    standings: Standings | None = None
    """How each seat stands, as far as the table has seen. Format 1 does not store it."""


class Record(NamedTuple):
    ruleset: RuleSet
    players: tuple[Player, ...]
    dealer: int
    moves: Sequence[str] = ()
    seed: int | None = None
    date: datetime | None = None
    pending: Sequence[str] = ()
    """Moves that wait for the end of the round."""
    late: tuple[int, ...] = ()
    """The seats that are not dealt in until they join."""
    game_id: str = ""
    """The same in every copy of one game. Empty for a game that began in format 1."""
    showdown_due: bool = False
    """The last move ended a round, and the table has not seen its showdown."""
    seats_changed: bool = False
    """A seat has passed between a person and a computer, so anyone may have the keyboard."""
    open_hands: bool = False
    """The people play with their cards face up, and need no hand-overs."""
    hints_taken: Mapping[int, int] = {}
    """How many hints each seat has been given, for those that have had any."""
    started: datetime | None = None
    """The time of the first deal. None for a game that began in format 1 or 2."""

    def with_late_player(self, player: Player) -> "Record":
        """The same game with one more seat, which is last in every order of chairs so far."""
        seat = len(self.players)

        def seated(move: Move) -> Move:
            return Chairs((*move.seats, seat)) if isinstance(move, Chairs) else move

        record = self._replace(players=(*self.players, player), late=(*self.late, seat))
        return _with_moves(record, seated)

    def without_late_player(self, seat: int) -> "Record":
        """The same game without a seat that never joined. The seats after it move down by one."""

        def others(seats: Iterable[int]) -> tuple[int, ...]:
            return tuple(other - (other > seat) for other in seats if other != seat)

        def renumbered(move: Move) -> Move:
            if isinstance(move, Join | Leave):
                return type(move)(*others([move.seat]))
            return Chairs(others(move.seats)) if isinstance(move, Chairs) else move

        players = self.players[:seat] + self.players[seat + 1 :]
        dealer = self.dealer - (self.dealer > seat)
        record = self._replace(players=players, dealer=dealer, late=others(self.late))
        return _with_moves(record, renumbered)


def _with_moves(record: Record, change: Callable[[Move], Move]) -> Record:
    """Apply `change` to the moves that have been made, and to those that wait."""
    moves = tuple(str(change(parse_move(text))) for text in record.moves)
    pending = tuple(str(change(parse_move(text))) for text in record.pending)
    return record._replace(moves=moves, pending=pending)


def round_report(result: RoundResult, rules: Rules) -> Json:
    key = "points" if rules.for_points else "lives"
    return {
        "dealer": result.dealer,
        "scores": [score and score.points for score in result.scores],
        key: [
            (as_points(seat.halves) if rules.for_points else seat.lives) if seat.is_in else None
            for seat in result.after
        ],
    }


def showdown_report(result: RoundResult) -> Json:
    # Where the best hand wins, being second best is a loss too.
    beaten = sorted(seat for seat, _ in result.best_first if seat not in result.wins)
    return {"knocker": result.knocker, "losers": beaten if result.wins else list(result.losses)}


def to_json(record: Record, outcome: Outcome) -> str:
    """The file's text: one move or round a line, so that people can read it.

    Raises `Problem` for a game so long that the file would be refused.
    """
    document: Json = {
        "format": FORMAT,
        "date": record.date and record.date.isoformat(timespec="seconds"),
        "started": record.started and record.started.isoformat(timespec="seconds"),
        "rules": record.ruleset.to_table(),
        "players": [_player_entry(record, seat) for seat in range(len(record.players))],
        "dealer": record.dealer,
        "seed": record.seed,
        "game_id": record.game_id or None,
        "showdown_due": record.showdown_due or None,
        "seats_changed": record.seats_changed or None,
        "open_hands": record.open_hands or None,
        "pending": record.pending or None,
        "moves": record.moves,
        **outcome._asdict(),
    }
    lines = [
        f'  "{key}": {_lay_out(key, value)},\n'
        for key, value in document.items()
        if value is not None
    ]
    body = "{\n" + "".join(lines)
    text = body + checksum_lines(body.encode())
    if len(record.moves) > MAX_MOVES or len(text.encode()) > MAX_JSON_BYTES:
        raise Problem("game_too_long")
    return text


def _player_entry(record: Record, seat: int) -> Json:
    player = record.players[seat]
    entry = {
        "name": player.name,
        "computer": player.computer,
        "late": seat in record.late,
        "hints_taken": record.hints_taken.get(seat),
    }
    return {key: value for key, value in entry.items() if value} | own_settings(player)


def checksum_lines(body: bytes) -> str:
    """The closing lines of a file, with the checksum of its `body`."""
    return f'  "checksum": {zlib.crc32(body)}\n}}\n'


def _lay_out(key: str, value: object) -> str:
    # json's own `indent` is written in Python, and too slow to run after every move.
    if key == "moves" and value:
        return json.dumps(value, separators=(",\n    ", ": "))
    text = _as_json(value)
    return text.replace("}, {", "},\n    {") if key in ("rounds", "showdowns") else text


def stored_outcome(document: Json, data: bytes) -> Outcome | None:
    """The stored results, if the checksum shows that nobody has changed the file."""
    body = data.rpartition(b'  "checksum": ')[0]
    if not body or data != body + checksum_lines(body).encode():
        return None
    try:
        standings = tuple(
            Standing(int(lives), int(halves), Status(status), bool(had_last_chance))
            for lives, halves, status, had_last_chance in document.get("standings", ())
        )
        results = document["rounds"], document["showdowns"], document["winners"]
    except (KeyError, TypeError, ValueError, OverflowError):
        return None
    return Outcome(*results, standings if len(standings) == len(document["players"]) else None)


def from_json(document: object) -> Record:
    """The record in a parsed file. Its moves are checked when it is replayed."""
    if not isinstance(document, dict) or "format" not in document:
        raise Problem("not_a_record")
    version = _whole_number(document["format"])
    if version is not None and version > FORMAT:
        raise Problem("newer_format", found=quoted(version), known=FORMAT)
    if version is None or version < 1:
        raise Problem("bad_field", field="format", example=FORMAT)

    if not isinstance(rules := document.get("rules"), dict):
        raise Problem("bad_field", field="rules", example='{"base": "trettien"}')
    ruleset = RuleSet.from_table(rules)
    entries = _player_entries(document.get("players"), version)
    # Formats 1 and 2 let O'Neil sit beside O’Neil, and such a game must still open.
    players = seat_players(list(map(_player, entries)), ruleset.rules, key=str.casefold)
    dealer = _whole_number(document.get("dealer"))
    if dealer is None or not 0 <= dealer < len(players):
        raise Problem("bad_dealer", last=len(players) - 1)
    late = tuple(seat for seat, entry in enumerate(entries) if _flag(entry, "late"))
    if len(players) - len(late) < MIN_PLAYERS:
        raise Problem("too_few_start", least=MIN_PLAYERS)
    if dealer in late:
        raise Problem("late_dealer", name=players[dealer].name)
    moves = document.get("moves")
    if not isinstance(moves, list):
        raise Problem("bad_field", field="moves", example='["draw", "discard 4D"]')
    if len(moves) > MAX_MOVES:
        raise Problem("too_many_moves", most=MAX_MOVES)
    return Record(
        ruleset,
        players,
        dealer,
        moves=[str(move) for move in moves],
        seed=_whole_number(document.get("seed")),
        date=_date(document.get("date")),
        pending=_pending(document.get("pending"), range(len(players))),
        late=late,
        game_id=quoted(document.get("game_id") or ""),
        showdown_due=_flag(document, "showdown_due"),
        seats_changed=_flag(document, "seats_changed"),
        open_hands=_flag(document, "open_hands"),
        hints_taken=_hints_taken(entries),
        started=_date(document.get("started")),
    )


def _player_entries(entries: object, version: int) -> list[Json]:
    if not isinstance(entries, list) or not all(
        isinstance(entry, dict) and isinstance(entry.get("name"), str) for entry in entries
    ):
        raise Problem("bad_field", field="players", example='[{"name": "Anne"}, {"name": "Bram"}]')
    if version >= 3:
        return [
            {plain_key(key): value for key, value in entry.items()} | entry for entry in entries
        ]
    # Before format 3 any other key was ignored, and so may hold anything.
    return [{key: entry.get(key) for key in ("name", "computer", "late")} for entry in entries]


def _player(entry: Json) -> Player:
    level = entry.get("computer")
    player = Player(entry["name"], parse_level(str(level), LEVELS) if level else None)
    return with_own_settings(player, entry)


def _hints_taken(entries: list[Json]) -> dict[int, int]:
    taken = {}
    for seat, entry in enumerate(entries):
        count = _whole_number(entry.get("hints_taken") or 0)
        if count is None or count < 0:
            cause = phrase("problem.bad_field", field="hints_taken", example=2)
            raise Problem("of_player", name=quoted(entry["name"]), cause=cause)
        if count:
            taken[seat] = count
    return taken


def _flag(table: Json, key: str) -> bool:
    return table.get(key) is not None and bool(value_among((False, True), key, table[key]))


def _pending(entries: object, seats: range) -> list[str]:
    entries = entries or []
    if not isinstance(entries, list) or not all(_can_wait(str(text), seats) for text in entries):
        raise Problem("bad_field", field="pending", example='["leave 1", "finish"]')
    return list(dict.fromkeys(map(str, entries)))


def _can_wait(text: str, seats: range) -> bool:
    try:
        move = parse_move(text)
    except NotationError:
        return False
    match move:
        case Leave(seat) | Join(seat):
            return seat in seats
        case Chairs(order):
            return sorted(order) == list(seats)
    return move == Finish()


def _whole_number(value: object) -> int | None:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 100:
        return int(value)
    return value if type(value) is int else None


def _date(value: object) -> datetime | None:
    try:
        return datetime.fromisoformat(str(value)).astimezone()
    except (ValueError, OverflowError, OSError):
        return None
