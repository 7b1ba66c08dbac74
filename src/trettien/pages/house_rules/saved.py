"""Moved to games.py."""

from trettien.pages.house_rules.games import Games, open_house_rules

__all__ = ["Games", "open_house_rules"]
