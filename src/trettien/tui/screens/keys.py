"""Plain names for keys, and where the arrow keys lead."""

from textual.events import Key
from textual.geometry import Region

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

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
