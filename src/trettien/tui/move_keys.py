"""The keys of a turn, and the moves that they make."""

from trettien.engine.moves import Discard, Draw, Knock, Move, Push, Stand, Swap, SwapAll, Take
from trettien.engine.rules import POT_SIZE
from trettien.engine.view import View

MOVE_KEYS = frozenset("dtapk123456")

_LETTERS: dict[str, Move] = {"d": Draw(), "t": Take(), "a": SwapAll(), "p": Push(), "k": Knock()}


def hand_key(index: int) -> str:
    return str(index + 1)


def pot_key(index: int) -> str:
    return str(POT_SIZE + index + 1)


def is_same_row(key: str, other: str) -> bool:
    """Whether two digits both name hand cards, or both pot cards."""
    return (int(key) <= POT_SIZE) == (int(other) <= POT_SIZE)


def keys_for(move: Move, view: View) -> tuple[str, ...]:
    """The keys of a legal move: two for a swap, else one."""
    match move:
        case Discard(card):
            return (hand_key(view.hand.index(card)),)
        case Swap(mine, theirs):
            return hand_key(view.hand.index(mine)), pot_key(view.middle.index(theirs))
        case Stand():
            return ("k",)
    return tuple(key for key, lettered in _LETTERS.items() if lettered == move)


def attempted_move(key: str, view: View) -> Move | None:
    """What a key that is not on offer was meant to do, so that the engine can say why not."""
    if key in _LETTERS:
        return _LETTERS[key]
    if view.rules.has_pot:
        return Swap(view.hand[0], view.hand[0])
    index = int(key) - 1
    if index < len(view.hand):
        return Discard(view.hand[index])
    return Discard(view.hand[0]) if Draw() in view.legal else None
