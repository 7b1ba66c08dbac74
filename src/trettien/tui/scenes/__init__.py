"""Whole pictures. A scene gets only its stage, so it cannot show a hidden card."""
