"""The coach's figures, a row for each player."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from trettien.bots.grading import Grade
from trettien.history.coach import Figures
from trettien.text.figures import tenths
from trettien.text.narrator import Narrator

_COLUMNS = ("coach.moves", "coach.slips", "coach.mistakes", "coach.blunders", "coach.loss")


def figures_table(narrator: Narrator, figures: Sequence[Figures]) -> RenderableType:
    """For a screen reader, each row is a sentence that names its columns."""
    words = narrator.words
    headings = [words(key) for key in _COLUMNS]
    table, lines = Table(box=None, pad_edge=False), []
    table.add_column(words("simulate.player"), overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    for seat, grades, loss, _ in figures:
        counts = (grades.total(), grades[Grade.SLIP], grades[Grade.MISTAKE], grades[Grade.BLUNDER])
        name, cells = narrator.names[seat], [*map(str, counts), tenths(words, loss)]
        table.add_row(Text(name), *cells)
        named = (f"{heading}: {cell}." for heading, cell in zip(headings, cells, strict=True))
        lines.append(f"{name}. {' '.join(named)}")
    return Text("\n".join(lines)) if words.is_spoken else table
