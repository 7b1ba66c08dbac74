"""The table during a round. It is drawn from one view, so it cannot show another's hand."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from textual.geometry import Region

from trettien.controls.keys import hand_key, pot_key
from trettien.engine.moves import Stand
from trettien.engine.phase import Phase
from trettien.engine.rules import POT_SIZE
from trettien.engine.scoring import score_hand
from trettien.engine.view import View
from trettien.text.rulebook import score_sum
from trettien.tui.drawing import cards
from trettien.tui.drawing.canvas import Canvas, with_cards
from trettien.tui.drawing.chrome import button
from trettien.tui.drawing.layout import Layout, above, below
from trettien.tui.drawing.motion import Spot


class Offer(NamedTuple):
    """What the player can press now."""

    keys: Collection[str] = ()
    outcomes: Mapping[str, int] = {}
    """The best score, in half-points, that each key can lead to."""
    chosen: str | None = None
    hinted: Collection[str] = ()


class TablePainter:
    def __init__(
        self, canvas: Canvas, layout: Layout, view: View, offer: Offer, awaited: Collection[Spot]
    ) -> None:
        """`awaited` are the places that a card is still flying to."""
        self.canvas = canvas
        self.layout = layout
        self.view = view
        self.offer = offer
        self.awaited = awaited

    def middle(self) -> None:
        if self.view.rules.has_pot:
            self._pot()
        else:
            self._piles()
        self._other_moves()

    def open_hand(self) -> None:
        view, layout = self.view, self.layout
        score = score_hand(view.hand, view.rules)
        if not view.rules.has_pot and len(view.hand) == view.rules.hand_size:
            cards.empty(self.canvas, layout.hand(len(view.hand)))
        for index, card in enumerate(view.hand):
            key, slot = hand_key(index), layout.hand(index)
            place = layout.hand(index, raised=card in score.cards)
            if Spot("hand", index) not in self.awaited:
                cards.face(self.canvas, place, card, marked=self._marked(key))
            self._card_key(key, place, slot)
        if self.offer.keys and view.phase is Phase.DISCARD:
            new = below(layout.hand(view.rules.hand_size), width=3)
            self.canvas.put(new.right + 1, new.y, self.canvas.words("table.new"), "faint")
        total = with_cards(score_sum(score, self.canvas.words), "strong")
        self.canvas.line(layout.total.x, layout.total.y, layout.total.width, total, centred=True)

    def closed_hand(self) -> None:
        for index in range(self.view.rules.hand_size):
            if Spot("hand", index) not in self.awaited:
                cards.back(self.canvas, self.layout.hand(index))

    def _piles(self) -> None:
        canvas, view, words = self.canvas, self.view, self.canvas.words
        stock, pile = self.layout.stock, self.layout.middle()
        self._caption(above(stock), words("table.stock"))
        self._caption(above(pile), words("table.discards"))
        if view.stock_size:
            cards.back(canvas, stock, str(view.stock_size), marked=self._marked("d"))
        else:
            cards.empty(canvas, stock)
        discards = view.middle[:-1] if Spot("middle") in self.awaited else view.middle
        if discards:
            cards.face(canvas, pile, discards[-1], marked=self._marked("t"))
        else:
            cards.empty(canvas, pile)
        self._card_key("d", stock, stock, words("action.draw"))
        self._card_key("t", pile, pile, words("action.take"))

    def _pot(self) -> None:
        self._caption(above(self.layout.middle(1)), self.canvas.words("table.pot"))
        for index in range(POT_SIZE):
            key, place = pot_key(index), self.layout.middle(index)
            if not self.view.middle:
                cards.back(self.canvas, place)
            elif Spot("middle", index) not in self.awaited:
                cards.face(self.canvas, place, self.view.middle[index], marked=self._marked(key))
            self._card_key(key, place, place)

    def _other_moves(self) -> None:
        knock = "stand" if Stand() in self.view.legal else "knock"
        area = self.layout.buttons
        rows = {"a": 0, "p": 2, "k": 4} if self.view.rules.has_pot else {"k": 2}
        for key, action in (("a", "swap_all"), ("p", "push"), ("k", knock)):
            if key in self.offer.keys:
                place = Region(area.x, area.y + rows[key], area.width, 1)
                label, starred = self.canvas.words(f"action.{action}"), key in self.offer.hinted
                button(self.canvas, place, key, label, centred=False, starred=starred)
                if key == "a":
                    self._outcome(key, Region(area.x + 4, place.y + 1, 7, 1), centred=False)

    def _card_key(self, key: str, card: Region, slot: Region, label: str = "") -> None:
        if key in self.offer.keys:
            self.canvas.target(key, card)
            button(self.canvas, below(slot), key, label, starred=key in self.offer.hinted)
            self._outcome(key, below(slot, row=1, width=7))

    def _outcome(self, key: str, place: Region, centred: bool = True) -> None:
        """The score that the key's move would leave; bright if it is as good as any."""
        outcomes = self.offer.outcomes
        if key in outcomes:
            now = score_hand(self.view.hand, self.view.rules).halves
            gains = outcomes[key] > now or self.view.phase is Phase.DISCARD
            ink = "accent" if gains and outcomes[key] == max(outcomes.values()) else "faint"
            words = self.canvas.words
            text = f"{'->' if words.ascii_only else '→'} {words.score(outcomes[key]):<3}"
            self.canvas.line(place.x, place.y, place.width, [(text, ink)], centred)

    def _marked(self, key: str) -> bool:
        return key in self.offer.keys and key in (self.offer.chosen, self.canvas.cursor)

    def _caption(self, place: Region, text: str) -> None:
        self.canvas.line(place.x, place.y, place.width, [(text, "faint")], centred=True)
