"""The end of a game, in sentences."""

from collections.abc import Iterator

from trettien.pages.table.live_game import LiveGame


def ending(game: LiveGame) -> Iterator[str]:
    words = game.narrator.words
    yield game.narrator.winners(game.table.view.winners)
    yield from game.story()
    if wins := game.evening.wins:
        yield words("end.tally", tally=", ".join(f"{name} ({won})" for name, won in wins.items()))
