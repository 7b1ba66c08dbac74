"""One person's choices while their hand is open: from keys to a move."""

from trettien.engine.legal import IllegalMove
from trettien.engine.moves import Knock, Move
from trettien.engine.phase import Phase
from trettien.engine.view import View
from trettien.host.game import refusal_phrase
from trettien.host.sitting import Sitting
from trettien.problem import Phrase, phrase
from trettien.tui.drawing.table import Offer
from trettien.tui.keys import attempted_move, is_same_row, keys_for, moves_by_key, pot_key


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
        return Offer(keys, moves_by_key(view, self._chosen_card), self.chosen, hinted)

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
        offer = self.offer
        move = offer.moves.get(key)
        if move == Knock() and self.chosen != key and self._sitting.knock_is_final():
            move = None
        if move:
            return move
        if key in offer.keys:
            self.chosen = None if key == self.chosen else key
            return None
        return self._why_not(key)

    @property
    def _chosen_card(self) -> str | None:
        return None if self.chosen == "k" else self.chosen

    def _why_not(self, key: str) -> Phrase:
        if move := attempted_move(key, self.view):
            try:
                self._sitting.game.check(move)
            except IllegalMove as error:
                return refusal_phrase(error)
        return phrase("table.no_such_card", number=key)
