"""A base game with house rules, and its two written forms: a table and a share line.

Files hold the table. The line is for a text message: "Hytta: blakka, lives=2, ties=high-card".
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from trettien.engine.presets import DEFAULT_GAME, GAMES
from trettien.engine.rules import SWITCHES, Rules, RulesError, Switch, Value
from trettien.files import spelling
from trettien.files.spelling import DASHES, QUOTES, game_named, plain_key, value_among
from trettien.players import clean_name, printable, visible
from trettien.problem import Problem, quoted

MAX_TITLE_LENGTH = 60
_LONGEST_LINE = 2_000


class RuleSet(NamedTuple):
    base: str
    rules: Rules
    name: str = ""

    @classmethod
    def of_game(cls, game: str = DEFAULT_GAME) -> "RuleSet":
        return cls(game, GAMES[game])

    @classmethod
    def from_table(cls, table: Mapping[str, object]) -> "RuleSet":
        """Read a TOML or JSON table in any spelling. Raises `Problem` for a bad key or value."""
        entries = spelling.by_plain_key(table, ["name", "base", *SWITCHES])
        title = entries.pop("name", None)
        game = entries.pop("base", DEFAULT_GAME)
        name = "" if title is None or title is False else checked_title(title)
        is_word = isinstance(game, str | int)
        base = (is_word and game_named(str(game))) or str(value_among(list(GAMES), "base", game))
        switches = {
            key: value_among(SWITCHES[key].values, key, value) for key, value in entries.items()
        }
        return cls(base, GAMES[base], name).changed(switches)

    def to_table(self) -> dict[str, Value]:
        """List every switch, so that a file keeps its meaning even if its base game changes."""
        switches = {key: switch.read(self.rules) for key, switch in SWITCHES.items()}
        return ({"name": self.name} if self.name else {}) | {"base": self.base} | switches

    def changed(self, switches: Mapping[str, Any]) -> "RuleSet":
        """These rules with other `switches`. Raises `Problem` for a mix that cannot be played."""
        try:
            return self._replace(rules=replace(self.rules, **switches))
        except RulesError as error:
            assert error.clashes_with, "each value has been checked by itself"
            raise Problem("four_cards_need_piles", switch="hand_size") from None

    @property
    def differences(self) -> list[Switch]:
        """The switches that have an effect and differ from the base game."""
        return [
            switch
            for switch in SWITCHES.values()
            if switch.applies(self.rules)
            and switch.read(self.rules) != switch.read(GAMES[self.base])
        ]


def checked_title(value: object) -> str:
    """Clean a name for house rules, which may be empty. Raises `Problem` if it is too long."""
    if not isinstance(value, str | int) or len(str(value)) > MAX_TITLE_LENGTH:
        raise Problem("bad_title", switch="name", most=MAX_TITLE_LENGTH)
    return visible(clean_name(str(value)))


def to_line(ruleset: RuleSet) -> str:
    """Write the share line: any name, the base game, and each change that has an effect.

    >>> to_line(RuleSet.of_game("scat").changed({"lives": 4, "wild_aces": True}))
    'scat, wild-aces=yes, lives=4'
    """
    # Hyphens, since chat programs turn what stands between underscores into italics.
    changes = [
        f"{switch.name.replace('_', '-')}={_written(switch.read(ruleset.rules))}"
        for switch in ruleset.differences
    ]
    line = ", ".join([ruleset.base, *changes])
    return f"{ruleset.name}: {line}" if ruleset.name else line


def from_line(text: str) -> RuleSet:
    """Read a share line, even one that a phone has changed. Raises `Problem` with the cause."""
    if len(text) > _LONGEST_LINE:
        raise Problem("not_a_line", text=quoted(text))
    name, rules = _split_off_name(_bare(text))
    parts = _parts(rules)
    if not parts:
        raise Problem("not_a_line", text=quoted(text))
    table: dict[str, object] = {"name": name}
    if game_named(parts[0]) or not _setting(parts[0]):
        table["base"] = parts.pop(0)
    for part in parts:
        if not (setting := _setting(part)):
            raise Problem("not_a_setting", text=quoted(part))
        key, value = setting
        if key in table:
            raise Problem("switch_repeated", switch=key)
        table[key] = value
    return RuleSet.from_table(table)


def looks_like_a_line(text: str) -> bool:
    """Whether `text` is more likely meant as a share line than as a name."""
    _, rules = _split_off_name(_bare(text[:_LONGEST_LINE]))
    parts = _parts(rules)
    is_a_path = parts and re.search(r"[/\\]", parts[0])
    return not is_a_path and ("=" in text or _begins_with_a_game(rules))


def _written(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def _bare(text: str) -> str:
    """Strip what may have been pasted with the line: the command, quotes or a full stop."""
    line = " ".join(spelling.with_plain_spaces(printable(text)).split())
    line = re.sub(rf"(?i)^trettien [{DASHES}]+rules[ =]", "", line).rstrip(".!")
    # Not `unquoted`, which would stop at quotes in the name.
    enclosed = re.fullmatch(f"[{QUOTES}](.*)[{QUOTES}]", line)
    return enclosed[1].rstrip(".!") if enclosed else line


def _split_off_name(line: str) -> tuple[str, str]:
    """Split a line into its name, which may be empty, and its rules.

    A name may hold colons of its own, so it ends at the last colon that a game follows.

    >>> _split_off_name("Hytta: 2026: blakka, lives: 2")
    ('Hytta: 2026', ' blakka, lives: 2')
    """
    colons = [place for place, sign in enumerate(line) if sign == ":"]
    for colon in reversed(colons):
        before = line[:colon]
        after = line[colon + 1 :]
        if _begins_with_a_game(after) and not _is_switch_and_number(before, after):
            return before.strip(), after
    if _begins_with_a_game(line):
        return "", line
    # The game is left out or misspelt. The first colon ends a name, unless it is a setting's.
    before, colon_sign, after = line.partition(":")
    if colon_sign and "=" not in before and plain_key(before) not in SWITCHES:
        return before.strip(), after
    return "", line


def _begins_with_a_game(text: str) -> bool:
    parts = _parts(text)
    return bool(parts and game_named(parts[0]))


def _is_switch_and_number(before: str, after: str) -> bool:
    """Whether a colon is like the one in "three-aces: 31", where 31 is a score and not the game."""
    last_part = before.rpartition(",")[2]
    return plain_key(last_part) in SWITCHES and after.strip()[:1].isdigit()


def _parts(text: str) -> list[str]:
    # The comma in "30,5" is a decimal mark.
    return [part.strip() for part in re.split(r";|,(?!5\b)", text) if part.strip()]


def _setting(part: str) -> tuple[str, str] | None:
    """The key and value in "lives=2", "lives: 2" or "lives 2"."""
    found = re.fullmatch(r"([^=:]+)[=:](.*)", part) or re.fullmatch(r"(.+) (\S+)", part)
    return (plain_key(found[1]), spelling.unquoted(found[2].strip())) if found else None
