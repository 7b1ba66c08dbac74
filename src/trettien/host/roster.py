"""People coming and going: requests, guests, names, computers, and who plays the next game."""

from random import Random

from trettien.engine.checks import against_table_move
from trettien.engine.legal import Refusal
from trettien.engine.moves import Chairs, Join, Leave, Move, TableMove, parse_move
from trettien.engine.rules import MIN_PLAYERS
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
from trettien.players import Player, parse_level, seat_players
from trettien.problem import phrase


def change_roster(saved_game: SavedGame, action: RosterChange) -> None:
    """Carry out `action`, or raise `Problem` and change nothing."""
    match action:
        case Request(move):
            _request(saved_game, move)
        case Withdraw(move):
            if move not in saved_game.pending:
                raise Refused(phrase("refused.not_requested"))
            saved_game.pending.remove(move)
        case Welcome(player, after):
            _welcome(saved_game, player, after)
        case Rename(seat, name):
            _replace(saved_game.game, seat, _player(saved_game, seat)._replace(name=name))
        case HandSeatTo(seat, level):
            computer = level and parse_level(level)
            _replace(saved_game.game, seat, _player(saved_game, seat)._replace(computer=computer))
            saved_game.seats_changed = True


def people_present(saved_game: SavedGame) -> set[int]:
    """The seats of the people who are at the table, in or out, or are about to join."""
    players, standings = saved_game.game.players, saved_game.view.standings
    return {
        seat
        for seat, player in enumerate(players)
        if not player.computer and (not standings[seat].is_away or Join(seat) in saved_game.pending)
    }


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


def rematch_players(saved_game: SavedGame) -> tuple[tuple[Player, ...], tuple[Player, ...]]:
    """Clockwise: those who are staying, if they are enough for a game, and everyone."""
    view, players, pending = saved_game.view, saved_game.game.players, saved_game.pending
    chairs = saved_game.table().next_chairs
    everyone = tuple(players[seat] for seat in chairs)
    staying = tuple(
        players[seat]
        for seat in chairs
        if Join(seat) in pending or not (view.standings[seat].is_away or Leave(seat) in pending)
    )
    return staying if len(staying) >= MIN_PLAYERS else everyone, everyone


def next_game(saved_game: SavedGame, rematch: Rematch) -> Game:
    """A new game, first dealt by whoever sat next after this one's first dealer."""
    game = saved_game.game
    players = seat_players(rematch.players, rematch.ruleset.rules)
    names, chairs = [player.name for player in players], saved_game.view.chairs
    after = chairs.index(game.first_dealer) + 1
    in_turn = (game.players[seat].name for seat in chairs[after:] + chairs[:after])
    dealer = next((names.index(name) for name in in_turn if name in names), 0)
    seed = Random(f"{game.seed} rematch").getrandbits(53)
    return Game.start(rematch.ruleset, players, seed, dealer)


def _request(saved_game: SavedGame, move: Move) -> None:
    """Check `move` against what the table has been shown, so as to give no showdown away."""
    view, pending = saved_game.view, saved_game.pending
    if not isinstance(move, TableMove):
        raise Refused(phrase("refused.no_request"))
    if reason := against_table_move(move, view.standings):
        raise _refused(reason)
    if isinstance(move, Chairs):
        pending[:] = [other for other in pending if not isinstance(other, Chairs)]
    if move not in pending and move != Chairs(view.chairs):
        pending.append(move)


def _welcome(saved_game: SavedGame, player: Player, after: int) -> None:
    game = saved_game.game
    _player(saved_game, after)
    if player.computer:
        player = player._replace(computer=parse_level(player.computer))
    *_, guest = seat_players([*game.players, player], game.ruleset.rules)
    record = saved_game.record().with_late_player(guest)
    saved_game.game = Game(record)
    saved_game.pending = [parse_move(text) for text in record.pending]

    seat = len(game.players)
    chairs = [each for each in saved_game.table().next_chairs if each != seat]
    chairs.insert(chairs.index(after) + 1, seat)
    _request(saved_game, Join(seat))
    _request(saved_game, Chairs(tuple(chairs)))


def _player(saved_game: SavedGame, seat: int) -> Player:
    if seat not in saved_game.view.chairs:
        raise _refused(Refusal.NO_SUCH_SEAT)
    return saved_game.game.players[seat]


def _replace(game: Game, seat: int, player: Player) -> None:
    players = [*game.players[:seat], player, *game.players[seat + 1 :]]
    game.players = seat_players(players, game.ruleset.rules)


def _refused(reason: Refusal) -> Refused:
    return Refused(phrase(f"refusal.{reason}"))
