"""Stages and their contexts, built straight from a game, and their pictures."""

from functools import partial
from itertools import product, starmap

from textual.geometry import Size

from trettien.engine.events import RoundEnded
from trettien.host.stages import Comeback, Ended, Gather, HandOver, Peek, Showdown, Table, Turn
from trettien.pages import keys
from trettien.pages.page import KeyLabel, Offer, Place
from trettien.pages.table.description import describe
from trettien.pages.table.move_input import MoveInput
from trettien.text.words import Words
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.canvas.lettering import lettered
from trettien.tui.scenes.context import SceneContext
from trettien.tui.scenes.stages import paint_stage
from trettien.tui.theme import Theme

SIZES = [(80, 24), (120, 30), (170, 45)]


def table_of(game, **changes):
    seen = tuple(event for event in game.seen if not isinstance(event, RoundEnded))
    table = Table(game.ruleset, game.players, game.view(), seen, tuple(game.results))
    return table._replace(**changes)


def stages_of(game, **changes):
    """Each stage that could show the game as it stands."""
    table, turn = table_of(game, **changes), game.turn
    if turn is not None:
        other = next(seat for seat in table.view.order if seat != turn)
        return [HandOver(table, turn), Turn(table, game.view(turn)), Peek(table, game.view(other))]
    stages = [Gather(table), Comeback(table, 0)]
    if game.results:
        stages.append(Showdown(table, game.results[-1]))
    if table.view.winners:
        stages.append(Ended(table, table.players, table.players))
    return stages


def context_for(stage, words):
    description = describe(stage)
    move_input = MoveInput(stage) if description.turn else None
    name = "" if description.seat is None else stage.table.players[description.seat].name
    prompt = move_input.prompt() if move_input else description.prompt
    buttons = [each.key for each in description.controls if each.place is Place.BUTTON]
    if description.end:
        buttons = [keys.REMATCH]
    return SceneContext(
        prompt and words(prompt, name=name),
        offer=move_input.offer(words, with_outcomes=True) if move_input else Offer(),
        buttons=[KeyLabel(key.name, words(key.label, name=name)) for key in buttons],
    )


def picture(stage, size=(80, 24), words=None, theme=None, **changes):
    words = words or Words()
    canvas = Canvas(Size(*size), theme or Theme(ascii_only=words.ascii_only), words)
    paint_stage(canvas, stage, context_for(stage, words)._replace(**changes))
    return canvas


def text_of(canvas):
    return "\n".join(canvas.lines)


def has_in_block_letters(canvas, text):
    lines = text_of(canvas).split("\n")
    return any(
        all(line.startswith(row, x) for line, row in zip(lines[y:], rows, strict=False))
        for rows in starmap(partial(lettered, text), product((1, 2), (False, True)))
        for y in range(len(lines) - len(rows))
        for x in range(len(lines[y]))
        if lines[y].startswith(rows[0], x)
    )
