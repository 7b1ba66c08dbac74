"""Random keys, clicks, pastes and resizes. The driver checks every picture for hidden cards."""

from collections import Counter
from random import Random
from unittest.mock import patch

from tests.support import HIGH, LOW, MIDDLING, NAMES, game_after, quick_round, random_rules
from tests.tui.driver import HASTY, PATIENT, running
from trettien.catalogue import languages
from trettien.engine.rules import SWITCHES
from trettien.history import archive
from trettien.host import saved_game
from trettien.pages.page import Go
from trettien.players import Player

EVENTS_A_SITTING = 300
PLAYING_KEYS = ["space"] * 6 + ["enter"] * 3 + list("dddttkkkkap112233456uh")
OTHER_KEYS = [
    *["up", "down", "down", "down", "left", "right", "enter", "enter", "enter", "escape"],
    *["tab", "backspace", "pagedown", "end", "f1", "ctrl+p", "left_shift"],
    *"?mlnspqcrwDKæ美[",
]
PASTES = [
    "[/]",
    "\x1b[2J\x1b]0;x\x07",
    "Anne\nBram",
    "x" * 500,
    "\u202e\u0301",
    "👩‍👩‍👧",
    "{name}",
    "",
]
PAGES = ["house_rules", "house_rules", "past_games", "stats", "options", "other_games"]
SIZES = [(80, 24), (80, 24), (81, 25), (100, 32), (130, 42), (200, 24), (80, 60), (79, 24), (3, 2)]


def random_game(rng):
    rules = random_rules(rng)
    seats = rng.choice([2, 2, 3, rules.max_players])
    levels = [None] * 5 + ["easy", "normal", "strong", "expert"]
    players = [Player(name, rng.choice(levels)) for name in NAMES[:seats]]
    switches = {name: switch.read(rules) for name, switch in SWITCHES.items()}
    return game_after(players=players, seed=rng.getrandbits(32), **switches)


def before_a_comeback():
    """Anne is out, and the other two tie if the last of them stands."""
    moves = [*quick_round(LOW, HIGH, MIDDLING), *quick_round(HIGH, "KD QD 9D")[:-1]]
    return game_after(*moves, seats=3, lives=1, all_out="comeback")


async def act(table, rng):
    after, roll = rng.choice([PATIENT, PATIENT, PATIENT, 0.1, HASTY]), rng.random()
    width, height = table.app.size
    if roll < (0.02 if table.app.screen.fits else 0.5):
        await table.resize(*rng.choice(SIZES))
    elif roll < 0.025:
        await table.drag([(rng.randint(1, 170), rng.randint(1, 50)) for _ in range(3)])
    elif roll < 0.04:
        await table.paste(rng.choice(PASTES))
    elif roll < 0.14:
        await table.click((rng.randrange(width), rng.randrange(height)), after=after)
    else:
        plays = table.stage is not None and roll < 0.9
        await table.press(rng.choice(PLAYING_KEYS if plays else OTHER_KEYS), after=after)


async def open_from_the_start_screen(table, name):
    table.app.session.run(lambda: Go.START)
    table.app.session.run(
        next(row.run for row in table.page.choices() if row.id == f"start.{name}")
    )
    await table.settle()


async def test_nothing_crashes_leaks_or_spoils_a_record(request):
    visited = Counter()
    for seed in range(-(-request.config.getoption("--monkey-events") // EVENTS_A_SITTING)):
        rng = Random(seed)
        game = None if seed % 3 == 0 else random_game(rng) if seed % 9 != 2 else before_a_comeback()
        looks = {"language": rng.choice(languages()), "ascii_only": rng.random() < 0.2}
        async with running(game, motion=True, tips=True, **looks) as table:
            with patch.object(table.app, "exit"), patch("trettien.host.game.fresh_seed", lambda: 1):
                for _ in range(EVENTS_A_SITTING):
                    if not game and rng.random() < 0.04:  # Chance alone seldom stays in the menus.
                        await open_from_the_start_screen(table, rng.choice(PAGES))
                    await act(table, rng)
                    table.navigator.has_quit = False
                    visited[type(table.stage or table.page).__name__] += 1
    games, problems = archive.everything()
    assert problems == []
    assert all(saved_game.load(game.path).game.view().winners == game.winners for game in games)
    assert {"Start", "HandOver", "Turn", "Showdown", "TableMenu"} <= set(visited)
    print(f"{visited.total()} events, {len(games)} records, on {dict(visited)}")
