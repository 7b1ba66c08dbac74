from itertools import product
from pathlib import Path
from random import Random

import pytest
from rich.color import ColorSystem
from textual.geometry import Size

from tests.support import HIGH, LOW, MIDDLING, game_after, next_action, quick_round
from tests.tui.driver import running
from tests.tui.gallery import CROWD, TOUR, visit
from trettien.engine.cards import DECKS
from trettien.host.stages import Ended
from trettien.text.catalogue import entry, languages
from trettien.text.words import Words
from trettien.tui.drawing import cards
from trettien.tui.drawing.canvas import Canvas, wrap
from trettien.tui.look import Colours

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
    fields = {
        "name": name,
        "move": words("advice.swap", mine="10S", theirs="10S"),
        "card": "10S",
        "other_card": "10S",
        "score": "30.5",
        "count": 10,
        "suit": "x" * 8,
    }
    for table, width, rows in [
        ("prompt", 40, 2),
        ("tip", 78, 1),
        ("hint", 76, 2),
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
    async with running(game, language=language) as table:
        await table.press("space", "k", "space")
        words = table.words
        assert table.shows(f"{words('state.last_chance')} −1 {words('brief_move.knocked')}")


@pytest.mark.parametrize("size", cards.SIZES[1:])
def test_a_large_card_has_as_many_pips_as_its_number(size):
    for card in DECKS[52][:9]:
        canvas = Canvas(Size(*size), Colours(), Words())
        cards.face(canvas, size.region, card)
        assert sum(chars.count("♣") for chars, _ in canvas.rows) == card.rank + 2


def luminance(colour):
    channels = [value / 255 for value in colour.get_truecolor()]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("options", list(product(["dark", "light"], [False, True], [False, True])))
@pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT])
def test_all_text_has_a_contrast_of_4_5(options, system):
    look, four, few = options
    for name, ink in Colours(look, four_colours=four, few_colours=few).inks.items():
        darker, lighter = sorted(
            luminance(each.downgrade(system)) for each in (ink.color, ink.bgcolor)
        )
        assert name.endswith("edge") or (lighter + 0.05) / (darker + 0.05) >= 4.5, name


def test_the_four_colour_deck_has_four_colours():
    inks = Colours(four_colours=True).inks
    assert len({inks[f"face_{suit}"] for suit in "CDHS"}) == 4
