"""People coming and going: requests, guests, names, computers, and who plays the next game."""

from collections.abc import Sequence
from random import Random

from trettien.engine.legal import Refusal
from trettien.engine.moves import Chairs, Finish, Join, Leave, Move, parse_move
from trettien.engine.rules import MIN_PLAYERS
from trettien.host.actions import (
    HandSeatTo,
    Refused,
    Rematch,
    Rename,
    Request,
    Seating,
    Welcome,
    Withdraw,
)
from trettien.host.game import Game
from trettien.host.saved_game import Sitting
from trettien.players import Player, parse_level, seat_players
from trettien.problem import phrase


def change_seating(sitting: Sitting, action: Seating) -> None:
    """Carry out `action`, or raise `Problem` and change nothing."""
    match action:
        case Request(move):
            _request(sitting, move)
        case Withdraw(move):
            if move not in sitting.pending:
                raise Refused(phrase("refused.not_requested"))
            sitting.pending.remove(move)
        case Welcome(player, after):
            _welcome(sitting, player, after)
        case Rename(seat, name):
            _replace(sitting.game, seat, _player(sitting, seat)._replace(name=name))
        case HandSeatTo(seat, level):
            computer = level and parse_level(level)
            _replace(sitting.game, seat, _player(sitting, seat)._replace(computer=computer))
            sitting.seats_changed = True


def people_present(sitting: Sitting) -> set[int]:
    """The seats of the people who are at the table, in or out, or are about to join."""
    players, standings = sitting.game.players, sitting.view.standings
    return {
        seat
        for seat, player in enumerate(players)
        if not player.computer and (not standings[seat].is_away or Join(seat) in sitting.pending)
    }


def people_brought(sitting: Sitting, action: Seating) -> set[int]:
    """The seat at which `action` would put a person, if it would."""
    match action:
        case Welcome(Player(computer=None)):
            return {len(sitting.game.players)}
        case HandSeatTo(seat, None):
            return {seat}
        case Request(Join(seat)) if not _player(sitting, seat).computer:
            return {seat}
    return set()


def _coming_chairs(chairs: tuple[int, ...], pending: Sequence[Move]) -> tuple[int, ...]:
    """The clockwise order that the next round will have."""
    return next((move.seats for move in pending if isinstance(move, Chairs)), chairs)


def rematch_players(sitting: Sitting) -> tuple[tuple[Player, ...], tuple[Player, ...]]:
    """Clockwise: those who are staying, if they are enough for a game, and everyone."""
    view, players, pending = sitting.view, sitting.game.players, sitting.pending
    chairs = _coming_chairs(view.chairs, pending)
    everyone = tuple(players[seat] for seat in chairs)
    staying = tuple(
        players[seat]
        for seat in chairs
        if Join(seat) in pending or not (view.standings[seat].is_away or Leave(seat) in pending)
    )
    return staying if len(staying) >= MIN_PLAYERS else everyone, everyone


def next_game(sitting: Sitting, rematch: Rematch) -> Game:
    """A new game, first dealt by whoever sat next after this one's first dealer."""
    game = sitting.game
    players = seat_players(rematch.players, rematch.ruleset.rules)
    names, chairs = [player.name for player in players], sitting.view.chairs
    after = chairs.index(game.first_dealer) + 1
    in_turn = (game.players[seat].name for seat in chairs[after:] + chairs[:after])
    dealer = next((names.index(name) for name in in_turn if name in names), 0)
    seed = Random(f"{game.seed} rematch").getrandbits(53)
    return Game.start(rematch.ruleset, players, seed, dealer)


def _request(sitting: Sitting, move: Move) -> None:
    """Judged by what the table has been shown, so that a refusal gives no showdown away."""
    view = sitting.view
    match move:
        case Leave(seat) | Join(seat) if seat not in view.chairs:
            raise _refused(Refusal.NO_SUCH_SEAT)
        case Leave(seat) if view.standings[seat].is_away:
            raise _refused(Refusal.ALREADY_LEFT)
        case Join(seat) if view.standings[seat].is_in:
            raise _refused(Refusal.ALREADY_IN)
        case Chairs(seats) if sorted(seats) != sorted(view.chairs):
            raise _refused(Refusal.NOT_EVERY_SEAT)
        case Chairs(seats):
            sitting.pending = [other for other in sitting.pending if not isinstance(other, Chairs)]
            if seats != view.chairs:
                sitting.pending.append(move)
        case Leave() | Join() | Finish():
            if move not in sitting.pending:
                sitting.pending.append(move)
        case _:
            raise Refused(phrase("refused.no_request"))


def _welcome(sitting: Sitting, player: Player, after: int) -> None:
    game = sitting.game
    _player(sitting, after)
    if player.computer:
        player = player._replace(computer=parse_level(player.computer))
    *_, guest = seat_players([*game.players, player], game.ruleset.rules)
    record = sitting.record().with_late_player(guest)
    sitting.game = Game(record)
    sitting.pending = [parse_move(text) for text in record.pending]

    seat = len(game.players)
    chairs = [each for each in _coming_chairs(sitting.view.chairs, sitting.pending) if each != seat]
    chairs.insert(chairs.index(after) + 1, seat)
    _request(sitting, Join(seat))
    _request(sitting, Chairs(tuple(chairs)))


def _player(sitting: Sitting, seat: int) -> Player:
    if seat not in sitting.view.chairs:
        raise _refused(Refusal.NO_SUCH_SEAT)
    return sitting.game.players[seat]


def _replace(game: Game, seat: int, player: Player) -> None:
    players = [*game.players[:seat], player, *game.players[seat + 1 :]]
    game.players = seat_players(players, game.ruleset.rules)


def _refused(reason: Refusal) -> Refused:
    return Refused(phrase(f"refusal.{reason}"))
