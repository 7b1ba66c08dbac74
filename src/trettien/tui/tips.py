"""The one-line tips of the first game: each kind of decision, once for each player."""

from trettien.engine.moves import Knock, Push, Stand
from trettien.engine.phase import Phase
from trettien.engine.view import View
from trettien.files.settings import SettingsFile


class Tips:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self._from_earlier_games = set(settings.current.tips_seen)
        self._given: set[tuple[str, int | None]] = set()

    def for_turn(self, view: View) -> str | None:
        """The catalogue key of a tip for the player to move, if one is due."""
        return next(filter(None, (self.due(kind, view.seat) for kind in _decisions(view))), None)

    def due(self, kind: str, seat: int | None = None) -> str | None:
        current = self._settings.current
        if not current.tips or kind in self._from_earlier_games or (kind, seat) in self._given:
            return None
        self._given.add((kind, seat))
        self._settings.change(tips_seen=tuple(sorted({*current.tips_seen, kind})))
        return f"tip.{kind}"


def _decisions(view: View) -> list[str]:
    if view.phase in (Phase.DISCARD, Phase.DEALER_CHOICE):
        return [view.phase]
    if Stand() in view.legal:
        return ["last_turn"]
    extras = {"knock": Knock(), "push": Push()}
    return [view.rules.middle, *(kind for kind, move in extras.items() if move in view.legal)]
