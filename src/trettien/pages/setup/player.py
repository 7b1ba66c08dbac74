"""One player in the list of names: their own lives and help, their name and their place."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Protocol

from trettien.engine.rules import Rules
from trettien.files.own_settings import OWN_SETTINGS
from trettien.pages.menu import AIR, Choice, Menu, Question, stepped
from trettien.pages.page import Answered, Preferences, Reply
from trettien.players import Player

_LIVES = OWN_SETTINGS["lives"]


class PlayerList(Protocol):
    players: list[Player]

    def kind_choice(self, place: int) -> Choice: ...


class PlayerMenu(Menu):
    """It stays open while values are changed, and closes for any of the `actions`."""

    IS_DIALOG = True

    def __init__(
        self,
        preferences: Preferences,
        rules: Rules,
        names: PlayerList,
        place: int,
        actions: Sequence[Choice],
    ) -> None:
        super().__init__(preferences)
        self.highlight = "player.lives"
        self._rules = rules
        self._names = names
        self._place = place
        self._actions = actions

    @property
    def _player(self) -> Player:
        return self._names.players[self._place]

    def title(self) -> str:
        return self._player.name

    def choices(self) -> Iterator[Choice]:
        player = self._player
        settings = self.preferences.settings
        kind = self._names.kind_choice(self._place)
        yield self.described("player.kind")._replace(detail=kind.detail, step=kind.step)
        if not self._rules.for_points:
            lives = self.described("player.lives", self._ask_lives)
            yield lives._replace(detail=str(self._lives), step=self._step_lives)
        if not player.computer:
            yield self._help("player.hints", player.hints, settings.hints, self._set_hints)
            yield self._help("player.counts", player.counts, settings.arrows, self._set_counts)
        yield AIR
        for action in self._actions:
            yield action._replace(run=partial(_closing, action))
        yield self.back_choice()

    @property
    def _lives(self) -> int:
        return self._player.first_lives(self._rules)

    def _step_lives(self, step: int) -> None:
        if self._lives + step in _LIVES:
            self._set_lives(self._lives + step)

    def _ask_lives(self) -> Reply:
        answers = [
            Choice(str(lives), partial(self._set_lives, lives), id=str(lives)) for lives in _LIVES
        ]
        text = self.words("player.lives.label")
        return Question(self.preferences, text, answers, highlight=str(self._lives))

    def _set_lives(self, lives: int) -> None:
        own = None if lives == self._rules.lives else lives
        self._names.players[self._place] = self._player._replace(lives=own)

    def _set_hints(self, hints: bool | None) -> None:
        self._names.players[self._place] = self._player._replace(hints=hints)

    def _set_counts(self, counts: bool | None) -> None:
        self._names.players[self._place] = self._player._replace(counts=counts)

    def _help(
        self, key: str, own: bool | None, default: bool, change: Callable[[bool | None], None]
    ) -> Choice:
        """A row whose first step leads away from what the options say."""
        is_on = default if own is None else own
        value = self.words("common.yes" if is_on else "common.no")
        return self.described(key)._replace(
            detail=self.words("player.by_default", value=value) if own is None else value,
            step=lambda step: change(stepped((None, not default, default), own, step)),
        )


def _closing(action: Choice) -> Reply:
    return Answered(action.choose())
