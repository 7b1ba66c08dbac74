"""The table during a round: seats, a headline, one row of cards, and a line on what to do."""

from collections.abc import Sequence
from functools import cached_property

from rich.cells import cell_len
from textual.geometry import Region

from trettien.engine.cards import Card
from trettien.engine.phase import Phase
from trettien.engine.scoring import score_hand
from trettien.host.stages import HandOver, Peek, Turn, Waiting
from trettien.pages.keys import (
    DRAW,
    KNOCK,
    PUSH,
    SHOW_CARDS,
    SWAP_ALL,
    TAKE,
    hand_key,
    key_name,
    pot_key,
    seat_key,
)
from trettien.pages.page import KeyLabel, Note, Tone
from trettien.pages.table.description import describe
from trettien.tui.canvas.canvas import Canvas, wrap
from trettien.tui.parts import cards, keys
from trettien.tui.parts.flights import FLIGHT_SECONDS, draw_flight, flights
from trettien.tui.parts.layout import Layout, layout_for
from trettien.tui.parts.names import with_short_name
from trettien.tui.parts.panels import draw_outline
from trettien.tui.parts.seats import draw_seats
from trettien.tui.scenes.context import SHORT_NAME, SceneContext, draw_title, narrator_for
from trettien.tui.scenes.headline import draw_over_open_hand, draw_whose_turn
from trettien.tui.scenes.seating import seats_in_play
from trettien.tui.theme import ACCENT, FAINT, STRONG, Ink

RoundStage = HandOver | Turn | Peek | Waiting

_PILE_KEYS = (DRAW.name, TAKE.name)
_SIDE_KEYS = (SWAP_ALL.name, PUSH.name, KNOCK.name)


def paint_round(canvas: Canvas, stage: RoundStage, context: SceneContext) -> None:
    _RoundScene(canvas, stage, context).paint()


class _RoundScene:
    """It is drawn from one view, so it cannot show another player's hand."""

    def __init__(self, canvas: Canvas, stage: RoundStage, context: SceneContext) -> None:
        self._canvas = canvas
        self._description = describe(stage)
        self._context = context
        self._table = stage.table
        self._view = self._description.view
        self._layout = layout_for(canvas.size)
        self._row = self._layout.card_row(self._view.rules)
        self._hand_area = self._row.held(self._view.rules.hand_size)
        self._narrator = narrator_for(canvas, stage.table)
        self._actor = self._description.seat
        """Whose hand lies on the table, or is about to be shown."""
        self._awaited: list[Region] = []
        """The places that a card is still flying to."""

    def paint(self) -> None:
        canvas = self._canvas
        context = self._context
        table = self._table
        view = self._view
        draw_title(canvas, table, context, self._narrator.round_title(view.rounds_played + 1))
        seats = seats_in_play(self._narrator, table, context, self._actor)
        places = draw_seats(canvas, self._narrator, seats)
        is_flying = context.elapsed < FLIGHT_SECONDS
        flying = list(flights(context.events, view, self._row, places)) if is_flying else []
        self._awaited = [flight.end for flight in flying]

        if view.hand:
            self._draw_hand()
        else:
            self._draw_backs()
        layout = self._layout
        mat = self._row.mat
        buttons = self._place_of_buttons()
        if context.is_coached:  # The note moves up into the row of the keys.
            mat = mat._replace(height=layout.keys.y - mat.y)
            buttons = layout.prompt
            layout = layout._replace(foot=layout.foot.translate((0, -1)))
        canvas.fill(mat, "mat")
        if view.rules.has_pot:
            self._draw_pot()
        else:
            self._draw_piles()
        self._draw_buttons(buttons)
        caption = self._draw_foot(layout)
        if view.hand:
            counts = context.counts
            draw_over_open_hand(canvas, self._narrator, table, view, caption, counts=counts)
        else:
            self._draw_whose_turn()
        for seat in context.may_peek:
            canvas.target(seat_key(seat).name, places[seat])
        for flight in flying:
            draw_flight(canvas, flight, context.elapsed)

    def _place_of_buttons(self) -> Region:
        """Under the hand. A key in block letters has its words beside it, and needs more width."""
        place = self._layout.keys._replace(width=self._hand_area.width)
        if keys.has_room_for_large(self._canvas, place):
            return place.grow((0, self._row.hand[0].width + 1, 0, 0))
        return place

    def _draw_buttons(self, row: Region) -> None:
        """Draw the stage's own keys. One that names a player has to stay clear of the mat."""
        buttons = self._context.buttons
        if len(buttons) == 1:
            key, label = buttons[0]
            room = row.width - cell_len(key_name(key, self._canvas.words)) - 3
            buttons = [KeyLabel(key, with_short_name(label, self._narrator.names, room))]
        keys.draw_buttons(self._canvas, row, buttons, is_ready=self._context.is_ready)

    def _draw_piles(self) -> None:
        canvas = self._canvas
        view = self._view
        words = self._canvas.words
        stock, pile = self._row.middle
        discards = view.middle[:-1] if pile in self._awaited else view.middle
        if view.stock_size:
            cards.draw_back(canvas, stock, words("picture.stock_size", count=view.stock_size))
        else:
            draw_outline(canvas, stock)
        if discards:
            cards.draw_face(canvas, pile, discards[-1])
        else:
            draw_outline(canvas, pile)
        self._draw_caption(stock, words("table.stock"))
        self._draw_caption(pile, words("table.discards"))
        self._draw_keys_of_piles({DRAW.name: stock, TAKE.name: pile})

    def _draw_keys_of_piles(self, piles: dict[str, Region]) -> None:
        """Each key stands under its pile. Where that would cost it its word, they share a row."""
        row = self._shared_row_of_piles
        if row is None:
            for key, place in piles.items():
                self._draw_key(key, place, self._width_for_a_pile())
            return
        buttons = self._buttons_for(_PILE_KEYS)
        for button in buttons:
            self._canvas.target(button.key, piles[button.key])
        keys.draw_row(self._canvas, row, buttons)

    def _width_for_a_pile(self) -> int:
        stock, pile = self._row.middle
        return max(pile.x - stock.x - 1, stock.width + 1)

    @cached_property
    def _shared_row_of_piles(self) -> Region | None:
        """Where the piles' keys stand together, if they do: beside the knock, or in its place."""
        canvas = self._canvas
        buttons = self._buttons_for(_PILE_KEYS)
        if all(keys.row_width(canvas, [each]) <= self._width_for_a_pile() for each in buttons):
            return None
        slot = self._row.hand[-1]
        knock_width = keys.row_width(canvas, self._buttons_for(_SIDE_KEYS))
        left = slot.right + 1 + max(0, knock_width - slot.width) // 2
        right = self._row.mat.right + 1
        if keys.row_width(canvas, buttons, gap=2) > right - left:
            left = slot.x
        return self._layout.keys._replace(x=left, width=right - left)

    def _buttons_for(self, names: Sequence[str]) -> list[keys.Button]:
        offer = self._context.offer
        return [keys.offered(self._canvas, offer, name) for name in names if name in offer.labels]

    def _draw_pot(self) -> None:
        self._draw_caption(self._row.middle[1], self._canvas.words("table.pot"))
        for index, place in enumerate(self._row.middle):
            if not self._view.middle:
                cards.draw_back(self._canvas, place)
            else:
                self._draw_card(self._view.middle[index], pot_key(index), place, place)

    def _draw_hand(self) -> None:
        """The cards that count are raised, and one that has just been picked up is marked."""
        view = self._view
        counted = score_hand(view.hand, view.rules).cards if self._context.counts else ()
        for index, (card, place) in enumerate(zip(view.hand, self._row.hand, strict=False)):
            shown = place.translate((0, -1 if card in counted else 0))
            self._draw_card(card, hand_key(index), place, shown)
            if index == view.rules.hand_size and place not in self._awaited:
                mark = f" {self._canvas.words('picture.new_card')} "
                self._canvas.line(
                    shown._replace(y=shown.bottom - 1),
                    [(mark, Ink("on_back", "back", bold=True))],
                    "centre",
                )

    def _draw_backs(self) -> None:
        view = self._view
        count = view.rules.hand_size + (view.phase is Phase.DISCARD and self._actor == view.turn)
        for place in self._row.hand[:count]:
            if place not in self._awaited:
                cards.draw_back(self._canvas, place)

    def _draw_card(self, card: Card, key: str, place: Region, shown: Region) -> None:
        """Draw the card that belongs in `place`, where it is to be `shown`, with its key."""
        if place not in self._awaited:
            ground = "chosen" if key == self._context.offer.chosen else "face"
            cards.draw_face(self._canvas, shown, card, ground)
        self._draw_key(key, shown, place.width + 1)

    def _draw_key(self, key: str, card: Region, width: int) -> None:
        """If `key` is on offer, draw it under `card`, within `width`, and make both clickable."""
        canvas = self._canvas
        offer = self._context.offer
        if key not in offer.labels:
            return
        button = keys.offered(canvas, offer, key)
        if keys.row_width(canvas, [button]) > width:
            button = button._replace(label="")
        canvas.target(key, card)
        place = self._layout.keys._replace(x=card.x - (width - card.width) // 2, width=width)
        keys.draw_row(canvas, place, [button])
        if key == canvas.cursor:
            sides = "||" if canvas.words.ascii_only else "▐▌"
            for x, side in zip((card.x - 1, card.right), sides, strict=True):
                canvas.block(x, card.y + 1, [side] * (card.height - 2), Ink("gold"))

    def _draw_caption(self, card: Region, text: str) -> None:
        row = card.translate((0, -1)).grow((0, 1, 0, 1))
        self._canvas.line(row, [(text, FAINT)], "centre")

    def _draw_whose_turn(self) -> None:
        """At a hand-over, a click on the name or on the cards shows them."""
        if self._actor is None:
            return
        elapsed = self._context.elapsed
        name = draw_whose_turn(self._canvas, self._narrator, self._table, self._actor, elapsed)
        if any(control.key == SHOW_CARDS for control in self._description.controls):
            self._canvas.target(SHOW_CARDS.name, self._hand_area)
            self._canvas.target(SHOW_CARDS.name, name)

    def _draw_foot(self, layout: Layout) -> Note:
        """Draw the side keys, the note and the prompt. Return what stands beside the score.

        The foot has two rows. The prompt shares the lower one with the side keys, or moves up if
        it cannot. A note that finds no free row there stands beside the score of an open hand.
        """
        canvas = self._canvas
        note = self._note()
        caption = Note(self._context.caption)
        prompt = with_short_name(self._context.prompt, self._narrator.names, layout.prompt.width)
        keys_width = self._draw_side_keys()
        prompt_moves_up = keys_width > 0 and cell_len(prompt) + keys_width + 2 > layout.prompt.width
        prompt_row = layout.note if prompt_moves_up else layout.prompt
        rows_in_use = prompt_moves_up + bool(prompt or keys_width)
        note_rows = len(wrap(note.text, layout.foot.width))
        is_explanation = note.tone in (Tone.PLAIN, Tone.TEACHING)

        if self._view.hand and (is_explanation or note_rows + rows_in_use > 2):
            self._draw_prompt(prompt_row, prompt)
            return note._replace(text=f"{caption.text} {note.text}".strip())
        if self._view.hand and note_rows == 1 and not (keys_width or self._context.offer.chosen):
            canvas.paragraph(layout.prompt, note.text, keys.note_ink(note))  # It says what to do.
            return caption
        canvas.paragraph(layout.foot, note.text, keys.note_ink(note))
        if note_rows < layout.foot.height:
            self._draw_prompt(prompt_row, prompt)
        return caption

    def _draw_prompt(self, row: Region, prompt: str) -> None:
        asks_to_confirm = self._context.offer.chosen in _SIDE_KEYS
        self._canvas.paragraph(row, prompt, ACCENT if asks_to_confirm else STRONG)

    def _draw_side_keys(self) -> int:
        """Draw the keys that belong to no card. Return how much of the prompt's row they take."""
        canvas = self._canvas
        row = self._row
        buttons = self._buttons_for(_SIDE_KEYS)
        last_slot = row.hand[-1]
        gap = Region.from_corners(last_slot.right + 1, last_slot.y, row.mat.x - 1, last_slot.bottom)
        shared_row = self._shared_row_of_piles
        is_slot_taken = shared_row is not None and shared_row.x < last_slot.right
        if len(self._view.hand) < len(row.hand) and not is_slot_taken:
            under_the_slot = self._layout.keys._replace(x=last_slot.x, width=last_slot.width)
            keys.draw_row(canvas, under_the_slot.grow((0, 2, 0, 2)), buttons)
        elif keys.has_room_for_large(canvas, self._layout.keys) and gap.width >= last_slot.width:
            for index, button in enumerate(buttons):
                keys.draw_large(
                    canvas, gap.translate((0, 1 + index * (keys.LARGE_ROWS + 1))), button
                )
        else:
            keys.draw_row(canvas, self._layout.prompt, buttons, "right")
            return keys.row_width(canvas, buttons)
        return 0

    def _note(self) -> Note:
        """The page's note, or else what the table should know and no seat shows."""
        note = self._context.note
        view = self._view
        if note.text:
            return note._replace(text=f"★ {note.text}") if note.tone is Tone.HINT else note
        if self._table.peeked and not view.hand:
            narrator = narrator_for(self._canvas, self._table, SHORT_NAME)
            return Note(narrator.about("picture.looked", self._table.peeked))
        has_knock = view.passed or view.called  # That is told in large letters.
        is_news = self._description.turn and not has_knock
        return Note(self._narrator.round_news(view) if is_news else "")
