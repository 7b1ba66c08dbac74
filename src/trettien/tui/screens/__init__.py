"""A screen for each kind of page."""
