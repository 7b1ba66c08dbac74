"""Makes the README's pictures anew, from the running app: python -m tools.screenshots"""

import asyncio
import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.tui.gallery import visit

FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"
PICTURES = {
    "turn": {"size": (92, 28)},
    "showdown": {},
    "pot": {"language": "nl", "look": "light", "four_colours": True},
}


async def take(name, options):
    async with visit(name, **options) as table:
        svg = table.app.export_screenshot()
    # Without its web fonts, the picture asks nothing of the network.
    svg = re.sub(r"\s*@font-face {.*?}", "", svg, flags=re.DOTALL)
    (FOLDER / f"{name}.svg").write_text(re.sub(r" +\n", "\n", svg), "utf-8")


if __name__ == "__main__":
    os.environ |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    os.environ.pop("NO_COLOR", None)
    for name, options in PICTURES.items():
        with TemporaryDirectory() as home:
            folders = ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
            os.environ |= dict.fromkeys(folders, home)
            asyncio.run(take(name, options))
