"""The table menu, and the questions behind its changes to who sits where."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import partial
from itertools import count

from trettien.engine.moves import Chairs, Finish, Join, Leave
from trettien.history.archive import games_tonight, rename_tonight
from trettien.host.actions import HandSeatTo, Rename, Request, RosterChange, Welcome, Withdraw
from trettien.host.roster import require_free_seat
from trettien.host.stages import Comeback, Ended, Table
from trettien.pages import keys
from trettien.pages.history.replay import ReplayPage
from trettien.pages.menu import AIR, Choice, MenuOverTable, Question, TextQuestion
from trettien.pages.page import Binding, Go, Kind, Page, Preferences, Reply, standard_bindings
from trettien.pages.setup.names import ask_level, free_computer_name, typed_name
from trettien.pages.setup.options import Options
from trettien.pages.table.live_game import LiveGame
from trettien.players import Player, renamed, same_name, seat_players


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
        self._questions = RosterQuestions(preferences, game)

    def choices(self) -> Iterator[Choice]:
        game, preferences = self._game, self.preferences
        yield self.described("menu.back", lambda: Go.BACK)
        if not isinstance(game.stage, Ended | Comeback):
            yield from self._changes()
        yield AIR
        if game.table.results:
            yield self.described("menu.sheet", partial(ScoreSheet, preferences, game.table))
            yield self.described("menu.look_back", self._open_replay)
        yield self.described("start.options", partial(Options, preferences))
        yield self.described("menu.new_game", partial(game.leave, lambda: Go.START))
        yield Choice(self.words("menu.quit"), partial(game.leave, lambda: Go.QUIT))

    def _changes(self) -> Iterator[Choice]:
        questions, table = self._questions, self._game.table
        yield self.described("menu.join", questions.ask_who_joins)
        yield self.described("menu.leave", questions.ask_who_leaves)
        yield self.described("menu.chairs", questions.ask_who_moves)
        yield self.described("menu.rename", questions.ask_whose_name)
        if table.people:
            yield self.described("menu.computer", questions.ask_whose_seat)
        if len(table.people) < len(table.seats_in):
            yield self.described("menu.person", questions.ask_which_computer)
        if Finish() in table.pending:
            yield self.described("menu.play_on", partial(questions.do, Withdraw(Finish())))
        else:
            yield self.described("menu.finish", partial(questions.do, Request(Finish())))

    def _open_replay(self) -> Reply:
        return ReplayPage(self.preferences, self._game.host.replay(), from_the_end=True)


class WhoJoins(TextQuestion):
    """A line for the new player's name, over the other answers."""

    def __init__(
        self, preferences: Preferences, answers: list[Choice], then: Callable[[str], Reply]
    ) -> None:
        super().__init__(preferences, preferences.words("menu.who_joins"), then)
        # Any answer closes the question, so going back takes nothing more.
        self._answers = [*answers, self.back_choice()._replace(run=lambda: None)]

    def choices(self) -> Iterable[Choice]:
        return self._answers


class RosterQuestions:
    """Each `ask_` method gives a question, whose last answer leads back to the table."""

    def __init__(self, preferences: Preferences, game: LiveGame) -> None:
        self._preferences = preferences
        self._game = game

    def do(self, action: RosterChange) -> Reply:
        self._game.do(action)
        return Go.HOME

    def ask_who_joins(self) -> Reply:
        words, table = self._preferences.words, self._game.table
        numbered = (words("players.default", number=each) for each in count(len(table.players) + 1))
        name = next(name for name in numbered if self._seat_of(name) is None)
        answers = [
            Choice(words("menu.new_player", name=name), partial(self._ask_where, Player(name))),
            Choice(words("players.add_computer"), self._ask_guests_level),
            *(self._join_row(seat) for seat in table.view.chairs if seat not in table.seats_in),
        ]
        return WhoJoins(self._preferences, answers, self._join_by_name)

    def ask_who_leaves(self) -> Reply:
        """Ask who leaves. Those who are out or watching can too, and then miss the rematch."""
        table = self._game.table
        seats = [seat for seat in table.seats_present if Join(seat) not in table.pending]
        answers = [self._toggle(Leave(seat), "menu.leaves", "menu.stays") for seat in seats]
        return self._question("menu.who_leaves", answers)

    def ask_who_moves(self) -> Reply:
        return self._which_seat(
            "menu.who_moves", self._game.table.seats_present, self._ask_with_whom
        )

    def ask_whose_name(self) -> Reply:
        return self._which_seat("menu.whose_name", self._game.table.view.chairs, self._ask_name)

    def ask_whose_seat(self) -> Reply:
        return self._which_seat("menu.whose_seat", self._game.table.people, self._ask_level)

    def ask_which_computer(self) -> Reply:
        table = self._game.table
        seats = [seat for seat in table.seats_in if seat not in table.people]
        return self._which_seat(
            "menu.which_computer", seats, lambda seat: self.do(HandSeatTo(seat, None))
        )

    def _join_row(self, seat: int) -> Choice:
        if Leave(seat) in self._game.table.pending:
            return self._toggle(Leave(seat), "menu.leaves", "menu.stays")
        row = self._toggle(Join(seat), "menu.comes_back", "menu.stays_away")
        return row._replace(about=self._game.terms_of_joining(self._name(seat)))

    def _join_by_name(self, text: str) -> Reply:
        """Ask where a new player sits, or bring back someone who is out or has left."""
        seat = self._seat_of(name := typed_name(text))
        if seat is None or seat in self._game.table.seats_in:
            return self._ask_where(Player(name))
        if Leave(seat) in self._game.table.pending:
            self._game.do(Withdraw(Leave(seat)))
        return self.do(Request(Join(seat)))

    def _ask_guests_level(self) -> Reply:
        require_free_seat(self._game.table)
        name = free_computer_name(self._game.table.players)
        return ask_level(
            self._preferences, name, lambda level: self._ask_where(Player(name, level))
        )

    def _ask_where(self, guest: Player) -> Reply:
        words, table = self._preferences.words, self._game.table
        require_free_seat(table)
        seat_players([*table.players, guest], table.ruleset.rules)
        seats = table.seats_present
        answers = [
            Choice(
                words("menu.after", name=table.players[seat].name),
                partial(self.do, Welcome(guest, seat)),
                id=str(seat),
            )
            for seat in seats
        ]
        terms = self._game.terms_of_joining(guest.name)
        text = words("menu.where", name=guest.name, terms=terms)
        return Question(self._preferences, text, answers, highlight=str(seats[-1]))

    def _ask_with_whom(self, seat: int) -> Reply:
        def change_with(other: int) -> Reply:
            swapped = {seat: other, other: seat}
            chairs = tuple(swapped.get(each, each) for each in self._game.table.next_chairs)
            return self.do(Request(Chairs(chairs)))

        others = [other for other in self._game.table.seats_present if other != seat]
        return self._which_seat("menu.with_whom", others, change_with, name=self._name(seat))

    def _ask_level(self, seat: int) -> Reply:
        name = self._name(seat)
        return ask_level(self._preferences, name, lambda level: self.do(HandSeatTo(seat, level)))

    def _ask_name(self, seat: int) -> Reply:
        old = self._name(seat)
        prompt = self._preferences.words("menu.new_name", name=old)
        return TextQuestion(self._preferences, prompt, partial(self._rename, seat), old)

    def _rename(self, seat: int, text: str) -> Reply:
        """Rename the seat. If the old name played earlier tonight, ask whether to correct that."""
        words, old, new = self._preferences.words, self._name(seat), typed_name(text)
        self._game.do(Rename(seat, new))
        self._preferences.change(players=renamed(self._preferences.settings.players, old, new))
        earlier = (game.players for game in games_tonight(datetime.now()))
        was_used = any(same_name(name, old) for players in earlier for name, _ in players)
        if not was_used or same_name(old, new):
            return Go.HOME
        answers = [
            Choice(words("menu.same_person"), partial(self._rename_earlier, old, new)),
            Choice(words("menu.other_person"), lambda: Go.HOME),
        ]
        return self._question("menu.earlier_too", answers, old=old, new=new)

    def _rename_earlier(self, old: str, new: str) -> Reply:
        if live := self._game.host.file:
            rename_tonight(old, new, datetime.now(), live)
        return Go.HOME

    def _seat_of(self, name: str) -> int | None:
        players = enumerate(self._game.table.players)
        return next((seat for seat, player in players if same_name(player.name, name)), None)

    def _toggle(self, move: Join | Leave, asking: str, withdrawing: str) -> Choice:
        words, name = self._preferences.words, self._name(move.seat)
        if move in self._game.table.pending:
            return Choice(words(withdrawing, name=name), partial(self.do, Withdraw(move)))
        return Choice(words(asking, name=name), partial(self.do, Request(move)))

    def _which_seat(
        self, key: str, seats: Iterable[int], then: Callable[[int], Reply], **fields: object
    ) -> Question:
        answers = [Choice(self._name(seat), partial(then, seat)) for seat in seats]
        return self._question(key, answers, **fields)

    def _question(self, key: str, answers: list[Choice], **fields: object) -> Question:
        return Question(self._preferences, self._preferences.words(key, **fields), answers)

    def _name(self, seat: int) -> str:
        return self._game.table.players[seat].name
