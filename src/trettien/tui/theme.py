"""The colours, and the named inks that everything is drawn with."""

from typing import Literal, NamedTuple

from rich.style import Style

Ink = Literal[
    "text", "strong", "faint", "accent", "bad",
    "rail", "rail_strong", "rail_accent",
    "panel", "panel_strong", "panel_faint", "panel_accent", "panel_bad",
    "key", "cursor", "alarm", "back",
    "face_C", "face_D", "face_H", "face_S", "idle_C", "idle_D", "idle_H", "idle_S",
    "face_edge", "idle_edge", "panel_edge", "key_edge", "alarm_edge", "rim_edge", "back_edge",
]  # fmt: skip
"""An edge is an outline or a pattern, and never text."""

FACE_INKS: dict[str, Ink] = {"C": "face_C", "D": "face_D", "H": "face_H", "S": "face_S"}
IDLE_INKS: dict[str, Ink] = {"C": "idle_C", "D": "idle_D", "H": "idle_H", "S": "idle_S"}


class Palette(NamedTuple):
    felt: str
    rail: str
    """The ground of panels and fields, on which the felt's own text can be read."""
    text: str
    faint: str
    accent: str
    bad: str
    rim: str
    bar: str = "#06281c"
    bar_text: str = "#f4f1e4"
    bar_faint: str = "#b4d6c3"
    gold: str = "#ffd45e"
    alarm: str = "#b3161f"
    face: str = "#fffdf5"
    idle_face: str = "#c5cbc4"
    back: str = "#222f94"
    back_pattern: str = "#4a6bc9"
    black: str = "#16161a"
    red: str = "#c8102e"
    green: str = "#007a24"
    blue: str = "#1238d0"
    idle_red: str = "#8f1420"
    idle_green: str = "#075c1d"
    idle_blue: str = "#0b2fb8"


# These are exactly colours of the sixteen, so none is rounded to a neighbour.
_DARK_IN_16 = Palette(
    felt="#000000", rail="#000000", text="#ffffff", faint="#aaaaaa", accent="#ffff55",
    bad="#ff5555", rim="#00aa00", bar="#000000", bar_text="#ffffff", bar_faint="#aaaaaa",
    gold="#ffff55", alarm="#aa0000", face="#ffffff", idle_face="#ffffff", back="#0000aa",
    back_pattern="#5555ff", black="#000000", red="#aa0000", idle_red="#aa0000",
    blue="#0000aa", idle_blue="#0000aa",
    green="#aa00aa", idle_green="#aa00aa",  # The green of the sixteen is too pale on white.
)  # fmt: skip
_LIGHT_IN_16 = _DARK_IN_16._replace(
    felt="#ffffff", rail="#ffffff", text="#000000", faint="#555555", accent="#0000aa",
    bad="#aa0000", bar="#ffffff", bar_text="#000000", bar_faint="#555555", gold="#0000aa",
)  # fmt: skip
# These keep their hue and their contrast when they are rounded to 256 colours.
PALETTES = {
    "dark": Palette("#0d5238", "#072e20", "#f4f1e4", "#b4d6c3", "#ffd45e", "#ffc4c4", "#2f8560"),
    "light": Palette(
        "#62c08a", "#eefaee", "#06120b", "#102e1f", "#101a70", "#6e000c", "#2f8558",
        bar="#0d5238", idle_face="#d5dbd2",
    ),
    "dark16": _DARK_IN_16,
    "light16": _LIGHT_IN_16,
}  # fmt: skip


class Theme:
    """The inks of the look `name`, "dark" or "light", for what the terminal can show."""

    def __init__(
        self,
        name: str = "dark",
        *,
        four_colours: bool = False,
        few_colours: bool = False,
        ascii_only: bool = False,
    ) -> None:
        self.palette = PALETTES[f"{name}16" if few_colours else name]
        self.outlined = few_colours or ascii_only
        """Whether a card's edge is a line on the felt, and not a part of the card."""
        self.inks = _table_inks(self.palette) | _card_inks(self.palette, four_colours=four_colours)


def _on(ground: str, colour: str, *, bold: bool = False) -> Style:
    return Style(color=colour, bgcolor=ground, bold=bold or None)


def _filled(ground: str, colour: str) -> Style:
    # Reversed, so that it still stands out when NO_COLOR takes the colours away.
    return Style(color=ground, bgcolor=colour, reverse=True, bold=True)


def _table_inks(palette: Palette) -> dict[Ink, Style]:
    felt, panel, bar = palette.felt, palette.rail, palette.bar
    return {
        "text": _on(felt, palette.text),
        "strong": _on(felt, palette.text, bold=True),
        "faint": _on(felt, palette.faint),
        "accent": _on(felt, palette.accent, bold=True),
        "bad": _on(felt, palette.bad, bold=True),
        "rail": _on(bar, palette.bar_faint),
        "rail_strong": _on(bar, palette.bar_text, bold=True),
        "rail_accent": _on(bar, palette.gold, bold=True),
        "panel": _on(panel, palette.text),
        "panel_strong": _on(panel, palette.text, bold=True),
        "panel_faint": _on(panel, palette.faint),
        "panel_accent": _on(panel, palette.accent, bold=True),
        "panel_bad": _on(panel, palette.bad, bold=True),
        "key": _filled(palette.gold, bar),
        "cursor": _filled(palette.text, panel),
        "alarm": _filled(palette.alarm, palette.face),
        "panel_edge": _on(felt, panel),
        "key_edge": _on(felt, palette.gold),
        "alarm_edge": _on(felt, palette.alarm),
        "rim_edge": _on(felt, palette.rim),
    }


def _card_inks(palette: Palette, *, four_colours: bool) -> dict[Ink, Style]:
    suits = {"S": palette.black, "H": palette.red, "C": palette.black, "D": palette.red}
    idle = suits | {"H": palette.idle_red, "D": palette.idle_red}
    if four_colours:
        suits |= {"C": palette.green, "D": palette.blue}
        idle |= {"C": palette.idle_green, "D": palette.idle_blue}
    inks: dict[Ink, Style] = {
        "back": _on(palette.back, palette.face, bold=True),
        "back_edge": _on(palette.back, palette.back_pattern),
        "face_edge": _on(palette.felt, palette.face),
        "idle_edge": _on(palette.felt, palette.idle_face),
    }
    for suit, colour in suits.items():
        inks[FACE_INKS[suit]] = _filled(palette.face, colour)
        inks[IDLE_INKS[suit]] = _on(palette.idle_face, idle[suit])
    return inks
