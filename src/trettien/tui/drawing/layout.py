"""Where everything on the table lies, for a terminal of any size."""

from textual.geometry import Region, Size

from trettien.engine.rules import POT_SIZE
from trettien.tui.drawing.cards import SIZES

_MOST_CARDS = 5
_TEXT_ROWS = 14
_SEATS_NARROWEST, _SHORT_NAME = 36, 10
_BUTTONS_WIDTH = 17


def _play_width(card: Size) -> int:
    return _MOST_CARDS * (card.width + 1) + 2


class Layout:
    def __init__(self, size: Size, has_pot: bool, hand_slots: int, longest_name: int) -> None:
        self.card = card = max(
            card
            for card in SIZES
            if _play_width(card) + 2 + _SEATS_NARROWEST <= size.width
            and 2 * card.height + _TEXT_ROWS <= size.height
        )
        spare_rows = size.height - 2 * card.height - _TEXT_ROWS
        air = min(spare_rows // 3, 2)
        width = _play_width(card)
        seats_width = _SEATS_NARROWEST + max(0, longest_name - _SHORT_NAME)
        seats_width = min(seats_width, size.width - width - 2)
        left = (size.width - width - 2 - seats_width) // 2
        top = 1 + (spare_rows - 2 * air) // 2

        self._has_pot = has_pot
        self._step = card.width + 1
        self._middle_x = left + 1 + (width - 1 - POT_SIZE * self._step - _BUTTONS_WIDTH) // 2
        self._middle_y = top + 1
        self.buttons = Region(
            self._middle_x + POT_SIZE * self._step + 1,
            self._middle_y + card.height // 2 - 2,
            _BUTTONS_WIDTH - 1,
            5,
        )
        self.banner = Region(left + 1, self._middle_y + card.height + 2 + air, width - 2, 1)
        self.prompt = Region(left + 1, self.banner.bottom, width - 2, 2)
        self._hand_x = left + (width - hand_slots * self._step + 1) // 2
        self._hand_y = self.prompt.bottom
        self.total = Region(left + 1, self._hand_y + card.height + 3 + min(air, 1), width - 2, 1)
        self.seats = Region(left + width + 2, top, seats_width, self.total.bottom - top)
        self.width = width + seats_width
        self._note = Region(left + 1, self.total.bottom + max(air - 1, 0), self.width, 2)

    def note(self, rows: int) -> Region:
        """A note of one row leaves the other free, to set it apart from the hand."""
        return self._note.shrink((int(rows == 1), 0, 0, 0))

    @property
    def stock(self) -> Region:
        return self._card_at(self._middle_x + 2, self._middle_y)

    def middle(self, index: int = 0) -> Region:
        """A card of the pot, or the discard pile."""
        if self._has_pot:
            return self._card_at(self._middle_x + index * self._step, self._middle_y)
        return self._card_at(self._middle_x + 2 * self._step - 2, self._middle_y)

    def hand(self, index: int, raised: bool = False) -> Region:
        return self._card_at(self._hand_x + index * self._step, self._hand_y + (not raised))

    def _card_at(self, x: int, y: int) -> Region:
        return Region(x, y, *self.card)


def above(card: Region, width: int = 13) -> Region:
    """A row for a caption, centred over a card."""
    return Region(card.x + (card.width - width) // 2, card.y - 1, width, 1)


def below(card: Region, row: int = 0, width: int = 13) -> Region:
    return above(card, width).translate((0, card.height + 1 + row))
