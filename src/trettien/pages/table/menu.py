"""The table menu, and the questions behind its changes to who sits where."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import partial
from itertools import count

from trettien.engine.moves import Chairs, Finish, Join, Leave
from trettien.engine.standing import Standing, joining
from trettien.files.ruleset import RuleSet
from trettien.history.archive import games_tonight, rename_tonight
from trettien.host.actions import (
    HandSeatTo,
    Refused,
    Rematch,
    Rename,
    Request,
    RosterChange,
    Welcome,
    Withdraw,
)
from trettien.host.roster import rematch_players, require_free_seat
from trettien.host.stages import Comeback, Ended, Showdown, Table
from trettien.pages import keys
from trettien.pages.history.replay import ReplayPage
from trettien.pages.house_rules.editor import Editor
from trettien.pages.menu import AIR, Choice, MenuOverTable, Question, TextQuestion
from trettien.pages.page import Go, Page, Preferences, Reply
from trettien.pages.setup.names import ask_level, free_computer_name
from trettien.pages.setup.options import Options
from trettien.pages.table.live_game import LiveGame
from trettien.players import Player, has_name, renamed, same_name, seat_players, typed_name
from trettien.text.narrator import Narrator


class ScoreSheet(Page):
    """Everyone's lives or points, round by round."""

    TITLE = "menu.sheet.label"
    BACK_KEY = keys.DONE_READING

    def __init__(self, preferences: Preferences, table: Table) -> None:
        super().__init__(preferences)
        self.table = table


class TableMenu(MenuOverTable):
    """Each `_ask_` method opens a question, whose last answer leads back to the table."""

    def __init__(self, preferences: Preferences, game: LiveGame) -> None:
        super().__init__(preferences)
        self._game = game

    @property
    def _table(self) -> Table:
        return self._game.table

    def choices(self) -> Iterator[Choice]:
        game = self._game
        preferences = self.preferences
        yield self.described("menu.back", lambda: Go.BACK)
        if not isinstance(game.stage, Ended | Comeback):
            yield from self._changes()
        yield AIR
        if game.table.results:
            yield self.described("menu.sheet", partial(ScoreSheet, preferences, game.table))
            yield self.described("menu.look_back", self._open_replay)
        if not game.description.end:
            rules = partial(Editor, preferences, game.table.ruleset, self._deal_again)
            yield self.described("menu.rules", rules)
        yield self.described("start.options", partial(Options, preferences))
        yield self.described("menu.new_game", partial(game.leave, lambda: Go.START))
        yield Choice(self.words("menu.quit"), partial(game.leave, lambda: Go.QUIT))

    def _changes(self) -> Iterator[Choice]:
        table = self._table
        row = self.described
        which = self._which_seat
        computers = [seat for seat in table.seats_in if seat not in table.people]
        yield row("menu.join", self._ask_who_joins)
        yield row("menu.leave", self._ask_who_leaves)
        yield row("menu.chairs", which("menu.who_moves", table.seats_present, self._ask_with_whom))
        yield row("menu.rename", which("menu.whose_name", table.view.chairs, self._ask_name))
        if table.people:
            yield row("menu.computer", which("menu.whose_seat", table.people, self._ask_level))
        if computers:
            yield row("menu.person", which("menu.which_computer", computers, self._hand_to_person))
        if Finish() in table.pending:
            yield row("menu.play_on", partial(self._do, Withdraw(Finish())))
        else:
            yield row("menu.finish", partial(self._do, Request(Finish())))

    def _deal_again(self, ruleset: RuleSet) -> Reply:
        """Start a new game with the same players. The one that is left stays saved."""

        def deal() -> Reply:
            players, _ = rematch_players(self._table)
            self._game.do(Rematch(players, ruleset))
            self.preferences.change(rules=ruleset)
            return Go.HOME

        return Go.HOME if ruleset == self._table.ruleset else self._game.leave(deal)

    def _open_replay(self) -> Reply:
        return ReplayPage(self.preferences, self._game.host.replay(), from_the_end=True)

    def _do(self, action: RosterChange) -> Reply:
        self._game.do(action)
        return Go.HOME

    def _ask_who_joins(self) -> Reply:
        words = self.words
        table = self._table
        numbered = (words("players.default", number=each) for each in count(len(table.players) + 1))
        name = next(name for name in numbered if not has_name(table.players, name))
        answers = [
            Choice(words("menu.new_player", name=name), partial(self._ask_where, Player(name))),
            Choice(words("players.add_computer"), self._ask_guests_level),
            *(self._join_row(seat) for seat in table.view.chairs if seat not in table.seats_in),
            self.back_choice()._replace(run=lambda: None),  # Any answer closes the question.
        ]
        prompt = words("menu.who_joins")
        return TextQuestion(self.preferences, prompt, self._join_by_name, answers=answers)

    def _ask_who_leaves(self) -> Reply:
        """Ask who leaves. Those who are out or watching can too, and then miss the rematch."""
        table = self._table
        seats = [seat for seat in table.seats_present if Join(seat) not in table.pending]
        answers = [self._toggle(Leave(seat), "menu.leaves", "menu.stays") for seat in seats]
        return self._question("menu.who_leaves", answers)

    def _join_row(self, seat: int) -> Choice:
        if Leave(seat) in self._table.pending:
            return self._toggle(Leave(seat), "menu.leaves", "menu.stays")
        row = self._toggle(Join(seat), "menu.comes_back", "menu.stays_away")
        return row._replace(about=self._terms_of_joining(self._name(seat)))

    def _join_by_name(self, text: str) -> Reply:
        """Ask where a new player sits, or bring back someone who is out or has left."""
        name = typed_name(text)
        table = self._table
        absent = (seat for seat in table.view.chairs if seat not in table.seats_in)
        seat = next((seat for seat in absent if same_name(self._name(seat), name)), None)
        if seat is None:
            return self._ask_where(Player(name))
        if Leave(seat) in self._table.pending:
            self._game.do(Withdraw(Leave(seat)))
        return self._do(Request(Join(seat)))

    def _ask_guests_level(self) -> Reply:
        require_free_seat(self._table)
        name = free_computer_name(self._table.players)
        return ask_level(self.preferences, name, lambda level: self._ask_where(Player(name, level)))

    def _ask_where(self, guest: Player) -> Reply:
        def welcome(after: int) -> Reply:
            return self._do(Welcome(guest, after))

        words = self.words
        table = self._table
        require_free_seat(table)
        seat_players([*table.players, guest], table.ruleset.rules)
        seats = table.seats_present
        answers = [
            Choice(words("menu.after", name=self._name(seat)), partial(welcome, seat), id=str(seat))
            for seat in seats
        ]
        terms = self._terms_of_joining(guest.name)
        text = words("menu.where", name=guest.name, terms=terms)
        return Question(self.preferences, text, answers, highlight=str(seats[-1]))

    def _ask_with_whom(self, seat: int) -> Reply:
        def change_with(other: int) -> Reply:
            swapped = {seat: other, other: seat}
            chairs = tuple(swapped.get(each, each) for each in self._table.next_chairs)
            return self._do(Request(Chairs(chairs)))

        others = [other for other in self._table.seats_present if other != seat]
        return self._which_seat("menu.with_whom", others, change_with, name=self._name(seat))()

    def _ask_level(self, seat: int) -> Reply:
        return ask_level(self.preferences, self._name(seat), partial(self._hand_seat_to, seat))

    def _hand_seat_to(self, seat: int, level: str | None) -> Reply:
        return self._do(HandSeatTo(seat, level))

    def _hand_to_person(self, seat: int) -> Reply:
        """In lines of text, a lone player's hand has scrolled to where it cannot be wiped."""
        table = self._table
        was_open = self.words.is_spoken and len(table.people) == 1 and not table.open_hands
        if was_open and self.preferences.can_hide and not isinstance(self._game.stage, Showdown):
            raise Refused("refused.hand_in_scrollback", name=self._name(table.people[0]))
        return self._hand_seat_to(seat, None)

    def _ask_name(self, seat: int) -> Reply:
        old = self._name(seat)
        prompt = self.words("menu.new_name", name=old)
        return TextQuestion(self.preferences, prompt, partial(self._rename, seat), old)

    def _rename(self, seat: int, text: str) -> Reply:
        """Rename the seat. If the old name played earlier tonight, ask whether to correct that."""
        words = self.words
        old = self._name(seat)
        new = typed_name(text)
        self._game.do(Rename(seat, new))
        self.preferences.change(players=renamed(self.preferences.settings.players, old, new))
        was_used = any(has_name(game.players, old) for game in games_tonight(datetime.now()))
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

    def _terms_of_joining(self, name: str) -> str:
        """Say which lives or points a latecomer would get now, and why."""
        ruleset = self._table.ruleset
        words = self.words.spoken()
        standing = joining(Standing(0), self._table.view.standings, ruleset.rules)
        key = "menu.joins_with_points" if ruleset.rules.for_points else "menu.joins_with_lives"
        return words(key, name=name, standing=Narrator(words, ruleset, ()).standing(standing))

    def _toggle(self, move: Join | Leave, asking: str, withdrawing: str) -> Choice:
        words = self.words
        name = self._name(move.seat)
        if move in self._table.pending:
            return Choice(words(withdrawing, name=name), partial(self._do, Withdraw(move)))
        return Choice(words(asking, name=name), partial(self._do, Request(move)))

    def _which_seat(
        self, key: str, seats: Iterable[int], then: Callable[[int], Reply], **fields: object
    ) -> Callable[[], Question]:
        """Prepare the question `key`, whose answers are the names of `seats`."""
        answers = [Choice(self._name(seat), partial(then, seat)) for seat in seats]
        return partial(self._question, key, answers, **fields)

    def _question(self, key: str, answers: list[Choice], **fields: object) -> Question:
        return Question(self.preferences, self.words(key, **fields), answers)

    def _name(self, seat: int) -> str:
        return self._table.players[seat].name
