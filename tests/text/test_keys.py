"""The catalogues hold exactly the keys that the code can ask for."""

import ast
from contextlib import suppress
from itertools import product
from pathlib import Path
from random import Random
from unittest.mock import patch

import trettien
from tests.support import NAMES, random_rules, random_steps
from tests.text.test_catalogues import whole
from trettien.bots.advice import Reason
from trettien.catalogue import entry
from trettien.cli import main
from trettien.engine import GAMES, Phase, RoundEnded
from trettien.engine.presets import VARIANTS
from trettien.engine.refusal import Refusal
from trettien.engine.rules import SWITCHES
from trettien.engine.scoring import Combination
from trettien.files.ruleset import RuleSet
from trettien.files.settings import OPTIONS
from trettien.history.coach import Luck
from trettien.pages.house_rules.editor import FIRST_QUESTIONS
from trettien.plain.keys import Ask
from trettien.players import LEVELS, Player
from trettien.text import words
from trettien.text.commentary import last_turns, tell, turn_in_brief
from trettien.text.narrator import Narrator
from trettien.text.rulebook import explain, in_brief, value_word

KEYS = {key for key, _ in whole("en")}
PLAYERS = [Player(name) for name in NAMES]
GROUPS = {switch.group for switch in SWITCHES.values()}
VERBS = ["draw", "take", "discard", "swap", "swap-all", "push", "knock", "stand"]
STANDINGS = ["out", "left", "late", "blakka", "swimming", "county", "kip", "last_chance"]
LOSSES = ["rash_knock", "rash_tie", "rash_knock_last", "lose_a_life", "lose_again"]
FATES = ["life_back", "one_more_round", "swims", "last_chance", "out"]
PROBLEMS = ["unknown_card", "unknown_move", "repeated_key", "not_toml", "nobody_to_move"]
PROBLEMS += ["missing_argument", "missing_value", "missing_values", "takes_no_value"]
PROBLEMS += ["not_a_number", "plug_in_died", "worker_died"]

BUILT = {
    "advice.{}": VERBS,
    "brief_state.{}": STANDINGS,
    "choice.{}": VERBS,
    "corner.{}": "JQKA",
    # Too rare to count on in random games.
    "event.{}": ["all_pushed", "dirty_laundry", "stock_ran_out"],
    "example.{}": SWITCHES["ties"].values,
    "game.{}.about": GAMES,
    "game.{}.line": GAMES,
    "game.{}.title": GAMES,
    "hint.{}": Reason,
    "headline.{}": ["called", "knocked", "losers", "tie"],
    "house.group.{}": GROUPS,
    "level.{}": [*LEVELS, "person"],
    "log.{}": ["restocked", "stock_ran_out"],
    "luck.{}": Luck,
    "option.{}": OPTIONS.keys(),
    "option.look.{}": OPTIONS["look"],
    "option.pace.{}": OPTIONS["pace"],
    "plain.about.{}": Ask,
    "plain.ask.{}": Ask,
    "problem.{}": PROBLEMS,
    "refusal.{}": Refusal,
    "showdown.{}": LOSSES + FATES,
    "spoken.{}": "JQKA",
    "spoken.card_{}": "CDHS",
    "state.{}": STANDINGS,
    "stats.{}": ["games", "wins", "survived", "thirty_ones", "knocks", "streak"],
    "stats.chart_{}": ["wins", "points", "lives"],
    "suit.{}": "CDHS",
    "sum.{}": Combination,
    "switch.{}": SWITCHES,
    "switch.{}.question": FIRST_QUESTIONS,
    "variant.{}": VARIANTS,
}
"""Keys that the code puts together, and what can fill each gap."""


def spelt_out():
    """Keys that stand whole in the source, and those of a `Problem`."""
    sections = {key.split(".")[0] for key in KEYS}
    for path in Path(trettien.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        pieces = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
        for node in nodes:
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Problem":
                yield from (f"problem.{key}" for key in texts(ast.walk(node.args[0])))
        for text in texts(set(nodes) - pieces):
            section, dot, rest = text.partition(".")
            if section in sections and dot and rest and " " not in rest:
                yield text


def texts(nodes):
    constants = (node.value for node in nodes if isinstance(node, ast.Constant))
    return [value for value in constants if isinstance(value, str)]


def asked_for_in_use():
    """Keys that follow from the rules in play, from what happens, or from the command line."""
    asked = set()
    english = words.Words()
    rng = Random(1)
    with patch.object(words, "entry", lambda code, key: asked.add(key) or entry(code, key)):
        for _, tell_rules in product(range(150), [explain, in_brief]):
            tell_rules(RuleSet("trettien", random_rules(rng)), english)
        for switch in SWITCHES.values():
            for value in switch.values:
                value_word(switch, value, english)
        for seed in range(25):
            tell_a_game(seed, english)
        with suppress(SystemExit):
            main(["--help"])
    return asked


def tell_a_game(seed, english):
    turn = []
    for _, _, state, events in random_steps(seed):
        teller = Narrator(english, RuleSet("scat", state.rules), PLAYERS)
        turn += events
        for event in events:
            if not isinstance(event, RoundEnded):
                tell(teller, event)
        for its_events in last_turns(turn).values():
            turn_in_brief(teller, its_events)
        if state.phase is not Phase.DISCARD:
            turn = []


def sentences_under(key):
    """A key stands for its plural forms, or for a menu row's two texts, where it has them."""
    found = entry("en", key)
    if not isinstance(found, dict):
        return [key]
    return [f"{key}.{end}" for end in (found if "other" in found else ("label", "about"))]


def test_every_key_that_can_be_asked_for_exists_and_no_other():
    built = (pattern.format(gap) for pattern, gaps in BUILT.items() for gap in gaps)
    asked = {*spelt_out(), *built, *asked_for_in_use()} - {"language.plural", "language.also"}
    wanted = {sentence for key in asked for sentence in sentences_under(key)}
    missing = sorted(wanted - KEYS)
    unused = sorted(KEYS - wanted)
    assert (missing, unused) == ([], []), f"missing: {missing}, unused: {unused}"
