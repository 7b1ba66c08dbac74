"""Who is playing: one key seats a known company, or names are typed one by one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

from trettien.engine.rules import MIN_PLAYERS
from trettien.files.ruleset import RuleSet
from trettien.history.archive import people_among
from trettien.history.memory import Memory
from trettien.pages import keys
from trettien.pages.menu import Choice, Form, Question, TextQuestion, as_buttons, stepped
from trettien.pages.page import Binding, Go, Note, Place, Preferences, Reply, Tone
from trettien.pages.setup.player import PlayerMenu
from trettien.players import (
    TABLE_LEVELS,
    Player,
    has_name,
    name_key,
    same_name,
    seat_players,
    typed_name,
    with_colours,
)
from trettien.problem import Problem

COMPANY = "company"
OPEN_HANDS = "players.open_hands"
"""The ids of those rows. A company's ends in its number."""

_MOST_COMPANIES = 6
_KINDS = (None, *TABLE_LEVELS)
_COMPUTER_NAMES = ("Robo", "Pixel", "Chip", "Bolt", "Dot", "Gizmo")


def free_computer_name(players: Sequence[Player]) -> str:
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in _COMPUTER_NAMES)
    return next(name for name in names if not has_name(players, name))


def ask_level(preferences: Preferences, name: str, then: Callable[[str], Reply]) -> Question:
    words = preferences.words
    answers = [Choice(words(f"level.{level}"), partial(then, level)) for level in TABLE_LEVELS]
    return Question(preferences, words("menu.which_level", name=name), answers)


class Names(Form):
    """It can be used at once. A screen reads the saved games meanwhile, and calls `remember`."""

    IS_DIALOG = False

    def __init__(
        self,
        preferences: Preferences,
        ruleset: RuleSet,
        players: Sequence[Player],
        deal: Callable[[tuple[Player, ...], bool], Reply],
        open_hands: bool = False,
    ) -> None:
        """A person without a name is called by a number until a name is typed.

        `deal` is given the players, and whether they play with open hands. Those stay as in
        `open_hands` only until somebody new is seated.
        """
        super().__init__(preferences)
        self._ruleset: RuleSet = ruleset
        self.rules = ruleset.rules
        self.seats = ruleset.rules.max_players
        self.players: list[Player] = []
        self._deal = deal
        self._had_open_hands = people_among(players) if open_hands else frozenset[str]()
        self._chose_open_hands: bool | None = None
        self._memory = Memory()
        self._has_read = False
        self._typed_early: list[Player] = []
        """Those who were typed before the saved games had been read."""
        self._wins: dict[frozenset[str], Counter[str]] = {}
        self._seat(players)
        if self.words.is_spoken:  # What is read aloud cannot be filled in later.
            self.remember(Memory.read())

    @property
    def _open_hands(self) -> bool:
        if self._chose_open_hands is not None:
            return self._chose_open_hands
        people = people_among(self.players)
        return bool(people) and people <= self._had_open_hands

    def remember(self, memory: Memory) -> None:
        typed = self._typed_early
        self.players = [memory.recalled(each) if each in typed else each for each in self.players]
        self._memory = memory
        self._has_read = True
        self._typed_early = []
        self._wins.clear()

    def title(self) -> str:
        return self.words.title(self._ruleset)

    def prompt(self) -> str:
        nameless = self._nameless()
        if self.highlight == "players.deal" and not nameless:
            return self.words("players.ready" if len(self.players) < self.seats else "players.full")
        is_alone = len(nameless) == 1 == len(people_among(self.players))
        return self.words("players.your_name" if is_alone else "players.type")

    def typing(self) -> None:
        """Leave the list, so that a Backspace too many removes nobody."""
        if self.highlight.isdecimal():
            self._point_at_next_step()

    def completion(self, text: str) -> str:
        """The name of the latest person who begins with `text` and is not in the list."""
        start = name_key(text)
        names = [each.name for each in self._memory.people() if not self._is_numbered(each)]
        fitting = [name for name in names if start and name_key(name).startswith(start)]
        fitting.sort(key=lambda name: name_key(name) != start)
        return next((name for name in fitting if not has_name(self.players, name)), "")

    def submit(self, text: str) -> Reply:
        name = self._free_name(text)
        longer = self.completion(name)
        if self.words.is_spoken and longer and name_key(longer) != name_key(name):
            answers = [Choice(each, partial(self._add_named, each)) for each in (name, longer)]
            return Question(self.preferences, self.words("players.which_name"), answers)
        self._add_named(name)
        return None

    def choices(self) -> list[Choice]:
        """Read aloud, the companies come first, so that their numbers are those of the screen."""
        companies = list(self._companies())
        if companies:
            companies.insert(0, Choice(self.words("players.together")))
        table = list(self._table_choices())
        return companies + table if self.words.is_spoken else table + companies

    def _table_choices(self) -> Iterator[Choice]:
        words = self.words
        crowned = self.crowned() if words.is_spoken else []
        for place in range(len(self.players)):
            remarks = self._spoken_remarks(place, place in crowned) if words.is_spoken else []
            yield self.kind_choice(place)._replace(remark=", ".join(filter(None, remarks)))
        is_shared = len(people_among(self.players)) > 1
        deal = self.described("players.deal", self._deal_cards)
        buttons = as_buttons(
            deal if is_shared else deal._replace(about=""),
            Choice(words("players.add_person"), self._add_person, id="person"),
            Choice(words("players.add_computer"), self._add_computer, id="computer"),
            Choice(words("players.clear"), partial(self._seat, ()), id="clear"),
        )
        # On a screen all stay in their places. Read aloud, only those that can be used.
        is_short = words.is_spoken and len(self.players) < MIN_PLAYERS
        yield from buttons[1:-1] if is_short else buttons
        if is_shared or self._open_hands or not words.is_spoken:
            value = words("common.yes" if self._open_hands else "common.no")
            yield self.described(OPEN_HANDS, self._switch_hands)._replace(detail=value)

    def bindings(self) -> Iterator[Binding]:
        if self.highlight.isdecimal():
            place = int(self.highlight)
            yield Binding(keys.MOVE_UP, partial(self._move, place, -1))
            yield Binding(keys.MOVE_DOWN, partial(self._move, place, 1))
            yield Binding(keys.REMOVE, partial(self._remove, place))
        # A key that comes before the saved games have been read waits for them.
        companies = len(list(self._companies())) if self._has_read else _MOST_COMPANIES
        for index in range(companies):
            key = keys.Key(str(index + 1), "")
            yield Binding(key, partial(self._seat_company, index), Place.UNLISTED)
        yield Binding(keys.BACK, lambda: Go.BACK)
        if not self.highlight.isdecimal():
            yield Binding(keys.RULES, lambda: Go.HELP)

    def kind_choice(self, place: int) -> Choice:
        """A player's row, whose value says whether they are a person or a computer."""
        player = self.players[place]
        return Choice(
            player.name,
            partial(self._ask_about, place),
            self.words("players.about_player"),
            self.words(f"level.{player.computer or 'person'}"),
            partial(self._step_kind, place),
            id=str(place),
        )

    def crowned(self) -> list[int]:
        return self._memory.crowned(self.players)

    def own_help(self, place: int) -> list[str]:
        """The help that a person has or lacks whatever the options say."""
        player = self.players[place]
        hints = {True: "player.with_hints", False: "player.no_hints", None: ""}[player.hints]
        counts = {True: "player.counted_for", False: "player.adds_up", None: ""}[player.counts]
        return [self.words(key) for key in (hints, counts) if key and not player.computer]

    def wins(self, place: int) -> str:
        """How many of this company's games the player has won. Empty before their first."""
        company = people_among(self.players)
        if company not in self._wins:
            self._wins[company] = self._memory.wins(self.players)
        wins = self._wins[company]
        won = wins[name_key(self.players[place].name)]
        return self.words("player.wins", count=won) if wins else ""

    def _spoken_remarks(self, place: int, is_crowned: bool) -> Iterator[str]:
        lives = self.players[place].lives
        if lives and not self.rules.for_points:
            yield self.words("spoken.lives", count=lives)
        yield from self.own_help(place)
        yield self.wins(place)
        if is_crowned:
            yield self.words("player.won_last")

    def _companies(self) -> Iterator[Choice]:
        seated = people_among(self.players)
        for number, company in enumerate(self._memory.companies(_MOST_COMPANIES), 1):
            yield Choice(
                ", ".join(player.name for player in company),
                partial(self._seat, company),
                self.words("players.about_company", number=number),
                is_picked=people_among(company) == seated,
                id=f"{COMPANY} {number}",
            )

    def _seat_company(self, index: int) -> None:
        if not self._has_read:
            self.remember(Memory.read())
        companies = self._memory.companies(_MOST_COMPANIES)
        if index < len(companies):
            self._seat(companies[index])

    def _seat(self, players: Sequence[Player]) -> None:
        self.players = []
        for player in players:
            self.players.append(player if player.name else self._numbered_person())
        self.note = Note()
        self._point_at_next_step()

    def _point_at_next_step(self) -> None:
        """Highlight the likely next button. After one name, that is adding a computer."""
        steps = {0: "person", 1: "computer"}
        self.highlight = steps.get(len(self.players), "players.deal")

    def _switch_hands(self) -> Reply:
        self._chose_open_hands = not self._open_hands
        self._point_at_next_step()
        return Note(self.words(f"{OPEN_HANDS}.about"), Tone.NEWS) if self._open_hands else None

    def _numbered_person(self) -> Player:
        names = (self.words("players.default", number=number) for number in count(1))
        return Player(next(name for name in names if not has_name(self.players, name)))

    def _is_numbered(self, player: Player) -> bool:
        number = player.name.rpartition(" ")[2]
        is_default = player.name == self.words("players.default", number=number)
        return is_default and number.isdecimal() and not player.computer

    def _nameless(self) -> list[int]:
        return [place for place, player in enumerate(self.players) if self._is_numbered(player)]

    def _add_named(self, name: str) -> None:
        if waiting := self._nameless():
            self._rename(waiting[0], name)
            self._point_at_next_step()
        else:
            self._add(self._recalled(Player(name)))

    def _recalled(self, player: Player) -> Player:
        if not self._has_read:
            self._typed_early.append(player)
        return self._memory.recalled(player)

    def _add_person(self) -> None:
        self._add(self._numbered_person())

    def _add_computer(self) -> None:
        self._add(Player(free_computer_name(self.players), TABLE_LEVELS[0]))

    def _add(self, player: Player) -> None:
        if len(self.players) >= self.seats:
            raise Problem("table_full", most=self.seats)
        self.players.append(player)
        self._point_at_next_step()

    def _free_name(self, text: str, place: int | None = None) -> str:
        name = typed_name(text)
        if has_name([each for at, each in enumerate(self.players) if at != place], name):
            raise Problem("name_repeated", name=name)
        return name

    def _ask_about(self, place: int) -> Reply:
        words = self.words
        actions = [
            Choice(words("menu.rename.label"), partial(self._ask_for_name, place)),
            Choice(words("players.move_up"), partial(self._move, place, -1)),
            Choice(words("players.move_down"), partial(self._move, place, 1)),
            Choice(words("players.remove"), partial(self._remove, place)),
        ]
        return PlayerMenu(self.preferences, self.rules, self, place, actions)

    def _ask_for_name(self, place: int) -> Reply:
        name = self.players[place].name
        prompt = self.words("menu.new_name", name=name)
        return TextQuestion(self.preferences, prompt, partial(self._rename, place), name)

    def _rename(self, place: int, text: str) -> None:
        """A known name brings that person's own settings. Any other keeps those of the seat."""
        old = self.players[place]
        new = old._replace(name=self._free_name(text, place))
        self.players[place] = new if same_name(old.name, new.name) else self._recalled(new)

    def _step_kind(self, place: int, step: int) -> None:
        player = self.players[place]
        kind = stepped(_KINDS, player.computer, step)
        name = free_computer_name(self.players) if self._is_numbered(player) else player.name
        self.players[place] = player._replace(name=name, computer=kind)

    def _move(self, place: int, step: int) -> None:
        to = (place + step) % len(self.players)
        self.players.insert(to, self.players.pop(place))
        self.highlight = str(to)

    def _remove(self, place: int) -> None:
        del self.players[place]
        self._point_at_next_step()

    def _deal_cards(self) -> Reply:
        if self._typed_early:
            self.remember(Memory.read())
        players = seat_players(with_colours(self.players), self.rules)
        return self._deal(players, self._open_hands)
