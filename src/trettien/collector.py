"""Running the garbage collector when it has something to collect, and not otherwise."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def importing() -> Iterator[None]:
    """Modules live until the end, so no later collection, not even at exit, need visit them."""
    with paused():
        yield
        gc.freeze()


def tidy() -> None:
    """Python hoards freed tuples until a full collection, and a game alone never sets one off."""
    gc.collect()
