"""One person's choices while their hand is open: from keys to a move."""

from collections.abc import Iterator

from trettien.engine.legal import IllegalMove
from trettien.engine.moves import Knock, Move
from trettien.engine.phase import Phase
from trettien.engine.scoring import score_hand
from trettien.engine.view import View, hand_after
from trettien.host.game import refusal_phrase
from trettien.host.sitting import Sitting
from trettien.problem import Phrase, phrase
from trettien.tui.drawing.table import Offer
from trettien.tui.move_keys import attempted_move, is_same_row, keys_for, pot_key


class Turn:
    """Lives for one decision: it is replaced after every move, and dropped with the hand."""

    def __init__(self, sitting: Sitting, view: View) -> None:
        self._sitting = sitting
        self.view = view
        self.chosen: str | None = None
        """Half of a swap, or a knock that waits to be confirmed."""
        self.hinted: Move | None = None

    @property
    def offer(self) -> Offer:
        view = self.view
        keys = {key for move in view.legal for key in keys_for(move, view)}
        hinted = keys_for(self.hinted, view) if self.hinted else ()
        return Offer(keys, self._outcomes(), self.chosen, hinted)

    @property
    def prompt(self) -> str:
        """The catalogue key of what to do now."""
        view = self.view
        if self.chosen == "k":
            return "prompt.confirm_knock"
        if self.chosen:
            return "prompt.pick_hand" if is_same_row(self.chosen, pot_key(0)) else "prompt.pick_pot"
        if view.phase is not Phase.TURN:
            return f"prompt.{view.phase}"
        return f"prompt.{view.rules.middle}" if view.knocker is None else "prompt.last_turn"

    def press(self, key: str) -> Move | Phrase | None:
        """The move that `key` makes, or why it makes none; None if it is half of one."""
        move = next((move for move, keys in self._still_to_press() if keys == {key}), None)
        if move == Knock() and self.chosen != key and self._sitting.knock_is_final():
            move = None
        if move:
            return move
        if key in self.offer.keys:
            self.chosen = None if key == self.chosen else key
            return None
        return self._why_not(key)

    def _still_to_press(self) -> Iterator[tuple[Move, set[str]]]:
        """Each legal move that goes with the chosen card, and the keys that it lacks."""
        card = None if self.chosen == "k" else self.chosen
        for move in self.view.legal:
            keys = set(keys_for(move, self.view))
            if card is None or card in keys or len(keys) == 1:
                yield move, keys - {card}

    def _outcomes(self) -> dict[str, int]:
        best: dict[str, int] = {}
        for move, keys in self._still_to_press():
            hand = hand_after(self.view, move)
            if hand and hand != self.view.hand:
                halves = score_hand(hand, self.view.rules).halves
                best |= {key: max(halves, best.get(key, 0)) for key in keys}
        return best

    def _why_not(self, key: str) -> Phrase:
        if move := attempted_move(key, self.view):
            try:
                self._sitting.game.check(move)
            except IllegalMove as error:
                return refusal_phrase(error)
        return phrase("table.no_such_card", number=key)
