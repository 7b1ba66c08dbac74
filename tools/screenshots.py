"""Makes the README's pictures anew, from the running app: python -m tools.screenshots"""

import asyncio
import os
import re
from collections import defaultdict
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.tui.gallery import visit

FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"
PICTURES = {
    "turn": {"size": (120, 30)},
    "hand-over": {},
    "showdown": {},
    "pot": {"language": "nl", "look": "light", "four_colours": True},
}
WIDTH, HEIGHT = 9, 18
"""Of one cell."""
HALVES = {"▀": (0, 1), "▄": (1, 1), "█": (0, 2)}
"""Where each block starts, and how high it is. As glyphs, blocks would have gaps between them."""
PIECES = re.compile(r"▀+|▄+|█+|[^ ▀▄█]+(?: [^ ▀▄█]+)*")


def runs(strips):
    """Each run of one style: its column, row, text, colour, ground and weight."""
    for y, strip in enumerate(strips):
        x = 0
        for segment in strip.simplify():
            style = segment.style
            colours = [each and each.get_truecolor().hex for each in (style.color, style.bgcolor)]
            yield x, y, segment.text, *(colours[::-1] if style.reverse else colours), style.bold
            x += segment.cell_length


def as_svg(strips):
    paths, texts = defaultdict(str), []

    def box(x, y, columns, halves=(0, 2)):
        top, width = y * HEIGHT + halves[0] * HEIGHT // 2, columns * WIDTH
        return f"M{x * WIDTH} {top}h{width}v{halves[1] * HEIGHT // 2}h-{width}z"

    for x, y, text, colour, ground, is_bold in runs(strips):
        paths[0, ground] += box(x, y, len(text))
        for piece in PIECES.finditer(text):
            left, chars = x + piece.start(), piece[0]
            if chars[0] in HALVES:
                paths[1, colour] += box(left, y, len(chars), HALVES[chars[0]])
                continue
            weight = ' font-weight="bold"' if is_bold else ""
            place = f'x="{left * WIDTH}" y="{y * HEIGHT + 14}" textLength="{len(chars) * WIDTH}"'
            texts.append(f'<text {place} fill="{colour}"{weight}>{escape(chars)}</text>')
    size = strips[0].cell_length * WIDTH, len(strips) * HEIGHT
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}"',
            ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"',
            ' shape-rendering="crispEdges">',
            *(f'<path fill="{colour}" d="{path}"/>' for (_, colour), path in sorted(paths.items())),
            *texts,
            "</svg>\n",
        ]
    )


async def take(name, options):
    async with visit(name, **options) as table:
        (FOLDER / f"{name}.svg").write_text(as_svg(table.strips), "utf-8")


if __name__ == "__main__":
    os.environ |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    os.environ.pop("NO_COLOR", None)
    for name, options in PICTURES.items():
        with TemporaryDirectory() as home:
            folders = ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
            os.environ |= dict.fromkeys(folders, home)
            asyncio.run(take(name, options))
