"""The expert plays imagined rounds with code of its own, which must not miss a house rule."""

import ast
from pathlib import Path

import pytest

from trettien.bots import expert
from trettien.engine.rules import SWITCHES

MODEL = ["hand_table.py", "plans.py", "rollout/*.py"]
"""Where the expert restates the rules. test_fast_paths.py and test_playouts.py check it."""

MODELLED_THROUGH = {
    "middle": "has_pot",
    "lives": "standings",
    "dealer_choice": "DEALER_CHOICE",
    "three_of_a_kind": "score_hand",
    "three_aces": "score_hand",
    "knocker_penalty": "bad_knock_costs",
    "points": "for_wins",
}
"""Switches that the model does not read by name, and what it reads instead."""

IGNORED = {
    "next_dealer": "It makes no difference until the next round, and the expert imagines only one.",
}

NODES = [
    node
    for pattern in MODEL
    for path in Path(expert.__file__).parent.glob(pattern)
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
NAMES = {getattr(node, "attr", None) or getattr(node, "id", None) for node in NODES}
READ_FROM_RULES = {
    node.attr
    for node in NODES
    if isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("rules")
}
CONSTANTS = {node.value for node in NODES if isinstance(node, ast.Constant)}


@pytest.mark.parametrize("name", SWITCHES)
def test_a_switch_is_modelled_or_listed_as_ignored(name):
    is_modelled = name in READ_FROM_RULES or MODELLED_THROUGH.get(name, "") in NAMES
    assert is_modelled != (name in IGNORED), f"Teach the expert {name}, or list it in IGNORED."


@pytest.mark.parametrize("name", sorted(READ_FROM_RULES & set(SWITCHES)))
def test_the_model_tells_all_values_of_a_switch_apart(name):
    unnamed = {value for value in SWITCHES[name].values if isinstance(value, str)} - CONSTANTS
    assert len(unnamed) <= 1, f"The expert takes {unnamed} for the same {name}."
