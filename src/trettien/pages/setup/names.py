"""Who is playing: names are typed one by one, and the list can be changed and reordered."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

from trettien.engine.rules import MIN_PLAYERS
from trettien.files.ruleset import RuleSet
from trettien.pages import keys
from trettien.pages.menu import AIR, Choice, Form, Question, TextQuestion, as_buttons, stepped
from trettien.pages.page import Binding, Go, Preferences, Reply
from trettien.players import TABLE_LEVELS, Player, has_name, seat_players, typed_name
from trettien.problem import Problem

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
    IS_DIALOG = False

    def __init__(
        self,
        preferences: Preferences,
        ruleset: RuleSet,
        players: Sequence[Player],
        deal: Callable[[tuple[Player, ...]], Reply],
    ) -> None:
        """A person without a name is called by a number until a name is typed."""
        super().__init__(preferences)
        self._ruleset: RuleSet = ruleset
        self._deal = deal
        self.seats = ruleset.rules.max_players
        self._players: list[Player] = []
        self._nameless: list[Player] = []
        for number, player in enumerate(players, 1):
            self._players.append(player if player.name else self._numbered_person())
            if player == Player(self.words("players.default", number=number)):
                self._nameless.append(player)
        self._point_at_next_step()

    def title(self) -> str:
        return self.words.title(self._ruleset)

    def prompt(self) -> str:
        is_alone = len(self._nameless) == 1 == sum(not each.computer for each in self._players)
        if self.highlight == "players.deal" and not self._nameless:
            return self.words("players.ready")
        return self.words("players.your_name" if is_alone else "players.type")

    def typing(self) -> None:
        """Leave the list, so that a Backspace too many removes nobody."""
        if self.highlight.isdecimal():
            self._point_at_next_step()

    def submit(self, text: str) -> None:
        player = Player(self._free_name(text))
        waiting = [place for place, each in enumerate(self._players) if each in self._nameless]
        if waiting:
            self._nameless.remove(self._players[waiting[0]])
            self._players[waiting[0]] = player
            self._point_at_next_step()
        else:
            self._add(player)

    def choices(self) -> Iterator[Choice]:
        words = self.words
        for place, player in enumerate(self._players):
            yield Choice(
                player.name,
                partial(self._ask_about, place),
                words("players.about_player"),
                words(f"level.{player.computer or 'person'}"),
                partial(self._step_kind, place),
                id=str(place),
            )
        is_shared = sum(not each.computer for each in self._players) > 1
        deal = self.described("players.deal", self._deal_cards)
        buttons = as_buttons(
            deal if is_shared else deal._replace(about=""),
            Choice(words("players.add_person"), self._add_person, id="person"),
            Choice(words("players.add_computer"), self._add_computer, id="computer"),
            Choice(words("players.clear"), self._clear, id="clear"),
        )
        # On a screen all four stay in their places. Read aloud, only those that can be used.
        is_short = words.is_spoken and len(self._players) < MIN_PLAYERS
        yield from buttons[1:-1] if is_short else buttons

    def bindings(self) -> Iterator[Binding]:
        if self.highlight.isdecimal():
            place = int(self.highlight)
            yield Binding(keys.MOVE_UP, partial(self._move, place, -1))
            yield Binding(keys.MOVE_DOWN, partial(self._move, place, 1))
            yield Binding(keys.REMOVE, partial(self._remove, place))
        yield Binding(keys.BACK, lambda: Go.BACK)
        if not self.highlight.isdecimal():
            yield Binding(keys.RULES, lambda: Go.HELP)

    def _point_at_next_step(self) -> None:
        """Highlight the likely next button. After one name, that is adding a computer."""
        steps = {0: "person", 1: "computer"}
        self.highlight = steps.get(len(self._players), "players.deal")

    def _numbered_person(self) -> Player:
        names = (self.words("players.default", number=number) for number in count(1))
        player = Player(next(name for name in names if not has_name(self._players, name)))
        self._nameless.append(player)
        return player

    def _add_person(self) -> None:
        self._add(self._numbered_person())

    def _add_computer(self) -> None:
        self._add(Player(free_computer_name(self._players), TABLE_LEVELS[0]))

    def _add(self, player: Player) -> None:
        most = self._ruleset.rules.max_players
        if len(self._players) >= most:
            raise Problem("table_full", most=most)
        self._players.append(player)
        self._point_at_next_step()

    def _free_name(self, text: str, place: int | None = None) -> str:
        name = typed_name(text)
        if has_name([each for at, each in enumerate(self._players) if at != place], name):
            raise Problem("name_repeated", name=name)
        return name

    def _ask_about(self, place: int) -> Reply:
        words = self.words
        name = self._players[place].name
        prompt = words("menu.new_name", name=name)
        rename = partial(self._rename, place)
        ask_for_name = partial(TextQuestion, self.preferences, prompt, rename, name)
        answers = [
            Choice(words("menu.rename.label"), ask_for_name),
            Choice(words("players.move_up"), partial(self._move, place, -1)),
            Choice(words("players.move_down"), partial(self._move, place, 1)),
            Choice(words("players.remove"), partial(self._remove, place)),
            AIR,
            *(
                Choice(words(f"level.{kind or 'person'}"), partial(self._set_kind, place, kind))
                for kind in _KINDS
            ),
        ]
        return Question(self.preferences, name, answers)

    def _rename(self, place: int, text: str) -> None:
        self._players[place] = self._players[place]._replace(name=self._free_name(text, place))

    def _step_kind(self, place: int, step: int) -> None:
        self._set_kind(place, stepped(_KINDS, self._players[place].computer, step))

    def _set_kind(self, place: int, kind: str | None) -> None:
        player = self._players[place]
        name = free_computer_name(self._players) if kind and player in self._nameless else None
        self._players[place] = Player(name or player.name, kind)

    def _move(self, place: int, step: int) -> None:
        to = (place + step) % len(self._players)
        self._players.insert(to, self._players.pop(place))
        self.highlight = str(to)

    def _remove(self, place: int) -> None:
        del self._players[place]
        self._point_at_next_step()

    def _clear(self) -> None:
        self._players.clear()
        self._point_at_next_step()

    def _deal_cards(self) -> Reply:
        return self._deal(seat_players(self._players, self._ruleset.rules))
