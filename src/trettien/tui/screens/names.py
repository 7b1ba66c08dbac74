"""Who is playing: a row for each seat, and under them the companies that have played before."""

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region
from textual.widget import Widget

from trettien.engine.rules import MAX_PLAYERS
from trettien.history.memory import Memory
from trettien.pages.setup.names import COMPANY, OPEN_HANDS, Names
from trettien.players import Player, colours_of
from trettien.tui.canvas.canvas import Canvas, Span, shorten
from trettien.tui.parts.seats import CROWN
from trettien.tui.screens.form import FormScreen
from trettien.tui.screens.menu import target_of
from trettien.tui.session import JobRunner, Session
from trettien.tui.theme import ACCENT, FAINT, KEY, RIM, STRONG, TEXT, player_ink

_LINE_WIDTH = 44
_NUMBER_WIDTH = 4
_NAME_WIDTHS = range(10, 27)
_GAP = 2
_LIST_HEIGHTS = range(MAX_PLAYERS + 1, MAX_PLAYERS + 6)
_ROWS_AROUND_LIST = 12
_SIDE_BY_SIDE = 3
"""How many companies share the last row, when the players leave no room for a list of them."""


class NamesScreen(FormScreen):
    """No button moves, however many players there are, and whenever the companies arrive."""

    page: Names

    def __init__(self, page: Names, session: Session) -> None:
        super().__init__(page, session)
        self._reader = JobRunner(self)

    def on_mount(self) -> None:
        self.call_after_refresh(self._reader.start, Memory.read, self._remember)

    def list_rows(self, width: int) -> int:
        return _within(_LIST_HEIGHTS, self.room().height - _ROWS_AROUND_LIST)

    def widgets(self) -> dict[Widget, Region]:
        return {line: each._replace(width=_LINE_WIDTH) for line, each in super().widgets().items()}

    def usable(self) -> list[int]:
        """The arrow keys go down the screen, past the companies for which it has no room."""
        buttons = [index for index, choice in enumerate(self.choices) if choice.is_button]
        players = range(len(self.page.players))
        return [*self._with_id(OPEN_HANDS), *players, *self._companies_shown(), *buttons]

    def paint_list(self, canvas: Canvas, place: Region) -> None:
        self._paint_open_hands(canvas)
        companies = self._companies_shown()
        is_list = self._rows_for_companies() >= len(companies)
        taken = len(companies) + 2 if is_list else 1
        seats = min(self.page.seats, place.height - taken * bool(companies))
        numbers = [f"{seat + 1:2}" for seat in range(max(seats, len(self.page.players)))]
        canvas.block(place.x, place.y, numbers[: place.height], RIM)
        canvas.block(place.x, place.y, numbers[: min(len(self.page.players), place.height)], FAINT)
        self._paint_players(canvas, place.shrink((0, 0, 0, _NUMBER_WIDTH)))

        last = Region(place.x, place.bottom - 1, place.width, 1)
        if companies and is_list:
            heading = last.translate((0, -len(companies)))
            canvas.line(heading, [(canvas.words("players.together"), STRONG)])
        for order, index in enumerate(companies):
            width = place.width // len(companies)
            beside = last._replace(x=last.x + order * width, width=width - 1)
            below = last.translate((0, order + 1 - len(companies)))
            self._paint_company(canvas, below if is_list else beside, index, order + 1)

    def _remember(self, memory: Memory) -> None:
        self.page.remember(memory)
        self.show_page()

    def _with_id(self, start: str) -> list[int]:
        return [index for index, choice in enumerate(self.choices) if choice.id.startswith(start)]

    def _rows_for_companies(self) -> int:
        """What the players leave of the list, but for an empty row and a heading."""
        return self.list_rows(0) - len(self.page.players) - 2

    def _companies_shown(self) -> list[int]:
        return self._with_id(COMPANY)[: max(self._rows_for_companies(), _SIDE_BY_SIDE)]

    def _paint_open_hands(self, canvas: Canvas) -> None:
        head = self.places().head
        row = Region(head.x, head.bottom - 1, head.width, 1).shrink((0, 0, 0, _LINE_WIDTH + _GAP))
        for index in self._with_id(OPEN_HANDS):
            choice = self.choices[index]
            spans = [(f" {choice.label} ", TEXT), (f"‹ {choice.detail} › ", ACCENT)]
            if self.is_highlighted(index):
                spans = [(text, KEY) for text, _ in spans]
            canvas.target(target_of(index), canvas.line(row, spans, "right"))

    def _paint_players(self, canvas: Canvas, place: Region) -> None:
        page = self.page
        players = page.players[: place.height]
        crowned = page.crowned()
        colours = colours_of(players)
        kinds = [f"‹ {choice.detail} ›" for choice in self.choices[: len(players)]]
        lives = [self._lives(player) for player in players]
        names = [player.name + CROWN for player in players]
        name_width = _within(_NAME_WIDTHS, _column_width(names))
        for seat, player in enumerate(players):
            row = Region(place.x, place.y + seat, place.width, 1)
            if self.is_highlighted(seat):
                canvas.fill(row.grow((0, 1, 0, 1)), "gold")
            crown = CROWN * (seat in crowned)
            name = shorten(player.name, name_width - _GAP - len(crown))
            canvas.line(row, [(name, player_ink(colours[seat] % MAX_PLAYERS)), (crown, ACCENT)])
            x = row.x + name_width
            canvas.target(target_of(seat, "<"), Region(x - 1, row.y, 3, 1))
            canvas.target(target_of(seat, ">"), Region(x, row.y, cell_len(kinds[seat]) + 1, 1))
            canvas.target(target_of(seat), row)
            x = canvas.put(x, row.y, set_cell_size(kinds[seat], _column_width(kinds)), ACCENT)
            x = canvas.put(x, row.y, set_cell_size(lives[seat], _column_width(lives)), ACCENT)
            self._paint_remarks(canvas, row.shrink((0, 0, 0, x - row.x)), seat)

    def _lives(self, player: Player) -> str:
        rules = self.page.rules
        return "" if rules.for_points else "●" * player.first_lives(rules)

    def _paint_remarks(self, canvas: Canvas, place: Region, seat: int) -> None:
        """A person's own help, and at the right their wins if there is room for both."""
        own = " · ".join(self.page.own_help(seat))
        wins = self.page.wins(seat)
        canvas.line(place, [(shorten(own, place.width), FAINT)])
        if cell_len(own) + 1 + cell_len(wins) <= place.width:
            canvas.line(place, [(wins, FAINT)], "right")

    def _paint_company(self, canvas: Canvas, row: Region, index: int, number: int) -> None:
        choice = self.choices[index]
        if self.is_highlighted(index):
            canvas.fill(row, "gold")
        names = shorten(choice.label, row.width - _NUMBER_WIDTH)
        spans: list[Span] = [
            (f" {number} ", KEY),
            (f" {names}", ACCENT if choice.is_picked else TEXT),
        ]
        canvas.line(row, spans)
        canvas.target(target_of(index), row)


def _column_width(texts: list[str]) -> int:
    return max(map(cell_len, texts), default=0) + _GAP


def _within(allowed: range, value: int) -> int:
    return max(allowed[0], min(value, allowed[-1]))
