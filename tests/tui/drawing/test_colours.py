from itertools import product
from typing import get_args

import pytest
from rich.color import ColorSystem
from rich.style import Style
from textual.geometry import Size

from trettien.text.words import Words
from trettien.tui.canvas.canvas import Canvas
from trettien.tui.theme import FACE_INKS, Ink, Theme

LOOKS = ["dark", "light"]
SYSTEMS = [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT]


def luminance(colour):
    channels = [value / 255 for value in colour.get_truecolor()]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(ink, system):
    darker, lighter = sorted(luminance(each.downgrade(system)) for each in (ink.color, ink.bgcolor))
    return (lighter + 0.05) / (darker + 0.05)


def test_every_ink_has_a_style():
    assert Theme().inks.keys() == set(get_args(Ink))


@pytest.mark.parametrize(("theme", "four", "few"), list(product(LOOKS, *[[False, True]] * 2)))
def test_all_text_has_a_contrast_of_4_5(theme, four, few):
    inks = Theme(theme, four_colours=four, few_colours=few).inks
    for (name, ink), system in product(inks.items(), SYSTEMS):
        assert name.endswith("edge") or contrast(ink, system) >= 4.5, (name, system)


@pytest.mark.parametrize(("theme", "system"), list(product(LOOKS, SYSTEMS)))
def test_four_suits_have_four_colours_and_none_is_the_felts(theme, system):
    inks = Theme(theme, four_colours=True).inks
    # A face is drawn reversed, so its suit has the colour that is named as the ground.
    suits = [inks[name].bgcolor for name in FACE_INKS.values()]
    theme = {each.downgrade(system).get_truecolor() for each in [*suits, inks["text"].bgcolor]}
    assert len(theme) == 5


@pytest.mark.parametrize(("theme", "system"), list(product(LOOKS, SYSTEMS)))
def test_a_card_stands_out_from_the_felt(theme, system):
    assert contrast(Theme(theme).inks["face_edge"], system) >= 1.6


def test_blocks_that_reach_the_top_of_a_cell_are_sent_as_their_negatives():
    canvas = Canvas(Size(5, 1), Theme(), Words())
    canvas.put(0, 0, "▀█▄ a", "accent")
    ink = canvas.theme.inks["accent"]
    negative = ink + Style(reverse=True)
    sent = [(each.text, each.style) for each in canvas.strip(0)]
    assert sent == [("▄ ", negative), ("▄ a", ink)]
