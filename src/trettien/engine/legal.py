"""Which moves are legal now, and why the others are not."""

from enum import StrEnum, auto
from functools import cache

from trettien.engine.cards import DECKS, Card, Cards, first_repeated
from trettien.engine.moves import (
    Chairs,
    Discard,
    Draw,
    Join,
    Knock,
    Leave,
    Move,
    Push,
    Shuffle,
    Stand,
    Swap,
    SwapAll,
    TableMove,
    Take,
)
from trettien.engine.phase import Phase
from trettien.engine.state import State


class Refusal(StrEnum):
    GAME_OVER = auto()
    SHUFFLE_DUE = auto()
    NO_SHUFFLE_DUE = auto()
    CARD_REPEATED = auto()
    NOT_IN_SHUFFLE = auto()
    ROUND_IN_PLAY = auto()
    NO_SUCH_SEAT = auto()
    ALREADY_LEFT = auto()
    ALREADY_IN = auto()
    NOT_EVERY_SEAT = auto()
    NO_PILES = auto()
    NO_POT = auto()
    DEALER_CHOOSES = auto()
    DRAW_FIRST = auto()
    DISCARD_FIRST = auto()
    NOT_IN_HAND = auto()
    NOT_IN_POT = auto()
    NO_THROW_BACK = auto()
    NO_PUSHING = auto()
    NO_PUSH_AFTER_KNOCK = auto()
    ALREADY_KNOCKED = auto()
    FIRST_LAP = auto()
    NOT_LAST_TURN = auto()


class IllegalMove(ValueError):
    """`move` is refused for `reason`; `card` is the card at fault, if there is one."""

    def __init__(self, move: Move, reason: Refusal, card: Card | None = None) -> None:
        super().__init__(move, reason, card)
        self.move = move
        self.reason = reason
        self.card = card

    def __str__(self) -> str:
        return f"{self.move}: {self.reason}"


# Moves are values, so one instance of each serves every turn.
_DRAW, _TAKE, _SWAP_ALL, _PUSH, _KNOCK, _STAND = Draw(), Take(), SwapAll(), Push(), Knock(), Stand()
_DISCARDS = {card: Discard(card) for card in DECKS[52]}
_swap = cache(Swap)


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves of the player whose turn it is; none when a shuffle is due or the game is over."""
    seat, rules = state.turn, state.rules
    if seat is None:
        return ()
    hand, phase = state.hands[seat], state.phase
    if phase is Phase.DISCARD:
        may_go = hand if rules.throw_back else [card for card in hand if card != state.taken]
        return tuple([_DISCARDS[card] for card in may_go])

    moves: list[Move] = [_DRAW, _TAKE]
    if rules.has_pot:
        if phase is Phase.DEALER_CHOICE:
            return _STAND, _SWAP_ALL
        moves = [*[_swap(mine, theirs) for mine in hand for theirs in state.middle], _SWAP_ALL]
    if state.knocker is not None:
        return *moves, _STAND
    if rules.push and rules.has_pot:
        moves.append(_PUSH)
    if rules.first_lap_knock or state.turns_taken >= len(state.order):
        moves.append(_KNOCK)
    return tuple(moves)


def cards_to_shuffle(state: State) -> Cards:
    """The cards that wait for a `Shuffle`, in deck order; none if no shuffle is due."""
    if state.phase is Phase.DEAL:
        return DECKS[state.rules.deck]
    if state.phase is Phase.RESTOCK:
        return tuple(sorted(state.middle[:-1]))
    return ()


def check(state: State, move: Move) -> None:
    """Raise `IllegalMove` unless `move` can be made now."""
    legal = legal_moves(state)
    for listed in legal:
        if listed is move:  # The usual case, and much quicker to find than an equal move.
            return
    if move in legal:
        return
    if state.phase is Phase.OVER:
        raise IllegalMove(move, Refusal.GAME_OVER)
    if isinstance(move, Shuffle):
        _check_shuffle(state, move)
    elif isinstance(move, TableMove):
        _check_between_rounds(state, move)
    else:
        raise IllegalMove(move, *_why_not(state, move))


def _check_shuffle(state: State, move: Shuffle) -> None:
    due = cards_to_shuffle(state)
    if not due:
        raise IllegalMove(move, Refusal.NO_SHUFFLE_DUE)
    listed = set(move.cards)
    if len(listed) < len(move.cards):
        raise IllegalMove(move, Refusal.CARD_REPEATED, first_repeated(move.cards))
    if strangers := listed.difference(due):
        raise IllegalMove(move, Refusal.NOT_IN_SHUFFLE, min(strangers))


def _check_between_rounds(state: State, move: TableMove) -> None:
    if state.phase is not Phase.DEAL:
        raise IllegalMove(move, Refusal.ROUND_IN_PLAY)
    match move:
        case Leave(seat) | Join(seat) if seat not in state.chairs:
            raise IllegalMove(move, Refusal.NO_SUCH_SEAT)
        case Leave(seat) if state.standings[seat].is_away:
            raise IllegalMove(move, Refusal.ALREADY_LEFT)
        case Join(seat) if state.standings[seat].is_in:
            raise IllegalMove(move, Refusal.ALREADY_IN)
        case Chairs(seats) if sorted(seats) != sorted(state.chairs):
            raise IllegalMove(move, Refusal.NOT_EVERY_SEAT)


def _why_not(state: State, move: Move) -> tuple[Refusal, Card | None]:
    """Only names the reason: `legal_moves` alone decides what is legal."""
    if state.turn is None:
        return Refusal.SHUFFLE_DUE, None
    hand, has_pot, knocked = state.hands[state.turn], state.rules.has_pot, state.knocker is not None
    match move:
        case Draw() | Take() | Discard() if has_pot:
            return Refusal.NO_PILES, None
        case Swap() | SwapAll() | Push() if not has_pot:
            return Refusal.NO_POT, None
        case _ if state.phase is Phase.DEALER_CHOICE:
            return Refusal.DEALER_CHOOSES, None
        case Discard() if state.phase is Phase.TURN:
            return Refusal.DRAW_FIRST, None
        case Discard(card) | Swap(card) if card not in hand:
            return Refusal.NOT_IN_HAND, card
        case Discard(card):
            return Refusal.NO_THROW_BACK, card
        case Swap(_, card):
            return Refusal.NOT_IN_POT, card
        case _ if state.phase is Phase.DISCARD:
            return Refusal.DISCARD_FIRST, None
        case Push():
            return Refusal.NO_PUSH_AFTER_KNOCK if state.rules.push else Refusal.NO_PUSHING, None
        case Knock():
            return Refusal.ALREADY_KNOCKED if knocked else Refusal.FIRST_LAP, None
        case _:
            return Refusal.NOT_LAST_TURN, None
