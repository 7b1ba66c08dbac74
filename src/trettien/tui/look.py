"""The colours, and the named inks that everything is drawn with."""

from typing import Literal, NamedTuple

from rich.style import Style

Ink = Literal[
    "text", "strong", "faint", "accent", "bad",
    "rail", "rail_strong", "rail_accent", "key", "cursor", "alarm",
    "back", "edge", "idle_edge",
    "face_C", "face_D", "face_H", "face_S", "idle_C", "idle_D", "idle_H", "idle_S",
]  # fmt: skip


class Palette(NamedTuple):
    felt: str
    rail: str
    text: str
    faint: str
    accent: str
    bad: str
    alarm: str = "#b3161f"
    face: str = "#fffdf5"
    idle_face: str = "#c9ccc2"
    idle_line: str = "#a2a69b"
    back: str = "#27408b"
    back_pattern: str = "#b9c8f5"
    black: str = "#16161a"
    red: str = "#9a0f18"
    green: str = "#075c1d"
    blue: str = "#0b2fb8"


# These are exactly colours of the sixteen, so none is rounded to a neighbour.
_CARDS_IN_16 = {
    "alarm": "#aa0000",
    "face": "#ffffff",
    "idle_face": "#ffffff",
    "back": "#0000aa",
    "back_pattern": "#ffffff",
    "black": "#000000",
    "red": "#aa0000",
    "green": "#aa00aa",  # The green of the sixteen is too pale on white.
    "blue": "#0000aa",
}
# These keep their hue and their contrast when they are rounded to 256 colours.
PALETTES = {
    "dark": Palette("#0d522f", "#072b1b", "#f4f1e4", "#a9cdb8", "#ffd45e", "#ffb0a3"),
    "light": Palette("#b4d8bd", "#e4f1e4", "#10241a", "#2c502f", "#6b2e00", "#9c0d16"),
    "dark16": Palette(
        "#000000", "#000000", "#ffffff", "#aaaaaa", "#ffff55", "#ff5555", **_CARDS_IN_16
    ),
    "light16": Palette(
        "#ffffff", "#ffffff", "#000000", "#555555", "#0000aa", "#aa0000", **_CARDS_IN_16
    ),
}


class Colours:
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
        self.inks = _inks(self.palette, four_colours)


def _inks(palette: Palette, four_colours: bool) -> dict[str, Style]:
    def on(ground: str, colour: str, bold: bool = False) -> Style:
        return Style(color=colour, bgcolor=ground, bold=bold or None)

    def filled(ground: str, colour: str) -> Style:
        # Reversed, so that it still stands out when NO_COLOR takes the colours away.
        return Style(color=ground, bgcolor=colour, reverse=True, bold=True)

    felt, rail = palette.felt, palette.rail
    suits = {"S": palette.black, "H": palette.red, "C": palette.black, "D": palette.red}
    if four_colours:
        suits |= {"C": palette.green, "D": palette.blue}
    return {
        "text": on(felt, palette.text),
        "strong": on(felt, palette.text, bold=True),
        "faint": on(felt, palette.faint),
        "accent": on(felt, palette.accent, bold=True),
        "bad": on(felt, palette.bad, bold=True),
        "rail": on(rail, palette.faint),
        "rail_strong": on(rail, palette.text, bold=True),
        "rail_accent": on(rail, palette.accent, bold=True),
        "key": filled(palette.accent, rail),
        "cursor": filled(palette.text, rail),
        "alarm": filled(palette.alarm, palette.face),
        "back": on(palette.back, palette.back_pattern),
        "edge": on(palette.face, palette.idle_face),
        "idle_edge": on(palette.idle_face, palette.idle_line),
        **{f"face_{suit}": filled(palette.face, colour) for suit, colour in suits.items()},
        **{f"idle_{suit}": on(palette.idle_face, colour) for suit, colour in suits.items()},
    }
