"""The five games, and the variants that people know by name."""

from collections.abc import Mapping
from types import MappingProxyType

from trettien.engine.rules import Rules, Value

GAMES: Mapping[str, Rules] = MappingProxyType(
    {
        "trettien": Rules(),
        "blakka": Rules(
            wild_aces=True,
            three_of_a_kind="off",
            thirty_one_ends="when-dealt",
            knocker_penalty=False,
            last_chance="everyone",
            all_out="comeback",
            next_dealer="loser",
        ),
        "eenendertigen": Rules(
            deck=32,
            middle="pot",
            lives=4,
            thirty_one_costs="lowest",
            knocker_penalty=False,
            last_chance="first",
        ),
        "schwimmen": Rules(
            deck=32,
            middle="pot",
            three_of_a_kind="ranked",
            fire=True,
            thirty_one_costs="lowest",
            first_lap_knock=False,
            knocker_penalty=False,
            last_chance="everyone",
            dealer_choice=True,
            push=True,
        ),
        "scat": Rules(
            three_of_a_kind="off",
            knocker_tie="safe",
            last_chance="everyone",
            throw_back=False,
        ),
    }
)
DEFAULT_GAME = "trettien"

VARIANTS: Mapping[str, Mapping[str, Value]] = {
    "points": {"rounds": 10, "points": "hand"},
    "best_hand_wins": {"rounds": 10, "points": "wins"},
    "four_cards": {"hand_size": 4},
    "vuile_was": {"renew_789": True},
    "verbieden": {"after_knock": "play-on", "swap_all": "knocks", "thirty_one_ends": "last-turn"},
}
"""The switches that each variant sets, on top of any game."""
