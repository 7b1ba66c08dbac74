"""A tour of every screen, for the snapshots, the check that all text fits, and the README."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime
from unittest.mock import patch

from tests.support import HIGH, LOW, MIDDLING, NAMES, game_after, played_out, quick_round, saved
from tests.tui.driver import running
from trettien.host import saved_game
from trettien.players import Player

FAMILY = [Player("Anne"), Player("Bjørn"), Player("Zoë"), Player("Robo", "expert")]
CROWD = [Player(f"{name}-Wilhelmina Sørensen") for name in NAMES[:-1]] + [Player("美咲" * 12)]
_DEAL = "shuffle QC 10C 5C KH 9H 4C 8S 7S 2D JD 3H 5S 9S 4D 6H 2S"
_KNOCKED = [_DEAL, "draw", "discard 4D", "draw", "discard 4C", "take", "discard 2D"]
_KNOCKED += ["draw", "discard 3H", "knock"]
_TWO_ROUNDS = [*quick_round(LOW, HIGH), *quick_round(HIGH, MIDDLING)[:2]]


def _crowd_round():
    return ["shuffle AS KS 2D", "knock", *["stand"] * 10]


# For each picture: the game to open with, if any, and then keys and, in brackets, menu rows.
TOUR = {
    "start": (None, ""),
    "games": (None, "[start.other_games]"),
    "players": (None, "enter A n n e enter B r a m enter [computer] up up"),
    "house-rules": (None, "[start.house_rules]"),
    "past-games": (None, "[start.past_games]"),
    "stats": (None, "[start.stats]"),
    "options": (None, "[start.options]"),
    "hand-over": (lambda: game_after(*_KNOCKED, players=FAMILY), ""),
    "look": (lambda: game_after(*_KNOCKED, players=FAMILY), "l down enter space"),
    "turn": (lambda: game_after(*_KNOCKED, players=FAMILY), "space d"),
    "pot": (
        lambda: game_after("shuffle AH 10H 7C KS 9S 7D QH 8C JD", base="eenendertigen"),
        "space 3",
    ),
    "blind": (lambda: game_after(f"shuffle {HIGH} {LOW}", base="schwimmen"), "space"),
    "five-cards": (lambda: game_after("shuffle AS 9S", hand_size=4, rounds=10), "space d"),
    "gather": (lambda: game_after(*_KNOCKED, "stand", players=FAMILY), "space k x"),
    "showdown": (lambda: game_after(*_KNOCKED, "stand", players=FAMILY), "space k x space"),
    "end": (lambda: game_after(*_TWO_ROUNDS), "space k space enter"),
    "review": (lambda: game_after(*quick_round(HIGH, LOW)), "m [menu.look_back] right"),
    "points-showdown": (lambda: game_after(*_TWO_ROUNDS, rounds=10), "space k space"),
    "score-sheet": (lambda: game_after(*_TWO_ROUNDS, rounds=10), "m [menu.sheet]"),
    "help": (lambda: game_after(f"shuffle {HIGH} {LOW}", base="schwimmen"), "?"),
    "menu": (lambda: game_after(f"shuffle {HIGH} {LOW}"), "m"),
    "guest": (lambda: game_after(f"shuffle {HIGH} {LOW}"), "m [menu.join] T a"),
    "quit": (lambda: game_after(f"shuffle {HIGH} {LOW}"), "q"),
    "crowd-hand-over": (lambda: game_after(*_crowd_round(), players=CROWD), ""),
    "crowd-turn": (lambda: game_after(*_crowd_round(), players=CROWD), "space"),
    "crowd-showdown": (lambda: game_after(*_crowd_round(), players=CROWD), "space k space"),
    "crowd-end": (
        lambda: game_after(*_crowd_round(), players=CROWD, rounds=1),
        "space k space enter",
    ),
}


class _OneEvening(datetime):
    @classmethod
    def now(cls):
        return cls(2026, 12, 24, 20, 31, tzinfo=UTC)

    def astimezone(self):
        return self


@asynccontextmanager
async def visit(name, **options):
    game, keys = TOUR[name]
    with (
        patch.object(saved_game, "datetime", _OneEvening),
        patch("trettien.files.record.datetime", _OneEvening),
        patch("trettien.pages.table.live_game.datetime", _OneEvening),
    ):
        if name in ("past-games", "stats"):
            saved(played_out(game_after(players=FAMILY)))
        async with running(game and game(), **options) as table:
            for key in keys.split():
                while key.startswith("[") and table.page.highlight != key.strip("[]"):
                    await table.press("down")
                await table.press("enter" if key.startswith("[") else key)
            await table.wait()
            yield table
