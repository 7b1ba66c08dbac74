from itertools import product
from pathlib import Path
from random import Random

import pytest

from tests.support import HIGH, LOW, MIDDLING, game_after, next_action, quick_round
from tests.tui.driver import running
from tests.tui.gallery import CROWD, TOUR, visit
from trettien.host.stages import Ended
from trettien.text.catalogue import entry, languages
from trettien.text.words import Words
from trettien.tui.drawing.canvas import wrap

SNAPSHOTS = Path(__file__).with_name("snapshots")
LARGE = {"turn": (120, 36), "showdown": (120, 36)}


@pytest.mark.parametrize(("name", "size"), [*product(TOUR, [(80, 24)]), *LARGE.items()])
async def test_snapshot(name, size, request):
    path = SNAPSHOTS / f"{name}-{size[0]}x{size[1]}.txt"
    async with visit(name, size=size) as table:
        if request.config.getoption("--update-snapshots"):
            path.write_text(table.text + "\n", "utf-8")
        assert table.text + "\n" == path.read_text("utf-8")


@pytest.mark.parametrize("name", TOUR)
async def test_every_screen_fits_in_every_language(name):
    """The driver fails on any text that the canvas had to cut."""
    async with visit(name) as table:
        for language, ascii_only in product(languages(), [False, True]):
            table.navigator.preferences.words = Words(language, ascii_only)
            screen = table.app.screen
            screen.show_page()
            for index, row in enumerate(screen.rows.choices if hasattr(screen, "rows") else ()):
                assert name in ("past-games",) or "…" not in screen.rows._texts[index], row
                screen.rows.highlighted = index
                screen.repaint()
            assert screen.board.canvas.cut == []


@pytest.mark.parametrize("language", languages())
def test_every_prompt_note_and_setting_has_room(language):
    words, name = Words(language, ascii_only=True), CROWD[0].name.ljust(24, "x")
    fields = {"name": name, "card": "10S", "needed": 21}
    for table, width, rows in [
        ("prompt", 78, 1),
        ("tip", 78, 1),
        ("refusal", 78, 1),
    ]:
        for key in entry(language, table):
            assert len(wrap(words(f"{table}.{key}", **fields), width)) <= rows, key
    for switch, texts in entry(language, "switch").items():
        assert len(words(f"switch.{switch}.label")) <= 36
        assert len(wrap(words(f"switch.{switch}.about"), 76)) <= 3
        for value in texts.keys() - {"label", "about"}:
            assert len(words(f"switch.{switch}.{value}") + words("house.changed")) <= 30


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("seats", "rules"),
    [
        (12, {"base": "blakka"}),
        (9, {"base": "schwimmen"}),
        (2, {"base": "scat"}),
        (3, {"last_chance": "one-round"}),
        (6, {"rounds": 4, "hand_size": 4}),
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
        assert table.shows("★")


@pytest.mark.parametrize("language", languages())
async def test_the_longest_remark_fits_over_a_hand(language):
    moves = quick_round(LOW, HIGH, MIDDLING)[:-1]
    game = game_after(*moves, seats=3, lives=1, last_chance="one-round")
    async with running(game, language=language, size=(132, 24)) as table:
        await table.press("space", "k", "space")
        words = table.words
        assert table.shows(f"{words('state.last_chance')} −1 {words('brief_move.knocked')}")
