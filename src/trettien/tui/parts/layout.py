"""Where everything lies on the table, in three sizes that are designed by hand.

Every scene uses the same places, so nothing moves from one stage to the next.
"""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from trettien.engine.rules import Rules


class CardRow(NamedTuple):
    """The one row of cards: a hand, and beside it the piles or the pot on their mat."""

    hand: tuple[Region, ...]
    middle: tuple[Region, ...]
    mat: Region

    def held(self, count: int) -> Region:
        """Where a hand of `count` cards lies."""
        return Region.from_union(self.hand[:count])

    def translate(self, offset: Offset) -> "CardRow":
        hand, middle = (tuple(each.translate(offset) for each in part) for part in self[:2])
        return CardRow(hand, middle, self.mat.translate(offset))


class Layout(NamedTuple):
    area: Region
    """The whole of it, with the rows of the title and the key bar."""
    seats: Region
    widest_seat: int
    most_seats_in_a_row: int
    headline: Region
    piles: CardRow
    five_cards: CardRow
    """The piles with hands of four, which hold a fifth card during a turn."""
    pot: CardRow
    keys: Region
    """Under the cards. In the large layout it has room for keys in block letters."""
    foot: Region
    """Two rows: a note, and under it the prompt."""

    def card_row(self, rules: Rules) -> CardRow:
        if rules.has_pot:
            return self.pot
        return self.five_cards if rules.hand_size == 4 else self.piles

    @property
    def note(self) -> Region:
        return self.foot._replace(height=1)

    @property
    def prompt(self) -> Region:
        return Region(self.foot.x, self.foot.bottom - 1, self.foot.width, 1)


def _row(y: int, card: Size, hand: range, middle: range, mat: Region) -> CardRow:
    """`hand` and `middle` are the columns in which their cards begin."""
    held, open_ = (tuple(Region(x, y, *card) for x in columns) for columns in (hand, middle))
    return CardRow(held, open_, mat)


_SMALL = Layout(
    area=Region(0, 0, 80, 24),
    seats=Region(1, 1, 78, 4),
    widest_seat=25,
    most_seats_in_a_row=5,
    headline=Region(1, 5, 78, 4),
    piles=_row(10, Size(11, 10), range(1, 38, 12), range(52, 67, 14), Region(50, 10, 29, 11)),
    five_cards=_row(10, Size(10, 10), range(1, 46, 11), range(57, 69, 11), Region(56, 10, 23, 11)),
    pot=_row(10, Size(11, 10), range(1, 26, 12), range(42, 67, 12), Region(40, 10, 39, 11)),
    keys=Region(1, 20, 78, 1),
    foot=Region(1, 21, 78, 2),
)
_MEDIUM = Layout(
    area=Region(0, 0, 120, 30),
    seats=Region(3, 1, 114, 8),
    widest_seat=37,
    most_seats_in_a_row=8,
    headline=Region(3, 9, 114, 4),
    piles=_row(14, Size(15, 12), range(3, 55, 17), range(81, 100, 18), Region(78, 14, 39, 13)),
    five_cards=_row(14, Size(15, 12), range(3, 68, 16), range(85, 102, 16), Region(84, 14, 33, 13)),
    pot=_row(14, Size(15, 12), range(3, 38, 17), range(65, 100, 17), Region(62, 14, 55, 13)),
    keys=Region(3, 26, 114, 1),
    foot=Region(3, 27, 114, 2),
)
_LARGE = Layout(
    area=Region(0, 0, 160, 44),
    seats=Region(2, 1, 156, 8),
    widest_seat=51,
    most_seats_in_a_row=10,
    headline=Region(2, 9, 156, 8),
    piles=_row(18, Size(21, 18), range(2, 69, 22), range(114, 137, 22), Region(113, 18, 45, 23)),
    five_cards=_row(
        18, Size(21, 18), range(2, 91, 22), range(114, 137, 22), Region(113, 18, 45, 23)
    ),
    pot=_row(18, Size(21, 18), range(2, 47, 22), range(92, 137, 22), Region(91, 18, 67, 23)),
    keys=Region(2, 36, 156, 5),
    foot=Region(2, 41, 156, 2),
)

SMALLEST = _SMALL.area.size


@lru_cache(maxsize=4)
def layout_for(window: Size) -> Layout:
    """The largest layout that fits in `window`, in the middle of it."""
    fitting = (each for each in (_LARGE, _MEDIUM) if window.region.contains_region(each.area))
    layout = next(fitting, _SMALL)
    spare = window - layout.area.size
    offset = Offset(spare.width // 2, spare.height // 2)
    return Layout._make(
        part if isinstance(part, int) else part.translate(offset) for part in layout
    )
