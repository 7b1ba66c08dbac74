"""The start screen: continue a game, or choose one."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region, Size

from trettien.engine.cards import parse_cards
from trettien.engine.presets import GAMES
from trettien.files import house_rules, saves
from trettien.files.ruleset import RuleSet
from trettien.problem import Problem
from trettien.text.catalogue import languages
from trettien.tui.drawing import cards, chrome
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.screens.menu import Entry, Menu, stepped

if TYPE_CHECKING:
    from trettien.host.summary import Summary

_MOST_OFFERED = 3
_TITLE_WIDTH = 22
_THIRTY_ONE = parse_cards("AH KH 10H")
_BANNER_MARGIN = 1


class Start(Menu):
    def __init__(self) -> None:
        super().__init__()
        self._rulesets: dict[str, RuleSet] = {}
        self._unfinished: list[Summary] = []
        self._problems: list[Problem] = []
        self._first_choice = ""

    def heading(self) -> str:
        return "Trettien"

    def came_to_front(self) -> None:
        self._read_files()
        before, self._first_choice = self._first_choice, self._likeliest_entry()
        self.reload(highlight=self._first_choice if self._first_choice != before else "")
        if self._problems:
            self.tell(self.words.say(self._problems[0]))

    def entries(self) -> Iterable[Entry]:
        words, app = self.words, self.app
        if self._unfinished:
            yield Entry(words("start.continue"))
            yield from self._games_to_continue()
        yield Entry(words("start.new_game"))
        for id, ruleset in self._rulesets.items():
            yield self._game_entry(id, ruleset)
        yield Entry("")
        for page in ("house_rules", "past_games", "stats", "options"):
            about = words(f"start.{page}_about")
            yield Entry(words(f"start.{page}"), partial(app.open_page, page), about, id=page)
        if self._problems:
            label = words("start.problems", count=len(self._problems))
            yield Entry(label, partial(app.open_problems, self._problems))

    def keys(self) -> list[tuple[str, str]]:
        return [
            ("down", "move"),
            ("enter", "choose"),
            ("l", "language"),
            ("?", "rules"),
            ("q", "quit"),
        ]

    def press(self, key: str) -> bool:
        if key == "l":
            self.app.set_language(stepped(languages(), self.words.language, 1))
            self.reload()
            return True
        return super().press(key)

    def show_help(self) -> None:
        rulesets = self._rulesets | {str(game.path): game.ruleset for game in self._unfinished}
        self.app.open_help(rulesets.get(self.current.id, self.app.settings.rules))

    def list_room(self, size: Size) -> Region:
        card = self._banner_card(size)
        return (
            super().list_room(size).shrink((card.height + _BANNER_MARGIN if card else 0, 0, 0, 0))
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        chrome.title_bar(canvas, self.heading(), self.words("language.name"))
        if card := self._banner_card(self.app.size):
            self._paint_banner(canvas, super().list_room(self.app.size), card)

    def _banner_card(self, size: Size) -> Size | None:
        """The size of the banner's cards; None when the list needs their room."""
        spare = super().list_room(size).height - self.rows_needed - _BANNER_MARGIN
        return max((card for card in cards.SIZES[:3] if card.height <= spare), default=None)

    def _paint_banner(self, canvas: Canvas, area: Region, size: Size) -> None:
        step = size.width + 1
        for index, card in enumerate(_THIRTY_ONE):
            cards.face(canvas, Region(area.x + 1 + index * step, area.y, *size), card)
        text = area.shrink((size.height // 2 - 1, 0, 0, len(_THIRTY_ONE) * step + 3))
        canvas.put(text.x, text.y, "T R E T T I E N", "accent")
        place = Region(text.x, text.y + 1, text.width, 3)
        canvas.paragraph(place, self.words("start.tagline"), centred=False)

    def _game_entry(self, id: str, ruleset: RuleSet) -> Entry:
        words = self.words
        title, game = words.title(ruleset), words(f"game.{ruleset.base}.title")
        line, about = words(f"game.{ruleset.base}.line"), words(f"game.{ruleset.base}.about")
        if id not in GAMES:
            line, about = words("start.based_on", game=game), ""
        padded = set_cell_size(title, max(_TITLE_WIDTH, cell_len(title) + 2))
        return Entry(padded + line, partial(self.app.ask_for_players, ruleset), about, id=id)

    def _games_to_continue(self) -> Iterator[Entry]:
        from trettien.tui.screens.past_games import game_entry

        for game in self._unfinished:
            yield game_entry(game, self.words, partial(self.app.resume, game.path, self))

    def _likeliest_entry(self) -> str:
        """The latest unfinished game, or else the rules played last."""
        if self._unfinished:
            return str(self._unfinished[0].path)
        return next(id for id, rules in self._rulesets.items() if rules == self.app.settings.rules)

    def _read_files(self) -> None:
        saved, self._problems = house_rules.saved()
        self._problems += filter(None, [self.app.settings_file.problem])
        self._rulesets = {game: RuleSet.of_game(game) for game in GAMES}
        self._rulesets |= {str(path): ruleset for path, ruleset in saved.items()}
        if self.app.settings.rules not in self._rulesets.values():
            self._rulesets["last"] = self.app.settings.rules
        self._unfinished = []
        if saves.any_unfinished():
            # Imported late: with nothing to continue, none of it need load yet.
            from trettien.host import archive

            self._unfinished, problems = archive.unfinished(_MOST_OFFERED)
            self._problems += problems
