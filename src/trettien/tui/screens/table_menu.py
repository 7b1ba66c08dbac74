"""The table menu: leaving, finishing early, and handing a seat to a computer or back."""

from collections.abc import Callable, Iterable
from functools import partial

from trettien.engine.moves import Finish, Leave
from trettien.engine.phase import Phase
from trettien.host.sitting import Sitting
from trettien.players import TABLE_LEVELS
from trettien.tui.screens.menu import Entry, Menu, Question
from trettien.tui.screens.score_sheet import ScoreSheet


class TableMenu(Menu):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self._sitting = sitting
        self._game = sitting.game

    def heading(self) -> str:
        return self.words("menu.heading")

    def show_help(self) -> None:
        self.app.open_help(self._game.ruleset)

    def press(self, key: str) -> bool:
        return super().press("escape" if key == "m" else key)

    def entries(self) -> Iterable[Entry]:
        app = self.app
        yield self._entry("back", app.back)
        if self._game.phase is not Phase.OVER:
            yield self._entry("leave", self._ask_who_leaves)
            if self._sitting.people:
                yield self._entry("computer", self._ask_whose_seat)
            if self._sitting.computers:
                yield self._entry("person", self._ask_which_computer)
            finishing = Finish() in self._sitting.pending
            toggle = partial(self._request, Finish(), not finishing)
            yield self._entry("play_on" if finishing else "finish", toggle)
        if self._game.results:
            yield self._entry("look_back", partial(app.open_review, self._game))
            yield self._entry("sheet", lambda: app.open(ScoreSheet(self._game)))
        about = self.words("start.options_about")
        yield Entry(self.words("start.options"), partial(app.open_page, "options"), about)
        yield self._entry("new_game", app.go_to_start)
        yield self._entry("quit", app.exit)

    def _entry(self, name: str, choose: Callable[[], object]) -> Entry:
        return Entry(self.words(f"menu.{name}"), choose, self.words(f"menu.{name}_about"))

    def _ask_who_leaves(self) -> None:
        answers = []
        for seat in self._sitting.seats_in:
            leaving, name = Leave(seat) in self._sitting.pending, self._game.players[seat].name
            label = self.words("menu.stays", name=name) if leaving else name
            answers.append((label, partial(self._request, Leave(seat), not leaving)))
        self.app.open(Question(self.words("menu.who_leaves"), answers))

    def _ask_whose_seat(self) -> None:
        self._ask_for_seat("menu.whose_seat", self._sitting.people, self._ask_level)

    def _ask_which_computer(self) -> None:
        to_person = partial(self._hand_over, level=None)
        self._ask_for_seat("menu.which_computer", self._sitting.computers, to_person)

    def _ask_for_seat(self, key: str, seats: list[int], then: Callable[[int], None]) -> None:
        answers = [(self._game.players[seat].name, partial(then, seat)) for seat in seats]
        self.app.open(Question(self.words(key), answers))

    def _ask_level(self, seat: int) -> None:
        answers = [
            (self.words(f"level.{level}"), partial(self._hand_over, seat, level))
            for level in TABLE_LEVELS
        ]
        question = self.words("menu.which_level", name=self._game.players[seat].name)
        self.app.open(Question(question, answers))

    def _request(self, move: Leave | Finish, wanted: bool) -> None:
        self._sitting.request(move, wanted)
        self.app.back()

    def _hand_over(self, seat: int, level: str | None) -> None:
        self._sitting.hand_seat_to(seat, level)
        self.app.back()
