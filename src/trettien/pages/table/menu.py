"""The table menu."""

from collections.abc import Iterator
from functools import partial

from trettien.engine.moves import Finish
from trettien.host.actions import Request, Withdraw
from trettien.host.stages import Comeback, Ended, Table
from trettien.pages import keys
from trettien.pages.history.replay import LookBack
from trettien.pages.menu import AIR, Choice, MenuOverTable
from trettien.pages.page import Binding, Go, Kind, Page, Reply, standard_bindings
from trettien.pages.preferences import Preferences
from trettien.pages.setup.options import Options
from trettien.pages.table.guests import Guests
from trettien.pages.table.live_game import LiveGame


class ScoreSheet(Page):
    """Everyone's lives or points, round by round."""

    KIND = Kind.SCORE_SHEET

    def __init__(self, preferences: Preferences, table: Table) -> None:
        super().__init__(preferences)
        self.table = table

    def title(self) -> str:
        return self.words("menu.sheet.label")

    def bindings(self) -> Iterator[Binding]:
        yield Binding(keys.DONE_READING, lambda: Go.BACK)
        yield from standard_bindings()


class TableMenu(MenuOverTable):
    def __init__(self, preferences: Preferences, game: LiveGame) -> None:
        super().__init__(preferences)
        self._game = game
        self._guests = Guests(preferences, game)

    def choices(self) -> Iterator[Choice]:
        game, preferences = self._game, self.preferences
        yield self.described("menu.back", lambda: Go.BACK)
        if not isinstance(game.stage, Ended | Comeback):
            yield from self._changes()
        yield AIR
        if game.table.results:
            yield self.described("menu.sheet", partial(ScoreSheet, preferences, game.table))
            yield self.described("menu.look_back", self._look_back)
        yield self.described("start.options", partial(Options, preferences))
        yield self.described("menu.new_game", partial(game.leave, lambda: Go.START))
        yield Choice(self.words("menu.quit"), partial(game.leave, lambda: Go.QUIT))

    def _changes(self) -> Iterator[Choice]:
        guests, table = self._guests, self._game.table
        yield self.described("menu.join", guests.ask_who_joins)
        yield self.described("menu.leave", guests.ask_who_leaves)
        yield self.described("menu.chairs", guests.ask_who_moves)
        yield self.described("menu.rename", guests.ask_whose_name)
        if table.people:
            yield self.described("menu.computer", guests.ask_whose_seat)
        if len(table.people) < len(table.seats_in):
            yield self.described("menu.person", guests.ask_which_computer)
        if Finish() in table.pending:
            yield self.described("menu.play_on", partial(guests.do, Withdraw(Finish())))
        else:
            yield self.described("menu.finish", partial(guests.do, Request(Finish())))

    def _look_back(self) -> Reply:
        return LookBack(self.preferences, self._game.host.review(), from_the_end=True)
