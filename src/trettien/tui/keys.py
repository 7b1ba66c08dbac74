"""What keys mean: their plain names, and the moves that they make in a turn."""

from textual.events import Key
from textual.geometry import Region

from trettien.engine.moves import Discard, Draw, Knock, Move, Push, Stand, Swap, SwapAll, Take
from trettien.engine.rules import POT_SIZE
from trettien.engine.view import View

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
MOVE_KEYS = frozenset("dtapk123456")

_LETTERS: dict[str, Move] = {"d": Draw(), "t": Take(), "a": SwapAll(), "p": Push(), "k": Knock()}
_MODIFIERS = ("shift", "control", "alt", "super", "hyper", "meta", "lock")


def plain_name(event: Key) -> str | None:
    """The same name with or without Caps Lock; None for a modifier by itself."""
    if event.key.endswith(_MODIFIERS):
        return None
    if event.key == "f1":
        return "?"
    if event.character and event.is_printable and not event.key.startswith(("ctrl+", "alt+")):
        return "space" if event.character == " " else event.character.lower()
    return event.key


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


def next_target(places: dict[str, Region], current: str | None, arrow: str) -> str | None:
    """Where an arrow key takes the cursor. Left and right alone reach every place."""
    keys = list(places)
    dx, dy = ARROWS[arrow]
    if current not in places:
        return keys[0] if keys else None
    if dx:
        return keys[(keys.index(current) + dx) % len(keys)]
    here = places[current]
    ahead = {
        key: 3 * abs(place.y - here.y) + abs(place.x - here.x)
        for key, place in places.items()
        if (place.y >= here.bottom if dy > 0 else place.bottom <= here.y)
    }
    return min(ahead, key=ahead.__getitem__, default=current)
