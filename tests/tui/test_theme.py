from functools import cache
from itertools import product

import pytest
from rich.color import ColorSystem

from tests.tui.scenes.test_fit import random_pictures
from trettien.engine.rules import MAX_PLAYERS
from trettien.tui.theme import ACCENT, BAD, FAINT, TEXT, Ink, Theme, player_ink

SYSTEMS = {2**24: ColorSystem.TRUECOLOR, 256: ColorSystem.EIGHT_BIT, 16: ColorSystem.EIGHT_BIT}
THEMES = list(product(["dark", "light"], SYSTEMS))


def luminance(colour):
    channels = [value / 255 for value in colour.get_truecolor()]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(theme, colours, ink):
    style = theme.style(ink)
    pair = (each.downgrade(SYSTEMS[colours]) for each in (style.color, style.bgcolor))
    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def inks_of_text():
    """Those that random games use for letters and digits, and those that any panel may use."""
    inks = {
        ink
        for seed in range(2)
        for _, pictures in random_pictures(seed, share=0.05)
        for _, canvas in pictures
        for cells, row_inks in canvas.rows
        for cell, ink in zip(cells, row_inks, strict=True)
        if cell.isalnum()
    }
    players = list(map(player_ink, range(MAX_PLAYERS)))
    for ink, ground in product([TEXT, FAINT, ACCENT, BAD, *players], ["felt", "panel", "gold"]):
        inks.add(ink._replace(ground=ground))
    inks |= {Ink("text", player.colour) for player in players}
    return inks | {Ink(*each) for each in product("CDHS", ["face", "idle", "chosen"])}


@pytest.mark.parametrize(("name", "colours"), THEMES)
def test_all_text_has_a_contrast_of_4_5(name, colours):
    themes = (Theme(name, colours, four_colours=four) for four in (False, True))
    ratios = {
        (ink.colour, ink.ground): round(ratio, 1)
        for theme, ink in product(themes, inks_of_text())
        if (ratio := contrast(theme, colours, ink)) < 4.5
    }
    assert ratios == {}


@pytest.mark.parametrize(("name", "colours"), THEMES)
def test_a_card_stands_out_from_the_felt_and_the_mat(name, colours):
    for ground in ("felt", "mat"):
        assert contrast(Theme(name, colours), colours, Ink("face", ground)) >= 1.6


@pytest.mark.parametrize(("name", "colours"), THEMES)
def test_four_suits_have_four_colours(name, colours):
    palette = Theme(name, colours, four_colours=True).palette
    assert len({palette[suit] for suit in "CDHS"}) == 4


@pytest.mark.parametrize(("name", "colours"), list(product(["dark", "light"], [2**24, 256])))
def test_each_player_has_a_colour_of_their_own(name, colours):
    inks = (player_ink(seat)._replace(ground="felt") for seat in range(MAX_PLAYERS))
    shown = {Theme(name, colours).style(ink).color.downgrade(SYSTEMS[colours]) for ink in inks}
    assert len({colour.get_truecolor() for colour in shown}) == MAX_PLAYERS
