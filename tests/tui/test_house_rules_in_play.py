"""The table and --plain say what a house rule means at the moment when it matters."""

import io
import re

import pytest

from tests.support import HIGH, LOW, NAMES, game_after, saved
from tests.tui.driver import running
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.players import Player

DUTCH = {"after_knock": "play-on", "swap_all": "knocks", "thirty_one_ends": "last-turn"}
VERBIEDEN = {"base": "eenendertigen", **DUTCH}
DEAL = "shuffle KS 9S 7D AH KH 7C 8C 9C 8D JD QD 7S 10H 8S 9D"
EQUAL = f"shuffle KS 9S 7D QD 9D 7C {HIGH} AS JS 8S"

# The switches, the moves so far, the key that the next player presses, and what is then said.
MOMENTS = [
    (VERBIEDEN, [DEAL], "", "Swapping all also knocks."),
    (VERBIEDEN, [DEAL, "swap-all", "knock"], "", "Anne and Bram have knocked and wait."),
    (VERBIEDEN, [DEAL, "knock", "swap 7C 10H"], "", "Bram has called 31!"),
    ({"first_lap_knock": False}, [DEAL], "", "No knocking on your first turn."),
    ({"knock_needs": 21}, [f"shuffle {LOW}"], "k", "You need at least 21 to knock."),
    ({"base": "schwimmen", "pushes": "one"}, [DEAL, "stand", *["push"] * 4], "p", "already pushed"),
]
ON_THE_SEATS = {
    "Anne and Bram have knocked and wait.": "KNOCKED KNOCKED",
    "Bram has called 31!": "31!",
}


def alone_at(switches, moves):
    """The game in which only the one whose turn it is after `moves` is a person."""
    turn = game_after(*moves, seats=4, **switches).turn
    players = [Player(NAMES[seat], None if seat == turn else "easy") for seat in range(4)]
    return game_after(*moves, players=players, **switches)


@pytest.fixture
def plain(trettien, monkeypatch):
    def run(lines, *arguments):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        return trettien("--plain", *arguments)[1]

    return run


@pytest.mark.parametrize(("switches", "moves", "keys", "said"), MOMENTS)
async def test_the_table_says_it(switches, moves, keys, said):
    async with running(game_after(*moves, seats=4, **switches)) as table:
        await table.press("space", *keys)
        assert table.shows(ON_THE_SEATS.get(said, said))


@pytest.mark.parametrize(("switches", "moves", "keys", "said"), MOMENTS)
def test_plain_says_it(switches, moves, keys, said, plain):
    assert said in plain(keys, "resume", saved(alone_at(switches, moves)))


async def test_the_table_names_the_card_that_broke_a_tie():
    game = game_after(EQUAL, "knock", "stand", "stand", seats=4, ties="high-card")
    async with running(game) as table:
        await table.press("space", "k", "space")
        assert table.shows("Anne’s K♠ beats Bram’s Q♦")


def test_plain_names_the_card_that_broke_a_tie(plain):
    game = alone_at({"ties": "high-card"}, [EQUAL, "knock", "stand", "stand"])
    assert "king of spades beats Bram’s queen of diamonds" in plain("k", "resume", saved(game))


def test_rules_are_made_saved_and_sent_in_plain(plain):
    three_alike = ["4", "2"]
    lives = ["5", "4"]
    game_ends = ["8", "2"]
    editor = re.search(r"(\d+): House rules", plain([]))[1]
    output = plain([editor, *three_alike, *lives, *game_ends, "s", "Ours", "12", "3"])
    assert "Ours: trettien, three-of-a-kind=thirty, lives=4, game-ends=first-out" in output
    assert house_rules.find("ours").rules.lives == 4


@pytest.mark.parametrize(
    ("base", "variant", "switches"),
    [
        ("eenendertigen", "Passen en verbieden", DUTCH),
        ("trettien", "Best hand wins", {"rounds": 10, "points": "wins"}),
    ],
)
async def test_a_variant_is_played_to_the_end(base, variant, switches):
    game = RuleSet.of_game(base)
    async with running(seed=3, rules=game, players=tuple(map(Player, "ABC"))) as table:
        await table.choose("House rules", "More rules", variant, "Back", "Play with these")
        await table.press("enter")
        assert table.game.ruleset == game.changed(switches)
        await table.play_to_the_end()
        assert table.game.view().winners
        assert table.shows("wins!") or table.shows("share the win!")
