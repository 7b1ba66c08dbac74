"""The pages on which house rules are made, kept and passed on."""

from trettien.controls.house_rules.editor import Editor, Play
from trettien.controls.house_rules.shelf import Shelf
from trettien.controls.page import Page
from trettien.controls.preferences import Preferences
from trettien.files import house_rules
from trettien.files.ruleset import RuleSet


def open_house_rules(preferences: Preferences, current: RuleSet, play: Play) -> Page:
    """The saved rules if there are any, or else the editor, with the `current` rules in it."""
    first = Shelf if house_rules.saved()[0] else Editor
    return first(preferences, current, play)
