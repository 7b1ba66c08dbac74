"""The start screen: continue a game, or choose one."""

from collections.abc import Iterable
from functools import partial

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region, Size

from trettien.engine.cards import parse_cards
from trettien.engine.presets import GAMES
from trettien.files import house_rules, saves
from trettien.files.ruleset import RuleSet
from trettien.problem import Problem
from trettien.text.catalogue import languages, section
from trettien.tui.drawing import cards, chrome
from trettien.tui.drawing.canvas import Canvas
from trettien.tui.screens.menu import Entry, Menu, stepped

_MOST_OFFERED = 3
_TITLE_WIDTH = 22
_THIRTY_ONE = parse_cards("AH KH 10H")


class Start(Menu):
    def __init__(self) -> None:
        super().__init__()
        self._rulesets: dict[str, RuleSet] = {}
        self._unfinished: list[Entry] = []
        self._problems: list[Problem] = []

    def heading(self) -> str:
        return "Trettien"

    def came_to_front(self) -> None:
        had_games = bool(self._unfinished)
        first_time = self.options.highlighted is None
        self.reload()
        last = self.app.settings.rules
        if self._unfinished and not had_games:
            self.reload(highlight=self._unfinished[0].id)
        elif first_time:
            self.reload(highlight=next(id for id, rules in self._rulesets.items() if rules == last))
        if self._problems:
            self.tell(self.words.say(self._problems[0]))

    def entries(self) -> Iterable[Entry]:
        words, app = self.words, self.app
        saved, self._problems = house_rules.saved()
        self._problems += filter(None, [app.settings_file.problem])
        self._rulesets = {game: RuleSet.of_game(game) for game in GAMES}
        self._rulesets |= {str(path): ruleset for path, ruleset in saved.items()}
        if app.settings.rules not in self._rulesets.values():
            self._rulesets["last"] = app.settings.rules
        self._unfinished = self._games_to_continue()

        if self._unfinished:
            yield Entry(words("start.continue"))
            yield from self._unfinished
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
        self.app.open_help(self._rulesets.get(self.current.id, self.app.settings.rules))

    def list_room(self, size: Size) -> Region:
        return super().list_room(size).shrink((self._card_size(size).height, 0, 0, 0))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        chrome.title_bar(canvas, self.heading(), section(self.words.language, "language")["name"])
        area, size = chrome.frame(self.app.size), self._card_size(self.app.size)
        for index, card in enumerate(_THIRTY_ONE):
            cards.face(canvas, Region(area.x + 1 + index * size.width, area.y, *size), card)
        text = area.shrink((size.height // 2 - 1, 0, 0, 3 * size.width + 4))
        canvas.put(text.x, text.y, "T R E T T I E N", "accent")
        place = Region(text.x, text.y + 1, 44, 2)
        canvas.paragraph(place, self.words("start.tagline"), centred=False)

    @staticmethod
    def _card_size(size: Size) -> Size:
        return cards.SIZES[2 if size.height >= 32 else 0]

    def _game_entry(self, id: str, ruleset: RuleSet) -> Entry:
        words = self.words
        title, game = words.title(ruleset), words(f"game.{ruleset.base}.title")
        line, about = words(f"game.{ruleset.base}.line"), words(f"game.{ruleset.base}.about")
        if id not in GAMES:
            line, about = words("start.based_on", game=game), ""
        padded = set_cell_size(title, max(_TITLE_WIDTH, cell_len(title) + 2))
        return Entry(padded + line, partial(self.app.ask_for_players, ruleset), about, id=id)

    def _games_to_continue(self) -> list[Entry]:
        if not saves.newest_first(saves.games_folder()):
            return []
        # Imported late: with nothing to continue, the engine need not load yet.
        from trettien.host import archive
        from trettien.tui.screens.past_games import game_entry

        games, problems = archive.unfinished(_MOST_OFFERED)
        self._problems += problems
        return [
            game_entry(game, self.words, partial(self.app.resume, game.path, self))
            for game in games
        ]
