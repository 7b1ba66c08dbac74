"""The colours of the dark and the light theme, and the inks that everything is drawn with."""

from typing import NamedTuple

from rich.color import Color, blend_rgb
from rich.style import Style

from trettien.engine.rules import MAX_PLAYERS


class Ink(NamedTuple):
    """How a cell is drawn. The colours are names in a palette."""

    colour: str
    ground: str = ""
    """Empty to keep the ground that is there."""
    bold: bool = False
    is_dim: bool = False


TEXT = Ink("text")
STRONG = Ink("text", bold=True)
FAINT = Ink("faint")
ACCENT = Ink("accent", bold=True)
BAD = Ink("bad", bold=True)
RIM = Ink("rim")
KEY = Ink("text", "gold", bold=True)
CURSOR = Ink("text", "text", bold=True)
ALARM = Ink("text", "bad", bold=True)

_PLAYERS = [f"player {seat}" for seat in range(MAX_PLAYERS)]


def player_ink(seat: int) -> Ink:
    return Ink(_PLAYERS[seat], bold=True)


def _palette(players: str, **colours: str) -> dict[str, str]:
    return colours | dict(zip(_PLAYERS, players.split() * 2, strict=False))


_CARDS = {
    "face": "#fffdf5", "idle": "#c9cdc5", "chosen": "#ffe9a3",
    "back": "#27408f", "pattern": "#5672c4", "on_back": "#fffdf5",
    "black": "#16161a", "red": "#a80e24", "green": "#00621f", "blue": "#1238d0",
}  # fmt: skip
_CARDS_IN_256 = {"idle": "#e4e4e4", "chosen": "#ffffaf", "back": "#000087", "blue": "#0000d7"}
_BARS = {"bar": "#072418", "bar_text": "#f4f1e4", "bar_faint": "#a9cbb9"}
_GOLD = {"gold": "#f8cd5c", "on_gold": "#08271c"}

# All text keeps a contrast of 4.5:1 on its ground.
_DARK = _palette(
    "#7cd0ff #f0a6ff #a8e860 #ffbc66 #62ecd4 #c4bcff"
    " #fff08a #ffc4dc #84f09c #ecd4b8 #c8f4ff #d4d4d4",
    felt="#11452f", panel="#0a3222", mat="#0a3222", rim="#3f8566", shade="#04150f",
    text="#f4f1e4", faint="#a9cbb9", accent="#f8cd5c", bad="#ff8e80",
    **_CARDS, **_BARS, **_GOLD,
)  # fmt: skip
_LIGHT = _palette(
    "#14449e #8a1466 #14561c #6e3800 #55269e #00525e"
    " #4d4a00 #2b2bb8 #00553c #4f3a30 #263f5c #6e1a8a",
    felt="#dcc7a1", panel="#f4ead2", mat="#cbb184", rim="#a88a56", shade="#b0a48a",
    text="#241a0c", faint="#4a3c24", accent="#0b4a2c", bad="#820c16",
    **_CARDS | {"idle": "#d3d5d6"}, **_BARS | {"bar": "#134d38"}, **_GOLD | {"gold": "#ffc233"},
)  # fmt: skip

# These are exactly colours of the sixteen, so that none is rounded to a neighbour.
_DARK_IN_16 = _palette(
    "#55ffff #ff55ff #55ff55 #ffffff #00aaaa #00aa00",
    felt="#000000", panel="#000000", mat="#000000", rim="#00aa00", shade="#000000",
    text="#ffffff", faint="#aaaaaa", accent="#ffff55", bad="#ff5555",
    face="#ffffff", idle="#ffffff", chosen="#ffff55",
    back="#0000aa", pattern="#5555ff", on_back="#ffffff",
    black="#000000", red="#aa0000", blue="#0000aa",
    green="#aa00aa",  # The green of the sixteen is too pale on white.
    bar="#000000", bar_text="#ffffff", bar_faint="#aaaaaa", gold="#ffff55", on_gold="#000000",
)  # fmt: skip
# White cards would vanish on a white table, so these are black.
_LIGHT_IN_16 = _DARK_IN_16 | _palette(
    "#0000aa #aa00aa #000000 #5555ff #555555 #aa0000",
    felt="#ffffff", panel="#ffffff", mat="#ffffff", rim="#555555", shade="#ffffff",
    text="#000000", faint="#555555", accent="#0000aa", bad="#aa0000",
    face="#000000", idle="#000000", chosen="#000000",
    black="#ffffff", red="#ff5555", blue="#55ffff", green="#55ff55",
)  # fmt: skip

# Rounding would spoil some colours, so 256 get a few of their own.
_PALETTES = {
    ("dark", 16): _DARK_IN_16,
    ("light", 16): _LIGHT_IN_16,
    ("dark", 256): _DARK | _palette(
        "#87d7ff #ffafff #afff5f #ffd787 #5fffd7 #d7d7ff"
        " #ffffaf #ffd7d7 #87ff87 #d7d7af #afffff #dadada",
        felt="#005f00", panel="#1c1c1c", mat="#1c1c1c", bar="#121212",
        faint="#afd7af", bad="#ffafaf", **_CARDS_IN_256,
    ),
    ("light", 256): _LIGHT | _palette(
        "#0000d7 #87005f #262626 #870000 #5f00af #000087"
        " #5f005f #444444 #303030 #1c1c1c #5f0087 #0000af",
        felt="#c6c6c6", mat="#bcbcbc", panel="#eeeeee", bar="#005f00", bar_faint="#afd7af",
        faint="#3a3a3a", accent="#00005f", bad="#5f0000", gold="#ffd75f", **_CARDS_IN_256,
    ),
}  # fmt: skip
_BACKGROUNDS = ("felt", "dim_felt", "panel", "mat", "bar", "back")
_DIMMED_BY = 0.75


class Theme:
    """Turns inks into styles, for the theme `name` and a terminal with that many `colours`."""

    def __init__(
        self,
        name: str = "dark",
        colours: int = 2**24,
        *,
        four_colours: bool = False,
        ascii_only: bool = False,
    ) -> None:
        palette = _PALETTES.get((name, colours), _LIGHT if name == "light" else _DARK)
        clubs, diamonds = ("green", "blue") if four_colours else ("black", "red")
        self.suits = {"S": "black", "H": "red", "C": clubs, "D": diamonds}
        self.palette = palette | {suit: palette[colour] for suit, colour in self.suits.items()}
        self.palette["dim_felt"] = self._colour("felt", is_dim=True)
        self._has_bold = palette is not _LIGHT_IN_16  # With sixteen colours, bold black is grey.
        self.is_outlined = colours <= 16 or ascii_only
        """Whether a panel has a line round it, since its colour or its edges cannot be shown."""

    def style(self, ink: Ink) -> Style:
        colour = ink.colour
        if ink.ground == "gold":
            colour = "on_gold"
        elif ink.ground in ("text", "accent", "bad", *_PLAYERS):
            colour = "panel"
        front, back = (self._colour(name, is_dim=ink.is_dim) for name in (colour, ink.ground))
        bold = (ink.bold and self._has_bold) or None
        if ink.ground in _BACKGROUNDS:
            return Style(color=front, bgcolor=back, bold=bold)
        # Reversed, so that a card or a key still stands out when NO_COLOR takes the colours away.
        return Style(color=back, bgcolor=front, reverse=True, bold=bold)

    def _colour(self, name: str, *, is_dim: bool) -> str:
        if not is_dim:
            return self.palette[name]
        own, shade = (Color.parse(self.palette[each]).get_truecolor() for each in (name, "shade"))
        return blend_rgb(own, shade, _DIMMED_BY).hex
