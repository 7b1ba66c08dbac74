"""The start screen: the games as tiles, the ways to play as buttons, and the rest as links."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from trettien.engine.cards import parse_cards
from trettien.pages import keys
from trettien.pages.menu import Choice
from trettien.pages.setup.start import Start
from trettien.tui.canvas.canvas import Canvas, aligned, shorten, wrap
from trettien.tui.canvas.lettering import draw_headline
from trettien.tui.parts import cards
from trettien.tui.parts.keys import draw_keys, draw_title_bar, note_ink
from trettien.tui.parts.layout import layout_for
from trettien.tui.parts.panels import draw_outline, draw_slab
from trettien.tui.screens.menu import MenuScreen, target_of
from trettien.tui.theme import ACCENT, FAINT, KEY, RIM, STRONG, TEXT, Ink

_POT = parse_cards("AH 8S KD")
_DISCARD = parse_cards("AH")


class _Places(NamedTuple):
    """Within the table's layout of the same width."""

    logo: Region
    tagline: Region
    tiles: Region
    buttons: Region
    about: Region
    links: Region


_PLACES = {
    80: _Places(
        Region(1, 1, 46, 4), Region(50, 2, 29, 4), Region(1, 6, 78, 10),
        Region(1, 16, 78, 3), Region(1, 19, 78, 2), Region(1, 21, 78, 2),
    ),
    120: _Places(
        Region(11, 2, 46, 4), Region(61, 2, 48, 4), Region(11, 7, 98, 14),
        Region(11, 21, 98, 3), Region(11, 24, 98, 2), Region(3, 26, 114, 2),
    ),
    160: _Places(
        Region(14, 3, 92, 8), Region(110, 3, 36, 8), Region(14, 12, 132, 18),
        Region(14, 31, 132, 5), Region(14, 37, 132, 2), Region(14, 40, 132, 2),
    ),
}  # fmt: skip


class StartScreen(MenuScreen[Start]):
    def usable(self) -> list[int]:
        """The arrow keys go through the choices as they are read: tiles, buttons, links."""
        return sorted(super().usable(), key=lambda index: self.choices[index].is_picked is None)

    def paint(self, canvas: Canvas) -> None:
        page = self.page
        words = canvas.words
        area = layout_for(canvas.size).area
        places = _Places._make(place.translate(area.offset) for place in _PLACES[area.width])
        language = draw_title_bar(canvas, "", f"{words('language.name')} ›")
        canvas.target(keys.LANGUAGE.name, language)
        draw_headline(canvas, places.logo, [page.title()], ACCENT)
        tagline = words("start.tagline")
        above = (places.tagline.height - len(wrap(tagline, places.tagline.width))) // 2
        canvas.paragraph(places.tagline.shrink((above, 0, 0, 0)), tagline)

        choices = {index: self.choices[index] for index in self.usable()}
        tiles = [index for index, each in choices.items() if each.is_picked is not None]
        buttons = [index for index, each in choices.items() if each.is_button]
        for index, place in zip(tiles, _columns(places.tiles, [1] * len(tiles)), strict=True):
            self._paint_tile(canvas, place, index)
        widths = [cell_len(choices[index].label) + 2 for index in buttons]
        while sum(widths) + len(widths) - 1 > places.buttons.width:  # The last becomes a link.
            del buttons[-1], widths[-1]
        for index, place in zip(buttons, _columns(places.buttons, widths), strict=True):
            self._paint_button(canvas, place, index)
        self._paint_links(canvas, places.links, sorted(choices.keys() - {*tiles, *buttons}))
        self._paint_about(canvas, places)

    def _paint_tile(self, canvas: Canvas, place: Region, index: int) -> None:
        """A game, shown by what lies in the middle of its table."""
        choice = self.choices[index]
        has_pot = self.page.ruleset_of(choice).rules.has_pot
        canvas.fill(place, "mat" if choice.is_picked else "felt")
        draw_outline(canvas, place, ACCENT if choice.is_picked else RIM)
        inner = place.shrink((1, 1, 1, 1))
        title = shorten(f"({'●' if choice.is_picked else ' '}) {choice.label}", inner.width - 2)
        ink = KEY if choice is self.current else ACCENT if choice.is_picked else STRONG
        canvas.line(inner._replace(y=place.y), [(f" {title} ", ink)], "centre")

        tiles = (each for each in self.choices if each.is_picked is not None)
        lines = max(len(wrap(each.detail, inner.width)) for each in tiles)
        room, below = inner.split_horizontal(-min(lines, 2) - (place.height > 12))
        size = cards.largest(room.size, len(_POT))
        room = room.shrink(((room.height - size.height + 1) // 2, 0, 0, 0))
        faces = _POT if has_pot else (None, *_DISCARD)
        room = aligned(
            room._replace(height=size.height), len(faces) * (size.width + 1) - 1, "centre"
        )
        for card, card_place in zip(faces, cards.side_by_side(room, len(faces)), strict=True):
            if card:
                cards.draw_face(canvas, card_place, card)
            else:
                cards.draw_back(canvas, card_place)
        if lines <= 2:
            canvas.paragraph(below, choice.detail, TEXT if choice.is_picked else FAINT, "centre")
        canvas.target(target_of(index), place)

    def _paint_button(self, canvas: Canvas, place: Region, index: int) -> None:
        choice = self.choices[index]
        draw_slab(canvas, place, "gold" if choice is self.current else "panel")
        canvas.line(place.translate((0, place.height // 2)), [(choice.label, STRONG)], "centre")
        canvas.target(target_of(index), place)

    def _paint_links(self, canvas: Canvas, place: Region, links: list[int]) -> None:
        """In one row if they fit, and else in two."""
        fits = sum(cell_len(self.choices[index].label) + 4 for index in links) <= place.width + 2
        for y, row in enumerate([[], links] if fits else [links[:3], links[3:]]):
            items = {target_of(index): [self._link(self.choices[index])] for index in row}
            draw_keys(canvas, place.translate((0, y)), items)

    def _link(self, choice: Choice) -> tuple[str, Ink]:
        return f" {choice.label} ", KEY if choice is self.current else TEXT

    def _paint_about(self, canvas: Canvas, places: _Places) -> None:
        """The note, or else a word on the highlighted choice. A long note covers the logo."""
        choice = self.current
        note = self.page.note
        place = places.about
        details = choice.detail.split("\n") if choice.is_button and choice.detail else []
        text = (
            note.text or "\n".join(shorten(each, place.width) for each in details) or choice.about
        )
        if len(wrap(text, place.width)) > place.height:
            place = places.logo.union(places.tagline).grow((1, 0, 0, 0))
            canvas.fill(place, "felt")
            text = shorten(text, place.width * (place.height - 1))
        canvas.paragraph(place, text, note_ink(note) if note.text else FAINT, "centre")


def _columns(place: Region, weights: list[int]) -> Iterator[Region]:
    """`place` in columns with a gap between them. Each has its weight, and a share of the rest."""
    spare = place.width + 1 - sum(weights) - len(weights)
    x = place.x
    for index, weight in enumerate(weights):
        width = weight + (spare + index) // len(weights)
        yield Region(x, place.y, width, place.height)
        x += width + 1
