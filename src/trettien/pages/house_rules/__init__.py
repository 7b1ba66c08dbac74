"""The pages on which house rules are made, kept and passed on."""

from trettien.files import house_rules
from trettien.files.ruleset import RuleSet
from trettien.pages.house_rules.editor import Editor, Play
from trettien.pages.house_rules.saved import SavedRules
from trettien.pages.page import Page, Preferences


def open_house_rules(preferences: Preferences, current: RuleSet, play: Play) -> Page:
    """The saved rules if there are any, or else the editor, with the `current` rules in it."""
    first = SavedRules if house_rules.saved()[0] else Editor
    return first(preferences, current, play)
