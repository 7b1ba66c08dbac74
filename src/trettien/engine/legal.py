"""Which moves are legal now, and why the others are not.

`legal_moves` lists the moves that pass their check in checks.py, and `check` raises for one that
does not, so the two cannot disagree.
"""

from collections.abc import Sequence
from functools import cache

from trettien.engine.cards import DECKS, Card, Cards, first_repeated
from trettien.engine.checks import against_table_move, checks_now, score_to_knock
from trettien.engine.moves import (
    Discard,
    Draw,
    Knock,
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
from trettien.engine.refusal import IllegalMove, Refusal
from trettien.engine.rules import Rules
from trettien.engine.state import State

_BEFORE_DRAWING = (Draw(), Take(), Knock(), Stand())
_DEALERS_CHOICES = (Stand(), SwapAll())
_BESIDES_SWAPPING = (SwapAll(), Push(), Knock(), Stand())
# Making a move checks its cards, so each of these is made only once.
_discard = cache(Discard)
_swap = cache(Swap)


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves of the player whose turn it is; none when a shuffle is due or the game is over.

    `apply` accepts exactly these from that player.

    >>> from trettien.engine import GAMES, apply, new_game
    >>> state, _ = apply(new_game(GAMES["trettien"], players=2), Shuffle())
    >>> legal_moves(state)
    (Draw(), Take(), Knock())
    """
    if state.turn is None:
        return ()
    checks = checks_now(state)
    candidates = _worth_checking(state, state.hands[state.turn])
    legal = [move for move in candidates if checks[type(move)](state, move) is None]
    return tuple(legal)


def _worth_checking(state: State, hand: Cards) -> Sequence[Move]:
    if state.phase is Phase.DISCARD:
        return *map(_discard, hand), Knock()
    if not state.rules.has_pot:
        return _BEFORE_DRAWING
    if state.phase is Phase.DEALER_CHOICE:
        return _DEALERS_CHOICES
    swaps = [_swap(mine, theirs) for mine in hand for theirs in state.middle]
    return *swaps, *_BESIDES_SWAPPING


def cards_to_shuffle(state: State) -> Cards:
    """The cards that wait for a `Shuffle`, in deck order; none if no shuffle is due.

    >>> from trettien.engine import GAMES, new_game
    >>> cards_to_shuffle(new_game(GAMES["schwimmen"], players=2))[:3]
    (7C, 8C, 9C)
    """
    if state.phase is Phase.DEAL:
        return DECKS[state.rules.deck]
    if state.phase is Phase.RESTOCK:
        return tuple(sorted(state.middle[:-1]))
    return ()


def check(state: State, move: Move) -> None:
    """Raise `IllegalMove` unless `move` can be made now, and `TypeError` if it is no move."""
    if state.turn is not None and (against := checks_now(state).get(type(move))):
        if reason := against(state, move):
            raise IllegalMove(move, reason, _card_at_fault(move, reason), score_to_knock(state))
    elif isinstance(move, Shuffle) and state.phase is not Phase.OVER:
        _check_shuffle(state, move)
    elif not isinstance(move, Move):
        raise TypeError(f"{move!r} is not a move; parse_move reads one from text")
    elif state.phase is Phase.OVER:
        raise IllegalMove(move, Refusal.GAME_OVER)
    elif not isinstance(move, TableMove):
        raise IllegalMove(move, Refusal.SHUFFLE_DUE)
    elif state.phase is not Phase.DEAL:
        raise IllegalMove(move, Refusal.ROUND_IN_PLAY)
    elif reason := against_table_move(move, state.standings):
        raise IllegalMove(move, reason)


def is_knock(move: Move, legal: Sequence[Move], rules: Rules) -> bool:
    """Whether `move`, which is one of `legal`, counts as its player's knock."""
    if isinstance(move, SwapAll):
        return rules.swap_all == "knocks" and Knock() in legal
    return isinstance(move, Knock)


def _card_at_fault(move: Move, reason: Refusal) -> Card | None:
    match move, reason:
        case Discard(card) | Swap(card), Refusal.NOT_IN_HAND | Refusal.NO_THROW_BACK:
            return card
        case Swap(_, card), Refusal.NOT_IN_POT:
            return card
    return None


def _check_shuffle(state: State, move: Shuffle) -> None:
    due = cards_to_shuffle(state)
    if not due:
        raise IllegalMove(move, Refusal.NO_SHUFFLE_DUE)
    listed = set(move.cards)
    if len(listed) < len(move.cards):
        raise IllegalMove(move, Refusal.CARD_REPEATED, first_repeated(move.cards))
    if strangers := listed.difference(due):
        raise IllegalMove(move, Refusal.NOT_IN_SHUFFLE, min(strangers))
