"""Players, and the checks on their names and levels."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count, product
from typing import NamedTuple

from rich.cells import split_graphemes

from trettien.catalogue import entry, folded, languages
from trettien.engine.rules import MIN_PLAYERS, Rules
from trettien.problem import Problem, phrase, quoted

MAX_NAME_LENGTH = 24
TABLE_LEVELS = ("easy", "normal", "strong", "expert")
LEVELS = ("random", *TABLE_LEVELS)

# Invisible, but part of how some scripts and emoji are spelt: two joiners, and the tags of flags.
_JOINERS = "\u200c\u200d" + "".join(map(chr, range(0xE0020, 0xE0080)))
# Python keeps the bytes of an argument that are not in the locale's encoding as these.
_RAW_BYTES = "[\udc80-\udcff]+"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_MOST_CODE_POINTS = 15 * MAX_NAME_LENGTH
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# Letters and symbols that are drawn as a space: Hangul's fillers, a braille cell, a note's head.
_BLANKS = "[\u115f\u1160\u3164\uffa0\u2800\U0001d159]"
# Keyboards, and phones that correct what is typed, differ in which of these they give.
_APOSTROPHES = "[\u2018\u2019\u02bc\u2032\u00b4`]"
_HYPHENS = "[\u2010-\u2015\u2212]"
_UNSEEN = ("Mn", "Me", "Cf", "Zs")
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")


class Player(NamedTuple):
    name: str
    computer: str | None = None
    """The level, for a computer player."""
    lives: int | None = None
    """How many lives they start with; None for the rules' number."""
    hints: bool | None = None
    """Whether they can ask for hints; None to follow the options."""
    counts: bool | None = None
    """Whether their scores are counted for them; None to follow the options."""
    colour: int | None = None
    """Their place in the theme's list of colours; None for any that is free."""

    def first_lives(self, rules: Rules) -> int:
        """How many lives they start with in a game for lives."""
        return self.lives or rules.lives


def printable(text: str) -> str:
    """Remove control characters and colour codes, which a terminal would obey and not show."""
    if text.isprintable():
        return text
    spaced = (" " if char.isspace() else char for char in _COLOUR_CODE.sub("", text))
    return "".join(
        char
        for char in spaced
        if char in _JOINERS or unicodedata.category(char) not in _UNPRINTABLE
    )


def clean_name(text: str) -> str:
    """Make a name one printable line, in Unicode's NFC. Empty if nothing of it is left."""
    name = " ".join(unicodedata.normalize("NFC", printable(text)).split())
    return name if name.strip(_JOINERS + " ") else ""


def visible(name: str) -> str:
    """Turn a new name's blank letters into spaces. Empty if only marks and spaces are left."""
    name = " ".join(re.sub(_BLANKS, " ", name).split())
    return name if any(unicodedata.category(char) not in _UNSEEN for char in name) else ""


def checked_name(text: str) -> str:
    """Clean a typed name. Empty if nothing shows. Raises `Problem` if garbled or too long."""
    if re.search(_RAW_BYTES, text):
        raise Problem("name_garbled", name=quoted(re.sub(_RAW_BYTES, "?", text), 20))
    return visible(_stored_name(text))


def typed_name(text: str) -> str:
    """Clean a typed name. Raises `Problem` if it is empty or too long."""
    if name := checked_name(text):
        return name
    raise Problem("new_name_empty")


def _stored_name(text: str) -> str:
    """Clean a name but keep its blank letters, since saved games may hold such a name."""
    # Megabytes would take seconds to clean.
    if len(text) <= 10 * _MOST_CODE_POINTS:
        name = clean_name(text)
        if _fits(name):
            return name
    raise Problem("name_too_long", name=quoted(text.strip(), 20), most=MAX_NAME_LENGTH)


def _fits(name: str) -> bool:
    """Whether a name is short enough. A flag, or a letter with its marks, counts as one."""
    if len(name) <= MAX_NAME_LENGTH:
        return True
    characters, _ = split_graphemes(re.sub(_FLAG, "F", name))
    return len(characters) <= MAX_NAME_LENGTH and len(name) <= _MOST_CODE_POINTS


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What all spellings of one name share, whatever their case, apostrophes and hyphens.

    >>> name_key("O’Neil") == name_key("o'neil")
    True
    """
    return re.sub(_HYPHENS, "-", re.sub(_APOSTROPHES, "'", clean_name(name))).casefold()


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def colours_of(players: Sequence[Player]) -> list[int]:
    """A different colour for each player: their own, or else the first that is free."""
    wanted = [player.colour for player in players]
    free = (colour for colour in count() if colour not in wanted)
    return [
        next(free) if colour is None or colour in wanted[:seat] else colour
        for seat, colour in enumerate(wanted)
    ]


def with_colours(players: Sequence[Player]) -> tuple[Player, ...]:
    """Let each person who has no colour yet keep the one that they get at this table."""
    return tuple(
        player._replace(colour=colour) if player.colour is None and not player.computer else player
        for player, colour in zip(players, colours_of(players), strict=True)
    )


def has_name(players: Sequence[Player], name: str) -> bool:
    return any(same_name(player.name, name) for player in players)


def renamed(players: Sequence[Player], old: str, new: str) -> tuple[Player, ...]:
    """Rename the player `old` to `new`, unless another of the players has that name."""
    if has_name(players, new) and not same_name(old, new):
        return tuple(players)
    # A table of format 1 or 2 may seat two spellings of a name, which must not become one.
    spellings = [player.name for player in players if same_name(player.name, old)]
    changing = [old] if old in spellings else spellings[:1]
    return tuple(each._replace(name=new) if each.name in changing else each for each in players)


def seat_players(
    players: Sequence[Player], rules: Rules, key: Callable[[str], str] = name_key
) -> tuple[Player, ...]:
    """Clean the players' names. Raises `Problem` for a bad name or a bad number of players.

    No two names may have the same `key`.
    """
    if len(players) < MIN_PLAYERS:
        raise Problem("too_few_players", least=MIN_PLAYERS)
    if len(players) > rules.max_players:
        raise Problem("too_many_players", most=rules.max_players, given=len(players))
    seated: dict[str, Player] = {}
    for number, player in enumerate(players, start=1):
        name = _stored_name(player.name)
        if not name:
            raise Problem("name_empty", number=number)
        if key(name) in seated:
            raise Problem("name_repeated", name=name)
        seated[key(name)] = player._replace(name=name)
    return tuple(seated.values())


def parse_level(text: str, allowed: Sequence[str] = TABLE_LEVELS) -> str:
    """Read a level in any language. Raises `Problem` if it is not one of those `allowed`."""
    level = _level_named(text)
    if level is None or level not in allowed:
        names = phrase("level_names.all" if "random" in allowed else "level_names.at_a_table")
        raise Problem("unknown_level", level=quoted(text.strip()), allowed=names)
    return level


def _level_named(text: str) -> str | None:
    """The level that is shown as `text`: "robot, lett", or only "lett"."""
    if text.strip().lower() in LEVELS:
        return text.strip().lower()
    for language, level in product(languages(), LEVELS):
        shown = entry(language, f"level.{level}")
        if folded(text) in (folded(shown), folded(shown.split()[-1])):
            return level
    return None


def split_entries(text: str, *, needs_colon: bool = False) -> list[str]:
    """Split a list at its commas, except the one in a level that is written as it is shown.

    >>> split_entries("Anne,Robo:robot, lett")
    ['Anne', 'Robo:robot lett']
    """
    entries: list[str] = []
    for piece in text.split(","):
        _, colon, start = entries[-1].rpartition(":") if entries else ("", "", "")
        is_open = (colon or not needs_colon) and folded(start) and not _level_named(start)
        if is_open and _level_named(start + piece):
            entries[-1] += piece
        else:
            entries.append(piece)
    return entries


def parse_players(text: str) -> list[Player]:
    """Read "Anne,Bram,Robo:expert". A colon at the end keeps any other colon in the name."""
    players = []
    for typed in split_entries(text, needs_colon=True):
        name, level = typed.rsplit(":", 1) if ":" in typed else (typed, "")
        players.append(Player(checked_name(name), parse_level(level) if level.strip() else None))
    if len(players) < MIN_PLAYERS:
        raise Problem("too_few_listed", least=MIN_PLAYERS)
    return players
