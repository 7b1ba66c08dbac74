from itertools import product
from pathlib import Path
from random import Random

import pytest

from tests.support import game_after, next_action
from tests.tui.driver import running
from tests.tui.gallery import CROWD, TOUR, visit
from trettien.catalogue import entry, languages
from trettien.host.stages import Ended
from trettien.text.words import Words
from trettien.tui.canvas.canvas import wrap

SNAPSHOTS = Path(__file__).with_name("snapshots")
LARGE = {"turn": (120, 30), "showdown": (120, 30), "menu": (170, 45), "start": (120, 30)}


@pytest.mark.parametrize(("name", "size"), [*product(TOUR, [(80, 24)]), *LARGE.items()])
async def test_each_screen_matches_its_snapshot_and_fits_in_every_language(name, size, request):
    path = SNAPSHOTS / f"{name}-{size[0]}x{size[1]}.txt"
    async with visit(name, size=size) as table:
        if request.config.getoption("--update-snapshots"):
            path.write_text(table.snapshot, "utf-8")
        assert table.snapshot == path.read_text("utf-8")

        screen = table.app.screen
        for language, ascii_only in product(languages(), [False, True]):
            table.navigator.preferences.words = Words(language, ascii_only)
            screen.show_page()
            assert screen.canvas.cut == []
            for index in screen.usable() if hasattr(screen, "usable") else ():
                screen.highlight(index)
                screen.repaint()  # The driver fails on any text that the canvas had to cut.
                assert name == "past-games" or "…" not in "".join(screen.canvas.lines[5:])


async def test_a_panel_is_the_same_in_every_window_and_stays_in_its_middle():
    async with visit("options") as table:
        (left, top), (_, bottom) = table.place_of("Language"), table.place_of("Plain text")
        await table.resize(200, 54)
        assert table.place_of("Language") == (left + 60, top + 15)
        assert table.place_of("Plain text") == (left + 60, bottom + 15)


@pytest.mark.parametrize("language", languages())
def test_every_prompt_note_and_setting_has_room(language):
    words, name = Words(language, ascii_only=True), CROWD[0].name.ljust(24, "x")
    fields = {"name": name, "card": "10S", "needed": 21, "key": "K"}
    for table, width, rows in [
        ("prompt", 78, 1),
        ("tip", 78, 1),
        ("refusal", 78, 1),
    ]:
        for key in entry(language, table):
            assert len(wrap(words(f"{table}.{key}", **fields), width)) <= rows, key


@pytest.mark.parametrize(
    ("language", "seats", "rules"),
    [
        ("nb", 12, {"base": "blakka", "who_loses": "all-but-best"}),
        ("de", 4, {"base": "schwimmen"}),
        ("en", 3, {"last_chance": "one-round"}),
        ("nl", 6, {"rounds": 2, "hand_size": 4}),
    ],
)
async def test_whole_games_with_long_names_fit(language, seats, rules):
    """Plays without keys, and draws the screen at every step."""
    rng = Random(2)
    game = game_after(players=CROWD[-seats:], lives=1, **rules)
    async with running(game, language=language) as table:
        while not isinstance(stage := table.stage, Ended):
            table.act(next_action(stage, rng))
        await table.settle()
        assert table.shows(table.words("end.rematch"))
