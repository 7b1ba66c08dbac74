"""What is said under the table: news, hints, and the first game's tips."""

from collections.abc import Iterator

from trettien.engine.events import Dealt, PotRenewed, Restocked
from trettien.engine.moves import Chairs, Finish, Join, Knock, Leave, Push
from trettien.engine.phase import Phase
from trettien.engine.scoring import score_hand
from trettien.engine.view import View
from trettien.pages.page import Note, Preferences, Tone
from trettien.pages.table.description import Description
from trettien.pages.table.live_game import LiveGame
from trettien.text.advice import hint_sentence
from trettien.text.commentary import tell

# Shown beside a poorer hand, the tip on knocking would read as advice to do so.
_POINTS_WORTH_A_KNOCK = 20


def remark_on(game: LiveGame) -> Note | None:
    """The most pressing thing that the latest action brought, if it brought any."""
    turn = game.description.turn
    narrator = game.narrator
    if notice := game.update.notice:
        return Note(narrator.words.say(notice), Tone.REFUSAL)
    if turn and turn.hint:
        return Note(hint_sentence(narrator, turn.hint, turn.view), Tone.HINT)
    if news := [each for each in game.update.events if isinstance(each, PotRenewed | Restocked)]:
        return Note(" ".join(tell(narrator, event) for event in news), Tone.NEWS)
    return None


def recap(game: LiveGame) -> Note | None:
    """For a game that was left at a showdown, and goes on with the next deal: what it cost."""
    narrator = game.narrator
    was_dealt = any(isinstance(event, Dealt) for event in game.update.events)
    is_in_round = game.table.view.turn is not None
    if game.update.notice or not (was_dealt and is_in_round and game.table.results):
        return None
    news = " ".join(narrator.showdown(game.table.results[-1]))
    return Note(narrator.words("table.last_round", news=news))


def requests_told(game: LiveGame) -> Note | None:
    """What will happen when the round is over, if the table has asked for anything."""
    narrator = game.narrator
    pending = game.table.pending
    if Finish() in pending:
        return Note(narrator.words("table.will_finish"), Tone.NEWS)
    sentences = []
    if joining := [move.seat for move in pending if isinstance(move, Join)]:
        sentences.append(narrator.about("table.will_join", joining))
    if leaving := [move.seat for move in pending if isinstance(move, Leave)]:
        sentences.append(narrator.about("table.will_leave", leaving))
    if any(isinstance(move, Chairs) for move in pending):
        sentences.append(narrator.words("table.will_change_chairs"))
    return Note(" ".join(sentences), Tone.NEWS) if sentences else None


class Tips:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._from_earlier_games = {f"tip.{kind}" for kind in preferences.settings.tips_seen}
        self._given: set[tuple[str, int | None]] = set()
        self._latest: tuple[View, str | None] | None = None

    def for_stage(self, stage: Description, *, counts: bool) -> str | None:
        """The catalogue key of a tip, if one is due. One decision keeps its tip."""
        if not self._preferences.settings.tips:
            return None
        if stage.tip:
            return self._if_new(stage.tip, None)
        if not stage.turn:
            return None
        if self._latest is None or self._latest[0] != stage.view:
            due = (self._if_new(tip, stage.view.seat) for tip in self._fitting(stage.view, counts))
            self._latest = stage.view, next(filter(None, due), None)
        return self._latest[1]

    def _if_new(self, tip: str, seat: int | None) -> str | None:
        if tip in self._from_earlier_games or (tip, seat) in self._given:
            return None
        self._given.add((tip, seat))
        seen = {*self._preferences.settings.tips_seen, tip.removeprefix("tip.")}
        self._preferences.change(tips_seen=tuple(sorted(seen)))
        return tip

    def _fitting(self, view: View, counts: bool) -> Iterator[str]:
        has_arrows = counts and not self._preferences.words.is_spoken
        if view.phase is Phase.DEALER_CHOICE:
            yield "tip.dealer_choice"
        elif view.phase is Phase.DISCARD:
            if has_arrows:
                yield "tip.discard"
        elif view.last_turn:
            yield "tip.last_turn"
        else:
            yield "tip.pot" if view.rules.has_pot else "tip.piles"
            if view.rules.has_pot and has_arrows:
                yield "tip.arrows"
            is_decent = score_hand(view.hand, view.rules).points >= _POINTS_WORTH_A_KNOCK
            if Knock() in view.legal and is_decent:
                yield "tip.knock"
            if Push() in view.legal:
                yield "tip.push"
