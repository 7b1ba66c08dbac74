"""The second half of starting a game: who is playing."""

from itertools import count

from textual.geometry import Region, Size

from trettien.engine.rules import MIN_PLAYERS
from trettien.files.ruleset import RuleSet
from trettien.players import MAX_NAME_LENGTH, TABLE_LEVELS, Player, seat_players
from trettien.problem import Problem
from trettien.tui.drawing import chrome
from trettien.tui.drawing.canvas import Canvas, shorten
from trettien.tui.screens.menu import stepped
from trettien.tui.screens.name_field import NameField
from trettien.tui.screens.page import Page

_KINDS = (None, *TABLE_LEVELS)
_FIELD_WIDTH = 30
_KIND_WIDTH = 26
_COMPUTER_NAMES = ("Robo", "Pixel", "Chip", "Bolt", "Dot", "Gizmo")


class Players(Page):
    """One row a player, and an empty row at the end, where Enter deals."""

    def __init__(self, ruleset: RuleSet) -> None:
        # One more than a name may have, so that a longer one is refused and not cut silently.
        self._field = NameField(MAX_NAME_LENGTH + 1, self.handle)
        super().__init__(self._field)
        self._ruleset = ruleset
        self._error = ""
        remembered = self.app.settings.players[: ruleset.rules.max_players]
        numbers = range(1, MIN_PLAYERS + 1)
        self._stand_ins = [self.words("players.default", number=number) for number in numbers]
        self._players = list(remembered or map(Player, self._stand_ins))
        self._row = len(remembered)

    def on_mount(self) -> None:
        self._edit(self._row)

    def show_help(self) -> None:
        self.app.open_help(self._ruleset)

    def body_place(self, size: Size) -> Region:
        area = chrome.frame(size, tallest=26)
        return Region(area.x + 8, area.y + 3 + self._row, _FIELD_WIDTH, 1)

    def paint(self, canvas: Canvas) -> None:
        words, area = self.words, chrome.frame(self.app.size, tallest=26)
        chrome.title_bar(canvas, words.title(self._ruleset))
        canvas.put(area.x + 2, area.y + 1, words("players.heading"), "accent")
        for row, player in enumerate([*self._players, Player("")]):
            self._paint_row(canvas, area.x, area.y + 3 + row, row, player)
        y = area.y + 5 + len(self._players)
        deals = self._on_last_row and not self._field.value
        place = Region(area.x + 8, y, area.width - 8, 1)
        label = words("players.deal" if deals else "players.next")
        chrome.button(canvas, place, "enter", label, centred=False)
        note = Region(area.x + 2, min(y + 2, area.bottom - 2), area.width - 4, 2)
        text = self._error or words("players.about_last" if deals else "players.about")
        canvas.paragraph(note, text, "bad" if self._error else "faint", centred=False)
        moving = ("up", "edit") if self._on_last_row else ("down", "move")
        chrome.key_bar(canvas, [moving, ("right", "kind"), ("escape", "back"), ("?", "rules")])

    def press(self, key: str) -> bool:
        verb, _, row = key.partition(" ")
        self._error = ""
        if row:
            self._go_to(int(row))
        elif key == "right" and self._field.cursor_position < len(self._field.value):
            return False
        match verb:
            case "enter" if self._on_last_row and not self._field.value.strip():
                self._deal()
            case "enter" | "down" | "tab":
                self._go_to(self._row + 1)
            case "up" | "shift+tab":
                self._go_to(self._row - 1)
            case "right" | "kind":
                self._change_kind()
            case "remove" | "backspace" | "delete" if row or not self._field.value:
                self._remove()
            case "escape" | "?":
                super().press(key)
            case _:
                return bool(row)
        return True

    def on_input_changed(self) -> None:
        self.repaint()

    @property
    def _on_last_row(self) -> bool:
        return self._row == len(self._players)

    def _paint_row(self, canvas: Canvas, x: int, y: int, row: int, player: Player) -> None:
        words, is_player = self.words, row < len(self._players)
        if row == self._row:
            canvas.put(x + 2, y, "▶", "accent")
        canvas.put(x + 4, y, f"{row + 1 if is_player else '+':>2}", "faint")
        name = player.name if is_player else words("players.add")
        canvas.put(x + 8, y, shorten(name, _FIELD_WIDTH), "strong" if is_player else "faint")
        canvas.target(f"edit {row}", Region(x, y, 8 + _FIELD_WIDTH, 1))
        kind = words(
            f"level.{player.computer or 'person'}" if is_player else "players.add_computer"
        )
        ink = "accent" if row == self._row else "text" if is_player else "faint"
        place = canvas.line(x + 10 + _FIELD_WIDTH, y, _KIND_WIDTH + 4, [(f"{kind} →", ink)])
        canvas.target(f"kind {row}", place)
        if is_player:
            canvas.target(f"remove {row}", canvas.line(x + 72, y, 3, [(" ✕ ", "faint")]))

    def _keep_typed_name(self) -> None:
        name = self._field.value
        if not self._on_last_row:
            self._players[self._row] = self._players[self._row]._replace(name=name)
        elif name.strip():
            self._add(Player(name))

    def _add(self, player: Player) -> None:
        most = self._ruleset.rules.max_players
        if len(self._players) < most:
            self._players.append(player)
        else:
            self._error = self.words.say(Problem("too_many_players", most=most, given=most + 1))

    def _go_to(self, row: int) -> None:
        self._keep_typed_name()
        self._edit(max(0, min(row, len(self._players))))

    def _edit(self, row: int) -> None:
        self._row = row
        self._field.value = "" if self._on_last_row else self._players[row].name
        self._field.placeholder = " " + self.words("players.add") if self._on_last_row else ""
        self._field.select_all()

    def _change_kind(self) -> None:
        self._keep_typed_name()
        if self._on_last_row and not self._error:
            self._add(Player(self._free_computer_name()))
        if not self._on_last_row:
            name, kind = self._players[self._row]
            name = self._free_computer_name() if name in self._stand_ins else name
            self._players[self._row] = Player(name, stepped(_KINDS, kind, 1))
        self._edit(self._row)

    def _free_computer_name(self) -> str:
        taken = {player.name.casefold() for player in self._players}
        names = (
            f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in _COMPUTER_NAMES
        )
        return next(name for name in names if name.casefold() not in taken)

    def _remove(self) -> None:
        if not self._on_last_row:
            del self._players[self._row]
            self._edit(len(self._players))

    def _deal(self) -> None:
        try:
            players = seat_players(self._players, self._ruleset.rules)
        except Problem as problem:
            self._error = self.words.say(problem)
        else:
            self.app.start_game(self._ruleset, players)
