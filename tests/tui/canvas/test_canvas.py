"""Text keeps its columns on a canvas, whatever it is made of."""

import pytest
from rich.cells import cell_len
from rich.style import Style
from textual.geometry import Size

from trettien.pages.page import KeyLabel
from trettien.text.words import Words
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.canvas.pixels import enlarged
from trettien.tui.parts.keys import draw_key_bar
from trettien.tui.theme import ACCENT, Theme


def one_row(text):
    canvas = Canvas(Size(10, 1), Theme(), Words())
    canvas.put(0, 0, text)
    return canvas


@pytest.mark.parametrize("name", ["Åse", "美咲", "q\u0301x", "👨\u200d👩\u200d👧", "\U000f0001"])
def test_a_name_comes_out_whole_and_as_wide_as_it_is(name):
    canvas = one_row(name)
    canvas.put(9, 0, "|", ACCENT)
    assert canvas.strip(0).text == name + " " * (9 - cell_len(name)) + "|"


@pytest.mark.parametrize(("x", "left"), [(0, "x 咲"), (1, " x咲"), (2, "美x "), (3, "美 x")])
def test_a_wide_character_that_is_half_covered_goes(x, left):
    canvas = one_row("美咲")
    canvas.put(x, 0, "x")
    assert canvas.strip(0).text == left + " " * 6


def test_blocks_that_reach_the_top_of_a_cell_are_sent_as_their_negatives():
    canvas = Canvas(Size(5, 1), Theme(), Words())
    canvas.put(0, 0, "▀█▄ a", ACCENT)
    style = canvas.theme.style(ACCENT._replace(ground="felt"))
    sent = [(each.text, each.style) for each in canvas.strip(0)]
    assert sent == [("▄ ", style + Style(reverse=True)), ("▄ a", style + Style(reverse=False))]


def test_a_full_key_bar_keeps_every_key_and_drops_the_words_of_left_and_right():
    canvas = Canvas(Size(30, 1), Theme(), Words())
    labels = {"right": "onwards", "left": "backwards", "down": "round", "escape": "back"}
    draw_key_bar(canvas, [KeyLabel(*each) for each in labels.items()])
    assert canvas.lines[0].split() == ["→", "←", "↓", "round", "Esc", "back"]
    assert canvas.targets.keys() == labels.keys()


@pytest.mark.parametrize(("x", "row"), [(-1, " 咲       "), (7, "       美 ")])
def test_a_wide_character_that_the_edge_cuts_goes(x, row):
    canvas = Canvas(Size(10, 1), Theme(), Words())
    canvas.put(x, 0, "美咲")
    assert canvas.strip(0).text == row


def test_a_ring_keeps_its_hole_when_it_is_doubled():
    ring = enlarged((".#.", "#.#", ".#."), 2)
    assert ring[2:4] == ("##..##", "##..##")
