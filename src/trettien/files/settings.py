"""The settings: the options, the language, and the last players and rules."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from trettien.files.house_rules import SETTINGS_NAME
from trettien.files.own_settings import OWN_SETTINGS, own_settings, with_own_settings
from trettien.files.ruleset import RuleSet
from trettien.files.spelling import by_plain_key, plain_key, value_among
from trettien.files.storage import changing, config_folder, exclusive, write_atomically
from trettien.files.typed_toml import parse_typed, read_text, to_toml
from trettien.players import TABLE_LEVELS, Player, clean_name, name_key, parse_level
from trettien.problem import Problem, quoted

FORMAT = 3
# Released games wrote `large_print`, which has no effect.
_IGNORED_KEYS = ("large_print",)
_NOTHING_TO_LOSE = ("problem.no_file", "problem.empty")

OPTIONS: dict[str, tuple[Any, ...]] = {
    "look": ("dark", "light"),
    "four_colours": (False, True),
    "motion": (False, True),
    "bell": (False, True),
    "tips": (False, True),
    "hints": (False, True),
    "arrows": (False, True),
    "pace": ("slow", "normal", "fast"),
    "plain": (False, True),
}


class Settings(NamedTuple):
    language: str = ""
    """Empty to follow the system."""
    look: str = "dark"
    four_colours: bool = False
    motion: bool = True
    bell: bool = True
    tips: bool = True
    pace: str = "normal"
    tips_seen: tuple[str, ...] = ()
    players: tuple[Player, ...] = ()
    rules: RuleSet = RuleSet.of_game()
    hints: bool = True
    arrows: bool = True
    """Whether each key shows the score that it leads to."""
    plain: bool = False

    def counts_for(self, player: Player) -> bool:
        """Whether that player's scores are counted for them."""
        return self.arrows if player.counts is None else player.counts

    def gives_hints_to(self, player: Player) -> bool:
        return self.hints if player.hints is None else player.hints


class SettingsFile:
    """The settings in use. A file that cannot be read is reported and never overwritten."""

    def __init__(self) -> None:
        self.path: Path = config_folder() / SETTINGS_NAME
        self.current = Settings()
        self.problem: Problem | None = None
        self.unsaved: Problem | None = None
        self._to_save: dict[str, Any] = {}
        try:
            self.current = _read(self.path)
        except Problem as problem:
            self.problem = problem

    def change(self, **changes: Any) -> None:
        """Use the changes at once, and save them. `unsaved` says why if that fails."""
        self.current = self.current._replace(**changes)
        self._to_save |= changes
        if self.problem:
            return
        try:
            _update(self.path, self._to_save)
        except Problem as problem:
            self.unsaved = problem
        else:
            self.unsaved = None
            self._to_save = {}


def _read(path: Path) -> Settings:
    try:
        return _from_table(parse_typed(read_text(path)))
    except Problem as problem:
        if problem.phrase.key in _NOTHING_TO_LOSE:
            return Settings()
        raise problem.in_file(path) from None


def _update(path: Path, changes: dict[str, Any]) -> None:
    """Apply `changes` to the file as it is now, since another window may have written to it."""
    path = path.resolve()
    with changing(path), exclusive(path.parent):
        stored = _read(path)
        updated = stored._replace(**changes)
        if tips := changes.get("tips_seen"):
            updated = updated._replace(tips_seen=tuple(sorted({*stored.tips_seen, *tips})))
        if updated != stored:
            write_atomically(path, _to_text(updated).encode())


def _to_text(settings: Settings) -> str:
    table = {"format": FORMAT, **settings._asdict()}
    table["players"] = [player.name for player in settings.players]
    table["levels"] = [player.computer or "" for player in settings.players]
    del table["rules"]
    people = [
        f"[[people]]\n{to_toml({'name': player.name} | own)}"
        for player in settings.players
        if (own := own_settings(player))
    ]
    return "\n".join([to_toml(table), *people, f"[rules]\n{to_toml(settings.rules.to_table())}"])


def _from_table(table: dict[str, object]) -> Settings:
    version = table.get("format", FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise Problem("newer_format", found=quoted(version), known=FORMAT)
    table = by_plain_key(table, ["format", "levels", "people", *Settings._fields, *_IGNORED_KEYS])
    if not isinstance(rules := table.get("rules", {}), dict):
        raise Problem("bad_field", field="rules", example="[rules]")
    # A line that is added at the end of the file lands under [rules].
    for key in [key for key in rules if plain_key(key) in (*Settings._fields, *_IGNORED_KEYS)]:
        table[plain_key(key)] = rules.pop(key)
    options: dict[str, Any] = {
        key: value_among(OPTIONS[key], key, table[key]) for key in OPTIONS if key in table
    }
    return Settings(
        language=str(table.get("language", "")),
        tips_seen=_texts(table, "tips_seen"),
        players=tuple(_players(table)),
        rules=RuleSet.from_table(rules),
        **options,
    )


def _players(table: dict[str, object]) -> Iterator[Player]:
    names = _texts(table, "players")
    levels = _texts(table, "levels") + ("",) * len(names)
    people = table.get("people", [])
    if not isinstance(people, list) or not all(isinstance(entry, dict) for entry in people):
        raise Problem("bad_field", field="people", example="[[people]]")
    entries = [by_plain_key(entry, ["name", *OWN_SETTINGS]) for entry in people]
    own = {name_key(str(entry.get("name", ""))): entry for entry in entries}
    for name, level in zip(names, levels, strict=False):
        player = Player(name, parse_level(level, TABLE_LEVELS) if level else None)
        yield with_own_settings(player, own.get(name_key(name), {}))


def _texts(table: dict[str, object], key: str) -> tuple[str, ...]:
    values = table.get(key, [])
    if not isinstance(values, list):
        raise Problem("bad_field", field=key, example='["…", "…"]')
    return tuple(clean_name(str(value)) for value in values)
