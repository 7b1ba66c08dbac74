"""A base game with house rules, and its two written forms: a table and a share line.

Files hold the table. The line is for a text message: "Hytta: blakka, lives=2, ties=high-card".
Both are read in any language.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from trettien.engine.presets import DEFAULT_GAME, GAMES
from trettien.engine.rules import SWITCHES, Rules, RulesError, Switch, Value
from trettien.files import spelling
from trettien.files.rule_words import (
    continues_after_comma,
    game_named,
    in_english,
    is_variant,
    keys_named,
    missing_value,
    values_named,
)
from trettien.files.spelling import DASHES, QUOTES, plain_key
from trettien.players import clean_name, printable, visible
from trettien.problem import Problem, quoted

MAX_TITLE_LENGTH = 60
_LONGEST_LINE = 2_000
_MOST_WORDS = 20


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
        entries = in_english(table)
        title = entries.pop("name", None)
        base = str(entries.pop("base", DEFAULT_GAME))
        name = "" if title is None or title is False else checked_title(title)
        return cls(base, GAMES[base], name).changed(entries)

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


def english_setting(switch: Switch, value: Value) -> str:
    """Write one change for a share line, with the names that files use."""
    if isinstance(value, bool):
        value = "yes" if value else "no"
    # Hyphens, since chat programs turn what stands between underscores into italics.
    return f"{switch.name.replace('_', '-')}={value}"


def to_line(ruleset: RuleSet, setting: Callable[[Switch, Value], str] = english_setting) -> str:
    """Write the share line: any name, the base game, and each change that has an effect.

    >>> to_line(RuleSet.of_game("scat").changed({"lives": 4, "wild_aces": True}))
    'scat, wild-aces=yes, lives=4'
    """
    changes = [setting(switch, switch.read(ruleset.rules)) for switch in ruleset.differences]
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
    table: dict[str, object] = {"name": name} if name else {}
    if game_named(parts[0]):
        table["base"] = parts.pop(0)
    elif not _setting(parts[0]) and not keys_named(parts[0]):
        raise unknown_game(parts[0])
    for part in parts:
        if not (setting := _setting(part)):
            raise missing_value(part)
        key, value = setting
        if key in table:
            raise Problem("switch_repeated", switch=key)
        table[key] = value
    return RuleSet.from_table(table)


def unknown_game(text: str) -> Problem:
    nearest = spelling.suggestion(text.strip(), GAMES)
    return Problem("unknown_game", game=quoted(text), suggestion=nearest, allowed=", ".join(GAMES))


def looks_like_a_line(text: str) -> bool:
    """Whether `text` is more likely meant as a share line than as a name."""
    _, rules = _split_off_name(_bare(text[:_LONGEST_LINE]))
    parts = _parts(rules)
    is_a_path = parts and re.search(r"[/\\]", parts[0])
    if is_a_path or not parts:
        return not is_a_path and "=" in text
    return "=" in text or _begins_with_a_game(rules) or _sets_a_rule(parts[0])


def is_a_line_with_game(line: str) -> bool:
    """Whether `line`, from a file, is a share line that names its game, and not one setting."""
    name, rules = _split_off_name(_bare(line[:_LONGEST_LINE]))
    return _begins_with_a_game(rules) and "=" not in name and keys_named(name) != ["base"]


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
        if _begins_with_a_game(after) and not _is_rule_and_value(before, after):
            return before.strip(), after
    if _begins_with_a_game(line):
        return "", line
    # The game is left out or misspelt. The first colon ends a name, unless it is a setting's.
    before, colon_sign, after = line.partition(":")
    if colon_sign and "=" not in before and not _is_a_settings_colon(before, after):
        return before.strip(), after
    return "", line


def _begins_with_a_game(text: str) -> bool:
    pieces = _pieces(text)
    return bool(pieces and game_named(pieces[0]))


def _is_rule_and_value(before: str, after: str) -> bool:
    """Whether a colon is like the one in "three-aces: 31", where 31 is a score and not the game."""
    earlier, _, key = before.replace(";", ",").rpartition(",")
    value = _pieces(after)[0]
    is_number = value[0].isdigit()
    if is_number and plain_key(key) in SWITCHES:
        return True
    # In "Hytta, uten liv: blakka" no rules have begun, so all before the colon is a name.
    if not is_number and not _has_rules(earlier):
        return False
    switches = [SWITCHES[each] for each in keys_named(key) if each in SWITCHES]
    return any(values_named(each, value) for each in switches)


def _is_a_settings_colon(before: str, after: str) -> bool:
    """Whether a colon is like the one in "Liv: 2". In "Liv: lives=2", Liv is a name."""
    if plain_key(before) in SWITCHES:
        return True
    key = (_parts(before) or [""])[-1]
    return bool(keys_named(key)) and not any(map(_sets_a_rule, _parts(after)[:1]))


def _has_rules(text: str) -> bool:
    """Whether `text` names a game or sets a rule, and so is more than part of a name."""
    return any(game_named(each.rpartition(":")[2]) or _sets_a_rule(each) for each in _pieces(text))


def _sets_a_rule(part: str) -> bool:
    setting = _setting(part)
    return bool(setting and keys_named(setting[0]))


def _pieces(text: str) -> list[str]:
    # The comma in "30,5" is a decimal mark.
    return [piece.strip() for piece in re.split(r";|,(?!5\b)", text) if piece.strip()]


def _parts(text: str) -> list[str]:
    """Split at each comma that is not part of a rule's words."""
    parts: list[str] = []
    for piece in _pieces(text):
        if parts and continues_after_comma(parts[-1], piece):
            parts[-1] += f", {piece}"
        else:
            parts.append(piece)
    return parts


def _setting(part: str) -> tuple[str, str] | None:
    """The key and value in "lives=2", "lives: 2", "lives 2" or "2 lives", or a variant's name."""
    if found := re.fullmatch(r"([^=:]+)[=:](.*)", part):
        return found[1].strip(), spelling.unquoted(found[2].strip())
    if is_variant(part):
        return part, "yes"
    if keys_named(part):
        return None
    number, _, counted = part.partition(" ")
    if number.isdecimal() and keys_named(counted):
        return counted, number
    # Both sides may have several words. The key is the longest beginning that names a rule.
    gaps = reversed([gap.start() for gap in re.finditer(" ", part)][:_MOST_WORDS])
    splits = [(part[:gap], spelling.unquoted(part[gap + 1 :])) for gap in gaps]
    return next((split for split in splits if keys_named(split[0])), splits[0] if splits else None)
