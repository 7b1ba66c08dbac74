"""People coming and going: requests, guests, names, computers, and who plays the next game."""

from random import Random

from trettien.engine.checks import against_table_move
from trettien.engine.moves import Chairs, Join, Leave, Move, TableMove, parse_move
from trettien.engine.rules import MIN_PLAYERS
from trettien.engine.standing import Status
from trettien.files.record import Record
from trettien.host.actions import (
    HandSeatTo,
    Refused,
    Rematch,
    Rename,
    Request,
    RosterChange,
    Welcome,
    Withdraw,
)
from trettien.host.game import Game
from trettien.host.saved_game import SavedGame
from trettien.host.stages import Table
from trettien.players import Player, parse_level, seat_players
from trettien.problem import Problem


def change_roster(saved_game: SavedGame, action: RosterChange) -> None:
    """Carry out `action`, or raise `Problem` and change nothing."""
    match action:
        case Request(move):
            _request(saved_game, move)
        case Withdraw(move):
            _withdraw(saved_game, move)
        case Welcome(player, after):
            _welcome(saved_game, player, after)
        case Rename(seat, name):
            _replace(saved_game.game, seat, _player(saved_game, seat)._replace(name=name))
        case HandSeatTo(seat, level):
            computer = level and parse_level(level)
            _replace(saved_game.game, seat, _player(saved_game, seat)._replace(computer=computer))
            saved_game.seats_changed = True


def guests(saved_game: SavedGame) -> set[int]:
    """The seats that have never been dealt in."""
    standings = saved_game.view.standings
    return {seat for seat, standing in enumerate(standings) if standing.status is Status.LATE}


def require_free_seat(table: Table) -> None:
    """Raise `Problem` if the game has no seat for a new player. Whoever leaves keeps theirs."""
    most = table.ruleset.rules.max_players
    if len(table.players) >= most:
        raise Problem("seats_kept" if len(table.seats_present) < most else "table_full", most=most)


def people_brought(saved_game: SavedGame, action: RosterChange) -> set[int]:
    """The seat at which `action` would put a person, if it would."""
    match action:
        case Welcome(Player(computer=None)):
            return {len(saved_game.game.players)}
        case HandSeatTo(seat, None):
            return {seat}
        case Request(Join(seat)) if not _player(saved_game, seat).computer:
            return {seat}
    return set()


def rematch_players(table: Table) -> tuple[tuple[Player, ...], tuple[Player, ...]]:
    """Clockwise: those who are staying, if they are enough for a game, and everyone who came."""
    players = table.players
    present = table.seats_present
    staying = tuple(players[seat] for seat in present if Leave(seat) not in table.pending)
    everyone = tuple(
        players[seat]
        for seat in table.next_chairs
        if seat in present or table.view.standings[seat].status is not Status.LATE
    )
    return staying if len(staying) >= MIN_PLAYERS else everyone, everyone


def next_game(saved_game: SavedGame, rematch: Rematch) -> Game:
    """A new game, first dealt by whoever sits next after this one's first dealer."""
    game = saved_game.game
    table = saved_game.table()
    players = seat_players(rematch.players, rematch.ruleset.rules)
    names = [player.name for player in players]
    staying, _ = rematch_players(table)
    # A new name in the place of one that is gone is that player's, corrected.
    for place, (old, new) in enumerate(zip(staying, players, strict=False)):
        if old.name not in names and all(new.name != each.name for each in game.players):
            names[place] = old.name
    chairs = table.next_chairs
    after = chairs.index(game.first_dealer) + 1
    in_turn = (game.players[seat].name for seat in chairs[after:] + chairs[:after])
    dealer = next((names.index(name) for name in in_turn if name in names), 0)
    seed = Random(f"{game.seed} rematch").getrandbits(53)
    return Game.start(rematch.ruleset, players, seed, dealer)


def _request(saved_game: SavedGame, move: Move) -> None:
    """Check `move` against what the table has been shown, so as to give no showdown away."""
    view = saved_game.view
    pending = saved_game.pending
    if not isinstance(move, TableMove):
        raise Refused("refused.no_request")
    watcher_leaves = isinstance(move, Leave) and move.seat in saved_game.table().watching
    if not watcher_leaves and (reason := against_table_move(move, view.standings)):
        raise Refused(f"refusal.{reason}")
    if isinstance(move, Chairs):
        pending[:] = [other for other in pending if not isinstance(other, Chairs)]
    if move not in pending and move != Chairs(view.chairs):
        pending.append(move)


def _withdraw(saved_game: SavedGame, move: Move) -> None:
    if move not in saved_game.pending:
        raise Refused("refused.not_requested")
    saved_game.pending.remove(move)
    seats = saved_game.view.chairs
    # A guest who never came gives up the seat, provided that no seat in play is renumbered.
    if isinstance(move, Join) and guests(saved_game).issuperset(range(move.seat, len(seats))):
        _reload(saved_game, saved_game.record().without_late_player(move.seat))
        _request(saved_game, Chairs(saved_game.table().next_chairs))


def _reload(saved_game: SavedGame, record: Record) -> None:
    saved_game.game = Game(record)
    saved_game.pending = [parse_move(text) for text in record.pending]


def _welcome(saved_game: SavedGame, player: Player, after: int) -> None:
    game = saved_game.game
    _player(saved_game, after)
    require_free_seat(saved_game.table())
    if player.computer:
        player = player._replace(computer=parse_level(player.computer))
    *_, guest = seat_players([*game.players, player], game.ruleset.rules)
    _reload(saved_game, saved_game.record().with_late_player(guest))

    seat = len(game.players)
    chairs = [each for each in saved_game.table().next_chairs if each != seat]
    chairs.insert(chairs.index(after) + 1, seat)
    _request(saved_game, Join(seat))
    _request(saved_game, Chairs(tuple(chairs)))


def _player(saved_game: SavedGame, seat: int) -> Player:
    if seat not in saved_game.view.chairs:
        raise Refused("refusal.no_such_seat")
    return saved_game.game.players[seat]


def _replace(game: Game, seat: int, player: Player) -> None:
    players = [*game.players[:seat], player, *game.players[seat + 1 :]]
    game.players = seat_players(players, game.ruleset.rules)
