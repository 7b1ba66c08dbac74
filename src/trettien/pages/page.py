"""The base of all pages. A page says what its keys do, and leaves the drawing to a front end."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple

from trettien.files.ruleset import RuleSet
from trettien.files.settings import Settings, SettingsFile
from trettien.pages import keys
from trettien.pages.keys import Key
from trettien.problem import Phrase, Problem
from trettien.text.words import Words


class Tone(Enum):
    """The kind of a note, which decides how it is shown."""

    PLAIN = auto()
    NEWS = auto()
    HINT = auto()
    REFUSAL = auto()
    TEACHING = auto()
    """What the tutorial explains."""


class Note(NamedTuple):
    """A sentence or two under the table: a tip, a hint, news, or why a key did nothing."""

    text: str = ""
    tone: Tone = Tone.PLAIN


class KeyLabel(NamedTuple):
    key: str
    """Its plain name, such as "d", "4" or "space"."""
    text: str = ""


class Offer(NamedTuple):
    """The keys that make a move, or half of one, in an open hand."""

    labels: Mapping[str, str] = {}
    """The label of each key. It is empty for a card's digit."""
    outcomes: Mapping[str, int] = {}
    """The best score, in half-points, that a key can lead to. Empty when the arrows are off."""
    chosen: str | None = None
    """The key that has been pressed for half of a swap, or for a knock not yet confirmed."""
    hinted: Collection[str] = ()
    letters: Mapping[str, str] = {}
    """For a key that the players' language shows as another letter, that letter."""

    def shown(self, key: str) -> str:
        return self.letters.get(key, key)

    def all_shown(self) -> list[str]:
        return sorted(map(self.shown, self.labels))


@dataclass
class Preferences:
    """What every page is given: the words of the language in use, and the settings."""

    words: Words
    file: SettingsFile
    can_hide: bool = True
    """Whether the front end can take a hand off the screen, so that several people can play."""

    @property
    def settings(self) -> Settings:
        return self.file.current

    def change(self, **changes: Any) -> None:
        """Use and save the changed settings."""
        self.file.change(**changes)
        if "language" in changes:
            self.words = replace(self.words, language=changes["language"])


class Go(Enum):
    """Navigation commands that a page can return."""

    BACK = auto()
    HOME = auto()
    """Back to the bottom page: the table or the start screen."""
    START = auto()
    HELP = auto()
    ASK_TO_QUIT = auto()
    QUIT = auto()


class Answered(NamedTuple):
    """A reply that closes the question in front, and then does what `reply` says."""

    reply: "Reply"


class Place(Enum):
    """Where a key is shown."""

    BAR = auto()
    BUTTON = auto()
    UNLISTED = auto()


class Binding(NamedTuple):
    key: Key
    run: Callable[[], "Reply"]
    place: Place = Place.BAR
    text: str = ""
    """A label to show in place of the key's own, such as one with names in it."""

    def answers_to(self, key: str) -> bool:
        return key == self.key.name or key in self.key.also

    def label(self, words: Words) -> KeyLabel:
        return KeyLabel(self.key.name, self.text or words(self.key.label))


class Page:
    REPLACES_ALL: ClassVar[bool] = False
    """Whether opening it closes every other page."""
    IS_DIALOG: ClassVar[bool] = False
    """Whether a screen shows it over the page beneath."""
    TITLE: ClassVar[str] = ""
    """The catalogue key of its title, if that never changes."""
    BACK_KEY: ClassVar[Key] = keys.BACK
    _ruleset: RuleSet | None = None

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.note = Note()

    @property
    def words(self) -> Words:
        return self.preferences.words

    @property
    def ruleset(self) -> RuleSet | None:
        """The rules that `?` explains here; None for those of the page beneath."""
        return self._ruleset

    def title(self) -> str:
        """The text of the title bar. Empty to keep the title of the page beneath."""
        return self.TITLE and self.words(self.TITLE)

    def bindings(self) -> Iterable[Binding]:
        """The keys that do something now, in the order in which they are shown."""
        yield Binding(self.BACK_KEY, lambda: Go.BACK)
        yield from standard_bindings()

    def unbound(self, key: str) -> "Reply":
        """Handle a key that has no binding."""
        return None

    def came_to_front(self) -> None:
        """Called when the page is opened, and when the page over it closes."""

    def step_away(self) -> None:
        """Cover any secret. Called under another page, on losing focus, and after a long pause."""

    def farewell(self) -> Note:
        """What to say after the program has quit from here."""
        return Note()

    def ask_to_quit(self) -> "Reply":
        """Handle Q, pressed here or on a page over this one. None lets the program quit."""
        return None

    def binding_for(self, key: str) -> Binding | None:
        return next((each for each in self.bindings() if each.answers_to(key)), None)

    def news(self, key: str, **fields: object) -> Note:
        return Note(self.words(key, **fields), Tone.NEWS)

    def refusal(self, why: Phrase | Problem) -> Note:
        return Note(self.words.say(why), Tone.REFUSAL)


Reply = Page | Go | Answered | Note | None
"""What a key or an answer leads to: a page to open, a navigation command, a note, or nothing."""


def standard_bindings() -> Iterable[Binding]:
    yield Binding(keys.RULES, lambda: Go.HELP)
    yield Binding(keys.QUIT, lambda: Go.ASK_TO_QUIT)
