"""The table by lines: it tells what has changed, and wipes a hand that has been closed."""

from collections.abc import Iterator

from trettien.engine.cards import NotationError
from trettien.engine.events import Dealt, Events
from trettien.engine.moves import PlayerMove, parse_move
from trettien.host.actions import Update
from trettien.host.stages import Ended, Gather, HandOver, Peek, Showdown, Stage, Turn, Waiting
from trettien.pages import keys
from trettien.pages.page import Place, Reply
from trettien.pages.table.move_input import swap_of
from trettien.pages.table.table import TablePage
from trettien.plain import stages
from trettien.plain.keys import NotUnderstood, key_typed, listed
from trettien.plain.terminal import Terminal
from trettien.text.commentary import tell, turn_log


class TableTeller:
    def __init__(self, page: TablePage, terminal: Terminal) -> None:
        self.page = page
        self._terminal = terminal
        self._told: Update | None = None
        self._events_told: int | None = None
        """How many of the round's events stand on the screen; None if not even its heading does."""
        self._hand_of: int | None = None
        """Whose hand stands on the screen."""

    def clear_secrets(self, *, leaving: bool = False) -> None:
        """Wipe a hand that has been closed, unless there is nobody to keep it from."""
        stage = self.page.game.stage
        is_shared = len(stage.table.people) > 1
        is_passed_on = isinstance(stage, HandOver) and not stage.has_keyboard
        is_closed = (
            leaving or not isinstance(stage, Turn | Peek) or stage.view.seat != self._hand_of
        )
        if self._hand_of is not None and is_closed and (is_shared or is_passed_on):
            self._terminal.wipe()
            self._hand_of = self._events_told = self._told = None

    def describe(self, *, afresh: bool) -> Iterator[str]:
        """What has happened since it was last asked, and how things stand if someone is to act."""
        game, stage = self.page.game, self.page.game.stage
        if self.page.shows_log:
            self.page.shows_log = False
            yield from (line for _, line in turn_log(game.narrator, stage.table.seen))
        is_news = self._told is not game.update
        if not (is_news or afresh) or (isinstance(stage, Turn) and stage.hint and not afresh):
            return
        if is_news and any(isinstance(event, Dealt) for event in game.update.events):
            self._events_told = None
        self._told = game.update
        if len(stage.table.people) > 1 and not isinstance(stage, Turn):
            self._terminal.drop_typed_ahead()
        if isinstance(stage, Ended):
            yield from stages.ending(game)
        elif not (isinstance(stage, Waiting) and (len(stage.table.people) > 1 or stage.skipping)):
            yield from self._course(stage)
            yield from self._position(stage)

    def options(self) -> Iterator[str]:
        """What to do now, and all that can be typed."""
        page, stage, words = self.page, self.page.game.stage, self.page.words
        yield page.prompt()
        if isinstance(stage, Turn):
            yield from stages.moves(page.offer(), stage.view, words)
        bindings = list(page.bindings())
        yield from (listed([each], words) for each in bindings if each.place is Place.BUTTON)
        yield listed((each for each in bindings if each.place is Place.BAR), words)

    def understand(self, line: str) -> Reply:
        """Do what `line` says. Raises `NotUnderstood` if it says nothing that can be done here."""
        page, key = self.page, key_typed(line, self.page)
        if binding := page.binding_for(key):
            return binding.run()
        if key == keys.TAKE_BACK.name or page.is_move_key(key):
            return page.unbound(key)
        if move := self._move_in(line):
            return page.play(move)
        raise NotUnderstood

    def _move_in(self, line: str) -> PlayerMove | None:
        """A move as a record writes it, or both digits of a swap."""
        stage = self.page.game.stage
        if isinstance(stage, Turn) and (swap := swap_of(line.replace(" ", ""), stage.view)):
            return swap
        try:
            move = parse_move(line)
        except NotationError:
            return None
        return move if isinstance(move, PlayerMove) else None

    def _course(self, stage: Stage) -> Iterator[str]:
        """The moves that whoever reads this has not been told of."""
        game, seen = self.page.game, stage.table.seen
        if self._events_told is None:
            if not isinstance(stage, Showdown):
                yield from stages.heading(game)
            self._events_told = 0 if len(stage.table.people) < 2 else _after_last_turn(stage, seen)
        yield from (tell(game.narrator, event) for event in seen[self._events_told :])
        self._events_told = len(seen)

    def _position(self, stage: Stage) -> Iterator[str]:
        narrator, words, table = self.page.game.narrator, self.page.words, stage.table
        if isinstance(stage, Showdown):
            chairs, first = table.view.chairs, stage.result.knocker
            start = chairs.index(stage.result.dealer) + 1 if first is None else chairs.index(first)
            yield from stages.showdown(stage.result, [*chairs[start:], *chairs[:start]], narrator)
            yield stages.standings(table, narrator)
        if isinstance(stage, HandOver | Gather) and table.peeked:
            yield narrator.about("plain.looked", table.peeked)
        if isinstance(stage, Turn | Peek):
            self._hand_of = stage.view.seat
            yield narrator.round_news(table.view)
            yield from stages.hand(
                stage.view, words, with_sum=self.page.preferences.settings.arrows
            )
            yield from stages.middle(stage.view, words)


def _after_last_turn(stage: Stage, seen: Events) -> int:
    """Where the events begin that the person asked for has not seen; for all, the last turn."""
    movers = [getattr(event, "seat", None) for event in seen]
    reader = stage.seat if isinstance(stage, HandOver) else None
    if reader is None:
        return max(0, len(seen) - 2 * len(stage.table.view.order))
    return max((index + 1 for index, seat in enumerate(movers) if seat == reader), default=0)
