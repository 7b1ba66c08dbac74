"""The one-line tips of the first game: each kind of decision, once for each player."""

from collections.abc import Iterator

from trettien.engine.moves import Knock, Push
from trettien.engine.phase import Phase
from trettien.engine.scoring import score_hand
from trettien.engine.view import View
from trettien.host.stages import HandOver, Stage, Turn
from trettien.pages.preferences import Preferences

# Shown beside a poorer hand, the tip on knocking would read as advice to do so.
_POINTS_WORTH_A_KNOCK = 20


class Tips:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._from_earlier_games = {f"tip.{kind}" for kind in preferences.settings.tips_seen}
        self._given: set[tuple[str, int | None]] = set()
        self._latest: tuple[View, str | None] | None = None

    def for_stage(self, stage: Stage) -> str | None:
        """The catalogue key of a tip, if one is due. One decision keeps its tip."""
        if not self._preferences.settings.tips:
            return None
        if isinstance(stage, HandOver) and len(stage.table.people) > 1:
            return self._if_new("tip.hand_over", None)
        if not isinstance(stage, Turn):
            return None
        if self._latest is None or self._latest[0] != stage.view:
            due = (self._if_new(tip, stage.view.seat) for tip in self._fitting(stage.view))
            self._latest = stage.view, next(filter(None, due), None)
        return self._latest[1]

    def _if_new(self, tip: str, seat: int | None) -> str | None:
        if tip in self._from_earlier_games or (tip, seat) in self._given:
            return None
        self._given.add((tip, seat))
        seen = {*self._preferences.settings.tips_seen, tip.removeprefix("tip.")}
        self._preferences.change(tips_seen=tuple(sorted(seen)))
        return tip

    def _fitting(self, view: View) -> Iterator[str]:
        has_arrows = self._preferences.settings.arrows and not self._preferences.words.is_spoken
        if view.phase is Phase.DEALER_CHOICE:
            yield "tip.dealer_choice"
        elif view.phase is Phase.DISCARD:
            if has_arrows:
                yield "tip.discard"
        elif view.last_turn:
            yield "tip.last_turn"
        else:
            yield "tip.pot" if view.rules.has_pot else "tip.piles"
            is_decent = score_hand(view.hand, view.rules).points >= _POINTS_WORTH_A_KNOCK
            if Knock() in view.legal and is_decent:
                yield "tip.knock"
            if Push() in view.legal:
                yield "tip.push"
            if view.rules.has_pot and has_arrows:
                yield "tip.arrows"
