"""Text keeps its columns on a canvas, whatever it is made of."""

import pytest
from rich.cells import cell_len
from rich.style import Style
from textual.geometry import Size

from trettien.text.words import Words
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.theme import Theme


def one_row(text):
    canvas = Canvas(Size(10, 1), Theme(), Words())
    canvas.put(0, 0, text)
    return canvas


@pytest.mark.parametrize("name", ["Åse", "美咲", "q\u0301x", "👨\u200d👩\u200d👧", "\U000f0001"])
def test_a_name_comes_out_whole_and_as_wide_as_it_is(name):
    canvas = one_row(name)
    canvas.put(9, 0, "|", "accent")
    assert canvas.strip(0).text == name + " " * (9 - cell_len(name)) + "|"


@pytest.mark.parametrize(("x", "left"), [(0, "x 咲"), (1, " x咲"), (2, "美x "), (3, "美 x")])
def test_a_wide_character_that_is_half_covered_goes(x, left):
    canvas = one_row("美咲")
    canvas.put(x, 0, "x")
    assert canvas.strip(0).text == left + " " * 6


def test_blanks_are_sent_with_their_ground_alone():
    canvas = one_row("")
    canvas.put(0, 0, "██", "accent")
    gold, felt = canvas.theme.palette.accent, canvas.theme.palette.felt
    grounds = [Style(color=gold, reverse=True), Style(bgcolor=felt)]
    assert [each.style for each in canvas.strip(0)] == grounds
