"""A page is one thing in front of the players. It says what its keys do, and draws nothing."""

from collections.abc import Callable, Collection, Iterable, Mapping
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple

from trettien.files.ruleset import RuleSet
from trettien.files.settings import Settings, SettingsFile
from trettien.pages import keys
from trettien.pages.keys import Key
from trettien.problem import Phrase, Problem
from trettien.text.words import Words


class Tone(Enum):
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
    """Each key, with its word. A card's digit has none."""
    outcomes: Mapping[str, int] = {}
    """The best score, in half-points, that a key can lead to. Empty when the arrows are off."""
    chosen: str | None = None
    """Half of a swap, or a knock that waits to be confirmed."""
    hinted: Collection[str] = ()


class Preferences:
    def __init__(self, words: Words, file: SettingsFile, *, can_hide: bool = True) -> None:
        self.can_hide = can_hide
        """Whether the front end can take a hand off the screen, so that several people can play."""
        self.words = words
        self.file = file

    @property
    def settings(self) -> Settings:
        return self.file.current

    def change(self, **changes: Any) -> None:
        """Use and save the changed settings."""
        self.file.change(**changes)
        if "language" in changes:
            self.words = self.words.in_language(changes["language"])


class Go(Enum):
    """The ways on that need no page of the caller's own."""

    BACK = auto()
    HOME = auto()
    """Back to the bottom page: the table or the start screen."""
    START = auto()
    HELP = auto()
    ASK_TO_QUIT = auto()
    QUIT = auto()


class Kind(Enum):
    """The kinds of page that a front end must be able to show."""

    TABLE = auto()
    START = auto()
    MENU = auto()
    FORM = auto()
    TEXT = auto()
    HELP = auto()
    REPLAY = auto()
    TRY_AGAIN = auto()
    SCORE_SHEET = auto()


class Answered(NamedTuple):
    """The question in front closes, and then `reply` is followed."""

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
    """In place of the key's label, where that needs names in it."""

    def answers_to(self, key: str) -> bool:
        return key == self.key.name or key in self.key.also

    def label(self, words: Words) -> KeyLabel:
        return KeyLabel(self.key.name, self.text or words(self.key.label))


class Page:
    KIND: ClassVar[Kind]
    REPLACES_ALL: ClassVar[bool] = False
    """Whether opening it closes every other page."""
    IS_DIALOG: ClassVar[bool] = False
    """Whether a screen shows it over the page beneath."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.note = Note()

    @property
    def words(self) -> Words:
        return self.preferences.words

    @property
    def ruleset(self) -> RuleSet | None:
        """The rules that `?` explains here; None for those of the page beneath."""
        return None

    def title(self) -> str:
        """For the title bar; empty for that of the page beneath."""
        return ""

    def bindings(self) -> Iterable[Binding]:
        """The keys that do something now, in the order in which they are shown."""
        yield Binding(keys.BACK, lambda: Go.BACK)
        yield from standard_bindings()

    def unbound(self, key: str) -> "Reply":
        """The answer to any other key."""
        return None

    def came_to_front(self) -> None:
        """It has been opened, or the page in front of it has closed."""

    def step_away(self) -> None:
        """Another page covers it, the window has lost focus, or nobody has been typing."""

    def farewell(self, command: str) -> Note:
        """What to say after the program has quit from here. `command` resumes the latest game."""
        return Note()

    def ask_to_quit(self) -> "Reply":
        """Q was pressed on this page, or on one that lay over it. None lets the program quit."""
        return None

    def binding_for(self, key: str) -> Binding | None:
        return next((each for each in self.bindings() if each.answers_to(key)), None)

    def news(self, key: str, **fields: object) -> Note:
        return Note(self.words(key, **fields), Tone.NEWS)

    def refusal(self, why: Phrase | Problem) -> Note:
        return Note(self.words.say(why), Tone.REFUSAL)


Reply = Page | Go | Answered | Note | None
"""What a key or an answer leads to: a page to open, a way on, something to say, or nothing."""


def standard_bindings() -> Iterable[Binding]:
    yield Binding(keys.RULES, lambda: Go.HELP)
    yield Binding(keys.QUIT, lambda: Go.ASK_TO_QUIT)
