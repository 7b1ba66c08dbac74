"""The end of a game, in sentences."""

from collections.abc import Iterator

from trettien.pages.table.live_game import LiveGame


def ending(game: LiveGame) -> Iterator[str]:
    narrator = game.narrator
    epilogue = game.epilogue()
    yield narrator.winners(game.table.view.winners)
    for placing in epilogue.placings:
        yield narrator.words("end.placing", name=narrator.names[placing.seat], **placing._asdict())
    yield from epilogue.story
