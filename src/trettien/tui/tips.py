"""The one-line tips of the first game: each kind of decision, once for each player."""

from trettien.engine.moves import Knock, Push, Stand
from trettien.engine.phase import Phase
from trettien.engine.scoring import score_hand
from trettien.engine.view import View
from trettien.files.settings import SettingsFile

# Shown beside a poorer hand, the tip on knocking would read as advice to do so.
_POINTS_WORTH_A_KNOCK = 20


class Tips:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self._from_earlier_games = set(settings.current.tips_seen)
        self._given: set[tuple[str, int | None]] = set()
        self._latest: tuple[View, str | None] | None = None

    def for_turn(self, view: View) -> str | None:
        """The catalogue key of a tip for the player to move. One decision keeps its tip."""
        if self._latest is None or self._latest[0] != view:
            due = (self.due(kind, view.seat) for kind in _decisions(view))
            self._latest = view, next(filter(None, due), None)
        return self._latest[1] if self._settings.current.tips else None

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
    is_decent = score_hand(view.hand, view.rules).points >= _POINTS_WORTH_A_KNOCK
    later = {
        "knock": Knock() in view.legal and is_decent,
        "push": Push() in view.legal,
        "arrows": view.rules.has_pot,
    }
    return [view.rules.middle, *(kind for kind, applies in later.items() if applies)]
