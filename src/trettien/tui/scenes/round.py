"""The table during a round: seats, a headline, one row of cards, and a line on what to do."""

from collections.abc import Iterator
from itertools import takewhile

from rich.cells import cell_len
from textual.geometry import Region

from trettien.engine.cards import Card
from trettien.engine.events import Called, Knocked
from trettien.engine.phase import Phase
from trettien.engine.rules import MAX_PLAYERS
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
from trettien.text.commentary import turn_log
from trettien.text.rulebook import short_sums
from trettien.tui.canvas import lettering
from trettien.tui.canvas.canvas import Canvas, first_fit, shorten, with_cards, wrap
from trettien.tui.parts import cards, keys
from trettien.tui.parts.flights import FLIGHT_SECONDS, draw_flight, flights
from trettien.tui.parts.layout import Layout, layout_for
from trettien.tui.parts.panels import draw_outline, draw_panel
from trettien.tui.parts.seats import draw_seats, recent_events, seats_in_play
from trettien.tui.scenes.context import SHORT_NAME, SceneContext, draw_title, narrator_for
from trettien.tui.theme import ACCENT, BAD, FAINT, STRONG, TEXT, Ink, player_ink

RoundStage = HandOver | Turn | Peek | Waiting

NEWS_SECONDS = 1.8
"""How long a knock is the headline, before the next player's name takes its place."""

_SIDE_KEYS = (SWAP_ALL.name, PUSH.name, KNOCK.name)
_GAP = 3
_SHORTEST_NAME = 6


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
        self._hand_area = Region.from_union(self._row.hand[: self._view.rules.hand_size])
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
        seats = seats_in_play(self._narrator, table, self._actor)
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
        buttons = layout.keys._replace(width=self._hand_area.width)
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
            self._draw_score(caption)
        else:
            self._draw_whose_turn()
        if context.shows_log:
            self._draw_log()
        else:
            for seat in context.may_peek:
                canvas.target(seat_key(seat).name, places[seat])
        for flight in flying:
            draw_flight(canvas, flight, context.elapsed)

    def _draw_buttons(self, row: Region) -> None:
        """Draw the stage's own keys. One that names a player has to stay clear of the mat."""
        buttons = self._context.buttons
        if len(buttons) == 1:
            key, label = buttons[0]
            room = row.width - cell_len(key_name(key, self._canvas.words)) - 3
            buttons = [KeyLabel(key, self._with_short_names(label, room))]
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
        for key, place, name in ((DRAW, stock, "table.stock"), (TAKE, pile, "table.discards")):
            self._draw_caption(place, words(name))
            self._draw_key(key.name, place, place.width + 2 * (pile.x - stock.right) - 1)

    def _draw_pot(self) -> None:
        self._draw_caption(self._row.middle[1], self._canvas.words("table.pot"))
        for index, place in enumerate(self._row.middle):
            if not self._view.middle:
                cards.draw_back(self._canvas, place)
            else:
                self._draw_card(self._view.middle[index], pot_key(index), place)

    def _draw_hand(self) -> None:
        """The cards that count are raised."""
        view = self._view
        counted = score_hand(view.hand, view.rules).cards if self._context.counts else ()
        for index, (card, place) in enumerate(zip(view.hand, self._row.hand, strict=False)):
            self._draw_card(card, hand_key(index), place, is_raised=card in counted)

    def _draw_backs(self) -> None:
        view = self._view
        count = view.rules.hand_size + (view.phase is Phase.DISCARD and self._actor == view.turn)
        for place in self._row.hand[:count]:
            if place not in self._awaited:
                cards.draw_back(self._canvas, place)

    def _draw_card(self, card: Card, key: str, place: Region, *, is_raised: bool = False) -> None:
        shown = place.translate((0, -is_raised))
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
        chip, word, arrow = keys.offered_key(canvas, offer, key)
        row = Region(card.x - (width - card.width) // 2, self._layout.keys.y, width, 1)
        canvas.target(key, card)
        spans = first_fit([[chip, word, arrow], [chip, arrow]], width)
        canvas.target(key, canvas.line(row, spans, "centre"))
        if key == canvas.cursor:
            sides = "||" if canvas.words.ascii_only else "▐▌"
            for x, side in zip((card.x - 1, card.right), sides, strict=True):
                canvas.block(x, card.y + 1, [side] * (card.height - 2), Ink("gold"))

    def _draw_caption(self, card: Region, text: str) -> None:
        row = card.translate((0, -1)).grow((0, 1, 0, 1))
        self._canvas.line(row, [(text, FAINT)], "centre")

    def _draw_whose_turn(self) -> None:
        """The headline while no hand is open: for a moment any knock, and then a name."""
        canvas = self._canvas
        place = self._layout.headline
        seat = self._actor
        clickable = [self._hand_area]
        if self._context.elapsed < NEWS_SECONDS and (news := list(self._news())):
            lettering.draw_headline(canvas, place, news, BAD)
        elif seat is not None:
            name = self._narrator.names[seat]
            clickable.append(lettering.draw_headline(canvas, place, [name], player_ink(seat)))
        if any(control.key == SHOW_CARDS for control in self._description.controls):
            for place in clickable:
                canvas.target(SHOW_CARDS.name, place)

    def _draw_score(self, caption: Note) -> None:
        """The headline over an open hand: its score, and beside it the sum or the `caption`."""
        canvas = self._canvas
        view = self._view
        beside = self._layout.headline
        score = score_hand(view.hand, view.rules)
        if self._context.counts:
            figures = canvas.words.score(score.halves)
            taken = lettering.draw_headline(canvas, beside, [figures], STRONG)
            two_figures = lettering.width_of("30", beside.height // lettering.ROWS)
            beside = beside.shrink((0, 0, 0, max(taken.width, two_figures) + _GAP))
        text = caption.text
        ink = keys.note_ink(caption)
        # A lone player has no hand-over on which to learn of a knock.
        if not text and len(self._table.people) == 1 and (news := list(self._news())):
            lettering.draw_headline(canvas, beside, news, BAD, "right")
        elif text or self._context.counts:
            rows = len(wrap(text, beside.width))
            has_sum = self._context.counts and rows < 3 and caption.tone is not Tone.TEACHING
            beside = beside.shrink((max(0, beside.height - rows - has_sum) // 2, 0, 0, 0))
            if has_sum:
                canvas.paragraph(beside, short_sums(score, canvas.words)[0], FAINT)
            canvas.paragraph(beside.shrink((has_sum, 0, 0, 0)), text, ink)

    def _news(self) -> Iterator[str]:
        """Ways to say that the latest turn was a knock or a call, if it was; the fullest first."""
        latest = self._table.seen[::-1]
        seat = getattr(latest[0], "seat", None) if latest else None
        for event in takewhile(lambda event: getattr(event, "seat", None) == seat, latest):
            if isinstance(event, Knocked | Called) and event.seat != self._view.turn:
                kind = "called" if isinstance(event, Called) else "knocked"
                yield self._narrator.about(f"headline.{kind}", [event.seat])
                yield self._canvas.words(f"brief_move.{kind}")
                return

    def _draw_foot(self, layout: Layout) -> Note:
        """Draw the side keys, the note and the prompt. Return what stands beside the score.

        The foot has two rows. The prompt shares the lower one with the side keys, or moves up if
        it cannot. A note that finds no free row there stands beside the score of an open hand.
        """
        canvas = self._canvas
        note = self._note()
        caption = Note(self._context.caption)
        prompt = self._with_short_names(self._context.prompt, layout.prompt.width)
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
        offer = self._context.offer
        items = {
            key: keys.offered_key(canvas, offer, key) for key in _SIDE_KEYS if key in offer.labels
        }
        if self._view.rules.has_pot:
            keys.draw_keys(canvas, self._layout.prompt, items, "right")
            return keys.keys_width(items)
        free_place = self._row.hand[-1].grow((0, 2, 0, 2))
        keys.draw_keys(canvas, free_place._replace(y=self._layout.keys.y), items)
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
        is_open = self._description.turn and not (view.passed or view.called)
        return Note(self._narrator.round_news(view) if is_open else "")

    def _with_short_names(self, text: str, width: int) -> str:
        """`text`, with a name in it shortened by as much as it takes to fit in `width`."""
        for name in sorted(self._narrator.names, key=len, reverse=True):
            if (excess := cell_len(text) - width) > 0:
                text = text.replace(
                    name, shorten(name, max(_SHORTEST_NAME, cell_len(name) - excess))
                )
        return text

    def _draw_log(self) -> None:
        """The latest moves, in two columns, over the seats and the headline."""
        canvas = self._canvas
        place = self._layout.seats.union(self._layout.headline)
        narrator = narrator_for(canvas, self._table, SHORT_NAME)
        draw_panel(canvas, place, canvas.words("picture.log"))
        inner = place.shrink((1, 1, 1, 2))
        seen = recent_events(self._table.seen, MAX_PLAYERS)
        turns = turn_log(narrator, seen) or [(None, canvas.words("picture.no_moves"))]
        width = inner.width // 2
        for index, (seat, text) in enumerate(turns[-2 * inner.height :]):
            column, y = divmod(index, inner.height)
            spans = with_cards(shorten(text, width - 1), TEXT if seat is None else player_ink(seat))
            canvas.line(Region(inner.x + column * width, inner.y + y, width, 1), spans)
